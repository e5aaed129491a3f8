/** Local Temporal, PostgreSQL and SQS servers for {@code up}, {@code demo}, tests and benchmarks. */
package dev.tickler.sandbox;
