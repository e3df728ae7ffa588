<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>io.saddlery</groupId>
    <artifactId>saddlery-bundles</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>saddlery-conformance</artifactId>
  <description>The checks that every plug-in must pass</description>
  <dependencies>
    <dependency><groupId>io.saddlery</groupId><artifactId>saddlery-engine</artifactId></dependency>
    <dependency><groupId>org.junit.jupiter</groupId><artifactId>junit-jupiter-api</artifactId><scope>provided</scope></dependency>
    <dependency><groupId>io.saddlery</groupId><artifactId>saddlery-oracles-convex</artifactId><scope>test</scope></dependency>
    <dependency><groupId>io.saddlery</groupId><artifactId>saddlery-oracles-generic</artifactId><scope>test</scope></dependency>
  </dependencies>
</project>
