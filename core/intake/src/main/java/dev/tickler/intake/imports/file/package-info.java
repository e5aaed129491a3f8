/** Reads CSV, xlsx and JSON Lines files into rows of cells, within size limits. */
package dev.tickler.intake.imports.file;
