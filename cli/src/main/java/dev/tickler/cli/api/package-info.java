/** The client of the starter's HTTP API, for commands, tests and benchmarks. */
package dev.tickler.cli.api;
