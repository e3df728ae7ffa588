<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>io.saddlery</groupId>
    <artifactId>saddlery-runtime</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>saddlery-acceptance</artifactId>
  <description>Known answers and properties, across all bundles on one class path</description>
  <dependencies>
    <dependency><groupId>io.saddlery</groupId><artifactId>saddlery-feature-ommo</artifactId><version>${project.version}</version><type>pom</type></dependency>
    <dependency><groupId>io.saddlery</groupId><artifactId>saddlery-feature-ftpl</artifactId><version>${project.version}</version><type>pom</type></dependency>
    <dependency><groupId>io.saddlery</groupId><artifactId>saddlery-feature-applications</artifactId><version>${project.version}</version><type>pom</type></dependency>
    <dependency><groupId>io.saddlery</groupId><artifactId>saddlery-feature-trees</artifactId><version>${project.version}</version><type>pom</type></dependency>
    <dependency><groupId>io.saddlery</groupId><artifactId>saddlery-report</artifactId></dependency>
    <dependency><groupId>io.saddlery</groupId><artifactId>saddlery-conformance</artifactId></dependency>
    <dependency><groupId>org.hipparchus</groupId><artifactId>hipparchus-core</artifactId><scope>test</scope></dependency>
  </dependencies>
</project>
