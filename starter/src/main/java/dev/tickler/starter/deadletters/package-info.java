/** Lists dead letters, and accepts decisions to redrive or discard them. */
package dev.tickler.starter.deadletters;
