/** The simpler designs that Tickler is compared with: plain Temporal, a queue, and db-scheduler. */
package dev.tickler.bench.baseline;
