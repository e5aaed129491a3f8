/** Relays the outbox to Temporal, and restarts workflows that were lost. */
package dev.tickler.starter.temporal;
