/** Interprets what comes back without a key: bounces that name only an address, and replies to texts. */
package dev.tickler.domain.receipt;
