/** Contracts, their terms, and the events that change them. */
package dev.tickler.domain.contract;
