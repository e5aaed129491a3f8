package dev.tickler.store;

import static dev.tickler.domain.SampleContract.contract;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickler.domain.Reason;
import dev.tickler.domain.SampleContract;
import dev.tickler.domain.contract.ContractEvent;
import dev.tickler.domain.contract.ContractKey;
import dev.tickler.domain.contract.ContractTerms;
import dev.tickler.domain.contract.Recipient;
import dev.tickler.domain.reminder.Outcome;
import dev.tickler.domain.reminder.Reminder;
import dev.tickler.domain.reminder.ReminderId;
import dev.tickler.domain.reminder.ReminderState;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The store keeps what it is given, so these tests fill it with spellings that only release 0.1.0 let through. */
class NormalFormMigrationTest extends DatabaseTestBase {
    private static final String NORMAL = "kasse@xn--bcher-kva.example";
    private static final String COMPOSED = "kasse@bücher.example";
    private static final String DECOMPOSED = "kasse@bu\u0308cher.example";
    private static final String INVISIBLE = "kasse\u200B@bücher.example";
    private static final String UNCLEAN_ID = "C\u200B-101";

    @Test
    void rewritesTheAddressesAndNothingElse() {
        admit(to(DECOMPOSED).ownedBy(INVISIBLE).costing("12000.10", "EUR").upserted(now));
        List<ReminderId> ids = reminders().map(Reminder::id).toList();

        upgrade();

        ContractTerms expected =
                to(NORMAL).ownedBy(NORMAL).costing("12000.10", "EUR").terms();
        assertThat(store.contracts().find(sample.key()).orElseThrow().terms()).isEqualTo(expected);
        assertThat(reminders().map(Reminder::id)).containsExactlyElementsOf(ids);
        assertThat(reminders()).allMatch(reminder -> reminder.key().address().equals(NORMAL));
        assertThat(List.of(NORMAL, COMPOSED, DECOMPOSED, INVISIBLE))
                .allMatch(text -> store.contracts().search("acme", text, "", 10).size() == 1);
    }

    @Test
    void sendsToOnlyOneOfSeveralWaitingSpellings() {
        admit(to(COMPOSED, DECOMPOSED, NORMAL).upserted(now));

        upgrade();

        assertThat(reminders().filter(Reminder::isWithdrawn)).hasSize(2);
        assertThat(sendAllDue()).isEqualTo(1);
    }

    @Test
    void keepsTheWaitingSpellingAndNotOneThatItReplaced() {
        admit(to(COMPOSED).upserted(now));
        admit(to(NORMAL).sendAt("10:00").upserted(now));
        List<Reminder> waiting = store.editor().find(sample.key()).orElseThrow().pending();

        upgrade();

        assertThat(store.editor().find(sample.key()).orElseThrow().pending()).isEqualTo(waiting);
    }

    @Test
    void aMessageToOneSpellingPreventsOneToAnother() {
        admit(to(COMPOSED, NORMAL).upserted(now));
        now = DUE;
        accept(reminders()
                .filter(reminder -> reminder.key().address().equals(COMPOSED))
                .findAny()
                .orElseThrow());

        upgrade();

        assertThat(reminders().filter(Reminder::isWithdrawn)).hasSize(1);
        assertThat(sendAllDue()).isZero();
    }

    @Test
    void erasingAndReinstatingAfterTheUpgradeRepeatsNothing() {
        admit(to(INVISIBLE, DECOMPOSED).upserted(now));
        assertThat(sendAllDue()).isEqualTo(2);

        upgrade();
        store.erasure().erase(sample.key(), "admin");

        assertReinstatingRepeatsNothing();
    }

    @Test
    void reinstatingWhatWasErasedBeforeTheUpgradeRepeatsNothing() {
        admit(to(COMPOSED, DECOMPOSED).upserted(now));
        assertThat(sendAllDue()).isEqualTo(2);
        store.erasure().erase(sample.key(), "admin");

        upgrade();

        assertReinstatingRepeatsNothing();
    }

    @Test
    void anOptOutUnderOneSpellingCoversThemAll() {
        admit(to(DECOMPOSED).upserted(now));
        store.suppressions().add("acme", COMPOSED, Reason.OPTED_OUT);
        store.suppressions().add("acme", INVISIBLE, Reason.OPTED_OUT);

        upgrade();

        assertThat(store.suppressions().addresses(List.of("acme"), "", 10)).containsExactly(NORMAL);
        assertThat(sendAllDue()).isZero();
    }

    @Test
    void aHashedOptOutHoldsAndCanBeLifted() {
        optOutAndErase(DECOMPOSED);

        upgrade();
        admit(to(NORMAL).upserted(now));

        assertThat(sendAllDue()).isZero();
        store.suppressions().lift("acme", NORMAL, Reason.OPTED_OUT);
        assertThat(store.suppressions().addresses(List.of("acme"), "", 10)).isEmpty();
    }

    @Test
    void aHashedOptOutUnderAnUnlikelySpellingHoldsIfAnotherContractHasThatSpelling() {
        admit(to(INVISIBLE).upserted(now));
        optOutAndErase(INVISIBLE);

        upgrade();

        assertThat(sendAllDue()).isZero();
        assertThat(reminders()).allMatch(reminder -> reminder.is(ReminderState.SKIPPED, Reason.OPTED_OUT));
    }

    @Test
    void aContractKeepsItsIdAndIsFoundUnderEverySpelling() {
        SampleContract stored = contract(UNCLEAN_ID).emailOnly();
        admit(stored.upserted(now));

        upgrade();

        assertThat(Stream.of(UNCLEAN_ID, "C-101", "C-101\uFEFF").map(this::resolve))
                .containsOnly(UNCLEAN_ID);
        assertThat(store.ids().resolve(new ContractKey("other", UNCLEAN_ID)).contractId())
                .isEqualTo("C-101");
        assertThat(store.ids().resolveFilter(ContractKey.EVERY_TENANT, "C-101")).isEqualTo(UNCLEAN_ID);
        resolveAndAdmit(sample.cancelled(now));
        assertThat(store.reminders().of(stored.key())).singleElement().matches(Reminder::isWithdrawn);
        assertThat(store.contracts().page(null, 10)).hasSize(1);
    }

    @Test
    void twoStoredSpellingsOfAnIdEachFindTheirOwnContract() {
        admit(sample.upserted(now), contract(UNCLEAN_ID).upserted(now));

        upgrade();

        assertThat(Stream.of(UNCLEAN_ID, "C-101", "C-101\uFEFF").map(this::resolve))
                .containsExactly(UNCLEAN_ID, "C-101", "C-101");
    }

    @Test
    void aRepeatIsRecognisedWhetherItsIdWasStoredAsWrittenOrInNormalForm() {
        ContractEvent old = new ContractEvent("old\u200B", sample.key(), now, sample.terms(), "a");
        ContractEvent newEvents = new ContractEvent("new\u200B", sample.key(), now, null, "b");
        admit(old);

        upgrade();

        assertThat(resolveAndAdmit(old, newEvents)).containsExactly(IntakeResult.DUPLICATE, IntakeResult.ACCEPTED);
        assertThat(resolveAndAdmit(newEvents)).containsExactly(IntakeResult.DUPLICATE);
        assertThat(store.contracts().find(sample.key()).orElseThrow().eventId()).isEqualTo("new");
    }

    /** Runs the data migrations again, and reviews every contract as a starter does after the upgrade. */
    private void upgrade() {
        db.run(() -> {
            db.sql("DELETE FROM flyway_schema_history WHERE version IS NULL").update();
            db.sql("INSERT INTO reviews (contract) SELECT id FROM contracts").update();
        });
        Database.open(url).close();
        store.reviewer().reviewAllDue();
    }

    private void assertReinstatingRepeatsNothing() {
        store.editor().reinstate(sample.key(), "admin");
        assertThat(admit(to(NORMAL).upserted(now))).containsExactly(IntakeResult.ACCEPTED);

        assertThat(reminders())
                .hasSize(2)
                .allMatch(reminder -> reminder.is(ReminderState.ACCEPTED)
                        && reminder.key().address().equals(NORMAL));
    }

    private void optOutAndErase(String address) {
        SampleContract erased = contract("erased").to(new Recipient(null, address, null, false));
        admit(erased.upserted(now));
        store.suppressions().add("acme", address, Reason.OPTED_OUT);
        store.erasure().erase(erased.key(), "admin");
    }

    /** Claims every reminder at its time, and returns how many were sent. */
    private int sendAllDue() {
        now = DUE;
        return (int) reminders().filter(this::accept).count();
    }

    private boolean accept(Reminder reminder) {
        boolean claimed = claim(store, reminder).entered(ReminderState.SENDING);
        if (claimed) {
            record(
                    reminder,
                    new Outcome.Accepted("http-202", "HTTP 202", reminder.id().value()));
        }
        return claimed;
    }

    private Stream<Reminder> reminders() {
        return store.reminders().of(sample.key()).stream();
    }

    private String resolve(String contractId) {
        return store.ids().resolve(new ContractKey("acme", contractId)).contractId();
    }

    private List<IntakeResult> resolveAndAdmit(ContractEvent... events) {
        return admit(store.ids().resolve(List.of(events)).toArray(ContractEvent[]::new));
    }

    private static SampleContract to(String... addresses) {
        return contract()
                .to(Stream.of(addresses)
                        .map(address -> new Recipient(null, address, null, false))
                        .toArray(Recipient[]::new));
    }
}
