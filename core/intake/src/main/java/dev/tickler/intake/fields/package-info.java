/** Reads and validates the fields of JSON and YAML documents, and collects an error for each bad one. */
package dev.tickler.intake.fields;
