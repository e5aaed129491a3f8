<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.tickler</groupId>
    <artifactId>tickler</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>tickler-bench</artifactId>
  <description>The fault test, the benchmarks, and the baselines that they compare against</description>

  <dependencies>
    <dependency>
      <groupId>dev.tickler</groupId>
      <artifactId>tickler-cli</artifactId>
    </dependency>
    <dependency>
      <groupId>com.github.kagkarlsson</groupId>
      <artifactId>db-scheduler</artifactId>
      <version>16.7.1</version>
    </dependency>
  </dependencies>

  <properties>
    <program>true</program>
    <start-class>dev.tickler.bench.BenchCommand</start-class>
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
