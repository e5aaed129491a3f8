package dev.tickler.sandbox;

import com.typesafe.config.ConfigFactory;
import java.net.URI;
import java.nio.file.Path;
import java.util.Map;
import org.elasticmq.server.ElasticMQServer;
import org.elasticmq.server.config.ElasticMQServerConfig;
import org.jspecify.annotations.Nullable;

/** An embedded ElasticMQ server, which implements the SQS API. */
public final class LocalSqs implements AutoCloseable {
    private static final String QUEUES = """
            queues {
              tickler-dead-letters {}
              tickler-events-dlq {}
              tickler-events {
                defaultVisibilityTimeout = 60 seconds
                deadLettersQueue { name = tickler-events-dlq, maxReceiveCount = 5 }
              }
            }

            """;

    private final int port;
    private final Runnable stop;

    /** Stores its messages in the folder, or in memory if that is null. */
    public LocalSqs(@Nullable Path folder, int port) {
        this.port = port;
        Map<String, Object> settings = Map.of(
                "rest-sqs.bind-hostname",
                Ports.LOOPBACK,
                "rest-sqs.bind-port",
                port,
                "node-address.host",
                Ports.LOOPBACK,
                "node-address.port",
                port,
                "messages-storage.enabled",
                folder != null,
                "messages-storage.uri",
                folder == null ? "" : "jdbc:h2:" + folder.toAbsolutePath().resolve("sqs") + ";DB_CLOSE_ON_EXIT=FALSE");
        // It must stop after its clients. Pekko, on which it runs, turns off its shutdown hook only by a system
        // property.
        System.setProperty("pekko.jvm-shutdown-hooks", "off");
        ConfigFactory.invalidateCaches();
        var config = ConfigFactory.parseMap(settings)
                .withFallback(ConfigFactory.parseString(QUEUES))
                .withFallback(ConfigFactory.load());
        stop = new ElasticMQServer(new ElasticMQServerConfig(config)).start()::apply;
    }

    public URI deadLetterQueue() {
        return queue("tickler-dead-letters");
    }

    public URI eventsQueue() {
        return queue("tickler-events");
    }

    private URI queue(String name) {
        return Ports.url(port).resolve("/000000000000/" + name);
    }

    @Override
    public void close() {
        stop.run();
    }
}
