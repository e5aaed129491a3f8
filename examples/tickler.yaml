# Tickler's configuration. Name this file in TICKLER_CONFIG for the starter and the workers alike.
# Every part is optional, and a misspelt name stops the start.

# When to remind, in days before the notice deadline. An event picks one by name in "policy".
policies:
  # These are the built-in values. Other policies take what they leave out from this one.
  default:
    daysBefore: [90, 60, 30, 7, 1]
    smsDaysBefore: [7, 1]
    sendAt: "09:00" # in the contract's time zone
    businessDays: true # a step on a weekend or holiday moves to the business day before
    escalateDaysBefore: 7 # the owner is told if nobody has acknowledged by then; or: never
  enterprise:
    daysBefore: [180, 120, 90, 60, 30, 14, 7, 1]
    escalateDaysBefore: 30
  monthly:
    daysBefore: [7]
    smsDaysBefore: []
    escalateDaysBefore: never

# For every tenant, listed below or not.
defaults:
  locale: en-US

tenants:
  acme:
    sender:
      name: Acme Software
      email: renewals@example.com # verified with SendGrid; otherwise TICKLER_EMAIL_FROM
      replyTo: accounts@example.com
    timeZone: America/Chicago # for contracts that give none
    country: US # for phone numbers written without +1
    holidays: [2027-01-18, 2027-05-31, 2027-07-05, 2027-09-06, 2027-11-25, 2027-12-24]
  acme-de:
    sender:
      name: Acme Software GmbH
      sms: "+12025550199" # a number or Messaging Service SID; otherwise TWILIO_FROM
    timeZone: Europe/Berlin
    country: DE
    locale: de-DE
    policy: enterprise

# A folder of your own message templates, relative to this file. See docs/messages.md.
# templates: templates
