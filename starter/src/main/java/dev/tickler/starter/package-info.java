/**
 * The starter application. It receives contract events and delivery receipts, relays the outbox to Temporal, and serves
 * the API and the console.
 */
package dev.tickler.starter;
