<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>io.saddlery</groupId>
    <artifactId>saddlery-learners</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>saddlery-learners-cfr</artifactId>
  <description>Counterfactual regret minimisation</description>
  <dependencies>
    <dependency><groupId>io.saddlery</groupId><artifactId>saddlery-games-tree</artifactId><scope>test</scope></dependency>
    <dependency><groupId>io.saddlery</groupId><artifactId>saddlery-oracles-convex</artifactId><scope>test</scope></dependency>
    <dependency><groupId>io.saddlery</groupId><artifactId>saddlery-oracles-generic</artifactId><scope>test</scope></dependency>
    <dependency><groupId>io.saddlery</groupId><artifactId>saddlery-metrics-regret</artifactId><scope>test</scope></dependency>
  </dependencies>
</project>
