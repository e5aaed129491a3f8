package dev.tickler.store;

import static dev.tickler.domain.Sample.at;
import static dev.tickler.domain.Sample.contract;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickler.domain.contract.Contract;
import dev.tickler.domain.contract.ContractEvent;
import dev.tickler.domain.contract.ContractKey;
import dev.tickler.domain.plan.PassedSteps;
import dev.tickler.domain.plan.Planner;
import dev.tickler.domain.reminder.Conditions;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class PlanningTest extends OnBothDatabases {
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
        assertThat(dossier.contract()).isEqualTo(Contract.from(event, now));
        assertThat(dossier.reminders())
                .containsExactlyInAnyOrderElementsOf(
                        Planner.plan(dossier.contract(), List.of(), Conditions.NORMAL, PassedSteps.CATCH_UP, now));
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
    void settlesAFactOnce() {
        assertThat(List.of(
                        store.installation().settle("mode", "live"),
                        store.installation().settle("mode", "simulated")))
                .containsOnly("live");
    }
}
