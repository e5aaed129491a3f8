/** Parses dates, amounts and other values in the formats that people and spreadsheets write. */
package dev.tickler.intake.imports.parsing;
