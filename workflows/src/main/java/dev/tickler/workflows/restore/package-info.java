/** The workflow that lets a worker notice that the database has been restored from a backup. */
package dev.tickler.workflows.restore;
