/** Renewal dates, deadlines and policies, and the steps at which reminders fall due. */
package dev.tickler.domain.calendar;
