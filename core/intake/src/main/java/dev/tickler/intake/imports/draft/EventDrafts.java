package dev.tickler.intake.imports.draft;

import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * All that a file holds. The events of one contract are next to each other. They are made afresh for each pass, since
 * the rows take far less memory.
 */
public record EventDrafts(int count, Supplier<Stream<EventDraft>> source) {}
