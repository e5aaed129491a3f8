/** Events that have been read from a file but not yet validated, and the errors in their rows. */
package dev.tickler.intake.imports.draft;
