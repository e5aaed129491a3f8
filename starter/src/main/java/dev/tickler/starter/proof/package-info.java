/** Exports proof of notice as CSV. */
package dev.tickler.starter.proof;
