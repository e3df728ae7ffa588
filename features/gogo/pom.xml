<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>io.saddlery</groupId>
    <artifactId>saddlery-features</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>saddlery-feature-gogo</artifactId>
  <packaging>pom</packaging>
  <description>The commands in the shell of another container</description>
  <properties>
    <feature.optional>false</feature.optional>
  </properties>
  <dependencies>
    <dependency><groupId>io.saddlery</groupId><artifactId>saddlery-gogo</artifactId></dependency>
    <dependency><groupId>org.apache.felix</groupId><artifactId>org.apache.felix.gogo.runtime</artifactId><scope>provided</scope></dependency>
  </dependencies>
</project>
