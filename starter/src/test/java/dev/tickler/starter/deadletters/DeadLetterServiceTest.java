package dev.tickler.starter.deadletters;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tickler.domain.Reason;
import dev.tickler.domain.contract.ContractKey;
import dev.tickler.domain.plan.CatchUpMode;
import dev.tickler.domain.reminder.DeadLetter;
import dev.tickler.domain.reminder.Decision;
import dev.tickler.domain.reminder.Reminder;
import dev.tickler.domain.reminder.ReminderId;
import dev.tickler.intake.fields.JsonInput;
import dev.tickler.starter.access.Caller;
import dev.tickler.starter.intake.IntakeFixture;
import dev.tickler.store.PendingDecisions;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Which dead letters a decision is saved for. */
class DeadLetterServiceTest {
    @AutoClose
    private IntakeFixture fixture;

    private DeadLetterService decisions;

    @BeforeEach
    void open(@TempDir Path folder) {
        fixture = IntakeFixture.in(folder);
        decisions = new DeadLetterService(
                fixture.store.decisions(),
                fixture.store.deadLetters(),
                fixture.store.audit(),
                new DeadLetterQueries(
                        fixture.store.decisions(),
                        fixture.store.audit(),
                        fixture.store.reminders(),
                        fixture.store.deadLetters(),
                        fixture),
                fixture);
    }

    @Test
    void aBulkRedriveTakesOnlyTheLatestStepForEachRenewalAndAddress() {
        List<ReminderId> first = reminders("C-1");
        List<ReminderId> second = reminders("C-2");
        first.reversed().forEach(id -> fail(id, Reason.REJECTED));
        fail(second.getFirst(), Reason.REJECTED);

        BulkOptions.Result shown = dryRun(Decision.REDRIVE, DeadLetterSelection.EVERYTHING);
        BulkOptions.Result done = confirm(Decision.REDRIVE, DeadLetterSelection.EVERYTHING, shown);

        assertThat(List.of(shown, done))
                .allSatisfy(result -> assertThat(result.left()).isEqualTo(Map.of("earlier-step", 1)));
        assertThat(pending()).containsExactlyInAnyOrder(first.getLast(), second.getFirst());
        assertThat(dryRun(Decision.DISCARD, DeadLetterSelection.EVERYTHING).requested())
                .isEqualTo(3);
    }

    @Test
    void anEarlierStepIsNotRedrivenInPlaceOfOneThatMayHaveBeenSent() {
        List<ReminderId> steps = reminders("C-1");
        fail(steps.getFirst(), Reason.REJECTED);
        fail(steps.getLast(), Reason.OUTCOME_UNKNOWN);

        assertThat(dryRun(Decision.REDRIVE, DeadLetterSelection.EVERYTHING).left())
                .isEqualTo(Map.of("earlier-step", 1, "may-duplicate", 1));
    }

    @Test
    void aPreviewLeavesOutWhatHasFailedOrAgedSince() {
        DeadLetterSelection old = new DeadLetterSelection(null, null, null, null, null, "2 hours", null);
        ReminderId shown = failed("C-1");
        fixture.advance(Duration.ofHours(3));
        ReminderId young = failed("C-2");
        BulkOptions.Result ofOld = dryRun(Decision.DISCARD, old);
        BulkOptions.Result ofAll = dryRun(Decision.DISCARD, DeadLetterSelection.EVERYTHING);
        failed("C-3");
        fixture.advance(Duration.ofHours(3));

        confirm(Decision.DISCARD, old, ofOld);
        assertThat(pending()).containsExactly(shown);
        confirm(Decision.DISCARD, DeadLetterSelection.EVERYTHING, ofAll);
        assertThat(pending()).containsExactlyInAnyOrder(shown, young);
    }

    @Test
    void aPreviewIsRefusedOnceADeadLetterInItHasFailedAgain() {
        ReminderId again = failed("C-1");
        failed("C-2");
        BulkOptions.Result many = dryRun(Decision.DISCARD, DeadLetterSelection.EVERYTHING);
        String one = decisions
                .decide(Caller.ADMIN, again.value(), Decision.DISCARD, true, null)
                .preview();

        fail(again, Reason.REJECTED);

        assertThatThrownBy(() -> confirm(Decision.DISCARD, DeadLetterSelection.EVERYTHING, many))
                .hasMessageContaining("have changed since the dry run");
        assertThatThrownBy(() -> decisions.decide(Caller.ADMIN, again.value(), Decision.DISCARD, false, one))
                .hasMessageContaining("has failed again");
        assertThat(pending()).isEmpty();
    }

    private BulkOptions.Result dryRun(Decision decision, DeadLetterSelection selection) {
        return decisions.decideAll(Caller.ADMIN, selection, decision, new BulkOptions(true, true, 1000, null));
    }

    private BulkOptions.Result confirm(Decision decision, DeadLetterSelection selection, BulkOptions.Result shown) {
        return decisions.decideAll(
                Caller.ADMIN, selection, decision, new BulkOptions(true, false, 1000, shown.preview()));
    }

    private List<ReminderId> pending() {
        return fixture.store.decisions().waitingFor(fixture.store.deadLetters().ids().stream()).values().stream()
                .map(PendingDecisions.Order::reminder)
                .toList();
    }

    private ReminderId failed(String contractId) {
        ReminderId id = reminders(contractId).getFirst();
        fail(id, Reason.REJECTED);
        return id;
    }

    private void fail(ReminderId id, Reason reason) {
        fixture.advance(Duration.ofSeconds(1));
        fixture.store.ledger().update(id, reminder -> reminder.deadLetter(new DeadLetter(reason, fixture.instant())));
    }

    /** Adds a contract with two steps, and returns their reminders, the earlier first. */
    private List<ReminderId> reminders(String contractId) {
        String event = """
                {"eventId": "%1$s", "type": "contract.upserted", "occurredAt": "%2$s", "tenantId": "acme",
                 "contractId": "%1$s", "customer": "Example Ltd", "renewalDate": "2027-06-30", "timeZone": "UTC",
                 "recipients": [{"email": "a@example.com"}], "schedule": {"daysBefore": [60, 30]}}""".formatted(contractId, fixture.instant());
        fixture.intake.accept(List.of(JsonInput.parse(event.getBytes(UTF_8))), CatchUpMode.CATCH_UP);
        return fixture.store.reminders().of(new ContractKey("acme", contractId)).stream()
                .sorted(Comparator.comparing(reminder -> reminder.plan().stepAt()))
                .map(Reminder::id)
                .toList();
    }
}
