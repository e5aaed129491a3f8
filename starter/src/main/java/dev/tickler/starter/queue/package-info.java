/** Receives contract events from SQS. */
package dev.tickler.starter.queue;
