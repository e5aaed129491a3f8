/** A client for an SQS queue. */
package dev.tickler.platform.sqs;
