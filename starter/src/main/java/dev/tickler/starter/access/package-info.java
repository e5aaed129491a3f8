/**
 * API keys and console sessions. {@link dev.tickler.starter.access.AccessRules} says which role may call which route.
 */
package dev.tickler.starter.access;
