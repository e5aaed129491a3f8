/** Turns Stripe subscriptions into contracts. */
package dev.tickler.starter.stripe;
