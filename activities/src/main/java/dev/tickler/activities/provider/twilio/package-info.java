/** Sends SMS through Twilio, and looks messages up in its message list. */
package dev.tickler.activities.provider.twilio;
