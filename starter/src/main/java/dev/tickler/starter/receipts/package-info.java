/** SendGrid's and Twilio's webhooks, which bring delivery receipts, opt-outs and replies. */
package dev.tickler.starter.receipts;
