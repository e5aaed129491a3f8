/** The texts that people send back. */
package dev.tickler.starter.replies;
