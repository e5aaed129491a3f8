/** The commands that start servers, above all {@code tickler up}, and {@code tickler restored}. */
package dev.tickler.cli.run;
