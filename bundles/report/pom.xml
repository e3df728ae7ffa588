<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>io.saddlery</groupId>
    <artifactId>saddlery-bundles</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>saddlery-report</artifactId>
  <description>Saved results and the report page</description>
  <properties>
    <echarts.version>6.1.0</echarts.version>
    <echarts.sha256>681aff88cc1038c3fa941a3a53d1b177a52250b05335efc607d6105ae13be481</echarts.sha256>
  </properties>
  <dependencies>
    <dependency><groupId>io.saddlery</groupId><artifactId>saddlery-engine</artifactId></dependency>
    <dependency><groupId>de.siegmar</groupId><artifactId>fastcsv</artifactId></dependency>
  </dependencies>
  <build>
    <plugins>
      <plugin>
        <!-- The page embeds its chart library, so that it opens offline. Maven Central has only old releases of it. -->
        <artifactId>maven-antrun-plugin</artifactId>
        <version>3.2.0</version>
        <executions>
          <execution>
            <phase>generate-resources</phase>
            <goals><goal>run</goal></goals>
            <configuration>
              <target>
                <property name="archive" location="${project.build.directory}/echarts-${echarts.version}.tgz"/>
                <condition property="npm" value="npm.cmd" else="npm"><os family="windows"/></condition>
                <exec executable="${npm}" dir="${project.build.directory}" failonerror="true">
                  <arg line="pack echarts@${echarts.version} --prefer-offline --loglevel=error"/>
                </exec>
                <checksum file="${archive}" algorithm="SHA-256" property="actual"/>
                <fail message="${archive} has the SHA-256 ${actual}, but ${echarts.sha256} is expected">
                  <condition><not><equals arg1="${actual}" arg2="${echarts.sha256}"/></not></condition>
                </fail>
                <untar src="${archive}" compression="gzip" dest="${project.build.outputDirectory}/io/saddlery/report/echarts">
                  <patternset includes="package/LICENSE package/NOTICE package/licenses/LICENSE-d3"/>
                  <flattenmapper/>
                </untar>
                <untar src="${archive}" compression="gzip" dest="${project.build.directory}">
                  <patternset includes="package/dist/echarts.min.js"/>
                  <flattenmapper/>
                </untar>
                <exec executable="node" failonerror="true">
                  <arg file="${project.basedir}/src/main/page/assemble.mjs"/>
                  <arg file="${project.build.directory}/echarts.min.js"/>
                  <arg file="${project.build.outputDirectory}/io/saddlery/report"/>
                </exec>
              </target>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
