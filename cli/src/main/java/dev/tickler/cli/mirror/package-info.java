/** {@code tickler dead-letters compare}, which compares the dead letters with their copies in SQS, and repairs the queue. */
package dev.tickler.cli.mirror;
