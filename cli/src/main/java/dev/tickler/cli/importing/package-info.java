/** {@code tickler import}, which checks a file of contracts and uploads it. The intake module reads the file. */
package dev.tickler.cli.importing;
