package dev.tickler.domain.calendar;

import static java.util.stream.Collectors.groupingBy;

import java.time.Instant;
import java.time.LocalDate;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Turns a policy, or a list of exact instants, into the steps of each renewal. */
public record Timetable(RenewalDates renewals, Policy policy, List<Instant> remindAt) {

    public boolean isExact() {
        return !remindAt.isEmpty();
    }

    /** The upcoming renewal, and any after it whose first step comes before that deadline has ended. */
    public List<Renewal> renewalsToPlan(Instant now) {
        List<Renewal> nextTwo = renewals.upcoming(now).limit(2).toList();
        boolean overlap = nextTwo.size() == 2
                && Stream.concat(steps(nextTwo.getLast()).stream(), escalation(nextTwo.getLast()).stream())
                        .anyMatch(step -> !nextTwo.getFirst().isClosed(step.at()));
        return overlap ? nextTwo : nextTwo.stream().limit(1).toList();
    }

    /** The renewals whose deadline has ended and whose date has not passed, followed by those to plan. */
    public Stream<Renewal> comingRenewals(Instant now) {
        return Stream.concat(
                renewals.notPassed(now).takeWhile(renewal -> renewal.isClosed(now)), renewalsToPlan(now).stream());
    }

    public boolean escalates() {
        return policy.escalateDaysBefore() != null && !isExact();
    }

    public boolean allowsSms() {
        return isExact() || !policy.smsDaysBefore().isEmpty();
    }

    /** The renewal's steps, in order of time. */
    public List<Step> steps(Renewal renewal) {
        return isExact() ? exactSteps(renewal) : policySteps(renewal);
    }

    public Optional<Step> escalation(Renewal renewal) {
        return Optional.ofNullable(policy.escalateDaysBefore())
                .filter(days -> escalates() && !renewals.isLongerThanTerm(days))
                .map(days -> new Step(Step.ESCALATION, sendTime(sendDay(renewal, days)), Set.of(Channel.EMAIL)));
    }

    /** When to send an extra reminder: at the next send time, or as soon as possible if that is after the deadline. */
    public Instant nextSendTime(Renewal renewal, Channel channel, Instant now) {
        Instant atOnce = channel.earliest(now, renewal.zone());
        if (isExact()) {
            return atOnce;
        }
        return sendTimes(renewal, now)
                .map(time -> channel.earliest(time, renewal.zone()))
                .filter(time -> !renewal.isClosed(time))
                .findFirst()
                .orElse(atOnce);
    }

    /** The policy's send time on each day that it sends on, from that instant until the deadline ends. */
    public Stream<Instant> sendTimes(Renewal renewal, Instant from) {
        return renewal.dayOf(from)
                .datesUntil(renewal.deadline().plusDays(1))
                .filter(policy::sendsOn)
                .map(this::sendTime)
                .filter(time -> !time.isBefore(from));
    }

    /** An instant belongs to the first renewal whose deadline is ahead at that time, or else to the last renewal. */
    private List<Step> exactSteps(Renewal renewal) {
        return remindAt.stream()
                .distinct()
                .sorted()
                .filter(at -> renewals.upcoming(at).findFirst().orElse(renewal).equals(renewal))
                .map(at -> new Step(at.toString(), at, EnumSet.allOf(Channel.class)))
                .toList();
    }

    /** Steps that fall on the same day are merged into one, which is named after the highest number of days. */
    private List<Step> policySteps(Renewal renewal) {
        Map<LocalDate, List<Integer>> byDay = Stream.concat(
                        policy.daysBefore().stream(), policy.smsDaysBefore().stream())
                .filter(days -> !renewals.isLongerThanTerm(days))
                .collect(groupingBy(days -> sendDay(renewal, days), TreeMap::new, Collectors.toList()));
        return byDay.entrySet().stream()
                .map(day -> new Step(
                        Collections.max(day.getValue()) + "d", sendTime(day.getKey()), channelsOf(day.getValue())))
                .toList();
    }

    private Set<Channel> channelsOf(List<Integer> days) {
        Set<Channel> channels = EnumSet.noneOf(Channel.class);
        if (!Collections.disjoint(days, policy.daysBefore())) {
            channels.add(Channel.EMAIL);
        }
        if (!Collections.disjoint(days, policy.smsDaysBefore())) {
            channels.add(Channel.SMS);
        }
        return channels;
    }

    private LocalDate sendDay(Renewal renewal, int daysBefore) {
        return policy.sendDayOnOrBefore(renewal.deadline().minusDays(daysBefore));
    }

    private Instant sendTime(LocalDate day) {
        return day.atTime(policy.sendAt()).atZone(renewals.zone()).toInstant();
    }
}
