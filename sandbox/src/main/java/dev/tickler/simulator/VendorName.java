package dev.tickler.simulator;

/** The services that the simulator imitates. */
public enum VendorName {
    SENDGRID,
    TWILIO
}
