/**
 * The interface to a provider, and the HTTP client that all providers use. A new provider gets a subpackage that
 * implements {@code Provider}, {@code MessageLog} and {@code AccountChecker}.
 */
package dev.tickler.activities.provider;
