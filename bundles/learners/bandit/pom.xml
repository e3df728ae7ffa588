<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>io.saddlery</groupId>
    <artifactId>saddlery-learners</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>saddlery-learners-bandit</artifactId>
  <description>Learners that observe only their own loss</description>
</project>
