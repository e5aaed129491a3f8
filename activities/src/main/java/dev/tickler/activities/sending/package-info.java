/** The email and SMS activities. They claim a reminder, call its provider once and record the outcome. */
package dev.tickler.activities.sending;
