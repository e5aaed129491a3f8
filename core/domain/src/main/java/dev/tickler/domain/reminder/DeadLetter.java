package dev.tickler.domain.reminder;

import dev.tickler.domain.Reason;
import java.time.Instant;

/** A reminder's latest call for a person. It stays on the reminder once it has been dealt with. */
public record DeadLetter(Reason reason, Instant failedAt) {}
