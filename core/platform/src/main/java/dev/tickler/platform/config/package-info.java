/** Reads environment variables into typed settings, and reports a bad one in one line. */
package dev.tickler.platform.config;
