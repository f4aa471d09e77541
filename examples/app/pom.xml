<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>io.github.caro4j</groupId>
    <artifactId>examples</artifactId>
    <version>${revision}</version>
  </parent>

  <artifactId>app</artifactId>
  <name>app</name>
  <description>The desktop game and the command line</description>

  <properties>
    <runnable.jar>${project.basedir}/../target/caro.jar</runnable.jar>
    <runnable.main>io.github.caro4j.examples.cli.Caro</runnable.main>
  </properties>

  <dependencies>
    <dependency>
      <!-- The manual runs the short programs from this jar. -->
      <groupId>io.github.caro4j</groupId>
      <artifactId>basics</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>info.picocli</groupId>
      <artifactId>picocli</artifactId>
      <version>4.7.7</version>
    </dependency>
    <dependency>
      <groupId>com.formdev</groupId>
      <artifactId>flatlaf</artifactId>
      <version>3.8</version>
    </dependency>
    <dependency>
      <groupId>com.miglayout</groupId>
      <artifactId>miglayout-swing</artifactId>
      <version>11.4.2</version>
    </dependency>
    <dependency>
      <!-- Turns a picture's SVG into pixels. -->
      <groupId>com.github.weisj</groupId>
      <artifactId>jsvg</artifactId>
      <version>${jsvg.version}</version>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-shade-plugin</artifactId>
      </plugin>
      <plugin>
        <artifactId>maven-failsafe-plugin</artifactId>
      </plugin>
    </plugins>
  </build>
</project>
