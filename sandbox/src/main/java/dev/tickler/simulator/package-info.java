/** A simulator of SendGrid and Twilio over real HTTP, which records every send and fails on request. */
package dev.tickler.simulator;
