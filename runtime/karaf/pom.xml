<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>io.saddlery</groupId>
    <artifactId>saddlery-runtime</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>saddlery-karaf</artifactId>
  <description>The features as a Karaf features.xml and a KAR file, and the tests in Karaf and in a stock Felix</description>
  <properties>
    <karaf.version>4.4.10</karaf.version>
    <karaf.archive>${project.build.directory}/saddlery-${project.version}.kar</karaf.archive>
  </properties>
  <dependencies>
    <dependency><groupId>io.saddlery</groupId><artifactId>saddlery-all</artifactId></dependency>
    <dependency><groupId>io.saddlery</groupId><artifactId>saddlery-feature-container</artifactId><version>${project.version}</version><type>pom</type></dependency>
    <dependency><groupId>io.saddlery</groupId><artifactId>saddlery-feature-commands</artifactId><version>${project.version}</version><type>pom</type></dependency>
    <dependency><groupId>io.saddlery</groupId><artifactId>saddlery-feature-gogo</artifactId><version>${project.version}</version><type>pom</type></dependency>
    <dependency><groupId>org.osgi</groupId><artifactId>osgi.core</artifactId><scope>test</scope></dependency>
    <dependency>
      <groupId>org.apache.karaf.shell</groupId><artifactId>org.apache.karaf.shell.core</artifactId><version>${karaf.version}</version><scope>test</scope>
      <exclusions><exclusion><groupId>*</groupId><artifactId>*</artifactId></exclusion></exclusions>
    </dependency>
  </dependencies>
  <build>
    <plugins>
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <executions>
          <execution>
            <phase>package</phase>
            <goals><goal>copy-dependencies</goal></goals>
            <configuration>
              <includeScope>runtime</includeScope>
              <includeTypes>jar</includeTypes>
              <useRepositoryLayout>true</useRepositoryLayout>
              <overWriteReleases>true</overWriteReleases>
              <outputDirectory>${project.build.directory}/repository</outputDirectory>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-antrun-plugin</artifactId>
        <version>3.2.0</version>
        <executions>
          <execution>
            <phase>package</phase>
            <goals><goal>run</goal></goals>
            <configuration>
              <target>
                <java classname="io.saddlery.karaf.FeatureRepositoryWriter" classpath="${project.build.outputDirectory}" fork="true" failonerror="true">
                  <arg file="${project.basedir}/../../features"/>
                  <arg file="${project.build.directory}"/>
                  <arg value="${project.version}"/>
                  <arg line="core ommo ftpl trees applications commands gogo"/>
                </java>
                <attachartifact file="${project.build.directory}/features.xml" classifier="features" type="xml"/>
                <attachartifact file="${karaf.archive}" type="kar"/>
              </target>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
  <profiles>
    <profile>
      <!-- Only this profile downloads and starts the containers. -->
      <id>containers</id>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-dependency-plugin</artifactId>
            <executions>
              <execution>
                <id>containers</id>
                <phase>pre-integration-test</phase>
                <goals><goal>copy</goal></goals>
                <configuration>
                  <artifactItems>
                    <artifactItem><groupId>org.apache.karaf</groupId><artifactId>apache-karaf</artifactId><version>${karaf.version}</version><type>tar.gz</type></artifactItem>
                    <!-- The last Felix 7, which is also Karaf's. The launcher's tests cover Felix 8. -->
                    <artifactItem><groupId>org.apache.felix</groupId><artifactId>org.apache.felix.main</artifactId><version>7.0.5</version></artifactItem>
                    <artifactItem><groupId>org.apache.felix</groupId><artifactId>org.apache.felix.gogo.shell</artifactId><version>1.1.4</version></artifactItem>
                    <artifactItem><groupId>org.apache.felix</groupId><artifactId>org.apache.felix.gogo.runtime</artifactId></artifactItem>
                    <artifactItem><groupId>org.apache.felix</groupId><artifactId>org.apache.felix.gogo.command</artifactId></artifactItem>
                    <artifactItem><groupId>org.apache.felix</groupId><artifactId>org.apache.felix.gogo.jline</artifactId></artifactItem>
                    <artifactItem><groupId>org.jline</groupId><artifactId>jline</artifactId></artifactItem>
                  </artifactItems>
                  <stripVersion>true</stripVersion>
                  <outputDirectory>${project.build.directory}/containers</outputDirectory>
                </configuration>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <artifactId>maven-failsafe-plugin</artifactId>
            <version>3.7.0</version>
            <executions>
              <execution>
                <goals><goal>integration-test</goal><goal>verify</goal></goals>
                <configuration>
                  <systemPropertyVariables>
                    <saddlery.archive>${karaf.archive}</saddlery.archive>
                  </systemPropertyVariables>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
