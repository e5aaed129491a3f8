package dev.tickler.activities.sending;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickler.activities.provider.MessageLog;
import dev.tickler.domain.Reason;
import dev.tickler.domain.Sample;
import dev.tickler.domain.contract.Contract;
import dev.tickler.domain.plan.PassedSteps;
import dev.tickler.domain.plan.Planner;
import dev.tickler.domain.reminder.Barriers;
import dev.tickler.domain.reminder.Conditions;
import dev.tickler.domain.reminder.Finding;
import dev.tickler.domain.reminder.Outcome;
import dev.tickler.domain.reminder.Receipt;
import dev.tickler.domain.reminder.Reminder;
import dev.tickler.domain.reminder.Sending;
import dev.tickler.domain.reminder.Settling;
import dev.tickler.domain.reminder.State;
import dev.tickler.domain.reminder.Wording;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.NullSource;
import org.junit.jupiter.params.provider.ValueSource;

class SettlerTest {
    private static final Instant NOW = Sample.at("2027-05-31T14:00Z");
    private static final Sending RULES = new Sending(Duration.ofSeconds(10), new Settling(Duration.ofMinutes(5)));
    private static final Receipt DELIVERED = new Receipt(Receipt.News.DELIVERED, "id", "");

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

        assertThat(settled.is(State.DEAD_LETTERED, Reason.OUTCOME_UNKNOWN)).isTrue();
        assertThat(settled.attempts().getLast().answer()).contains("account or API key has changed");
    }

    @Test
    void aMessageThatIsFoundCountsWhicheverKeySentIt() {
        assertThat(settle("old", new Log("new", List.of(DELIVERED))).state()).isEqualTo(State.DELIVERED);
    }

    @Test
    void aMessageThatWentCountsWhereverTheLogListsOneThatDidNot() {
        Receipt overflow = new Receipt(Receipt.News.NOT_SENT, "other", "");

        assertThat(settle("same", new Log("same", List.of(overflow, DELIVERED))).state())
                .isEqualTo(State.DELIVERED);
    }

    @Test
    void aFailureThatMayBeAnotherAttemptsEndsAsADeadLetter() {
        Receipt overflow = new Receipt(Receipt.News.NOT_SENT, "other", "");

        assertThat(settle(null, new Log("same", List.of(overflow))).is(State.DEAD_LETTERED, Reason.OUTCOME_UNKNOWN))
                .isTrue();
    }

    @ParameterizedTest
    @NullSource
    @ValueSource(strings = "same")
    void absenceCountsInTheSameAccountOrIfTheAttemptNamesNone(String account) {
        assertThat(settle(account, new Log("same", List.of())).is(State.SCHEDULED, Reason.RETRYING))
                .isTrue();
    }

    @Test
    void absenceProvesNothingIfAnUpgradeHasRewrittenTheAddress() {
        Reminder settled = settle("same", new Log("same", List.of()), "kasse@xn--bcher-kva.example");

        assertThat(settled.is(State.DEAD_LETTERED, Reason.OUTCOME_UNKNOWN)).isTrue();
        assertThat(settled.attempts().getLast().answer()).contains("earlier spelling");
    }

    private Reminder settle(String account, MessageLog log) {
        return settle(account, log, Sample.EMAIL);
    }

    private Reminder settle(String account, MessageLog log, String storedAddress) {
        Instant earlier = NOW.minus(Duration.ofDays(90));
        Reminder planned = Planner.plan(
                        Contract.from(Sample.contract().emailOnly().upserted(earlier), earlier),
                        List.of(),
                        Conditions.NORMAL,
                        PassedSteps.SKIP,
                        earlier)
                .getFirst();
        Reminder claimed = RULES.claim(
                planned.in(planned.slot().to(storedAddress)),
                Barriers.NONE,
                new Wording("Subject", "Text", "Acme"),
                account,
                NOW);
        Reminder unknown = RULES.record(claimed, NOW, new Outcome.Unknown("HTTP 503"), NOW);
        Finding finding = new Settler(log, new Workshop(null, null, RULES, null, () -> later)).lookUp(unknown);
        return RULES.settling().settle(unknown, NOW, finding, later);
    }
}
