<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.tickler</groupId>
    <artifactId>tickler</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>tickler-simulator</artifactId>
  <description>SendGrid and Twilio over real HTTP, with an inbox and scriptable faults</description>

  <dependencies>
    <dependency>
      <groupId>tools.jackson.core</groupId>
      <artifactId>jackson-databind</artifactId>
    </dependency>
    <dependency>
      <groupId>com.sendgrid</groupId>
      <artifactId>sendgrid-java</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.twilio.sdk</groupId>
      <artifactId>twilio</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
