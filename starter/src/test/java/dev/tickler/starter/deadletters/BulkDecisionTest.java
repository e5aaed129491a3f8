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

/** A bulk redrive of 2,000 dead letters, up to the point where the relay would lease the decisions. */
class BulkDecisionTest {
    private static final DeadLetterSelection EMAILS =
            new DeadLetterSelection(null, null, "email", null, null, null, null);

    @Test
    void savesTwoThousandRedrivesOnceEachAndLeavesThoseThatAreNotAllowed(@TempDir Path folder) {
        String url = "jdbc:sqlite:" + folder.resolve("tickler.db");
        try (IntakeFixture fixture = new IntakeFixture(url)) {
            DeadLetterQueries queries = new DeadLetterQueries(
                    fixture.store.decisions(),
                    fixture.store.audit(),
                    fixture.store.reminders(),
                    fixture.store.deadLetters(),
                    fixture);
            DeadLetterService decisions = new DeadLetterService(
                    fixture.store.decisions(), fixture.store.deadLetters(), fixture.store.audit(), queries, fixture);
            fail(fixture, "limited", 2000, "2027-06-30", Reason.RETRIES_EXHAUSTED);
            fail(fixture, "unsure", 20, "2027-06-30", Reason.OUTCOME_UNKNOWN);
            fail(fixture, "late", 3, "2027-02-11", Reason.REJECTED);
            fixture.advance(Duration.ofDays(3));
            Map<String, Integer> left = Map.of("may-duplicate", 20, "deadline-passed", 3);

            assertThat(queries.causes(Caller.ADMIN, EMAILS))
                    .extracting(DeadLetterQueries.Group::count)
                    .containsExactly(2000L, 20L, 3L);
            assertThat(decisions.decideAll(
                            Caller.ADMIN, EMAILS, Decision.REDRIVE, new BulkOptions(false, true, 100, null)))
                    .extracting(
                            BulkOptions.Result::matched,
                            BulkOptions.Result::requested,
                            BulkOptions.Result::left,
                            BulkOptions.Result::seconds)
                    .containsExactly(2023, 2000, left, 20);
            assertThat(fixture.store.decisions().count("*")).isZero();

            decisions.decideAll(Caller.ADMIN, EMAILS, Decision.REDRIVE, new BulkOptions(false, false, 100, null));
            decisions.decideAll(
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

    private static void fail(IntakeFixture fixture, String prefix, int count, String renewalDate, Reason reason) {
        List<JsonNode> events = IntStream.range(0, count)
                .mapToObj(n -> JsonInput.parse("""
                        {"eventId": "%1$s", "type": "contract.upserted", "occurredAt": "%2$s", "tenantId": "acme",
                         "contractId": "%1$s", "customer": "Example Ltd", "renewalDate": "%3$s", "timeZone": "UTC",
                         "recipients": [{"email": "billing@example.com"}], "schedule": {"remindAt": ["%2$s"]}}""".formatted(prefix + n, fixture.instant(), renewalDate)
                        .getBytes(UTF_8)))
                .toList();
        fixture.intake.accept(events, CatchUpMode.CATCH_UP);
        List<ReminderId> scheduled = fixture.database
                .sql("SELECT id FROM reminders WHERE state = 'scheduled'")
                .query((row, n) -> new ReminderId(row.getString(1)))
                .list();
        fixture.store
                .ledger()
                .updateAll(
                        scheduled,
                        id -> id,
                        (id, reminder) -> reminder.deadLetter(new DeadLetter(reason, fixture.instant())));
    }
}
