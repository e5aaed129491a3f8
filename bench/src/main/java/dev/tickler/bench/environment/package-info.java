/** The servers, processes and test data that the fault test and the benchmarks share. */
package dev.tickler.bench.environment;
