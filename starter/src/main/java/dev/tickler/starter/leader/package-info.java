/** Elects the one starter that runs the periodic jobs. */
package dev.tickler.starter.leader;
