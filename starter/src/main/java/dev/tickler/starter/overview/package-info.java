/** The counts that the overview shows. */
package dev.tickler.starter.overview;
