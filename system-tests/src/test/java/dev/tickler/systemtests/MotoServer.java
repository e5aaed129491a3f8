package dev.tickler.systemtests;

import dev.tickler.cli.run.ResourceScope;
import dev.tickler.platform.sqs.SqsQueue;
import dev.tickler.sandbox.ChildProcess;
import dev.tickler.sandbox.Ports;
import dev.tickler.sandbox.ProgramInstaller;
import dev.tickler.sandbox.TempFolders;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import software.amazon.awssdk.services.sqs.SqsClient;

/** A stand-in for AWS on loopback which, unlike ElasticMQ, has retention and CloudFormation. Tests share one. */
public final class MotoServer {
    private static MotoServer shared;

    public final URI url;
    private final SqsClient sqs;

    private MotoServer(ResourceScope resources) {
        int port = Ports.free();
        url = Ports.url(port);
        Path folder = TempFolders.folder("tickler-moto");
        resources.keep(() -> TempFolders.delete(folder));
        List<String> command = List.of(
                ProgramInstaller.required("moto_server", "moto").toString(),
                "-H",
                Ports.LOOPBACK,
                "-p",
                Integer.toString(port));
        Map<String, String> environment =
                Map.of("PATH", System.getenv("PATH"), "HOME", folder.toString(), "AWS_EC2_METADATA_DISABLED", "true");
        resources.keep(new ChildProcess("moto", command, environment, folder.resolve("moto.log"), "TERM")
                .awaitReady(() -> !Ports.isFree(port)));
        sqs = resources.keep(SqsQueue.at(url)).client();
    }

    public static synchronized MotoServer shared() {
        if (shared == null) {
            shared = new MotoServer(ResourceScope.ofThisProcess());
        }
        return shared;
    }

    /** Creates a queue. The attributes are named as in the SQS API. */
    public SqsQueue queue(String name, Map<String, String> attributes) {
        Map<String, String> all = new HashMap<>(attributes);
        if (name.endsWith(".fifo")) {
            all.put("FifoQueue", "true");
        }
        return new SqsQueue(
                onLoopback(sqs.createQueue(request -> request.queueName(name).attributesWithStrings(all))
                        .queueUrl()),
                sqs);
    }

    /** moto's CloudFormation gives queue URLs with Amazon's real host, which no test may call. */
    public String onLoopback(String queueUrl) {
        return url + URI.create(queueUrl).getPath();
    }

    public static String redriveTo(String queue) {
        return "{\"deadLetterTargetArn\": \"arn:aws:sqs:us-east-1:123456789012:" + queue
                + "\", \"maxReceiveCount\": 5}";
    }

    public static String days(int days) {
        return Long.toString(Duration.ofDays(days).toSeconds());
    }
}
