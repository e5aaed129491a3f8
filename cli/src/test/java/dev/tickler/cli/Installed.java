package dev.tickler.cli;

import dev.tickler.cli.demo.SampleEvent;
import dev.tickler.cli.run.Lifetime;
import dev.tickler.cli.run.Stack;
import dev.tickler.domain.contract.ContractKey;
import dev.tickler.input.Settings;
import dev.tickler.local.Ports;
import dev.tickler.local.Scratch;
import dev.tickler.workflows.renewal.RenewalWorkflow;
import io.temporal.client.WorkflowClient;
import io.temporal.client.WorkflowStub;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;

/**
 * A whole Tickler in this JVM, as {@code tickler up} runs it, on a real Temporal dev server. Tests share one and keep
 * apart by using contracts and addresses of their own.
 */
public final class Installed extends Driver {
    public static final Duration SETTLE_TIME = Duration.ofSeconds(2);

    private static Installed shared;

    public final Stack stack;

    public Installed(Path folder, Map<String, String> settings, Lifetime lifetime) {
        this(new Stack(folder, Ports.free(), new Settings(settings), lifetime));
    }

    private Installed(Stack stack) {
        super(stack.api(), stack.simulator().orElseThrow());
        this.stack = stack;
    }

    public static synchronized Installed shared() {
        if (shared == null) {
            Lifetime lifetime = Lifetime.ofThisProcess();
            Path folder = Scratch.folder("tickler-test");
            lifetime.keep(() -> Scratch.delete(folder));
            shared = new Installed(
                    folder,
                    Map.of("TICKLER_SETTLE_TIME", SETTLE_TIME.toSeconds() + "s", "TICKLER_PROVIDER_TIMEOUT", "3s"),
                    lifetime);
        }
        return shared;
    }

    public WorkflowClient temporal() {
        return stack.part(WorkflowClient.class);
    }

    public WorkflowStub renewalWorkflow(String contractId) {
        return temporal().newUntypedWorkflowStub(RenewalWorkflow.id(new ContractKey(SampleEvent.TENANT, contractId)));
    }
}
