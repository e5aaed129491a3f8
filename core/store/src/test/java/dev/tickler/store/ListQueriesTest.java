package dev.tickler.store;

import static dev.tickler.domain.SampleContract.at;
import static dev.tickler.domain.SampleContract.contract;
import static java.util.Comparator.comparing;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickler.domain.Reason;
import dev.tickler.domain.SampleContract;
import dev.tickler.domain.calendar.Channel;
import dev.tickler.domain.contract.ContractEvent;
import dev.tickler.domain.contract.ContractKey;
import dev.tickler.domain.coverage.Coverage;
import dev.tickler.domain.coverage.RenewalStatus;
import dev.tickler.domain.coverage.UncoveredReason;
import dev.tickler.domain.reminder.Outcome;
import dev.tickler.domain.reminder.Reminder;
import dev.tickler.domain.reminder.ReminderState;
import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ListQueriesTest extends DatabaseTestBase {
    private static final LocalDate JUNE_30 = LocalDate.parse("2027-06-30");

    @Test
    void listsRenewalsByDeadlineAcrossCoveragesAndPages() {
        admitRenewals();
        RenewalQuery all = store.renewals().matching(renewals("*", null, null, null, null));

        List<RenewalStatus> paged = new ArrayList<>(all.page(RenewalQuery.Cursor.START, 2));
        paged.addAll(all.page(RenewalQuery.Cursor.after(paged.getLast()), 1));
        paged.addAll(all.page(RenewalQuery.Cursor.after(paged.getLast()), 9));

        assertThat(paged)
                .extracting(status -> status.contract().toString())
                .containsExactly("acme/late", "acme/a", "acme/b", "other/a", "acme/july");
        assertThat(all.count()).isEqualTo(5);
        assertThat(all.countByCoverage())
                .containsAllEntriesOf(
                        Map.of(Coverage.PLANNED, 3L, Coverage.UNCOVERED, 1L, Coverage.MISSED, 1L, Coverage.WAIVED, 0L));
    }

    @Test
    void filtersRenewals() {
        admitRenewals();

        assertThat(keysOf(renewals("other", null, null, null, null))).containsExactly("other/a");
        assertThat(keysOf(renewals("*", "a", null, null, null))).containsExactly("acme/a", "other/a");
        assertThat(keysOf(renewals("acme", "a", null, null, null))).containsExactly("acme/a");
        assertThat(keysOf(renewals("acme", null, JUNE_30, JUNE_30, null))).containsExactly("acme/a", "acme/b");
        assertThat(keysOf(renewals("*", null, null, null, "owner@example.com"))).containsExactly("acme/july");
        assertThat(keysOf(RenewalQuery.Filter.withCoverage("*", Coverage.UNCOVERED, UncoveredReason.NO_STEPS)))
                .containsExactly("acme/b");
        assertThat(keysOf(RenewalQuery.Filter.withCoverage("*", Coverage.UNCOVERED, UncoveredReason.HELD)))
                .isEmpty();
    }

    @Test
    void aMissedRenewalIsHistoryOnceItsDateHasPassed() {
        admitRenewals();
        now = at("2027-04-01T12:00Z");

        assertThat(keysOf(new RenewalQuery.Filter("*", null, null, null, now, null, Set.of(Coverage.MISSED), null)))
                .isEmpty();
        assertThat(keysOf(RenewalQuery.Filter.withCoverage("*", Coverage.MISSED, null)))
                .containsExactly("acme/late");
    }

    @Test
    void listsRemindersByDueTimeAcrossStatesChannelsAndPages() {
        SampleContract other = contract("C-2").steps(List.of(60, 30, 7), List.of(30, 7));
        admit(other.upserted(now));
        send(due(), new Outcome.Refused("http-400", "HTTP 400"));
        List<Reminder> expected = Stream.of(sample.key(), other.key())
                .flatMap(key -> store.reminders().of(key).stream())
                .sorted(comparing((Reminder one) -> one.plan().dueAt())
                        .thenComparing(one -> one.id().value()))
                .toList();
        ReminderQuery all = store.reminders().matching(reminders(null, null, null, null));

        List<Reminder> paged = new ArrayList<>(all.page(ReminderQuery.Cursor.START, 2));
        paged.addAll(all.page(ReminderQuery.Cursor.after(paged.getLast()), 9));

        assertThat(paged).hasSize(6).isEqualTo(expected);
        assertThat(all.count()).isEqualTo(6);
        assertThat(count(reminders(null, Set.of(ReminderState.DEAD_LETTERED, ReminderState.UNKNOWN), null, null)))
                .isEqualTo(1);
        assertThat(count(reminders("C-2", Set.of(ReminderState.SCHEDULED), null, null)))
                .isEqualTo(5);
        assertThat(count(new ReminderQuery.Filter("acme", null, DUE, DUE, null, null, Channel.EMAIL, null)))
                .isEqualTo(2);
        assertThat(count(new ReminderQuery.Filter("other", null, null, null, null, null, null, null)))
                .isZero();
    }

    @Test
    void aReminderThatAPauseHoldsIsCountedAndListedAsHeldAndNotAsOverdue() {
        Reminder reminder = due();
        assertThat(count(reminders(null, null, null, now))).isEqualTo(1);

        store.pauses().add("acme");
        claim(store, reminder);

        assertThat(count(reminders(null, null, null, now))).isZero();
        assertThat(count(reminders(null, null, Reason.PAUSED, null))).isEqualTo(1);
        assertThat(store.stats().held("acme")).isEqualTo(new Backlog(1, DUE));
    }

    @Test
    void totalsFollowEveryChangeWhetherOrNotTheCountsHaveBeenMerged() {
        SampleContract other = contract("C-2").steps(List.of(60, 31, 30, 29, 7), List.of(30, 7));
        admit(other.upserted(now));
        assertTotalsMatchTheRows();
        send(due(), new Outcome.Refused("http-400", "HTTP 400"));
        assertTotalsMatchTheRows();
        admit(other.renewing("2027-07-15").upserted(now));
        assertTotalsMatchTheRows();
        store.erasure().erase(other.key(), "admin");
        assertTotalsMatchTheRows();
    }

    /** The ranges begin and end inside days and at their edges. */
    private void assertTotalsMatchTheRows() {
        List<Instant> edges = List.of(
                at("2027-05-30T00:00Z"),
                DUE.minusMillis(1),
                DUE,
                DUE.plusMillis(1),
                at("2027-06-23T14:00Z"),
                at("2027-07-31T23:59:59.999Z"));
        for (int round = 0; round < 2; round++) {
            count(reminders(null, Set.of(ReminderState.SCHEDULED, ReminderState.DEAD_LETTERED), null, null));
            count(reminders(null, null, Reason.CHANGED, null));
            count(new ReminderQuery.Filter("acme", null, null, null, null, null, Channel.SMS, null));
            for (Instant edge : edges) {
                count(new ReminderQuery.Filter("*", null, edge, null, null, null, null, null));
                count(new ReminderQuery.Filter("acme", null, edges.getFirst(), edge, null, null, null, null));
            }
            store.reminders().counts().merge();
        }
    }

    private void admitRenewals() {
        admit(
                contract("july")
                        .renewing("2027-07-31")
                        .ownedBy("owner@example.com")
                        .upserted(now),
                contract("b").steps(List.of(), List.of()).upserted(now),
                contract("a").upserted(now),
                contract("late").renewing("2027-03-20").notice(30).upserted(now),
                new ContractEvent("evt", new ContractKey("other", "a"), now, sample.terms(), "evt"));
    }

    private RenewalQuery.Filter renewals(String tenant, String contract, LocalDate from, LocalDate to, String owner) {
        return new RenewalQuery.Filter(tenant, contract, from, to, now, owner, null, null);
    }

    private List<String> keysOf(RenewalQuery.Filter filter) {
        RenewalQuery query = store.renewals().matching(filter);
        List<RenewalStatus> found = query.page(RenewalQuery.Cursor.START, 100);
        assertThat(query.count()).isEqualTo(found.size());
        return found.stream().map(status -> status.contract().toString()).toList();
    }

    private static ReminderQuery.Filter reminders(
            String contract, Set<ReminderState> states, Reason reason, Instant overdueAt) {
        return new ReminderQuery.Filter("*", contract, null, null, states, reason, null, overdueAt);
    }

    private long count(ReminderQuery.Filter filter) {
        ReminderQuery query = store.reminders().matching(filter);
        assertThat(query.page(ReminderQuery.Cursor.START, 100)).hasSize((int) query.count());
        return query.count();
    }
}
