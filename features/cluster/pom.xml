<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>io.saddlery</groupId>
    <artifactId>saddlery-features</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>saddlery-feature-cluster</artifactId>
  <packaging>pom</packaging>
  <description>Both ends of a cluster; the Spark adapter starts it</description>
  <properties>
    <feature.optional>false</feature.optional>
  </properties>
  <dependencies>
    <dependency><groupId>io.saddlery</groupId><artifactId>saddlery-cluster</artifactId></dependency>
  </dependencies>
</project>
