package dev.tickler.starter.listing;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Part of a list.
 *
 * @param next the cursor of the following page, or null on the last
 * @param total how many items the whole list has
 */
public record CountedPage<T>(List<T> items, @Nullable String next, long total) {}
