package dev.tickler.platform.sqs;

import static java.util.function.Predicate.not;
import static java.util.stream.Collectors.toMap;

import java.net.URI;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import software.amazon.awssdk.auth.credentials.AwsBasicCredentials;
import software.amazon.awssdk.auth.credentials.StaticCredentialsProvider;
import software.amazon.awssdk.core.SdkSystemSetting;
import software.amazon.awssdk.regions.Region;
import software.amazon.awssdk.services.sqs.SqsClient;
import software.amazon.awssdk.services.sqs.SqsClientBuilder;
import software.amazon.awssdk.services.sqs.model.BatchResultErrorEntry;
import software.amazon.awssdk.services.sqs.model.ChangeMessageVisibilityBatchRequestEntry;
import software.amazon.awssdk.services.sqs.model.DeleteMessageBatchRequestEntry;
import software.amazon.awssdk.services.sqs.model.Message;
import software.amazon.awssdk.services.sqs.model.MessageSystemAttributeName;
import software.amazon.awssdk.services.sqs.model.QueueAttributeName;

/** An SQS queue with a client for it. Its URL says where it is, so no region or endpoint needs setting. */
public record SqsQueue(String url, SqsClient client) implements AutoCloseable {
    /** The most messages in one call. */
    public static final int BATCH = 10;

    private static final Pattern AWS_REGION = Pattern.compile("(?:^|\\.)sqs(?:-fips)?\\.([a-z0-9-]+)\\.");

    /** Longer than the longest long poll, and shorter than the activities that make these calls. */
    private static final Duration TIMEOUT = Duration.ofSeconds(25);

    public static SqsQueue at(URI url) {
        Matcher aws = AWS_REGION.matcher(url.getHost());
        SqsClientBuilder client = SqsClient.builder()
                .endpointOverride(url.resolve("/"))
                .region(Region.of(
                        aws.find()
                                ? aws.group(1)
                                : awsSetting(SdkSystemSetting.AWS_REGION).orElse("us-east-1")))
                .overrideConfiguration(options -> options.apiCallTimeout(TIMEOUT));
        if (Set.of("127.0.0.1", "localhost", "[::1]").contains(url.getHost())
                && awsSetting(SdkSystemSetting.AWS_ACCESS_KEY_ID).isEmpty()) {
            // An emulator on this machine takes any credentials, and searching for real ones would use the network.
            client.credentialsProvider(StaticCredentialsProvider.create(AwsBasicCredentials.create("local", "local")));
        }
        return new SqsQueue(url.toString(), client.build());
    }

    private static Optional<String> awsSetting(SdkSystemSetting setting) {
        return setting.getStringValue().filter(not(String::isBlank));
    }

    /** Waits for up to ten messages, and hides them from other receivers for a while. */
    public List<Message> receive(Duration wait, Duration hidden) {
        return client.receiveMessage(request -> request.queueUrl(url)
                        .maxNumberOfMessages(BATCH)
                        .waitTimeSeconds((int) wait.toSeconds())
                        .visibilityTimeout((int) hidden.toSeconds())
                        .messageSystemAttributeNames(MessageSystemAttributeName.ALL))
                .messages();
    }

    /** Returns those that SQS did not delete. An entry's id is that of its message. */
    public List<BatchResultErrorEntry> delete(Collection<Message> messages) {
        return inBatches(
                messages,
                message -> DeleteMessageBatchRequestEntry.builder()
                        .id(message.messageId())
                        .receiptHandle(message.receiptHandle())
                        .build(),
                entries -> client.deleteMessageBatch(
                                request -> request.queueUrl(url).entries(entries))
                        .failed());
    }

    /** Sets how much longer each stays hidden, and reports as {@link #delete} does. */
    public List<BatchResultErrorEntry> hide(Collection<Message> messages, Function<Message, Duration> time) {
        return inBatches(
                messages,
                message -> ChangeMessageVisibilityBatchRequestEntry.builder()
                        .id(message.messageId())
                        .receiptHandle(message.receiptHandle())
                        .visibilityTimeout((int) time.apply(message).toSeconds())
                        .build(),
                entries -> client.changeMessageVisibilityBatch(
                                request -> request.queueUrl(url).entries(entries))
                        .failed());
    }

    public QueueAttributes attributes() {
        return QueueAttributes.of(
                url.substring(url.lastIndexOf('/') + 1),
                client.getQueueAttributes(request -> request.queueUrl(url).attributeNames(QueueAttributeName.ALL))
                        .attributes());
    }

    /** Another queue of the same account and region, as a dead-letter queue is. It shares this one's client. */
    public SqsQueue sibling(String name) {
        return new SqsQueue(URI.create(url).resolve(name).toString(), client);
    }

    public boolean isFifo() {
        return url.endsWith(".fifo");
    }

    @Override
    public void close() {
        client.close();
    }

    /** One receive can hold a message twice, and SQS refuses a batch that names it twice. */
    private static <E> List<BatchResultErrorEntry> inBatches(
            Collection<Message> messages,
            Function<Message, E> entry,
            Function<List<E>, List<BatchResultErrorEntry>> call) {
        List<E> entries = List.copyOf(messages.stream()
                .collect(toMap(Message::messageId, entry, (first, latest) -> latest))
                .values());
        List<BatchResultErrorEntry> failed = new ArrayList<>();
        for (int from = 0; from < entries.size(); from += BATCH) {
            failed.addAll(call.apply(entries.subList(from, Math.min(from + BATCH, entries.size()))));
        }
        return failed;
    }
}
