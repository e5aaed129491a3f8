/** Lists and counts reminders. */
package dev.tickler.starter.reminders;
