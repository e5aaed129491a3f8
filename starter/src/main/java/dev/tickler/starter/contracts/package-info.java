/** Searches, shows and erases contracts, and acknowledges or waives their renewals. */
package dev.tickler.starter.contracts;
