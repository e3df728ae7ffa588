<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>io.saddlery</groupId>
    <artifactId>saddlery-bundles</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>saddlery-gogo</artifactId>
  <description>The commands, published to the Gogo shell of another container</description>
  <dependencies>
    <dependency><groupId>io.saddlery</groupId><artifactId>saddlery-shell</artifactId></dependency>
    <dependency><groupId>org.osgi</groupId><artifactId>osgi.core</artifactId><scope>provided</scope></dependency>
    <dependency><groupId>org.apache.felix</groupId><artifactId>org.apache.felix.gogo.runtime</artifactId><scope>provided</scope></dependency>
  </dependencies>
</project>
