<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>io.saddlery</groupId>
    <artifactId>saddlery-features</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>saddlery-feature-ftpl</artifactId>
  <packaging>pom</packaging>
  <description>Optimistic follow-the-perturbed-leader, its oracles and its games</description>
  <dependencies>
    <dependency><groupId>io.saddlery</groupId><artifactId>saddlery-feature-core</artifactId><version>${project.version}</version><type>pom</type></dependency>
    <dependency><groupId>io.saddlery</groupId><artifactId>saddlery-learners-perturbed</artifactId></dependency>
    <dependency><groupId>io.saddlery</groupId><artifactId>saddlery-oracles-linear</artifactId></dependency>
    <dependency><groupId>io.saddlery</groupId><artifactId>saddlery-oracles-search</artifactId></dependency>
    <dependency><groupId>io.saddlery</groupId><artifactId>saddlery-games-bilinear</artifactId></dependency>
    <dependency><groupId>io.saddlery</groupId><artifactId>saddlery-metrics-distance</artifactId></dependency>
  </dependencies>
</project>
