/** The addresses that opted out or bounced. */
package dev.tickler.starter.suppressions;
