<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>io.github.caro4j</groupId>
    <artifactId>caro4j</artifactId>
    <version>${revision}</version>
  </parent>

  <artifactId>examples</artifactId>
  <name>examples</name>
  <description>Programs that use the public API alone</description>
  <packaging>pom</packaging>

  <modules>
    <module>basics</module>
    <module>app</module>
  </modules>

  <properties>
    <maven.install.skip>true</maven.install.skip>
    <maven.deploy.skip>true</maven.deploy.skip>
    <jsvg.version>2.2.0</jsvg.version>
  </properties>

  <dependencies>
    <dependency>
      <groupId>io.github.caro4j</groupId>
      <artifactId>caro-core</artifactId>
    </dependency>
  </dependencies>

  <profiles>
    <profile>
      <id>with-web</id>
      <activation>
        <activeByDefault>true</activeByDefault>
      </activation>
      <modules>
        <module>web</module>
      </modules>
    </profile>
    <profile>
      <!-- Naming it turns the other one off. -->
      <id>demo</id>
    </profile>
  </profiles>
</project>
