<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>io.saddlery</groupId>
    <artifactId>saddlery-oracles</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>saddlery-oracles-linear</artifactId>
  <description>Strategy sets known through a linear oracle</description>
  <dependencies>
    <dependency><groupId>io.saddlery</groupId><artifactId>saddlery-formats</artifactId></dependency>
    <dependency><groupId>io.saddlery</groupId><artifactId>saddlery-oracles-convex</artifactId><scope>test</scope></dependency>
    <dependency><groupId>org.jgrapht</groupId><artifactId>jgrapht-core</artifactId><scope>test</scope></dependency>
    <dependency><groupId>org.hipparchus</groupId><artifactId>hipparchus-core</artifactId><scope>test</scope></dependency>
  </dependencies>
</project>
