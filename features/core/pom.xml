<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>io.saddlery</groupId>
    <artifactId>saddlery-features</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>saddlery-feature-core</artifactId>
  <packaging>pom</packaging>
  <description>The engine, the first learners and games, and the solvers</description>
  <properties>
    <feature.optional>false</feature.optional>
  </properties>
  <dependencies>
    <dependency><groupId>io.saddlery</groupId><artifactId>saddlery-engine</artifactId></dependency>
    <dependency><groupId>io.saddlery</groupId><artifactId>saddlery-oracles-convex</artifactId></dependency>
    <dependency><groupId>io.saddlery</groupId><artifactId>saddlery-oracles-generic</artifactId></dependency>
    <dependency><groupId>io.saddlery</groupId><artifactId>saddlery-oracles-matrix</artifactId></dependency>
    <dependency><groupId>io.saddlery</groupId><artifactId>saddlery-games-quadratic</artifactId></dependency>
    <dependency><groupId>io.saddlery</groupId><artifactId>saddlery-games-matrix</artifactId></dependency>
    <dependency><groupId>io.saddlery</groupId><artifactId>saddlery-games-formula</artifactId></dependency>
    <dependency><groupId>io.saddlery</groupId><artifactId>saddlery-metrics-regret</artifactId></dependency>
    <dependency><groupId>io.saddlery</groupId><artifactId>saddlery-learners-gradient</artifactId></dependency>
    <dependency><groupId>io.saddlery</groupId><artifactId>saddlery-learners-simplex</artifactId></dependency>
    <dependency><groupId>io.saddlery</groupId><artifactId>saddlery-learners-bandit</artifactId></dependency>
    <dependency><groupId>io.saddlery</groupId><artifactId>saddlery-feedback</artifactId></dependency>
  </dependencies>
</project>
