package dev.tickler.domain.contract;

import dev.tickler.domain.calendar.Channel;

/**
 * An email address or phone number of a recipient.
 *
 * @param consented false for a number whose owner has not agreed to text messages
 */
public record ContactPoint(Channel channel, String address, boolean consented) {}
