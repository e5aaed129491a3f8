package dev.tickler.starter.intake;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickler.domain.contract.ContractKey;
import dev.tickler.domain.plan.CatchUpMode;
import dev.tickler.intake.fields.JsonInput;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

class IntakeServiceTest {
    private static final ContractKey KEY = new ContractKey("acme", "C-1");

    @AutoClose
    private IntakeFixture fixture;

    @BeforeEach
    void open(@TempDir Path folder) {
        fixture = IntakeFixture.in(folder);
    }

    @Test
    void answersEachEventWithTheCoverageOfTheCurrentRenewal() {
        ObjectNode planned = upsert("first");

        assertThat(accept(
                        planned,
                        planned,
                        upsert("older").put("occurredAt", "2027-01-01T00:00:00Z"),
                        upsert("late")
                                .put("contractId", "C-2")
                                .put("renewalDate", "2027-02-20")
                                .put("renewsEvery", "P1Y"),
                        upsert("over").put("contractId", "C-3").put("renewalDate", "2026-06-30"),
                        upsert("bad").put("renewalDate", "soon")))
                .containsExactly(
                        "accepted planned",
                        "duplicate planned",
                        "stale planned",
                        "accepted missed arrived-late",
                        "accepted",
                        "rejected");
        assertThat(accept(upsert("cancel").put("type", "contract.cancelled"))).containsExactly("accepted");
    }

    @Test
    void theEventFromBeforeAnErasureBringsAReinstatedContractBack() {
        accept(upsert("first"));
        fixture.store.erasure().erase(KEY, "on-call");
        assertThat(accept(upsert("first"), upsert("second"))).containsExactly("duplicate", "erased");

        fixture.store.editor().reinstate(KEY, "on-call");

        assertThat(accept(upsert("first"), upsert("first"))).containsExactly("accepted planned", "duplicate planned");
    }

    @Test
    void aRepeatedEventUndoesNoCancelOfAReinstatedContract() {
        accept(upsert("first"), upsert("cancel").put("type", "contract.cancelled"));
        fixture.store.erasure().erase(KEY, "on-call");
        fixture.store.editor().reinstate(KEY, "on-call");

        assertThat(accept(upsert("first"))).containsExactly("duplicate");
    }

    @Test
    void rowsWithTheirOwnEventIdsAreCaughtUpAndCountedAsErasedLikeOtherRows() {
        List<JsonNode> file = List.of(upsert("own-id").put("renewalDate", "2027-03-12"));
        assertThat(describe(fixture.intake.acceptFromFile(file, CatchUpMode.SKIP)))
                .containsExactly("accepted uncovered steps-passed");
        assertThat(describe(fixture.intake.acceptFromFile(file, CatchUpMode.CATCH_UP)))
                .containsExactly("duplicate planned");

        fixture.store.erasure().erase(KEY, "on-call");

        assertThat(describe(fixture.intake.acceptFromFile(file, CatchUpMode.SKIP)))
                .containsExactly("erased");
    }

    private List<String> accept(JsonNode... events) {
        return describe(fixture.intake.accept(List.of(events), CatchUpMode.CATCH_UP));
    }

    private static List<String> describe(List<IntakeService.Result> results) {
        return results.stream()
                .map(result -> Stream.of(result.status(), result.coverage(), result.reason())
                        .filter(Objects::nonNull)
                        .map(Object::toString)
                        .collect(joining(" ")))
                .toList();
    }

    private static ObjectNode upsert(String eventId) {
        ObjectNode event = (ObjectNode) JsonInput.parse("""
                {"type": "contract.upserted", "occurredAt": "2027-02-01T10:00:00Z", "tenantId": "acme", "contractId": "C-1",
                 "customer": "Example Ltd", "renewalDate": "2027-06-30", "noticeDays": 30, "timeZone": "UTC",
                 "recipients": [{"email": "billing@example.com"}]}""".getBytes(UTF_8));
        return event.put("eventId", eventId);
    }
}
