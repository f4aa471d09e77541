<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>io.github.caro4j</groupId>
    <artifactId>caro4j</artifactId>
    <version>1.0.0</version>
  </parent>

  <artifactId>caro-core</artifactId>
  <name>caro-core</name>
  <description>Caro, Gomoku and Renju for the JVM: boards, rules, game records, a solver and a computer opponent</description>

  <dependencies>
    <dependency>
      <groupId>net.jqwik</groupId>
      <artifactId>jqwik</artifactId>
      <version>1.9.3</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>animal-sniffer-maven-plugin</artifactId>
        <version>1.28</version>
        <configuration>
          <signature>
            <groupId>com.toasttab.android</groupId>
            <artifactId>gummy-bears-api-26</artifactId>
            <version>0.12.0</version>
          </signature>
          <ignores>
            <!-- Android's build turns records into plain classes. -->
            <ignore>java.lang.Record</ignore>
          </ignores>
          <annotations>
            <annotation>io.github.caro4j.gomocup.Descendants$BeyondAndroid</annotation>
          </annotations>
        </configuration>
        <executions>
          <execution>
            <phase>verify</phase>
            <goals>
              <goal>check</goal>
            </goals>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
