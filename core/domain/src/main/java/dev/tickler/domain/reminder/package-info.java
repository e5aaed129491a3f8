/** A reminder, and the rules for claiming it, recording its outcome, retrying it and dead-lettering it. */
package dev.tickler.domain.reminder;
