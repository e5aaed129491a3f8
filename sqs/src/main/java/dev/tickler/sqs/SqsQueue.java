package dev.tickler.sqs;

import dev.tickler.input.Settings;
import java.net.URI;
import java.time.Duration;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import software.amazon.awssdk.auth.credentials.AwsBasicCredentials;
import software.amazon.awssdk.auth.credentials.StaticCredentialsProvider;
import software.amazon.awssdk.regions.Region;
import software.amazon.awssdk.services.sqs.SqsClient;
import software.amazon.awssdk.services.sqs.SqsClientBuilder;

/** An SQS queue with a client for it. Its URL says where it is, so no region or endpoint needs setting. */
public record SqsQueue(String url, SqsClient client) implements AutoCloseable {
    private static final Pattern AWS_REGION = Pattern.compile("(?:^|\\.)sqs(?:-fips)?\\.([a-z0-9-]+)\\.");

    /** Longer than the longest long poll, and shorter than the activities that make these calls. */
    private static final Duration TIMEOUT = Duration.ofSeconds(25);

    /** The queue that a setting names, if it is set. */
    public static Optional<SqsQueue> named(String setting, Settings settings) {
        return settings.url(setting).map(url -> at(url, settings));
    }

    public static SqsQueue at(URI url, Settings settings) {
        Matcher aws = AWS_REGION.matcher(url.getHost());
        SqsClientBuilder client = SqsClient.builder()
                .endpointOverride(url.resolve("/"))
                .region(Region.of(
                        aws.find() ? aws.group(1) : settings.text("AWS_REGION").orElse("us-east-1")))
                .overrideConfiguration(options -> options.apiCallTimeout(TIMEOUT));
        if (Set.of("127.0.0.1", "localhost", "[::1]").contains(url.getHost()) && !settings.has("AWS_ACCESS_KEY_ID")) {
            // A stand-in on this machine takes any credentials, and the search for real ones would ask the network.
            client.credentialsProvider(StaticCredentialsProvider.create(AwsBasicCredentials.create("local", "local")));
        }
        return new SqsQueue(url.toString(), client.build());
    }

    public boolean isFifo() {
        return url.endsWith(".fifo");
    }

    @Override
    public void close() {
        client.close();
    }
}
