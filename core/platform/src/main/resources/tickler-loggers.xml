<included>
  <root level="WARN">
    <appender-ref ref="console"/>
  </root>
  <logger name="dev.tickler" level="INFO"/>

  <!-- Whoever starts the application reports its failure, in one line where that is enough. -->
  <logger name="org.springframework.boot.SpringApplication" level="OFF"/>
  <logger name="org.springframework.boot.diagnostics" level="OFF"/>
  <logger name="org.springframework.context.annotation" level="ERROR"/>
  <logger name="org.springframework.boot.web.server.servlet.context" level="ERROR"/>

  <!-- It objects to this file being named before Spring starts, which is when the first parts log. -->
  <logger name="org.springframework.boot.logging" level="ERROR"/>

  <!-- These quote requests, which can hold addresses. -->
  <logger name="org.springframework.web.servlet.PageNotFound" level="ERROR"/>
  <logger name="org.springframework.web.servlet.mvc.support" level="ERROR"/>

  <!-- It warns of every activity that ends after its workflow, which is how a cancelled send ends. -->
  <logger name="io.temporal.internal.worker.ActivityWorker" level="ERROR"/>
  <!-- It warns when a signal arrives just as a workflow ends, which Temporal handles by running the task again. -->
  <logger name="io.temporal.internal.worker.WorkflowWorker" level="ERROR"/>
  <!-- These print a stack trace for each try while Temporal is down. The relay and the worker say it in a line. -->
  <logger name="io.temporal.internal.retryer" level="ERROR"/>
  <logger name="io.temporal.internal.worker.BasePoller" level="ERROR"/>
</included>
