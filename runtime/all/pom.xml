<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>io.saddlery</groupId>
    <artifactId>saddlery-runtime</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>saddlery-all</artifactId>
  <description>The engine and every shipped plug-in as one dependency, for use without a container</description>
  <dependencies>
    <dependency><groupId>io.saddlery</groupId><artifactId>saddlery-feature-ommo</artifactId><version>${project.version}</version><type>pom</type></dependency>
    <dependency><groupId>io.saddlery</groupId><artifactId>saddlery-feature-ftpl</artifactId><version>${project.version}</version><type>pom</type></dependency>
    <dependency><groupId>io.saddlery</groupId><artifactId>saddlery-feature-applications</artifactId><version>${project.version}</version><type>pom</type></dependency>
    <dependency><groupId>io.saddlery</groupId><artifactId>saddlery-feature-trees</artifactId><version>${project.version}</version><type>pom</type></dependency>
    <dependency><groupId>io.saddlery</groupId><artifactId>saddlery-report</artifactId></dependency>
    <dependency><groupId>io.saddlery</groupId><artifactId>saddlery-conformance</artifactId></dependency>
  </dependencies>
  <build>
    <plugins>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <configuration>
          <archive>
            <!-- In an installation, this one jar puts them all on a class path. -->
            <manifest>
              <addClasspath>true</addClasspath>
              <classpathPrefix>../bundles</classpathPrefix>
            </manifest>
          </archive>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
