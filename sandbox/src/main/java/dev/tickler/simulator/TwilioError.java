package dev.tickler.simulator;

import java.util.Objects;

record TwilioError(int code, String message) {
    static TwilioError of(int code) {
        return new TwilioError(
                code,
                switch (code) {
                    case 20003 -> "Authenticate";
                    case 20429 -> "Too Many Requests";
                    case 20500 -> "Internal Server Error";
                    case 20503 -> "Service Unavailable";
                    case 21211 -> "Invalid 'To' Phone Number";
                    case 21212 -> "Invalid 'From' Phone Number";
                    case 21602 -> "Message body is required";
                    case 21603 -> "A 'From' or 'MessagingServiceSid' parameter is required";
                    case 21604 -> "A 'To' phone number is required";
                    case 21609 -> "The StatusCallback URL is not a valid URL";
                    case 21610 -> "Attempt to send to unsubscribed recipient";
                    case 21611 -> "This 'From' number has exceeded the maximum number of queued messages";
                    case 21617 -> "The concatenated message body exceeds the 1600 character limit";
                    case 30001 -> "Queue overflow";
                    case 30032 -> "Toll-Free Number Has Not Been Verified";
                    case 30034 -> "US A2P 10DLC - Message from an Unregistered Number";
                    case 30006 -> "Landline or unreachable carrier";
                    default -> "Simulated error " + code;
                });
    }

    static TwilioError invalidParameter(String message) {
        return new TwilioError(20001, message);
    }

    static TwilioError forStatus(int status, Fault fault) {
        return of(Objects.requireNonNullElse(
                fault.code(),
                switch (status) {
                    case 400 -> 21211;
                    case 401 -> 20003;
                    default -> 20000 + status;
                }));
    }

    static TwilioError forBounce(Fault fault) {
        return of(Objects.requireNonNullElse(fault.code(), 30006));
    }

    Response reply(int status) {
        return Response.json(
                status,
                SimulatorJson.object()
                        .put("code", code)
                        .put("message", message)
                        .put("more_info", "https://www.twilio.com/docs/errors/" + code)
                        .put("status", status));
    }
}
