<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>io.saddlery</groupId>
  <artifactId>saddlery</artifactId>
  <version>0.1.0</version>
  <packaging>pom</packaging>
  <description>Online min-max optimisation and zero-sum games, as OSGi services</description>

  <modules>
    <module>bundles</module>
    <module>features</module>
    <module>runtime</module>
  </modules>

  <properties>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
    <project.build.outputTimestamp>2027-01-01T00:00:00Z</project.build.outputTimestamp>
    <maven.compiler.release>25</maven.compiler.release>
    <bnd.version>7.5.0</bnd.version>
    <!-- The resolver plugin has no release for later versions of bnd. -->
    <bnd.resolver.version>7.3.0</bnd.resolver.version>
    <!-- Numeric records hold arrays on purpose, and are never compared or hashed. -->
    <errorprone>-Xplugin:ErrorProne -XepExcludedPaths:.*/target/generated-.* -Xep:ArrayRecordComponent:OFF</errorprone>
    <warnings.fail>true</warnings.fail>
  </properties>

  <dependencyManagement>
    <dependencies>
      <dependency><groupId>io.saddlery</groupId><artifactId>saddlery-api</artifactId><version>${project.version}</version></dependency>
      <dependency><groupId>io.saddlery</groupId><artifactId>saddlery-numerics</artifactId><version>${project.version}</version></dependency>
      <dependency><groupId>io.saddlery</groupId><artifactId>saddlery-formats</artifactId><version>${project.version}</version></dependency>
      <dependency><groupId>io.saddlery</groupId><artifactId>saddlery-formats-binary</artifactId><version>${project.version}</version></dependency>
      <dependency><groupId>io.saddlery</groupId><artifactId>saddlery-engine</artifactId><version>${project.version}</version></dependency>
      <dependency><groupId>io.saddlery</groupId><artifactId>saddlery-report</artifactId><version>${project.version}</version></dependency>
      <dependency><groupId>io.saddlery</groupId><artifactId>saddlery-conformance</artifactId><version>${project.version}</version></dependency>
      <dependency><groupId>io.saddlery</groupId><artifactId>saddlery-shell</artifactId><version>${project.version}</version></dependency>
      <dependency><groupId>io.saddlery</groupId><artifactId>saddlery-console</artifactId><version>${project.version}</version></dependency>
      <dependency><groupId>io.saddlery</groupId><artifactId>saddlery-gogo</artifactId><version>${project.version}</version></dependency>
      <dependency><groupId>io.saddlery</groupId><artifactId>saddlery-cluster</artifactId><version>${project.version}</version></dependency>
      <dependency><groupId>io.saddlery</groupId><artifactId>saddlery-deploy</artifactId><version>${project.version}</version></dependency>
      <dependency><groupId>io.saddlery</groupId><artifactId>saddlery-compiler</artifactId><version>${project.version}</version></dependency>
      <dependency><groupId>io.saddlery</groupId><artifactId>saddlery-launcher</artifactId><version>${project.version}</version></dependency>
      <dependency><groupId>io.saddlery</groupId><artifactId>saddlery-all</artifactId><version>${project.version}</version></dependency>
      <dependency><groupId>io.saddlery</groupId><artifactId>saddlery-oracles-convex</artifactId><version>${project.version}</version></dependency>
      <dependency><groupId>io.saddlery</groupId><artifactId>saddlery-oracles-generic</artifactId><version>${project.version}</version></dependency>
      <dependency><groupId>io.saddlery</groupId><artifactId>saddlery-oracles-linear</artifactId><version>${project.version}</version></dependency>
      <dependency><groupId>io.saddlery</groupId><artifactId>saddlery-oracles-matrix</artifactId><version>${project.version}</version></dependency>
      <dependency><groupId>io.saddlery</groupId><artifactId>saddlery-oracles-search</artifactId><version>${project.version}</version></dependency>
      <dependency><groupId>io.saddlery</groupId><artifactId>saddlery-games-quadratic</artifactId><version>${project.version}</version></dependency>
      <dependency><groupId>io.saddlery</groupId><artifactId>saddlery-games-matrix</artifactId><version>${project.version}</version></dependency>
      <dependency><groupId>io.saddlery</groupId><artifactId>saddlery-games-portfolio</artifactId><version>${project.version}</version></dependency>
      <dependency><groupId>io.saddlery</groupId><artifactId>saddlery-games-formula</artifactId><version>${project.version}</version></dependency>
      <dependency><groupId>io.saddlery</groupId><artifactId>saddlery-games-control</artifactId><version>${project.version}</version></dependency>
      <dependency><groupId>io.saddlery</groupId><artifactId>saddlery-games-tree</artifactId><version>${project.version}</version></dependency>
      <dependency><groupId>io.saddlery</groupId><artifactId>saddlery-learners-cfr</artifactId><version>${project.version}</version></dependency>
      <dependency><groupId>io.saddlery</groupId><artifactId>saddlery-games-bilinear</artifactId><version>${project.version}</version></dependency>
      <dependency><groupId>io.saddlery</groupId><artifactId>saddlery-games-learning</artifactId><version>${project.version}</version></dependency>
      <dependency><groupId>io.saddlery</groupId><artifactId>saddlery-metrics-regret</artifactId><version>${project.version}</version></dependency>
      <dependency><groupId>io.saddlery</groupId><artifactId>saddlery-metrics-backtest</artifactId><version>${project.version}</version></dependency>
      <dependency><groupId>io.saddlery</groupId><artifactId>saddlery-metrics-distance</artifactId><version>${project.version}</version></dependency>
      <dependency><groupId>io.saddlery</groupId><artifactId>saddlery-learners-gradient</artifactId><version>${project.version}</version></dependency>
      <dependency><groupId>io.saddlery</groupId><artifactId>saddlery-learners-portfolio</artifactId><version>${project.version}</version></dependency>
      <dependency><groupId>io.saddlery</groupId><artifactId>saddlery-learners-experts</artifactId><version>${project.version}</version></dependency>
      <dependency><groupId>io.saddlery</groupId><artifactId>saddlery-learners-perturbed</artifactId><version>${project.version}</version></dependency>
      <dependency><groupId>io.saddlery</groupId><artifactId>saddlery-learners-simplex</artifactId><version>${project.version}</version></dependency>
      <dependency><groupId>io.saddlery</groupId><artifactId>saddlery-learners-bandit</artifactId><version>${project.version}</version></dependency>
      <dependency><groupId>io.saddlery</groupId><artifactId>saddlery-feedback</artifactId><version>${project.version}</version></dependency>

      <dependency><groupId>org.jspecify</groupId><artifactId>jspecify</artifactId><version>1.0.1</version></dependency>
      <dependency><groupId>org.osgi</groupId><artifactId>osgi.core</artifactId><version>8.0.0</version></dependency>
      <dependency><groupId>org.osgi</groupId><artifactId>osgi.annotation</artifactId><version>8.1.0</version></dependency>
      <dependency><groupId>org.osgi</groupId><artifactId>org.osgi.service.component</artifactId><version>1.5.1</version><exclusions><exclusion><groupId>*</groupId><artifactId>*</artifactId></exclusion></exclusions></dependency>
      <dependency><groupId>org.osgi</groupId><artifactId>org.osgi.service.component.annotations</artifactId><version>1.5.1</version></dependency>
      <dependency><groupId>org.osgi</groupId><artifactId>org.osgi.service.log</artifactId><version>1.5.0</version></dependency>
      <dependency><groupId>org.osgi</groupId><artifactId>org.osgi.util.promise</artifactId><version>1.3.0</version><exclusions><exclusion><groupId>*</groupId><artifactId>*</artifactId></exclusion></exclusions></dependency>
      <dependency><groupId>org.osgi</groupId><artifactId>org.osgi.util.function</artifactId><version>1.2.0</version><exclusions><exclusion><groupId>*</groupId><artifactId>*</artifactId></exclusion></exclusions></dependency>
      <dependency><groupId>org.apache.felix</groupId><artifactId>org.apache.felix.framework</artifactId><version>8.1.0</version><exclusions><exclusion><groupId>*</groupId><artifactId>*</artifactId></exclusion></exclusions></dependency>
      <dependency><groupId>org.apache.felix</groupId><artifactId>org.apache.felix.scr</artifactId><version>2.3.0</version><exclusions><exclusion><groupId>*</groupId><artifactId>*</artifactId></exclusion></exclusions></dependency>
      <dependency><groupId>org.apache.felix</groupId><artifactId>org.apache.felix.log</artifactId><version>1.3.2</version><exclusions><exclusion><groupId>*</groupId><artifactId>*</artifactId></exclusion></exclusions></dependency>
      <!-- 1.2.0 cannot be resolved: its parent POM, gogo-parent 7, is not published. -->
      <dependency><groupId>org.apache.felix</groupId><artifactId>org.apache.felix.gogo.runtime</artifactId><version>1.1.6</version></dependency>
      <dependency><groupId>org.apache.felix</groupId><artifactId>org.apache.felix.gogo.command</artifactId><version>1.1.2</version></dependency>
      <dependency><groupId>org.apache.felix</groupId><artifactId>org.apache.felix.gogo.jline</artifactId><version>1.1.8</version></dependency>
      <!-- The latest 3.x: Gogo imports JLine in the range [3.13,4). -->
      <dependency><groupId>org.jline</groupId><artifactId>jline</artifactId><version>3.30.17</version></dependency>
      <dependency><groupId>biz.aQute.bnd</groupId><artifactId>biz.aQute.bndlib</artifactId><version>${bnd.version}</version></dependency>
      <dependency><groupId>org.slf4j</groupId><artifactId>slf4j-api</artifactId><version>2.0.20</version></dependency>
      <dependency><groupId>org.slf4j</groupId><artifactId>slf4j-nop</artifactId><version>2.0.20</version></dependency>
      <dependency><groupId>de.siegmar</groupId><artifactId>fastcsv</artifactId><version>4.4.0</version></dependency>
      <dependency><groupId>org.snakeyaml</groupId><artifactId>snakeyaml-engine</artifactId><version>3.2</version></dependency>
      <dependency><groupId>tools.jackson.core</groupId><artifactId>jackson-core</artifactId><version>3.3.1</version></dependency>
      <dependency><groupId>org.hipparchus</groupId><artifactId>hipparchus-core</artifactId><version>5.0</version></dependency>
      <dependency><groupId>org.jgrapht</groupId><artifactId>jgrapht-core</artifactId><version>1.5.3</version></dependency>
      <dependency><groupId>org.openjdk.jmh</groupId><artifactId>jmh-core</artifactId><version>1.37</version></dependency>
      <dependency><groupId>org.assertj</groupId><artifactId>assertj-core</artifactId><version>3.27.7</version></dependency>
      <dependency><groupId>org.junit</groupId><artifactId>junit-bom</artifactId><version>6.1.3</version><type>pom</type><scope>import</scope></dependency>
    </dependencies>
  </dependencyManagement>

  <dependencies>
    <dependency><groupId>org.jspecify</groupId><artifactId>jspecify</artifactId><scope>provided</scope></dependency>
    <dependency><groupId>org.junit.jupiter</groupId><artifactId>junit-jupiter</artifactId><scope>test</scope></dependency>
    <dependency><groupId>org.assertj</groupId><artifactId>assertj-core</artifactId><scope>test</scope></dependency>
  </dependencies>

  <build>
    <pluginManagement>
      <plugins>
        <plugin>
          <artifactId>maven-clean-plugin</artifactId>
          <version>3.5.0</version>
        </plugin>
        <plugin>
          <artifactId>maven-resources-plugin</artifactId>
          <version>3.5.0</version>
        </plugin>
        <plugin>
          <artifactId>maven-compiler-plugin</artifactId>
          <version>3.16.0</version>
          <configuration>
            <compilerArgs>
              <!-- Linking each concatenation at run time is a large part of a one-shot command's start. -->
              <arg>-XDstringConcat=inline</arg>
            </compilerArgs>
          </configuration>
        </plugin>
        <plugin>
          <artifactId>maven-surefire-plugin</artifactId>
          <version>3.7.0</version>
          <configuration>
            <argLine>--add-modules jdk.incubator.vector -XX:+UseSerialGC</argLine>
            <systemPropertyVariables>
              <saddlery.checkout>${maven.multiModuleProjectDirectory}</saddlery.checkout>
            </systemPropertyVariables>
          </configuration>
        </plugin>
        <plugin>
          <artifactId>maven-jar-plugin</artifactId>
          <version>3.5.1</version>
        </plugin>
        <plugin>
          <artifactId>maven-dependency-plugin</artifactId>
          <version>3.11.0</version>
        </plugin>
        <plugin>
          <artifactId>maven-assembly-plugin</artifactId>
          <version>3.8.0</version>
        </plugin>
        <plugin>
          <artifactId>maven-install-plugin</artifactId>
          <version>3.2.0</version>
        </plugin>
        <plugin>
          <groupId>biz.aQute.bnd</groupId>
          <artifactId>bnd-maven-plugin</artifactId>
          <version>${bnd.version}</version>
        </plugin>
        <plugin>
          <groupId>com.diffplug.spotless</groupId>
          <artifactId>spotless-maven-plugin</artifactId>
          <version>3.12.0</version>
          <configuration>
            <java>
              <palantirJavaFormat><version>2.103.0</version></palantirJavaFormat>
              <removeUnusedImports/>
            </java>
          </configuration>
        </plugin>
      </plugins>
    </pluginManagement>
    <plugins>
      <plugin>
        <artifactId>maven-enforcer-plugin</artifactId>
        <version>3.8.0</version>
        <inherited>false</inherited>
        <executions>
          <execution>
            <goals><goal>enforce</goal></goals>
            <configuration>
              <rules>
                <requireJavaVersion><version>[25,)</version><message>Saddlery needs JDK 25 or later, but Maven runs on ${java.version}; point JAVA_HOME at JDK 25.</message></requireJavaVersion>
                <requireMavenVersion><version>[3.10,)</version><message>Saddlery needs Maven 3.10 or later, but this is ${maven.version}.</message></requireMavenVersion>
              </rules>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <profile>
      <!-- On unless -Dquick is given. -->
      <id>checks</id>
      <activation>
        <property><name>!quick</name></property>
      </activation>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-compiler-plugin</artifactId>
            <configuration>
              <failOnWarning>${warnings.fail}</failOnWarning>
              <compilerArgs combine.children="append">
                <arg>-XDcompilePolicy=simple</arg>
                <arg>--should-stop=ifError=FLOW</arg>
              </compilerArgs>
              <annotationProcessorPaths combine.children="append">
                <path><groupId>com.google.errorprone</groupId><artifactId>error_prone_core</artifactId><version>2.54.0</version></path>
                <path><groupId>com.uber.nullaway</groupId><artifactId>nullaway</artifactId><version>0.14.4</version></path>
              </annotationProcessorPaths>
            </configuration>
            <executions>
              <execution>
                <id>default-compile</id>
                <configuration>
                  <compilerArgs combine.children="append">
                    <arg>${errorprone} -Xep:NullAway:ERROR -XepOpt:NullAway:AnnotatedPackages=io.saddlery</arg>
                  </compilerArgs>
                </configuration>
              </execution>
              <execution>
                <id>default-testCompile</id>
                <configuration>
                  <compilerArgs combine.children="append">
                    <arg>${errorprone} -Xep:NullAway:OFF -XepOpt:NullAway:AnnotatedPackages=io.saddlery</arg>
                  </compilerArgs>
                </configuration>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <groupId>com.diffplug.spotless</groupId>
            <artifactId>spotless-maven-plugin</artifactId>
            <executions>
              <execution>
                <goals><goal>check</goal></goals>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
