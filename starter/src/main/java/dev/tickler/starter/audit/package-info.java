/** Reads the audit trail. */
package dev.tickler.starter.audit;
