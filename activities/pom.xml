<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.tickler</groupId>
    <artifactId>tickler</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>tickler-activities</artifactId>
  <description>Claim, send and record; SendGrid, Twilio and the SQS mirror</description>

  <dependencies>
    <dependency>
      <groupId>dev.tickler</groupId>
      <artifactId>tickler-workflows</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.tickler</groupId>
      <artifactId>tickler-store</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.tickler</groupId>
      <artifactId>tickler-messages</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.tickler</groupId>
      <artifactId>tickler-platform</artifactId>
    </dependency>
    <dependency>
      <groupId>com.sendgrid</groupId>
      <artifactId>sendgrid-java</artifactId>
    </dependency>
    <dependency>
      <groupId>com.twilio.sdk</groupId>
      <artifactId>twilio</artifactId>
    </dependency>
    <dependency>
      <groupId>io.github.resilience4j</groupId>
      <artifactId>resilience4j-circuitbreaker</artifactId>
      <version>2.4.0</version>
    </dependency>
    <dependency>
      <groupId>io.github.resilience4j</groupId>
      <artifactId>resilience4j-ratelimiter</artifactId>
      <version>2.4.0</version>
    </dependency>
    <dependency>
      <groupId>io.micrometer</groupId>
      <artifactId>micrometer-core</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.tickler</groupId>
      <artifactId>tickler-sandbox</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.tickler</groupId>
      <artifactId>tickler-domain</artifactId>
      <type>test-jar</type>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
