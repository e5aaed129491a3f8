/** {@code tickler doctor}, which checks each configured service directly and changes nothing. */
package dev.tickler.cli.doctor;
