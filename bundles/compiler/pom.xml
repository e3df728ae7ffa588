<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>io.saddlery</groupId>
    <artifactId>saddlery-bundles</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>saddlery-compiler</artifactId>
  <description>Turns a lone Java source into a bundle</description>
  <dependencies>
    <dependency><groupId>io.saddlery</groupId><artifactId>saddlery-deploy</artifactId></dependency>
    <dependency><groupId>org.osgi</groupId><artifactId>osgi.core</artifactId><scope>provided</scope></dependency>
    <dependency><groupId>biz.aQute.bnd</groupId><artifactId>biz.aQute.bndlib</artifactId><scope>provided</scope></dependency>
    <dependency><groupId>org.slf4j</groupId><artifactId>slf4j-nop</artifactId><scope>provided</scope></dependency>
  </dependencies>
</project>
