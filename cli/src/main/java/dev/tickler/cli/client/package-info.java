/** The commands with which an operator reads and changes a running Tickler, through its HTTP API. */
package dev.tickler.cli.client;
