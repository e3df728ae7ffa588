<?xml version="1.0" encoding="UTF-8"?>
<assembly xmlns="http://maven.apache.org/ASSEMBLY/2.2.0">
  <id>submit</id>
  <formats><format>jar</format></formats>
  <includeBaseDirectory>false</includeBaseDirectory>
  <files>
    <file>
      <source>../distribution/target/saddlery-${project.version}.zip</source>
      <destName>io/saddlery/spark/installation.zip</destName>
    </file>
  </files>
  <dependencySets>
    <dependencySet>
      <outputDirectory/>
      <unpack>true</unpack>
    </dependencySet>
  </dependencySets>
</assembly>
