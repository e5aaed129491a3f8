/** The configuration file, with its reminder policies and each tenant's defaults. */
package dev.tickler.intake.config;
