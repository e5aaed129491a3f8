/** What commands print and return: tables, JSON, errors and exit codes. */
package dev.tickler.cli.output;
