/** The activities that redrive or discard a dead letter, and copy it to SQS. */
package dev.tickler.activities.deadletter;
