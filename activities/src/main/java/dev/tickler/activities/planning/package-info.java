/** The activities that tell a renewal's workflow what to do and when. */
package dev.tickler.activities.planning;
