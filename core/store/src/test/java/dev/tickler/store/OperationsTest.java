package dev.tickler.store;

import static dev.tickler.domain.SampleContract.EMAIL;
import static dev.tickler.domain.SampleContract.PHONE;
import static dev.tickler.domain.SampleContract.at;
import static dev.tickler.domain.SampleContract.contract;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tickler.domain.Reason;
import dev.tickler.domain.SampleContract;
import dev.tickler.domain.calendar.Channel;
import dev.tickler.domain.contract.ContractEvent;
import dev.tickler.domain.contract.ContractKey;
import dev.tickler.domain.contract.Recipient;
import dev.tickler.domain.plan.CatchUpMode;
import dev.tickler.domain.receipt.SmsKeyword;
import dev.tickler.domain.reminder.Decision;
import dev.tickler.domain.reminder.Outcome;
import dev.tickler.domain.reminder.Reminder;
import dev.tickler.domain.reminder.ReminderId;
import dev.tickler.domain.reminder.ReminderState;
import java.time.Duration;
import java.time.LocalDate;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.springframework.dao.DataAccessException;

class OperationsTest extends DatabaseTestBase {
    @Test
    void proofCoversOnlyWhatWasAttempted() {
        SampleContract sample = contract();
        admit(sample);
        admit(contract("C-unsent"));
        now = DUE;
        Reminder sent = send(reminder(sample, EMAIL), new Outcome.Accepted("http-202", "HTTP 202", "m-1"));

        assertThat(store.reminders().attemptedFor(List.of(sent.key().contract())))
                .containsExactly(sent);
        assertThat(store.reminders().contractsAttempted("acme", null, 10)).containsExactly(sample.key());
        assertThat(store.reminders().contractsAttempted("acme", sample.key(), 10))
                .isEmpty();
        assertThat(store.reminders().contractsAttempted("other", null, 10)).isEmpty();
    }

    @Test
    void erasesEveryTableAndKeepsTheKeysAndTheOptOut() {
        SampleContract sample = contract().of("Secretive Holdings").ownedBy("accounts@example.com");
        admit(sample);
        now = DUE;
        send(reminder(sample, PHONE), new Outcome.Refused("21211", "HTTP 400: error 21211, " + PHONE));
        Reminder sent = send(reminder(sample, EMAIL), new Outcome.Accepted("http-202", "HTTP 202", "m-1"));
        store.suppressions().add("acme", EMAIL, Reason.OPTED_OUT);
        store.suppressions().add("*", PHONE, Reason.OPTED_OUT);
        subscribe("C-101", "cus_1");
        store.smsReplies().receive("SM1", PHONE, "Who is Secretive?", SmsKeyword.NONE);

        assertThat(store.erasure().erase(sample.key(), "on-call")).isTrue();

        assertThat(everything())
                .contains(sent.id().value(), "on-call")
                .doesNotContainIgnoringCase("secretive", "example.com", PHONE.substring(2));
        assertThat(store.deadLetters().ids()).isEmpty();

        ContractEvent again = sample.steps(List.of(30, 7), List.of(7)).upserted(now);
        assertThat(admit(again)).containsExactly(IntakeResult.ERASED);
        assertThat(everything()).doesNotContainIgnoringCase("secretive", "example.com");

        assertThat(store.editor().reinstate(sample.key(), "on-call")).isTrue();
        assertThat(admit(again)).containsExactly(IntakeResult.ACCEPTED);
        assertThat(store.reminders().find(sent.id()))
                .get()
                .returns(EMAIL, reminder -> reminder.key().address())
                .returns(ReminderState.ACCEPTED, Reminder::state);
        now = at("2027-06-23T14:00Z");
        assertThat(Stream.of(EMAIL, PHONE)
                        .map(address -> claim(store, reminder(sample, address))
                                .after()
                                .status()
                                .reason()))
                .containsExactly(Reason.OPTED_OUT, Reason.OPTED_OUT);
    }

    @Test
    void keepsAStripeCustomerUntilTheirLastSubscriptionIsErased() {
        subscribe("sub_1", "cus_1");
        subscribe("sub_2", "cus_1");

        store.erasure().erase(new ContractKey("acme", "sub_1"), "admin");
        assertThat(everything()).contains(EMAIL);

        store.erasure().erase(new ContractKey("acme", "sub_2"), "admin");
        assertThat(everything()).doesNotContain(EMAIL);
        assertThat(store.erasure().erase(new ContractKey("acme", "sub_3"), "admin"))
                .isFalse();
    }

    @Test
    void findsContractsByIdCustomerOrAddress() {
        admit(contract("A_1").of("Müller & Söhne").emailOnly());
        admit(contract("AB1").of("100% Example").to(new Recipient(null, null, PHONE, true)));

        assertThat(search("acme", "")).hasSize(2);
        assertThat(List.of("a_1", "MÜLLER", "muller & s", "Billing@"))
                .allSatisfy(text -> assertThat(search("*", text)).containsExactly("A_1"));
        assertThat(List.of("%", "(202) 555-0143", PHONE))
                .allSatisfy(text -> assertThat(search("*", text)).containsExactly("AB1"));
        assertThat(search("other", "")).isEmpty();
    }

    @Test
    void countsWhatIsComingAndWhatIsLate() {
        admit(contract("A"));
        admit(contract("B").emailOnly());
        now = DUE.minus(Duration.ofDays(89));

        assertThat(store.stats().upcoming("acme", now, 90))
                .hasSize(90)
                .endsWith(new ReminderStats.Day(LocalDate.parse("2027-05-31"), 2, 1));
        assertThat(store.stats().upcoming("other", now, 90)).allMatch(day -> day.email() + day.sms() == 0);
        assertThat(store.stats().contracts("*")).isEqualTo(2);
        assertThat(store.stats().overdue("*", now).count()).isZero();
        assertThat(store.stats().overdue("*", DUE)).isEqualTo(new Backlog(3, DUE));
    }

    @Test
    void keepsThePaceOfOrdersAfterAnOutage() {
        List<PendingDecisions.Order> orders = IntStream.range(0, 100)
                .mapToObj(n ->
                        new PendingDecisions.Order(new ReminderId("r" + n), "acme", now, Decision.REDRIVE, "admin"))
                .toList();
        store.decisions().place(orders, 10);
        store.decisions().place(orders, 10);
        assertThat(takeOrders()).containsExactly(orders.getFirst());
        now = now.plusSeconds(1);
        assertThat(takeOrders()).hasSize(10);

        now = now.plus(Duration.ofHours(1));

        assertThat(takeOrders()).containsExactly(orders.get(11));
        now = now.plusSeconds(1);
        assertThat(takeOrders()).hasSize(10);
        assertThat(store.decisions().count("acme")).isEqualTo(78);
    }

    @Test
    void undoesAChangeThatCannotBeAudited() {
        AuditEvent withoutAnActor = AuditEvent.of(null, "pause", "acme");

        assertThatThrownBy(() -> store.audit()
                        .record(withoutAnActor, () -> store.pauses().add("acme")))
                .isInstanceOf(DataAccessException.class);

        assertThat(store.pauses().all()).isEmpty();
    }

    @Test
    void filtersDeadLetters() {
        SampleContract sample = contract();
        admit(sample);
        now = DUE;
        Reminder sms = send(reminder(sample, PHONE), new Outcome.Refused("21211", "HTTP 400: error 21211, bad"));
        now = DUE.plusSeconds(60);
        Reminder email = send(reminder(sample, EMAIL), new Outcome.Refused("http-400", "HTTP 400"));

        assertThat(matching(new DeadLetterRepository.Filter("acme", "C-101", null, Reason.REJECTED, null, DUE, now)))
                .containsExactly(sms, email);
        assertThat(matching(new DeadLetterRepository.Filter("*", null, Channel.SMS, null, null, null, null)))
                .containsExactly(sms);
        assertThat(matching(new DeadLetterRepository.Filter("*", null, null, null, "http-400", null, null)))
                .containsExactly(email);
        assertThat(matching(new DeadLetterRepository.Filter("*", null, null, null, null, now, null)))
                .containsExactly(email);
        assertThat(matching(new DeadLetterRepository.Filter("*", null, null, null, null, null, DUE)))
                .containsExactly(sms);
        assertThat(matching(new DeadLetterRepository.Filter("other", null, null, null, null, null, null)))
                .isEmpty();
    }

    private List<Reminder> matching(DeadLetterRepository.Filter filter) {
        return store.deadLetters()
                .matching(filter, DeadLetterRepository.Cursor.START)
                .toList();
    }

    private List<PendingDecisions.Order> takeOrders() {
        List<PendingDecisions.Order> due = store.decisions().lease(1000, LEASE);
        assertThat(store.decisions().lease(1000, LEASE)).isEmpty();
        store.decisions().remove(due);
        return due;
    }

    private List<String> search(String tenant, String text) {
        return store.contracts().search(tenant, text, "", 10).stream()
                .map(found -> found.key().contractId())
                .toList();
    }

    private void admit(SampleContract sample) {
        store.editor().admit(List.of(sample.upserted(now)), CatchUpMode.CATCH_UP);
    }

    private void subscribe(String subscription, String customer) {
        StripeCustomerRepository.Id id = new StripeCustomerRepository.Id("acme", customer);
        store.stripeCustomers().change(id, row -> new StripeCustomerRepository.Row(EMAIL, true, true));
        store.stripeSubscriptions().change(id, subscription, history -> "Secretive plan");
    }

    private Reminder reminder(SampleContract sample, String address) {
        return store.reminders().of(sample.key()).stream()
                .filter(reminder -> reminder.is(ReminderState.SCHEDULED)
                        && reminder.key().address().equals(address))
                .findFirst()
                .orElseThrow();
    }

    /** Every row of every table, so that one which is added later is looked at too. */
    private String everything() {
        String tables = kind.equals("sqlite")
                ? "SELECT name FROM sqlite_master WHERE type = 'table'"
                : "SELECT tablename FROM pg_tables WHERE schemaname = 'public'";
        return db.sql(tables).query().singleColumn().stream()
                .map(table ->
                        db.sql("SELECT * FROM " + table).query().listOfRows().toString())
                .collect(joining("\n"));
    }
}
