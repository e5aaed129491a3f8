/** Lists renewals, and keeps their coverage up to date. */
package dev.tickler.starter.renewals;
