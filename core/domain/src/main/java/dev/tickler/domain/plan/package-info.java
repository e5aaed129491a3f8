/** Decides which reminders a contract should have. Start at {@link dev.tickler.domain.plan.Planner}. */
package dev.tickler.domain.plan;
