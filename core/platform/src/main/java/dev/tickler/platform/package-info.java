/** What the worker and the starter share as Spring Boot applications: start-up, common beans and background jobs. */
package dev.tickler.platform;
