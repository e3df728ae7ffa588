<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>io.saddlery</groupId>
    <artifactId>saddlery-bundles</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>saddlery-games</artifactId>
  <packaging>pom</packaging>
  <description>The shipped games, one bundle for each family</description>
  <modules>
    <module>quadratic</module>
    <module>matrix</module>
    <module>portfolio</module>
    <module>formula</module>
    <module>control</module>
    <module>bilinear</module>
    <module>learning</module>
    <module>tree</module>
  </modules>
  <dependencies>
    <dependency><groupId>io.saddlery</groupId><artifactId>saddlery-api</artifactId></dependency>
    <dependency><groupId>io.saddlery</groupId><artifactId>saddlery-numerics</artifactId></dependency>
    <dependency><groupId>io.saddlery</groupId><artifactId>saddlery-engine</artifactId><scope>test</scope></dependency>
  </dependencies>
</project>
