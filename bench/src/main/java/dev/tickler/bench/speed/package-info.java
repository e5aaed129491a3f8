/** The benchmarks of {@code bench/run speed}, which print their results as Markdown tables. */
package dev.tickler.bench.speed;
