/** Renders emails, SMS and calendar entries from templates, and signs the links in them. */
package dev.tickler.messages;
