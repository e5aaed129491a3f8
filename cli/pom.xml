<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.tickler</groupId>
    <artifactId>tickler</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>tickler-cli</artifactId>
  <description>The tickler command, and the tests of the whole system</description>

  <dependencies>
    <dependency>
      <groupId>dev.tickler</groupId>
      <artifactId>tickler-worker</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.tickler</groupId>
      <artifactId>tickler-starter</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.tickler</groupId>
      <artifactId>tickler-simulator</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.tickler</groupId>
      <artifactId>tickler-local</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.tickler</groupId>
      <artifactId>tickler-imports</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>info.picocli</groupId>
      <artifactId>picocli</artifactId>
      <version>4.7.7</version>
    </dependency>
    <dependency>
      <groupId>com.tngtech.archunit</groupId>
      <artifactId>archunit</artifactId>
      <version>1.5.1</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.squareup.okhttp3</groupId>
      <artifactId>okhttp-tls</artifactId>
      <version>5.5.1</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>software.amazon.awssdk</groupId>
      <artifactId>cloudformation</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>net.jqwik</groupId>
      <artifactId>jqwik</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <properties>
    <program>true</program>
    <start-class>dev.tickler.cli.Tickler</start-class>
  </properties>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
      </plugin>
      <plugin>
        <artifactId>maven-failsafe-plugin</artifactId>
      </plugin>
    </plugins>
  </build>
</project>
