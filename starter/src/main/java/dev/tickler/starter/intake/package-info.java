/** Validates, stores and previews contract events. */
package dev.tickler.starter.intake;
