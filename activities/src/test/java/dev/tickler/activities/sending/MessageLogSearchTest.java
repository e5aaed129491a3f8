package dev.tickler.activities.sending;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickler.activities.provider.MessageLog;
import dev.tickler.domain.Reason;
import dev.tickler.domain.SampleContract;
import dev.tickler.domain.contract.Contract;
import dev.tickler.domain.plan.CatchUpMode;
import dev.tickler.domain.plan.Planner;
import dev.tickler.domain.reminder.ClaimConditions;
import dev.tickler.domain.reminder.LookupResult;
import dev.tickler.domain.reminder.MessageText;
import dev.tickler.domain.reminder.Outcome;
import dev.tickler.domain.reminder.PlanningConditions;
import dev.tickler.domain.reminder.Receipt;
import dev.tickler.domain.reminder.Reminder;
import dev.tickler.domain.reminder.ReminderState;
import dev.tickler.domain.reminder.SendingRules;
import dev.tickler.domain.reminder.UnknownOutcomeRules;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.NullSource;
import org.junit.jupiter.params.provider.ValueSource;

class MessageLogSearchTest {
    private static final Instant NOW = SampleContract.at("2027-05-31T14:00Z");
    private static final SendingRules RULES =
            new SendingRules(Duration.ofSeconds(10), new UnknownOutcomeRules(Duration.ofMinutes(5)));
    private static final Receipt DELIVERED = new Receipt(Receipt.Kind.DELIVERED, "id", "none", "");

    /** A log that has caught up. */
    private record Log(String accountId, List<Receipt> messages) implements MessageLog {
        @Override
        public boolean listsAnySince(Instant instant) {
            return true;
        }

        @Override
        public List<Receipt> messagesOf(Reminder reminder) {
            return messages;
        }

        @Override
        public void probe() {}
    }

    private final Instant later = NOW.plus(Duration.ofHours(2));

    @Test
    void absenceFromAnotherAccountsLogEndsAsADeadLetterThatSaysWhy() {
        Reminder settled = settle("old", new Log("new", List.of()));

        assertThat(settled.is(ReminderState.DEAD_LETTERED, Reason.OUTCOME_UNKNOWN))
                .isTrue();
        assertThat(settled.attempts().getLast().answer()).contains("account or API key has changed");
    }

    @Test
    void aMessageThatIsFoundCountsWhicheverKeySentIt() {
        assertThat(settle("old", new Log("new", List.of(DELIVERED))).state()).isEqualTo(ReminderState.DELIVERED);
    }

    @Test
    void aMessageThatWentCountsWhereverTheLogListsOneThatDidNot() {
        Receipt overflow = new Receipt(Receipt.Kind.NOT_SENT, "other", "none", "");

        assertThat(settle("same", new Log("same", List.of(overflow, DELIVERED))).state())
                .isEqualTo(ReminderState.DELIVERED);
    }

    @Test
    void aFailureThatMayBeAnotherAttemptsEndsAsADeadLetter() {
        Receipt overflow = new Receipt(Receipt.Kind.NOT_SENT, "other", "none", "");

        assertThat(settle(null, new Log("same", List.of(overflow)))
                        .is(ReminderState.DEAD_LETTERED, Reason.OUTCOME_UNKNOWN))
                .isTrue();
    }

    @ParameterizedTest
    @NullSource
    @ValueSource(strings = "same")
    void absenceCountsInTheSameAccountOrIfTheAttemptNamesNone(String account) {
        assertThat(settle(account, new Log("same", List.of())).is(ReminderState.SCHEDULED, Reason.RETRYING))
                .isTrue();
    }

    @Test
    void absenceProvesNothingIfAnUpgradeHasRewrittenTheAddress() {
        Reminder settled = settle("same", new Log("same", List.of()), "kasse@xn--bcher-kva.example");

        assertThat(settled.is(ReminderState.DEAD_LETTERED, Reason.OUTCOME_UNKNOWN))
                .isTrue();
        assertThat(settled.attempts().getLast().answer()).contains("earlier spelling");
    }

    private Reminder settle(String account, MessageLog log) {
        return settle(account, log, SampleContract.EMAIL);
    }

    private Reminder settle(String account, MessageLog log, String storedAddress) {
        Instant earlier = NOW.minus(Duration.ofDays(90));
        Reminder planned = Planner.plan(
                        Contract.from(SampleContract.contract().emailOnly().upserted(earlier), earlier),
                        List.of(),
                        PlanningConditions.NORMAL,
                        CatchUpMode.SKIP,
                        earlier)
                .getFirst();
        Reminder claimed = RULES.claim(
                planned.withKey(planned.key().to(storedAddress)),
                ClaimConditions.NONE,
                new MessageText("Subject", "Text", "Acme"),
                account,
                NOW);
        Reminder unknown = RULES.record(claimed, NOW, new Outcome.Unknown("http-503", "HTTP 503"), NOW);
        LookupResult lookup = new MessageLogSearch(log, RULES.unknownOutcomeRules(), () -> later).lookUp(unknown);
        return RULES.unknownOutcomeRules().resolve(unknown, NOW, lookup, later);
    }
}
