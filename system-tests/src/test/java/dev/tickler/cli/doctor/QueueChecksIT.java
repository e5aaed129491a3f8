package dev.tickler.cli.doctor;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickler.platform.config.Settings;
import dev.tickler.systemtests.MotoServer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import software.amazon.awssdk.auth.credentials.AwsBasicCredentials;
import software.amazon.awssdk.auth.credentials.StaticCredentialsProvider;
import software.amazon.awssdk.regions.Region;
import software.amazon.awssdk.services.cloudformation.CloudFormationClient;
import software.amazon.awssdk.services.cloudformation.model.Capability;
import software.amazon.awssdk.services.cloudformation.model.Output;

class QueueChecksIT {
    private static final String RETENTION = "MessageRetentionPeriod";

    private final MotoServer moto = MotoServer.shared();

    @Test
    void theTemplateMakesQueuesThatPass() throws IOException {
        String template = Files.readString(Path.of("../deploy/aws/queues.yaml"));
        try (CloudFormationClient aws = CloudFormationClient.builder()
                .endpointOverride(moto.url)
                .region(Region.US_EAST_1)
                .credentialsProvider(StaticCredentialsProvider.create(AwsBasicCredentials.create("test", "test")))
                .build()) {
            aws.createStack(instance ->
                    instance.stackName("tickler").templateBody(template).capabilities(Capability.CAPABILITY_IAM));
            Settings settings = new Settings(aws.describeStacks().stacks().getFirst().outputs().stream()
                    .filter(output -> output.outputKey().endsWith("Url"))
                    .collect(toMap(Output::description, output -> moto.onLoopback(output.outputValue()))));

            assertThat(Stream.concat(QueueChecks.mirror(settings).stream(), QueueChecks.events(settings).stream()))
                    .hasSize(4)
                    .allSatisfy(check ->
                            assertThat(check.status()).as(check.detail()).isEqualTo(CheckResult.Status.OK))
                    .anySatisfy(check -> assertThat(check.detail()).contains("has 10 days left"));
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            4  | 4  | failed failed | has 0 days left | -dlq to 1209600
            7  | 4  | failed failed | has 0 days left | -dlq to 1209600
            4  | 7  | failed ok     | has 3 days left | -dlq to 1209600
            14 | 14 | ok failed     | has 0 days left | -events to 345600
            """)
    void saysHowLongARefusedEventStaysInTheDeadLetterQueue(
            int source, int dlq, String statuses, String detail, String fix) {
        String name = source + "-" + dlq;
        moto.queue(name + "-dlq", Map.of(RETENTION, MotoServer.days(dlq)));

        List<CheckResult> checks = events(
                name + "-events",
                Map.of(RETENTION, MotoServer.days(source), "RedrivePolicy", MotoServer.redriveTo(name + "-dlq")));

        assertThat(statusesOf(checks)).isEqualTo("ok " + statuses);
        assertThat(checks.getLast().detail()).contains(detail);
        assertThat(checks)
                .filteredOn(check -> check.fix() != null)
                .allSatisfy(check -> assertThat(check.fix()).contains(fix));
    }

    @Test
    void allowsEqualRetentionForFifoQueues() {
        moto.queue("afresh-dlq.fifo", Map.of(RETENTION, MotoServer.days(14)));

        assertThat(statusesOf(events(
                        "afresh.fifo",
                        Map.of(
                                RETENTION,
                                MotoServer.days(14),
                                "RedrivePolicy",
                                MotoServer.redriveTo("afresh-dlq.fifo")))))
                .isEqualTo("ok ok");
    }

    @Test
    void flagsAMissingRedrivePolicyAndAShortVisibilityTimeout() {
        assertThat(events("bare", Map.of("VisibilityTimeout", "5")))
                .satisfiesExactly(
                        check ->
                                assertThat(check.toString()).contains("failed", "no redrive policy", "maxReceiveCount"),
                        check -> assertThat(check.toString())
                                .contains("warning", "only 5 seconds", "VisibilityTimeout"));
    }

    @Test
    void flagsQueuesOfTwoTypes() {
        moto.queue("mixed-dlq.fifo", Map.of(RETENTION, MotoServer.days(14)));

        assertThat(events("mixed", Map.of("RedrivePolicy", MotoServer.redriveTo("mixed-dlq.fifo")))
                        .getFirst()
                        .toString())
                .contains("failed", "mixed is a standard queue", "a FIFO one");
    }

    @Test
    void flagsAMirrorWithShortRetentionOrARedrivePolicy() {
        moto.queue("beyond", Map.of());

        assertThat(mirror(moto.queue("leaky", Map.of("RedrivePolicy", MotoServer.redriveTo("beyond")))
                        .url()))
                .satisfiesExactly(
                        check -> assertThat(check.toString()).contains("failed", "retention of 4 days", "1209600"),
                        check -> assertThat(check.toString()).contains("failed", "moves them to beyond"));
    }

    @Test
    void namesTheSettingOfAQueueThatDoesNotExist() {
        assertThat(mirror(moto.url + "/123456789012/absent"))
                .singleElement()
                .asString()
                .contains("failed", "does not exist", "TICKLER_SQS_DLQ_URL");
    }

    private List<CheckResult> events(String name, Map<String, String> attributes) {
        return QueueChecks.events(new Settings(
                Map.of("TICKLER_SQS_EVENTS_URL", moto.queue(name, attributes).url())));
    }

    private static List<CheckResult> mirror(String url) {
        return QueueChecks.mirror(new Settings(Map.of("TICKLER_SQS_DLQ_URL", url)));
    }

    private static String statusesOf(List<CheckResult> checks) {
        return checks.stream().map(check -> check.status().toString()).collect(joining(" "));
    }
}
