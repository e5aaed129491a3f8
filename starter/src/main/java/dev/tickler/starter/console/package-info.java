/** The web console, whose pages call the same services as the API. */
package dev.tickler.starter.console;
