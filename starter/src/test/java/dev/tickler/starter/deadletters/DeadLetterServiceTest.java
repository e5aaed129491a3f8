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

/** Which dead letters a decision is ordered for. */
class DeadLetterServiceTest {
    @AutoClose
    private IntakeFixture desk;

    private DeadLetterService deciding;

    @BeforeEach
    void open(@TempDir Path folder) {
        desk = IntakeFixture.in(folder);
        deciding = new DeadLetterService(
                desk.store.decisions(),
                desk.store.deadLetters(),
                desk.store.audit(),
                new DeadLetterQueries(
                        desk.store.decisions(),
                        desk.store.audit(),
                        desk.store.reminders(),
                        desk.store.deadLetters(),
                        desk),
                desk);
    }

    @Test
    void aBulkRedriveOrdersOnlyTheLatestStepForEachRenewalAndAddress() {
        List<ReminderId> first = reminders("C-1");
        List<ReminderId> second = reminders("C-2");
        first.reversed().forEach(id -> fail(id, Reason.REJECTED));
        fail(second.getFirst(), Reason.REJECTED);

        BulkOptions.Tally shown = dryRun(Decision.REDRIVE, DeadLetterSelection.EVERYTHING);
        BulkOptions.Tally done = confirm(Decision.REDRIVE, DeadLetterSelection.EVERYTHING, shown);

        assertThat(List.of(shown, done))
                .allSatisfy(tally -> assertThat(tally.left()).isEqualTo(Map.of("earlier-step", 1)));
        assertThat(ordered()).containsExactlyInAnyOrder(first.getLast(), second.getFirst());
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
        desk.advance(Duration.ofHours(3));
        ReminderId young = failed("C-2");
        BulkOptions.Tally ofOld = dryRun(Decision.DISCARD, old);
        BulkOptions.Tally ofAll = dryRun(Decision.DISCARD, DeadLetterSelection.EVERYTHING);
        failed("C-3");
        desk.advance(Duration.ofHours(3));

        confirm(Decision.DISCARD, old, ofOld);
        assertThat(ordered()).containsExactly(shown);
        confirm(Decision.DISCARD, DeadLetterSelection.EVERYTHING, ofAll);
        assertThat(ordered()).containsExactlyInAnyOrder(shown, young);
    }

    @Test
    void aPreviewIsRefusedOnceADeadLetterInItHasFailedAgain() {
        ReminderId again = failed("C-1");
        failed("C-2");
        BulkOptions.Tally many = dryRun(Decision.DISCARD, DeadLetterSelection.EVERYTHING);
        String one = deciding.decide(Caller.ADMIN, again.value(), Decision.DISCARD, true, null)
                .preview();

        fail(again, Reason.REJECTED);

        assertThatThrownBy(() -> confirm(Decision.DISCARD, DeadLetterSelection.EVERYTHING, many))
                .hasMessageContaining("have changed since the dry run");
        assertThatThrownBy(() -> deciding.decide(Caller.ADMIN, again.value(), Decision.DISCARD, false, one))
                .hasMessageContaining("has failed again");
        assertThat(ordered()).isEmpty();
    }

    private BulkOptions.Tally dryRun(Decision decision, DeadLetterSelection selection) {
        return deciding.decideAll(Caller.ADMIN, selection, decision, new BulkOptions(true, true, 1000, null));
    }

    private BulkOptions.Tally confirm(Decision decision, DeadLetterSelection selection, BulkOptions.Tally shown) {
        return deciding.decideAll(
                Caller.ADMIN, selection, decision, new BulkOptions(true, false, 1000, shown.preview()));
    }

    private List<ReminderId> ordered() {
        return desk.store.decisions().waitingFor(desk.store.deadLetters().ids().stream()).values().stream()
                .map(PendingDecisions.Order::reminder)
                .toList();
    }

    private ReminderId failed(String contractId) {
        ReminderId id = reminders(contractId).getFirst();
        fail(id, Reason.REJECTED);
        return id;
    }

    private void fail(ReminderId id, Reason reason) {
        desk.advance(Duration.ofSeconds(1));
        desk.store.ledger().update(id, reminder -> reminder.deadLetter(new DeadLetter(reason, desk.instant())));
    }

    /** Adds a contract with two steps, and returns their reminders, the earlier first. */
    private List<ReminderId> reminders(String contractId) {
        String event = """
                {"eventId": "%1$s", "type": "contract.upserted", "occurredAt": "%2$s", "tenantId": "acme",
                 "contractId": "%1$s", "customer": "Example Ltd", "renewalDate": "2027-06-30", "timeZone": "UTC",
                 "recipients": [{"email": "a@example.com"}], "schedule": {"daysBefore": [60, 30]}}""".formatted(contractId, desk.instant());
        desk.intake.take(List.of(JsonInput.parse(event.getBytes(UTF_8))), CatchUpMode.CATCH_UP);
        return desk.store.reminders().of(new ContractKey("acme", contractId)).stream()
                .sorted(Comparator.comparing(reminder -> reminder.plan().stepAt()))
                .map(Reminder::id)
                .toList();
    }
}
