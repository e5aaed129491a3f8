/** The worker application, which runs the workflows and activities. */
package dev.tickler.worker;
