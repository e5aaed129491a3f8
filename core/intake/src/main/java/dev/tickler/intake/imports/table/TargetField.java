package dev.tickler.intake.imports.table;

import dev.tickler.intake.imports.parsing.KeywordParser;
import java.util.Collections;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;

/** The event fields that a column can fill. A heading is the field's path or a synonym, in any case or spacing. */
enum TargetField {
    CONTRACT_ID(
            "contractId",
            "id contract contractnumber contractno contractref agreementid agreementnumber subscriptionid vertragsnummer numerodecontrat numerodecontrato"),
    TENANT_ID("tenantId", "tenant"),
    EVENT_ID("eventId", ""),
    OCCURRED_AT("occurredAt", ""),
    TYPE("type", "eventtype"),
    STATUS("status", "contractstatus subscriptionstatus statut estado"),
    CUSTOMER(
            "customer",
            "customername account accountname company companyname client clientname organization organisation kunde firma cliente"),
    TIME_ZONE("timeZone", "tz zeitzone fuseauhoraire zonahoraria"),
    RENEWAL_DATE(
            "renewalDate",
            "renewal renews renewson nextrenewal nextrenewaldate contractrenewaldate enddate contractend contractenddate subscriptionenddate expirydate expirationdate expires verlangerungsdatum vertragsende datederenouvellement fechaderenovacion"),
    NOTICE_DAYS(
            "noticeDays",
            "notice noticeperiod noticeperioddays noticeperiodindays daysnotice cancellationnoticedays kundigungsfrist preavis preaviso"),
    RENEWS_EVERY("renewsEvery", "renewalterm renewalperiod renewalfrequency renewalinterval renewalcycle"),
    COUNTRY("country", "countrycode billingcountry land pays pais"),
    LOCALE("locale", "language sprache langue idioma"),
    AMOUNT(
            "amount",
            "value contractvalue contractamount renewalamount annualvalue arr acv price betrag montant importe"),
    CURRENCY("currency", "currencycode currencyisocode wahrung devise moneda"),
    POLICY("policy", "reminderpolicy"),
    NAME("name", "contact contactname recipient recipientname primarycontact ansprechpartner"),
    EMAIL(
            "email",
            "mail emailaddress contactemail recipientemail billingemail customeremail emailadresse courriel correo correoelectronico"),
    PHONE(
            "phone",
            "phonenumber telephone tel mobile mobilephone mobilenumber cell cellphone contactphone recipientphone telefon telefono"),
    SMS_CONSENT("smsConsent", "smsoptin smsok textconsent smseinwilligung"),
    OWNER_NAME("owner.name", "owner accountowner contractowner accountmanager"),
    OWNER_EMAIL("owner.email", "accountowneremail contractowneremail accountmanageremail"),
    DAYS_BEFORE("schedule.daysBefore", "daysbefore"),
    SMS_DAYS_BEFORE("schedule.smsDaysBefore", "smsdaysbefore"),
    SEND_AT("schedule.sendAt", "sendat"),
    BUSINESS_DAYS("schedule.businessDays", "businessdays"),
    REMIND_AT("schedule.remindAt", "remindat"),
    /** Any of the user's own {@code fields}. */
    CUSTOM("fields.NAME", "");

    private static final Map<String, TargetField> BY_KEY = new LinkedHashMap<>();

    static {
        for (TargetField target : EnumSet.complementOf(EnumSet.of(CUSTOM))) {
            BY_KEY.put(KeywordParser.key(target.path), target);
            KeywordParser.setOf(target.synonyms).forEach(synonym -> BY_KEY.put(synonym, target));
        }
        BY_KEY.remove("");
    }

    final String path;
    private final String synonyms;

    TargetField(String path, String synonyms) {
        this.path = path;
        this.synonyms = synonyms;
    }

    static Optional<TargetField> named(String heading) {
        return Optional.ofNullable(BY_KEY.get(KeywordParser.key(heading)));
    }

    static Map<String, TargetField> byKey() {
        return Collections.unmodifiableMap(BY_KEY);
    }

    boolean isRecipientField() {
        return this == NAME || this == EMAIL || this == PHONE || this == SMS_CONSENT;
    }

    /** Whether every event has this field, including a cancel. */
    boolean isEnvelopeField() {
        return switch (this) {
            case CONTRACT_ID, TENANT_ID, EVENT_ID, OCCURRED_AT, TYPE, STATUS -> true;
            default -> false;
        };
    }

    /** Whether "n/a" may count as blank. Where it would move or lose a deadline, it is an error instead. */
    boolean allowsPlaceholder() {
        return isRecipientField() || this == AMOUNT || this == CURRENCY || this == OWNER_NAME || this == OWNER_EMAIL;
    }
}
