<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>io.saddlery</groupId>
    <artifactId>saddlery-runtime</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>saddlery-benchmarks</artifactId>
  <description>JMH benchmarks, and their comparison with the peers</description>
  <dependencies>
    <dependency><groupId>io.saddlery</groupId><artifactId>saddlery-feature-ommo</artifactId><version>${project.version}</version><type>pom</type></dependency>
    <dependency><groupId>io.saddlery</groupId><artifactId>saddlery-feature-ftpl</artifactId><version>${project.version}</version><type>pom</type></dependency>
    <dependency><groupId>io.saddlery</groupId><artifactId>saddlery-feature-applications</artifactId><version>${project.version}</version><type>pom</type></dependency>
    <dependency><groupId>io.saddlery</groupId><artifactId>saddlery-feature-trees</artifactId><version>${project.version}</version><type>pom</type></dependency>
    <dependency><groupId>org.openjdk.jmh</groupId><artifactId>jmh-core</artifactId></dependency>
  </dependencies>
  <build>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <configuration>
          <annotationProcessorPaths combine.children="append">
            <path><groupId>org.openjdk.jmh</groupId><artifactId>jmh-generator-annprocess</artifactId><version>1.37</version></path>
          </annotationProcessorPaths>
        </configuration>
      </plugin>
      <plugin>
        <!-- Plug-ins are found from their own manifests, so the benchmarks run on a class path and not from one jar. -->
        <artifactId>maven-dependency-plugin</artifactId>
        <executions>
          <execution>
            <phase>package</phase>
            <goals><goal>build-classpath</goal></goals>
            <configuration>
              <includeScope>runtime</includeScope>
              <includeTypes>jar</includeTypes>
              <outputFile>${project.build.directory}/classpath</outputFile>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
