package dev.tickler.store;

import static dev.tickler.domain.SampleContract.at;
import static dev.tickler.domain.SampleContract.contract;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickler.domain.contract.Contract;
import dev.tickler.domain.contract.ContractEvent;
import dev.tickler.domain.contract.ContractKey;
import dev.tickler.domain.plan.CatchUpMode;
import dev.tickler.domain.plan.Planner;
import dev.tickler.domain.reminder.PlanningConditions;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ContractEditorTest extends DatabaseTestBase {
    @Test
    void readsAContractBackUnchangedAfterARestart() {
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

        store = new TestStore(Database.open(url), () -> now);

        ContractWithReminders stored = store.editor().find(event.contract()).orElseThrow();
        assertThat(stored.contract()).isEqualTo(Contract.from(event, now));
        assertThat(stored.reminders())
                .containsExactlyInAnyOrderElementsOf(Planner.plan(
                        stored.contract(), List.of(), PlanningConditions.NORMAL, CatchUpMode.CATCH_UP, now));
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
                        IntakeResult.ACCEPTED,
                        IntakeResult.DUPLICATE,
                        IntakeResult.CONFLICT,
                        IntakeResult.STALE,
                        IntakeResult.ACCEPTED);
        assertThat(admit(first, sameId)).containsExactly(IntakeResult.DUPLICATE, IntakeResult.CONFLICT);
    }

    @Test
    void remembersACancelThatArrivesFirstAndLetsItWinATie() {
        assertThat(admit(sample.cancelled(now), sample.upserted(now.minusSeconds(5)), sample.upserted(now)))
                .containsExactly(IntakeResult.ACCEPTED, IntakeResult.STALE, IntakeResult.STALE);
        assertThat(store.reminders().of(sample.key())).isEmpty();
        assertThat(outboxMessages()).isEmpty();
    }

    @Test
    void acceptsOneOfFiftyCopiesThatArriveAtOnce() {
        ContractEvent event = sample.upserted(now);

        assertThat(atOnce(50, i -> admit(event).getFirst()))
                .containsOnlyOnce(IntakeResult.ACCEPTED)
                .containsOnly(IntakeResult.ACCEPTED, IntakeResult.DUPLICATE);
        assertThat(store.reminders().of(sample.key())).hasSize(1);
    }

    @Test
    void endsAtTheLatestEventHoweverBatchesOverlap() {
        atOnce(8, batch -> {
            List<ContractEvent> events = new ArrayList<>(IntStream.range(0, 30)
                    .mapToObj(i -> contract("C-" + i).notice(batch).upserted(now.plusSeconds(batch)))
                    .toList());
            Collections.shuffle(events, new Random(batch));
            return store.editor().admit(events, CatchUpMode.CATCH_UP);
        });

        assertThat(store.contracts().page(null, 100))
                .hasSize(30)
                .allSatisfy(
                        contract -> assertThat(contract.terms().noticeDays()).isEqualTo(7));
    }

    @Test
    void knowsWhichContractsNeedAWorkflow() {
        admit(
                contract("pending").upserted(now),
                contract("ended").renewing("2026-01-01").upserted(now),
                contract("recurs").every("P1D").upserted(now));

        List<ContractKey> first = store.contracts().needingAWorkflow(null, 1);

        assertThat(first).extracting(ContractKey::contractId).containsExactly("pending");
        assertThat(store.contracts().needingAWorkflow(first.getLast(), 10))
                .extracting(ContractKey::contractId)
                .containsExactly("recurs");
    }

    @Test
    void keepsTheFirstValueOfASetting() {
        assertThat(List.of(
                        store.installation().getOrCreate("mode", "live"),
                        store.installation().getOrCreate("mode", "simulated")))
                .containsOnly("live");
    }
}
