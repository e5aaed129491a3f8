/** Pauses and resumes sending. */
package dev.tickler.starter.pause;
