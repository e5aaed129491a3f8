package dev.tickler.intake.imports.draft;

import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * All the events of a file, with those of one contract next to each other. They are rebuilt from the rows for each
 * pass, because the rows take far less memory.
 */
public record EventDrafts(int count, Supplier<Stream<EventDraft>> source) {}
