/** Turns JSON and spreadsheets into validated contract events. Every source of events ends in {@code EventReader}. */
package dev.tickler.intake;
