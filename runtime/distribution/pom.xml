<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>io.saddlery</groupId>
    <artifactId>saddlery-runtime</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>saddlery-distribution</artifactId>
  <description>The installation, its archives, and the tests that run against it</description>
  <properties>
    <distribution.name>saddlery-${project.version}</distribution.name>
    <distribution.formats>tar.gz,zip</distribution.formats>
  </properties>
  <dependencies>
    <dependency><groupId>io.saddlery</groupId><artifactId>saddlery-launcher</artifactId></dependency>
    <dependency><groupId>io.saddlery</groupId><artifactId>saddlery-all</artifactId></dependency>
    <dependency><groupId>io.saddlery</groupId><artifactId>saddlery-feature-container</artifactId><version>${project.version}</version><type>pom</type></dependency>
    <dependency><groupId>io.saddlery</groupId><artifactId>saddlery-feature-commands</artifactId><version>${project.version}</version><type>pom</type></dependency>
    <dependency><groupId>io.saddlery</groupId><artifactId>saddlery-feature-console</artifactId><version>${project.version}</version><type>pom</type></dependency>
    <dependency><groupId>io.saddlery</groupId><artifactId>saddlery-feature-gogo</artifactId><version>${project.version}</version><type>pom</type></dependency>
    <dependency><groupId>io.saddlery</groupId><artifactId>saddlery-feature-cluster</artifactId><version>${project.version}</version><type>pom</type></dependency>
    <dependency><groupId>org.osgi</groupId><artifactId>osgi.annotation</artifactId><scope>provided</scope></dependency>
    <dependency><groupId>org.osgi</groupId><artifactId>org.osgi.service.component.annotations</artifactId><scope>provided</scope></dependency>
    <dependency>
      <groupId>biz.aQute.bnd</groupId><artifactId>biz.aQute.bndlib</artifactId><scope>test</scope>
      <!-- Its older copy of the OSGi API would hide Felix's. -->
      <exclusions><exclusion><groupId>org.osgi</groupId><artifactId>*</artifactId></exclusion></exclusions>
    </dependency>
    <dependency><groupId>org.osgi</groupId><artifactId>org.osgi.service.repository</artifactId><version>1.1.0</version><scope>test</scope></dependency>
    <dependency><groupId>org.slf4j</groupId><artifactId>slf4j-nop</artifactId><scope>test</scope></dependency>
  </dependencies>
  <build>
    <finalName>${distribution.name}</finalName>
    <plugins>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <configuration>
          <skipIfEmpty>true</skipIfEmpty>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-install-plugin</artifactId>
        <configuration>
          <skip>true</skip>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-antrun-plugin</artifactId>
        <version>3.2.0</version>
        <executions>
          <execution>
            <phase>prepare-package</phase>
            <goals><goal>run</goal></goals>
            <configuration>
              <target>
                <!-- Everything but the interactive shell and the cluster. -->
                <pathconvert property="merged">
                  <restrict xmlns:select="antlib:org.apache.tools.ant.types.resources.selectors">
                    <path refid="maven.runtime.classpath"/>
                    <select:name name="*.jar"/>
                    <select:not><select:name regex="(jline|gogo|felix\.log|saddlery-(all|cluster|console))[^/\\]*$"/></select:not>
                  </restrict>
                </pathconvert>
                <java classname="io.saddlery.launcher.MergedJarWriter" classpathref="maven.runtime.classpath" failonerror="true">
                  <arg file="${project.build.directory}/saddlery-merged.jar"/>
                  <arg value="${merged}"/>
                </java>
              </target>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-assembly-plugin</artifactId>
        <configuration>
          <descriptors><descriptor>src/main/assembly.xml</descriptor></descriptors>
          <appendAssemblyId>false</appendAssemblyId>
          <attach>false</attach>
          <tarLongFileMode>posix</tarLongFileMode>
          <formats>${distribution.formats}</formats>
        </configuration>
        <executions>
          <execution>
            <phase>package</phase>
            <goals><goal>single</goal></goals>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <executions>
          <execution>
            <phase>pre-integration-test</phase>
            <goals><goal>copy</goal></goals>
            <configuration>
              <artifactItems>
                <artifactItem>
                  <groupId>org.eclipse.platform</groupId><artifactId>org.eclipse.osgi</artifactId><version>3.25.0</version>
                </artifactItem>
              </artifactItems>
              <stripVersion>true</stripVersion>
              <outputDirectory>${project.build.directory}/equinox</outputDirectory>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <executions>
          <execution>
            <!-- These tests unpack the archive, so they follow it. -->
            <id>default-test</id>
            <phase>integration-test</phase>
            <configuration>
              <systemPropertyVariables>
                <saddlery.distribution>${distribution.name}</saddlery.distribution>
              </systemPropertyVariables>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
