/** The workflow that holds a failed reminder until an operator decides, and keeps a copy of it in SQS. */
package dev.tickler.workflows.deadletter;
