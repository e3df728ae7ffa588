<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>io.saddlery</groupId>
    <artifactId>saddlery-bundles</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>saddlery-formats</artifactId>
  <description>Readers of tables, matrices and game files</description>
  <dependencies>
    <dependency><groupId>io.saddlery</groupId><artifactId>saddlery-api</artifactId></dependency>
    <dependency><groupId>io.saddlery</groupId><artifactId>saddlery-numerics</artifactId></dependency>
    <dependency><groupId>io.saddlery</groupId><artifactId>saddlery-formats-binary</artifactId></dependency>
    <dependency><groupId>de.siegmar</groupId><artifactId>fastcsv</artifactId></dependency>
  </dependencies>
</project>
