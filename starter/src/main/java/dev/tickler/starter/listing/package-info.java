/** Paging, filters and CSV export for lists. */
package dev.tickler.starter.listing;
