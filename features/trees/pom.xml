<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>io.saddlery</groupId>
    <artifactId>saddlery-features</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>saddlery-feature-trees</artifactId>
  <packaging>pom</packaging>
  <description>Game trees and counterfactual regret minimisation</description>
  <dependencies>
    <dependency><groupId>io.saddlery</groupId><artifactId>saddlery-feature-core</artifactId><version>${project.version}</version><type>pom</type></dependency>
    <dependency><groupId>io.saddlery</groupId><artifactId>saddlery-games-tree</artifactId></dependency>
    <dependency><groupId>io.saddlery</groupId><artifactId>saddlery-learners-cfr</artifactId></dependency>
  </dependencies>
</project>
