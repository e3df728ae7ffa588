<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>io.saddlery</groupId>
    <artifactId>saddlery-metrics</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>saddlery-metrics-backtest</artifactId>
  <description>Wealth and risk of a portfolio</description>
  <dependencies>
    <dependency><groupId>io.saddlery</groupId><artifactId>saddlery-oracles-convex</artifactId><scope>test</scope></dependency>
    <dependency><groupId>io.saddlery</groupId><artifactId>saddlery-games-portfolio</artifactId><scope>test</scope></dependency>
  </dependencies>
</project>
