/** {@code tickler demo}, and the sample events that tests and benchmarks also use. */
package dev.tickler.cli.demo;
