/**
 * What all workflows share: task queues, search attributes and activity options. Workflow code uses no Spring and does
 * no I/O.
 */
package dev.tickler.workflows;
