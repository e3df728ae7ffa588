<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>io.saddlery</groupId>
    <artifactId>saddlery-bundles</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>saddlery-learners</artifactId>
  <packaging>pom</packaging>
  <description>The shipped learners, one bundle for each family</description>
  <modules>
    <module>gradient</module>
    <module>portfolio</module>
    <module>experts</module>
    <module>perturbed</module>
    <module>simplex</module>
    <module>bandit</module>
    <module>cfr</module>
  </modules>
  <dependencies>
    <dependency><groupId>io.saddlery</groupId><artifactId>saddlery-api</artifactId></dependency>
    <dependency><groupId>io.saddlery</groupId><artifactId>saddlery-numerics</artifactId></dependency>
    <dependency><groupId>io.saddlery</groupId><artifactId>saddlery-engine</artifactId><scope>test</scope></dependency>
  </dependencies>
</project>
