package dev.tickler.domain.reminder;

import dev.tickler.domain.Reason;
import java.time.Instant;

/** A reminder's latest failure that needed a person. It stays on the reminder after the dead letter is closed. */
public record DeadLetter(Reason reason, Instant failedAt) {}
