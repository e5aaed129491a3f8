/**
 * The providers' settings, and the meaning of their statuses, events and errors. The worker and the starter share them.
 */
package dev.tickler.platform.providers;
