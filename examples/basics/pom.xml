<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>io.github.caro4j</groupId>
    <artifactId>examples</artifactId>
    <version>${revision}</version>
  </parent>

  <artifactId>basics</artifactId>
  <name>basics</name>
  <description>Short programs of one file each</description>

  <dependencies>
    <dependency>
      <!-- ChatBot turns a picture's SVG into pixels. -->
      <groupId>com.github.weisj</groupId>
      <artifactId>jsvg</artifactId>
      <version>${jsvg.version}</version>
    </dependency>
    <dependency>
      <!-- For the code in docs/json.md. -->
      <groupId>com.fasterxml.jackson.core</groupId>
      <artifactId>jackson-databind</artifactId>
      <version>${jackson.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.google.code.gson</groupId>
      <artifactId>gson</artifactId>
      <version>${gson.version}</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <profiles>
    <profile>
      <id>demo</id>
      <build>
        <plugins>
          <plugin>
            <groupId>org.codehaus.mojo</groupId>
            <artifactId>exec-maven-plugin</artifactId>
            <version>3.6.4</version>
            <executions>
              <execution>
                <phase>package</phase>
                <goals>
                  <goal>java</goal>
                </goals>
                <configuration>
                  <mainClass>io.github.caro4j.examples.Demo</mainClass>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
