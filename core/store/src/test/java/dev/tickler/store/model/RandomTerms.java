package dev.tickler.store.model;

import dev.tickler.domain.calendar.Policy;
import dev.tickler.domain.contract.ContractKey;
import dev.tickler.domain.contract.Recipient;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.Period;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Makes up contracts and edits. The values are few and close together, so that features meet often. */
record RandomTerms(Random random) {
    static final List<String> EMAILS = List.of("a@example.com", "b@example.com", "c@example.com", "d@example.com");
    static final List<String> PHONES = List.of("+12025550101", "+12025550102");

    private static final List<List<Integer>> STEPS = List.of(
            List.of(90, 60, 30, 7, 1),
            List.of(45, 14),
            List.of(30),
            List.of(7, 1),
            List.of(7),
            List.of(10, 3, 0),
            List.of());
    private static final List<ZoneId> ZONES = Stream.of("UTC", "America/Chicago", "Pacific/Auckland")
            .map(ZoneId::of)
            .toList();
    private static final int FIELDS = 9;

    ModelContract newContract(ContractKey key, Instant now) {
        ModelContract contract = new ModelContract(key);
        IntStream.range(0, FIELDS).forEach(field -> change(field, contract, now));
        return contract;
    }

    void edit(ModelContract contract, Instant now) {
        change(random.nextInt(FIELDS), contract, now);
    }

    private void change(int field, ModelContract contract, Instant now) {
        switch (field) {
            case 0 -> contract.noticeDays = pick(Arrays.asList(0, 0, 1, 3, 10, 30));
            case 1 ->
                contract.firstRenewal = contract.dayOf(now).plusDays(contract.noticeDays + random.nextInt(-3, 45));
            case 2 ->
                contract.term = pick(Arrays.asList(null, Period.ofMonths(1), Period.ofMonths(3), Period.ofYears(1)));
            case 3 -> contract.zone = pick(ZONES);
            case 4 -> contract.customer = "Customer " + random.nextInt(100);
            case 5 ->
                contract.recipients = Stream.generate(this::recipient)
                        .limit(random.nextInt(1, 3))
                        .toList();
            case 6 -> contract.owner = random.nextBoolean() ? pick(EMAILS) : null;
            case 7 ->
                contract.remindAt = Stream.generate(() -> now.plus(Duration.ofHours(random.nextInt(-24, 100))))
                        .limit(random.nextInt(8) == 0 ? 3 : 0)
                        .toList();
            default -> contract.policy = policy(now);
        }
    }

    Policy policy(Instant now) {
        return new Policy(
                pick(STEPS),
                pick(STEPS),
                LocalTime.of(pick(List.of(7, 9, 9, 16, 22)), 0),
                random.nextBoolean(),
                List.of(LocalDate.ofInstant(now, ZoneOffset.UTC).plusDays(random.nextInt(10))),
                pick(Arrays.asList(null, 1, 7, 7)));
    }

    private Recipient recipient() {
        int kind = random.nextInt(6);
        return new Recipient(
                null, kind == 0 ? null : pick(EMAILS), kind < 3 ? pick(PHONES) : null, random.nextInt(4) > 0);
    }

    <T> T pick(List<T> values) {
        return values.get(random.nextInt(values.size()));
    }
}
