<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>io.saddlery</groupId>
    <artifactId>saddlery</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>saddlery-runtime</artifactId>
  <packaging>pom</packaging>
  <description>The launcher, the distribution, and what tests and times the whole</description>
  <modules>
    <module>launcher</module>
    <module>all</module>
    <module>distribution</module>
    <module>karaf</module>
    <module>acceptance</module>
    <module>benchmarks</module>
  </modules>
  <profiles>
    <profile>
      <!-- Only this profile downloads Spark. -->
      <id>spark</id>
      <modules>
        <module>spark</module>
      </modules>
    </profile>
  </profiles>
</project>
