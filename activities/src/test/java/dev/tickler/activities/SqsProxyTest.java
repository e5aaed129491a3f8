package dev.tickler.activities;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tickler.platform.sqs.SqsQueue;
import dev.tickler.sandbox.ForwardProxy;
import dev.tickler.sandbox.Ports;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SqsProxyTest {
    @Test
    void asksTheJvmsProxyForATunnel(@TempDir Path folder) throws IOException {
        String address = Ports.LOOPBACK + ":" + Ports.free();
        try (ForwardProxy proxy = new ForwardProxy(folder, "ConnectPort 443");
                SqsQueue queue = SqsQueue.at(URI.create("https://" + address + "/000000000000/queue"))) {
            assertThatThrownBy(queue::attributes).hasMessageContaining("403");

            assertThat(proxy.requests()).containsOnly("CONNECT " + address + " HTTP/1.1");
        }
    }
}
