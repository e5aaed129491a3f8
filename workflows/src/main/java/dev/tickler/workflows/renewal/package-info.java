/** The workflow that sleeps until each of a renewal's reminders is due, and the interfaces of its activities. */
package dev.tickler.workflows.renewal;
