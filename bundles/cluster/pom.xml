<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>io.saddlery</groupId>
    <artifactId>saddlery-bundles</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>saddlery-cluster</artifactId>
  <description>Runs and batches as tasks for a cluster's own scheduler</description>
  <dependencies>
    <dependency><groupId>io.saddlery</groupId><artifactId>saddlery-report</artifactId></dependency>
  </dependencies>
</project>
