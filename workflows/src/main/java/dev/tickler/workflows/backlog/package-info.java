/** The workflow that sends bursts, overdue reminders and parked reminders straight from the ledger. */
package dev.tickler.workflows.backlog;
