/** What all routes share: the API exception, limits on bodies, and checks of parameters. */
package dev.tickler.starter.http;
