/** The connection to Temporal, and questions about its namespace. */
package dev.tickler.platform.temporal;
