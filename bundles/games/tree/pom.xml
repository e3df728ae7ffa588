<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>io.saddlery</groupId>
    <artifactId>saddlery-games</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>saddlery-games-tree</artifactId>
  <description>Game trees and their solver</description>
  <dependencies>
    <dependency><groupId>io.saddlery</groupId><artifactId>saddlery-formats</artifactId></dependency>
    <dependency><groupId>tools.jackson.core</groupId><artifactId>jackson-core</artifactId></dependency>
    <dependency><groupId>io.saddlery</groupId><artifactId>saddlery-oracles-generic</artifactId><scope>test</scope></dependency>
  </dependencies>
</project>
