/** The data folder of {@code tickler up}, and how other commands find a running instance through it. */
package dev.tickler.cli.data;
