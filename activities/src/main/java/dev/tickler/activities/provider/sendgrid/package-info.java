/** Sends email through SendGrid, and looks messages up in its Email Logs. */
package dev.tickler.activities.provider.sendgrid;
