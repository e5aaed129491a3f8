<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.tickler</groupId>
    <artifactId>tickler</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>tickler-cli</artifactId>
  <description>The tickler command</description>

  <dependencies>
    <dependency>
      <groupId>dev.tickler</groupId>
      <artifactId>tickler-worker</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.tickler</groupId>
      <artifactId>tickler-starter</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.tickler</groupId>
      <artifactId>tickler-sandbox</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.tickler</groupId>
      <artifactId>tickler-intake</artifactId>
    </dependency>
    <dependency>
      <groupId>info.picocli</groupId>
      <artifactId>picocli</artifactId>
      <version>4.7.7</version>
    </dependency>
    <dependency>
      <groupId>net.jqwik</groupId>
      <artifactId>jqwik</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <properties>
    <program>true</program>
    <start-class>dev.tickler.cli.TicklerCommand</start-class>
  </properties>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
      </plugin>
    </plugins>
  </build>
</project>
