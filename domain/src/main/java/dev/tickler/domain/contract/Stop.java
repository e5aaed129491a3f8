package dev.tickler.domain.contract;

import dev.tickler.domain.reminder.Reason;
import java.time.Instant;
import java.time.LocalDate;

/** A person has called off the remaining reminders of one renewal. Later renewals are not affected. */
public record Stop(LocalDate renewalDate, Reason reason, Instant at) {}
