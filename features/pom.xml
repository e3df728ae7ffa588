<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>io.saddlery</groupId>
    <artifactId>saddlery</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>saddlery-features</artifactId>
  <packaging>pom</packaging>
  <description>Named sets of bundles</description>
  <modules>
    <module>core</module>
    <module>ommo</module>
    <module>ftpl</module>
    <module>applications</module>
  </modules>
</project>
