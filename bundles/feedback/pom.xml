<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>io.saddlery</groupId>
    <artifactId>saddlery-bundles</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>saddlery-feedback</artifactId>
  <description>The exact, noisy, sampled and bandit feedback models</description>
  <dependencies>
    <dependency><groupId>io.saddlery</groupId><artifactId>saddlery-api</artifactId></dependency>
    <dependency><groupId>io.saddlery</groupId><artifactId>saddlery-numerics</artifactId></dependency>
  </dependencies>
</project>
