package dev.tickler.starter.deadletters;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickler.domain.Reason;
import dev.tickler.domain.plan.CatchUpMode;
import dev.tickler.domain.reminder.DeadLetter;
import dev.tickler.domain.reminder.Decision;
import dev.tickler.domain.reminder.ReminderId;
import dev.tickler.intake.fields.JsonInput;
import dev.tickler.starter.access.Caller;
import dev.tickler.starter.intake.IntakeFixture;
import dev.tickler.store.PendingDecisions;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

/** A night's worth of dead letters, as far as the orders that stand for the signals. */
class BulkOptionsTest {
    private static final DeadLetterSelection EMAILS =
            new DeadLetterSelection(null, null, "email", null, null, null, null);

    @Test
    void ordersTwoThousandOnceEachAndLeavesThoseThatCannotGo(@TempDir Path folder) {
        String url = "jdbc:sqlite:" + folder.resolve("tickler.db");
        try (IntakeFixture desk = new IntakeFixture(url)) {
            DeadLetterQueries triage = new DeadLetterQueries(
                    desk.store.decisions(), desk.store.audit(), desk.store.reminders(), desk.store.deadLetters(), desk);
            DeadLetterService deciding = new DeadLetterService(
                    desk.store.decisions(), desk.store.deadLetters(), desk.store.audit(), triage, desk);
            fail(desk, "limited", 2000, "2027-06-30", Reason.RETRIES_EXHAUSTED);
            fail(desk, "unsure", 20, "2027-06-30", Reason.OUTCOME_UNKNOWN);
            fail(desk, "late", 3, "2027-02-11", Reason.REJECTED);
            desk.advance(Duration.ofDays(3));
            Map<String, Integer> left = Map.of("may-duplicate", 20, "deadline-passed", 3);

            assertThat(triage.causes(Caller.ADMIN, EMAILS))
                    .extracting(DeadLetterQueries.Group::count)
                    .containsExactly(2000L, 20L, 3L);
            assertThat(deciding.decideAll(
                            Caller.ADMIN, EMAILS, Decision.REDRIVE, new BulkOptions(false, true, 100, null)))
                    .extracting(
                            BulkOptions.Tally::matched,
                            BulkOptions.Tally::requested,
                            BulkOptions.Tally::left,
                            BulkOptions.Tally::seconds)
                    .containsExactly(2023, 2000, left, 20);
            assertThat(desk.store.decisions().count("*")).isZero();

            deciding.decideAll(Caller.ADMIN, EMAILS, Decision.REDRIVE, new BulkOptions(false, false, 100, null));
            deciding.decideAll(
                    Caller.ADMIN,
                    DeadLetterSelection.EVERYTHING,
                    Decision.REDRIVE,
                    new BulkOptions(true, false, 100, null));
        }
        try (IntakeFixture restarted = new IntakeFixture(url)) {
            restarted.advance(Duration.ofDays(3));
            List<PendingDecisions.Order> signalled = new ArrayList<>();
            for (int second = 1; second <= 20; second++) {
                restarted.advance(Duration.ofSeconds(1));
                List<PendingDecisions.Order> due = restarted.store.decisions().lease(2000, Duration.ofMinutes(1));
                assertThat(due).hasSizeBetween(99, 101);
                signalled.addAll(due);
            }
            assertThat(signalled).hasSize(2000).doesNotHaveDuplicates();
        }
    }

    private static void fail(IntakeFixture desk, String prefix, int count, String renewalDate, Reason reason) {
        List<JsonNode> events = IntStream.range(0, count)
                .mapToObj(n -> JsonInput.parse(
                        """
                        {"eventId": "%1$s", "type": "contract.upserted", "occurredAt": "%2$s", "tenantId": "acme",
                         "contractId": "%1$s", "customer": "Example Ltd", "renewalDate": "%3$s", "timeZone": "UTC",
                         "recipients": [{"email": "billing@example.com"}], "schedule": {"remindAt": ["%2$s"]}}""".formatted(prefix + n, desk.instant(), renewalDate).getBytes(UTF_8)))
                .toList();
        desk.intake.take(events, CatchUpMode.CATCH_UP);
        List<ReminderId> scheduled = desk.database
                .sql("SELECT id FROM reminders WHERE state = 'scheduled'")
                .query((row, n) -> new ReminderId(row.getString(1)))
                .list();
        desk.store
                .ledger()
                .updateAll(
                        scheduled,
                        id -> id,
                        (id, reminder) -> reminder.deadLetter(new DeadLetter(reason, desk.instant())));
    }
}
