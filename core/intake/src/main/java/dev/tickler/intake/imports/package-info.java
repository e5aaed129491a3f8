/** Imports a file of contracts: validates all of it, then sends its events to a server or to a dry run. */
package dev.tickler.intake.imports;
