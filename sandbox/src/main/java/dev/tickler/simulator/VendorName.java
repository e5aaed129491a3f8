package dev.tickler.simulator;

/** The services that the simulator plays. */
public enum VendorName {
    SENDGRID,
    TWILIO
}
