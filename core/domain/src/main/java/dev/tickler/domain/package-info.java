/**
 * Tickler's rules, as pure functions that take the time as an argument. They do no input or output and name no vendor.
 */
package dev.tickler.domain;
