<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>io.saddlery</groupId>
    <artifactId>saddlery-bundles</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>saddlery-shell</artifactId>
  <description>The commands</description>
  <dependencies>
    <dependency><groupId>io.saddlery</groupId><artifactId>saddlery-engine</artifactId></dependency>
    <dependency><groupId>io.saddlery</groupId><artifactId>saddlery-report</artifactId></dependency>
    <dependency><groupId>io.saddlery</groupId><artifactId>saddlery-conformance</artifactId></dependency>
    <dependency><groupId>io.saddlery</groupId><artifactId>saddlery-formats</artifactId></dependency>
    <dependency><groupId>io.saddlery</groupId><artifactId>saddlery-deploy</artifactId></dependency>
    <dependency><groupId>org.osgi</groupId><artifactId>osgi.core</artifactId><scope>provided</scope></dependency>
  </dependencies>
</project>
