/** The {@code bench/run} command, which runs the fault test and the benchmarks on real processes. */
package dev.tickler.bench;
