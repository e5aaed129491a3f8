/** The roles and names of API keys, and the other actors in the audit trail. */
package dev.tickler.domain.access;
