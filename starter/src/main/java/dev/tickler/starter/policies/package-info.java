/** Keeps the reminder policies that are in force, and applies them to stored contracts. */
package dev.tickler.starter.policies;
