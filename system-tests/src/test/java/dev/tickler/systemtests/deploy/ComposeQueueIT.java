package dev.tickler.systemtests.deploy;

import static dev.tickler.systemtests.TicklerDriver.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickler.cli.run.ResourceScope;
import dev.tickler.sandbox.Ports;
import dev.tickler.systemtests.TicklerProcess;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.elasticmq.server.Main;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import software.amazon.awssdk.auth.credentials.AwsBasicCredentials;
import software.amazon.awssdk.auth.credentials.StaticCredentialsProvider;
import software.amazon.awssdk.regions.Region;
import software.amazon.awssdk.services.sqs.SqsClient;
import software.amazon.awssdk.services.sqs.model.Message;

/** Runs ElasticMQ's server as a plain process, on the configuration that Compose gives its image. */
class ComposeQueueIT {
    private final int port = Ports.free();
    private final String queue = Ports.url(port) + "/000000000000/tickler-events";

    @AutoClose
    private final ResourceScope resources = new ResourceScope();

    @AutoClose
    private final SqsClient sqs = SqsClient.builder()
            .endpointOverride(Ports.url(port))
            .region(Region.US_EAST_1)
            .credentialsProvider(StaticCredentialsProvider.create(AwsBasicCredentials.create("local", "local")))
            .build();

    @TempDir
    Path folder;

    @Test
    void keepsAnAcknowledgedEventWhenItIsKilled() throws IOException {
        TicklerProcess first = start();
        sqs.sendMessage(message -> message.queueUrl(queue).messageBody("an event"));
        first.process().destroyForcibly().onExit().join();

        start();

        assertThat(sqs.receiveMessage(request -> request.queueUrl(queue).waitTimeSeconds(5))
                        .messages())
                .extracting(Message::body)
                .containsExactly("an event");
        assertThat(ComposeConfig.read(folder, Map.of())
                        .services()
                        .at("/sqs/volumes")
                        .toString())
                .contains("/data");
    }

    /** Only the address and the folder for data differ from Compose. */
    private TicklerProcess start() throws IOException {
        Path config = Files.writeString(
                folder.resolve("elasticmq.conf"),
                Files.readString(ComposeConfig.ROOT.resolve("deploy/elasticmq.conf"))
                        .replace("/data/", folder + "/"));
        TicklerProcess server = resources.keep(new TicklerProcess(
                Path.of(System.getProperty("java.home"), "bin", "java"),
                folder,
                Map.of("CLASSPATH", System.getProperty("java.class.path")),
                "-XX:TieredStopAtLevel=1",
                "-Dconfig.file=" + config,
                "-Drest-sqs.bind-hostname=" + Ports.LOOPBACK,
                "-Drest-sqs.bind-port=" + port,
                Main.class.getName()));
        eventually().ignoreExceptions().until(() -> sqs.listQueues().queueUrls().size() == 3);
        return server;
    }
}
