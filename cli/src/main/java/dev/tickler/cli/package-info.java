/** The {@code tickler} command. Each subpackage holds one group of its subcommands, or what they share. */
package dev.tickler.cli;
