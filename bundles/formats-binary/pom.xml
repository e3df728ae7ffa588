<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>io.saddlery</groupId>
    <artifactId>saddlery-bundles</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>saddlery-formats-binary</artifactId>
  <description>Cells of Excel workbooks and Parquet files, with the libraries that read them</description>
  <dependencies>
    <dependency><groupId>org.dhatim</groupId><artifactId>fastexcel-reader</artifactId><version>0.20.2</version><scope>provided</scope></dependency>
    <dependency><groupId>dev.hardwood</groupId><artifactId>hardwood-core</artifactId><version>1.0.1.Final</version><scope>provided</scope></dependency>
    <!-- The default Parquet codecs of pandas and of Polars. -->
    <dependency><groupId>org.xerial.snappy</groupId><artifactId>snappy-java</artifactId><version>1.1.10.13</version><scope>provided</scope></dependency>
    <dependency><groupId>com.github.luben</groupId><artifactId>zstd-jni</artifactId><version>1.6.0-3</version><scope>provided</scope></dependency>
  </dependencies>
</project>
