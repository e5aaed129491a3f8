/** The OpenAPI description of the API. */
package dev.tickler.starter.openapi;
