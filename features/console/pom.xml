<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>io.saddlery</groupId>
    <artifactId>saddlery-features</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>saddlery-feature-console</artifactId>
  <packaging>pom</packaging>
  <description>Gogo, line editing, the log and the deploy watcher</description>
  <properties>
    <feature.optional>false</feature.optional>
  </properties>
  <dependencies>
    <dependency><groupId>io.saddlery</groupId><artifactId>saddlery-console</artifactId></dependency>
    <dependency><groupId>org.apache.felix</groupId><artifactId>org.apache.felix.gogo.command</artifactId></dependency>
  </dependencies>
</project>
