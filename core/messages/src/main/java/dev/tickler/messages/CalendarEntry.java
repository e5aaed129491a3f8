package dev.tickler.messages;

import biweekly.Biweekly;
import biweekly.ICalendar;
import biweekly.component.VEvent;
import biweekly.property.DateEnd;
import biweekly.property.DateStart;
import biweekly.property.Transparency;
import biweekly.util.DateTimeComponents;
import biweekly.util.ICalDate;
import dev.tickler.domain.Hashes;
import dev.tickler.domain.calendar.Renewal;
import dev.tickler.domain.contract.ContractKey;
import java.time.LocalDate;
import java.util.Date;

/** The deadline as an all-day iCalendar entry, which shows on the same date in every time zone. */
final class CalendarEntry {
    private CalendarEntry() {}

    static String of(MessageFacts facts, String title, String description) {
        ContractKey contract = facts.key().contract();
        Renewal renewal = facts.renewal();

        VEvent event = new VEvent();
        // Every reminder of a renewal has the same UID, so that a calendar updates its entry instead of adding one.
        event.setUid(Hashes.of(
                        contract.tenantId(),
                        contract.contractId(),
                        renewal.date().toString()) + "@tickler");
        event.setDateTimeStamp(Date.from(facts.at()));
        event.setDateStart(new DateStart(day(renewal.deadline())));
        event.setDateEnd(new DateEnd(day(renewal.deadline().plusDays(1))));
        event.setSummary(title);
        event.setDescription(description);
        event.setTransparency(Transparency.transparent());

        ICalendar calendar = new ICalendar();
        calendar.setProductId("-//Tickler//Renewal reminders//EN");
        // METHOD is left out. The content type would have to repeat it, and SendGrid may reject such an attachment.
        calendar.addEvent(event);
        return Biweekly.write(calendar).go();
    }

    private static ICalDate day(LocalDate date) {
        return new ICalDate(new DateTimeComponents(date.getYear(), date.getMonthValue(), date.getDayOfMonth()), false);
    }
}
