/** The settings, providers and metrics that all activities share. */
package dev.tickler.activities;
