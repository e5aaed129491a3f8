package dev.tickler.starter.deadletters;

import dev.tickler.domain.reminder.Decision;
import dev.tickler.store.PendingDecisions;
import org.jspecify.annotations.Nullable;

/**
 * A decision that was accepted, and that no worker has carried out yet.
 *
 * @param actor the name of the key that made it
 */
public record WaitingDecision(Decision decision, String actor) {
    static @Nullable WaitingDecision of(PendingDecisions.@Nullable Order order) {
        return order == null ? null : new WaitingDecision(order.decision(), order.actor());
    }
}
