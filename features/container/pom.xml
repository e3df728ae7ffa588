<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>io.saddlery</groupId>
    <artifactId>saddlery-features</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>saddlery-feature-container</artifactId>
  <packaging>pom</packaging>
  <description>Declarative Services, and deployment of jars and lone sources</description>
  <properties>
    <feature.optional>false</feature.optional>
  </properties>
  <dependencies>
    <dependency><groupId>org.apache.felix</groupId><artifactId>org.apache.felix.scr</artifactId><scope>compile</scope></dependency>
    <dependency><groupId>org.osgi</groupId><artifactId>org.osgi.service.component</artifactId><scope>compile</scope></dependency>
    <dependency><groupId>org.osgi</groupId><artifactId>org.osgi.util.promise</artifactId><scope>compile</scope></dependency>
    <dependency><groupId>org.osgi</groupId><artifactId>org.osgi.util.function</artifactId><scope>compile</scope></dependency>
    <dependency><groupId>io.saddlery</groupId><artifactId>saddlery-deploy</artifactId></dependency>
    <dependency><groupId>io.saddlery</groupId><artifactId>saddlery-compiler</artifactId></dependency>
  </dependencies>
</project>
