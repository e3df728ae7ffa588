<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>io.saddlery</groupId>
    <artifactId>saddlery-bundles</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>saddlery-deploy</artifactId>
  <description>Keeps the container in step with the deploy folders</description>
  <dependencies>
    <dependency><groupId>org.osgi</groupId><artifactId>osgi.core</artifactId><scope>provided</scope></dependency>
    <dependency><groupId>org.osgi</groupId><artifactId>org.osgi.service.component</artifactId><scope>provided</scope></dependency>
  </dependencies>
</project>
