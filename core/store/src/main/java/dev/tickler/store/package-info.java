/**
 * The SQL, migrations and transactions, for PostgreSQL and SQLite. Contracts change through {@code ContractEditor} and
 * reminders through {@code Ledger}. The {@code Stored...} records define the JSON in the columns.
 */
package dev.tickler.store;
