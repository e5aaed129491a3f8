/** The fault test. It kills and freezes processes while reminders go out, then counts duplicate and lost messages. */
package dev.tickler.bench.faults;
