/** The pages behind the acknowledge and unsubscribe links in messages. */
package dev.tickler.starter.links;
