package dev.tickler.store;

import static dev.tickler.domain.Sample.at;
import static dev.tickler.domain.Sample.contract;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.awaitility.Awaitility.await;

import dev.tickler.domain.Sample;
import dev.tickler.domain.calendar.Channel;
import dev.tickler.domain.contract.Contract;
import dev.tickler.domain.contract.ContractEvent;
import dev.tickler.domain.contract.ContractKey;
import dev.tickler.domain.plan.Planner;
import dev.tickler.domain.plan.Planner.PassedSteps;
import dev.tickler.domain.reminder.Outcome;
import dev.tickler.domain.reminder.Reason;
import dev.tickler.domain.reminder.Reminder;
import dev.tickler.domain.reminder.Sending;
import dev.tickler.domain.reminder.Settling;
import dev.tickler.domain.reminder.State;
import dev.tickler.domain.reminder.Wording;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.ValueSource;

/** Runs on both databases. */
@ParameterizedClass
@ValueSource(strings = {"sqlite", "postgresql"})
class StoreTest {
    private static final Sending SENDING = new Sending(Duration.ofSeconds(10), new Settling(Duration.ofMinutes(5)));
    private static final Instant DUE = at("2027-05-31T14:00Z");

    @Parameter
    String kind;

    private final Sample sample = contract().emailOnly();
    private volatile Instant now = at("2027-03-01T12:00Z");
    private String url;
    private Store store;

    @BeforeEach
    void open(@TempDir Path folder) {
        url = Databases.fresh(kind, folder);
        store = new Store(Database.open(url), () -> now);
    }

    @AfterEach
    void close() {
        store.close();
    }

    @Test
    void keepsAContractWholeAcrossARestart() {
        ContractEvent event = contract("C/1 ü'; --")
                .of("Müller & Söhne 株式会社")
                .every("P3M")
                .notice(14)
                .costing("12000.50", "EUR")
                .speaking("de-CH")
                .ownedBy("accounts@example.com")
                .upserted(at("2027-03-01T11:59:59.123456789Z"));
        admit(event);
        store.close();

        store = new Store(Database.open(url), () -> now);

        Dossier dossier = store.planning().find(event.contract()).orElseThrow();
        assertThat(dossier.contract()).isEqualTo(Contract.from(event));
        assertThat(dossier.reminders())
                .containsExactlyInAnyOrderElementsOf(
                        Planner.plan(dossier.contract(), List.of(), PassedSteps.CATCH_UP, now));
    }

    @Test
    void tellsRepeatsConflictsAndStaleEventsApart() {
        ContractEvent first = sample.upserted(now);
        ContractEvent sameId =
                new ContractEvent(first.eventId(), first.contract(), now, first.terms(), "other content");
        ContractEvent otherTenant = new ContractEvent(
                first.eventId(), new ContractKey("other", "C-101"), now, first.terms(), "other content");

        assertThat(admit(first, first, sameId, sample.upserted(now.minusSeconds(1)), otherTenant))
                .containsExactly(
                        Admission.ACCEPTED,
                        Admission.DUPLICATE,
                        Admission.CONFLICT,
                        Admission.STALE,
                        Admission.ACCEPTED);
        assertThat(admit(first, sameId)).containsExactly(Admission.DUPLICATE, Admission.CONFLICT);
    }

    @Test
    void remembersACancelThatArrivesFirstAndLetsItWinATie() {
        assertThat(admit(sample.cancelled(now), sample.upserted(now.minusSeconds(5)), sample.upserted(now)))
                .containsExactly(Admission.ACCEPTED, Admission.STALE, Admission.STALE);
        assertThat(store.reminders().of(sample.key())).isEmpty();
        assertThat(nudges()).isEmpty();
    }

    @Test
    void acceptsOneOfFiftyCopiesThatArriveAtOnce() {
        ContractEvent event = sample.upserted(now);

        assertThat(atOnce(50, i -> admit(event).getFirst()))
                .containsOnlyOnce(Admission.ACCEPTED)
                .containsOnly(Admission.ACCEPTED, Admission.DUPLICATE);
        assertThat(store.reminders().of(sample.key())).hasSize(1);
    }

    @Test
    void endsAtTheLatestEventHoweverBatchesOverlap() {
        atOnce(8, batch -> {
            List<ContractEvent> events = new ArrayList<>(IntStream.range(0, 30)
                    .mapToObj(i -> contract("C-" + i).notice(batch).upserted(now.plusSeconds(batch)))
                    .toList());
            Collections.shuffle(events, new Random(batch));
            return store.planning().admit(events, PassedSteps.CATCH_UP);
        });

        assertThat(store.contracts().page(null, 100))
                .hasSize(30)
                .allSatisfy(
                        contract -> assertThat(contract.terms().noticeDays()).isEqualTo(7));
    }

    @Test
    void givesAClaimToOneOfManyWorkers() {
        Reminder reminder = due();
        try (Store second = new Store(Database.open(url), () -> now)) {
            List<Boolean> claimed =
                    atOnce(40, i -> claim(i % 2 == 0 ? store : second, reminder).entered(State.SENDING));

            assertThat(claimed).containsOnlyOnce(true);
        }
    }

    @Test
    void refusesAClaimAfterACancel() {
        Reminder reminder = due();
        admit(sample.cancelled(now));

        assertThat(claim(store, reminder).after().status()).hasToString("skipped (cancelled)");
    }

    @Test
    void holdsBackTheAnswerToACancelUntilACallInFlightIsOver() {
        Reminder reminder = claim(store, due()).after();

        CompletableFuture<?> cancel = CompletableFuture.runAsync(() -> admit(sample.cancelled(now)));
        await().until(() -> store.contracts().find(sample.key()).orElseThrow().cancelled());
        assertThat(cancel).isNotDone();

        assertThat(record(reminder, new Outcome.NotSent("429", Duration.ZERO)).status())
                .hasToString("skipped (cancelled)");
        assertThat(cancel).succeedsWithin(Duration.ofMinutes(1));
    }

    @Test
    void listsADeadLetterAndAnnouncesItWithTheLastFailure() {
        Reminder reminder = claim(store, due()).after();
        nudges();

        Reminder dead = record(reminder, new Outcome.Refused("400"));

        assertThat(store.deadLetters().page(DeadLetters.Cursor.START, 10)).containsExactly(dead);
        assertThat(store.deadLetters().page(DeadLetters.Cursor.after(dead), 10)).isEmpty();
        assertThat(nudges())
                .extracting(Nudge::kind, Nudge::reason)
                .containsExactly(tuple(Nudge.Kind.DEAD_LETTER_OPENED, Reason.REJECTED));
    }

    @Test
    void remembersAnOptOutForThatTenantOnly() {
        Sample sibling = contract("C-102").emailOnly();
        ContractEvent foreign = new ContractEvent("e", new ContractKey("other", "C-101"), now, sample.terms(), "e");
        admit(sibling.upserted(now), foreign);
        record(claim(store, due()).after(), new Outcome.OptedOut("21610"));

        assertThat(claim(store, store.reminders().of(sibling.key()).getFirst())
                        .after()
                        .status())
                .hasToString("skipped (opted-out)");
        assertThat(claim(store, store.reminders().of(foreign.contract()).getFirst())
                        .after()
                        .state())
                .isEqualTo(State.SENDING);
    }

    @Test
    void holdsAReminderAtTheClaimWhileItsTenantIsPaused() {
        Reminder reminder = due();
        assertThat(store.census().overdue(Channel.EMAIL, now)).isEqualTo(new Reminders.Backlog(1, DUE));
        store.pauses().add("acme");

        assertThat(claim(store, reminder).after().status()).hasToString("scheduled (paused)");
        assertThat(store.reminders().noLongerPaused()).isEmpty();
        assertThat(store.census().overdue(Channel.EMAIL, now).count()).isZero();

        store.pauses().remove("acme");
        assertThat(store.reminders().noLongerPaused()).containsExactly(reminder.id());
    }

    @Test
    void wakesNoWorkflowForAnEditThatMovesNothing() {
        admit(sample.upserted(now));
        assertThat(nudges()).hasSize(1);

        admit(sample.costing("5", "USD").upserted(now));

        assertThat(nudges()).isEmpty();
    }

    @Test
    void leasesTheMostUrgentNudgeFirstAndAgainIfItIsNotRemoved() {
        admit(
                contract("later").renewing("2027-12-01").upserted(now),
                contract("sooner").upserted(now));
        Supplier<String> next = () -> store.outbox()
                .lease(DUE.plus(Duration.ofDays(999)), 1, Duration.ofSeconds(20))
                .getFirst()
                .nudge()
                .contract()
                .contractId();

        assertThat(List.of(next.get(), next.get())).containsExactly("sooner", "later");
        now = now.plusSeconds(20);
        assertThat(next.get()).isEqualTo("sooner");
    }

    @Test
    void knowsWhichContractsNeedAWorkflow() {
        admit(
                contract("pending").upserted(now),
                contract("ended").renewing("2026-01-01").upserted(now),
                contract("recurs").every("P1D").upserted(now));

        assertThat(store.contracts().needingAWorkflow())
                .extracting(ContractKey::contractId)
                .containsExactlyInAnyOrder("pending", "recurs");
    }

    @Test
    void handsOutTurnsOneAfterAnother() {
        Supplier<Instant> turn = () -> store.turns().take(Channel.SMS, Duration.ofSeconds(1), now);

        assertThat(atOnce(3, i -> turn.get())).containsExactlyInAnyOrder(now, now.plusSeconds(1), now.plusSeconds(2));
        now = now.plusSeconds(60);
        assertThat(turn.get()).isEqualTo(now);
    }

    @Test
    void settlesAFactOnce() {
        assertThat(List.of(
                        store.installation().settle("mode", "live"),
                        store.installation().settle("mode", "simulated")))
                .containsOnly("live");
    }

    private List<Admission> admit(ContractEvent... events) {
        return store.planning().admit(List.of(events), PassedSteps.CATCH_UP);
    }

    private Reminder due() {
        admit(sample.upserted(now));
        now = DUE;
        return store.reminders().of(sample.key()).getFirst();
    }

    private Change claim(Store through, Reminder reminder) {
        return through.ledger()
                .claim(
                        reminder.id(),
                        (current, barriers) -> SENDING.claim(current, barriers, new Wording("", "Text"), now))
                .orElseThrow();
    }

    private Reminder record(Reminder reminder, Outcome outcome) {
        return store.ledger()
                .update(reminder.id(), current -> SENDING.record(current, now, outcome, now))
                .orElseThrow()
                .after();
    }

    private List<Nudge> nudges() {
        List<Outbox.Entry> entries = store.outbox().lease(DUE.plus(Duration.ofDays(999)), 100, Duration.ofSeconds(20));
        store.outbox().remove(entries);
        return entries.stream().map(Outbox.Entry::nudge).toList();
    }

    private static <T> List<T> atOnce(int count, IntFunction<T> work) {
        try (ExecutorService threads = Executors.newFixedThreadPool(count)) {
            return IntStream.range(0, count)
                    .mapToObj(i -> CompletableFuture.supplyAsync(() -> work.apply(i), threads))
                    .toList()
                    .stream()
                    .map(CompletableFuture::join)
                    .toList();
        }
    }
}
