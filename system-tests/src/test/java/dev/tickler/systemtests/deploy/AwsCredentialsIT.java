package dev.tickler.systemtests.deploy;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickler.platform.sqs.SqsQueue;
import dev.tickler.sandbox.Ports;
import dev.tickler.systemtests.MotoServer;
import dev.tickler.systemtests.TicklerProcess;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.jar.JarFile;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The queue is in another account than the test's own keys, so only a process that has assumed the role can read it. */
class AwsCredentialsIT {
    private static final String ACCOUNT = "210987654321";
    private static final String ROLE = "arn:aws:iam::" + ACCOUNT + ":role/tickler";

    private final MotoServer moto = MotoServer.shared();

    @TempDir
    Path folder;

    @BeforeEach
    void createTheQueue() {
        try (SqsQueue any = SqsQueue.at(moto.url)) {
            any.client()
                    .createQueue(request -> request.queueName("of-the-role")
                            .attributesWithStrings(Map.of("MessageRetentionPeriod", MotoServer.days(14)))
                            .overrideConfiguration(call -> call.putHeader("x-moto-account-id", ACCOUNT)));
        }
    }

    @Test
    void assumesTheRoleOfAProfile() throws IOException {
        String profiles = """
                [profile keys]
                aws_access_key_id = test
                aws_secret_access_key = test
                [profile role]
                source_profile = keys
                role_arn = %s
                """.formatted(ROLE);

        assertThat(queueCheck(profiles, Map.of("AWS_PROFILE", "role"))).contains("retention of 14 days");
        assertThat(queueCheck(profiles, Map.of("AWS_PROFILE", "keys"))).contains("does not exist");
    }

    /** This is how a pod gets its role on EKS. */
    @Test
    void assumesTheRoleOfAWebIdentityFile() throws IOException {
        Path token = Files.writeString(folder.resolve("token"), "a-token-for-this-test");

        assertThat(queueCheck("", Map.of("AWS_ROLE_ARN", ROLE, "AWS_WEB_IDENTITY_TOKEN_FILE", token.toString())))
                .contains("retention of 14 days");
    }

    /** The SDK loads these by name, when a profile needs them. */
    @ParameterizedTest
    @ValueSource(strings = {"worker", "starter"})
    void shipsEverySourceOfCredentialsAndNotNettysClient(String application) throws IOException {
        try (JarFile jar = new JarFile("../%1$s/target/tickler-%1$s.jar".formatted(application))) {
            assertThat(jar.getManifest().getMainAttributes().getValue("Class-Path"))
                    .contains("sts-", "sso-", "ssooidc-", "signin-")
                    .doesNotContain("netty-nio-client");
        }
    }

    /** Returns what {@code doctor} says of the queue. */
    private String queueCheck(String profiles, Map<String, String> credentials) throws IOException {
        Map<String, String> settings = new HashMap<>(credentials);
        settings.putAll(Map.of(
                "AWS_CONFIG_FILE",
                        Files.writeString(folder.resolve("config"), profiles).toString(),
                "AWS_SHARED_CREDENTIALS_FILE",
                        Files.writeString(folder.resolve("credentials"), "").toString(),
                "AWS_REGION", "us-east-1",
                "AWS_ENDPOINT_URL", moto.url.toString(),
                // In capitals, because Tickler makes up credentials for a queue at "localhost".
                "TICKLER_SQS_DLQ_URL", "http://LOCALHOST:%d/%s/of-the-role".formatted(moto.url.getPort(), ACCOUNT),
                // If the SDK ever ignores the endpoint above, its calls end at a closed port and not at AWS.
                "JDK_JAVA_OPTIONS",
                        "-Dhttp.proxyHost=127.0.0.1 -Dhttp.proxyPort=%d -Dhttp.nonProxyHosts=127.0.0.1|localhost"
                                .formatted(Ports.free())));
        try (TicklerProcess doctor = new TicklerProcess(folder, settings, "doctor")) {
            doctor.exitCode();
            return doctor.out()
                    .lines()
                    .filter(line -> line.contains(" mirror queue "))
                    .findFirst()
                    .orElseGet(doctor::err);
        }
    }
}
