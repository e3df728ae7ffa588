<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>io.saddlery</groupId>
    <artifactId>saddlery</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>saddlery-bundles</artifactId>
  <packaging>pom</packaging>
  <description>Every OSGi bundle, built by one bnd rule</description>
  <modules>
    <module>api</module>
    <module>numerics</module>
    <module>formats-binary</module>
    <module>formats</module>
    <module>engine</module>
    <module>report</module>
    <module>conformance</module>
    <module>deploy</module>
    <module>compiler</module>
    <module>shell</module>
    <module>console</module>
    <module>gogo</module>
    <module>cluster</module>
    <module>oracles</module>
    <module>games</module>
    <module>metrics</module>
    <module>learners</module>
    <module>feedback</module>
  </modules>
  <dependencies>
    <dependency><groupId>org.osgi</groupId><artifactId>osgi.annotation</artifactId><scope>provided</scope></dependency>
    <dependency><groupId>org.osgi</groupId><artifactId>org.osgi.service.component.annotations</artifactId><scope>provided</scope></dependency>
  </dependencies>
  <build>
    <plugins>
      <plugin>
        <groupId>biz.aQute.bnd</groupId>
        <artifactId>bnd-maven-plugin</artifactId>
        <configuration>
          <bnd><![CDATA[
            Bundle-SymbolicName: io.${replace;${project.artifactId};-;.}
            Import-Package: !org.jspecify.*, jdk.incubator.vector;resolution:=optional, *
            -fixupmessages: "Unused Import-Package instructions"; is:=ignore
            -noimportjava: true
            -noextraheaders: true
            -reproducible: true
          ]]></bnd>
        </configuration>
        <executions>
          <execution>
            <goals><goal>bnd-process</goal></goals>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <configuration>
          <archive>
            <manifestFile>${project.build.outputDirectory}/META-INF/MANIFEST.MF</manifestFile>
          </archive>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
