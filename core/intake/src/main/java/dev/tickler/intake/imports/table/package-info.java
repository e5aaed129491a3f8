/** Maps a table's columns to event fields, and builds one event from the rows of each contract. */
package dev.tickler.intake.imports.table;
