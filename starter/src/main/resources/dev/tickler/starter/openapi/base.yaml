# What the controllers cannot say for themselves. OpenApiIT holds the event against EventReader.
openapi: 3.1.0
info:
  title: Tickler
  version: 0.1.0
  description: "Renewal reminders by email and SMS: never twice, never silently missed."
  license: { name: Apache-2.0, identifier: Apache-2.0 }
servers: [{ url: / }]
security: [{ key: [] }]
components:
  securitySchemes:
    key: { type: http, scheme: bearer, description: TICKLER_API_KEY or a named key }
  responses:
    Refusal:
      description: A refusal that names its cause (RFC 9457)
      content:
        application/problem+json:
          schema:
            type: object
            properties:
              status: { type: integer }
              title: { type: string }
              detail: { type: string }
              instance: { type: string }
              errors: { type: array, items: { $ref: "#/components/schemas/Problem" } }
  requestBodies:
    Event:
      required: true
      content: { application/json: { schema: { $ref: "#/components/schemas/Event" } } }
    Events:
      required: true
      content: { application/json: { schema: { type: array, maxItems: 1000, items: { $ref: "#/components/schemas/Event" } } } }
  schemas:
    Event:
      type: object
      description: >-
        The contract now looks like this, or is cancelled. A cancel needs only the required fields. An upsert also needs
        customer, renewalDate, recipients and, unless the tenant has a default, timeZone.
      required: [eventId, type, occurredAt, tenantId, contractId]
      if: { properties: { type: { const: contract.upserted } } }
      then: { required: [customer, renewalDate, recipients] }
      additionalProperties: false
      properties:
        eventId: { type: string, maxLength: 200, description: Unique within the tenant }
        type: { type: string, enum: [contract.upserted, contract.cancelled] }
        occurredAt: { type: string, format: date-time, description: When the change was made. It orders a contract's events }
        tenantId: { type: string, maxLength: 64, pattern: "^[A-Za-z0-9][A-Za-z0-9._-]*$" }
        contractId: { type: string, maxLength: 200 }
        customer: { type: string, maxLength: 300 }
        renewalDate: { type: string, format: date }
        noticeDays: { type: integer, minimum: 0, maximum: 3650, description: The deadline is this many days before the renewal }
        renewsEvery: { type: string, description: "An ISO 8601 period, such as P1Y" }
        timeZone: { type: string, description: An IANA name }
        country: { type: string, description: "Two letters, for national phone numbers" }
        locale: { type: string, description: A language tag }
        amount: { type: [string, number], description: A plain decimal }
        currency: { type: string, description: An ISO 4217 code }
        recipients:
          type: array
          minItems: 1
          maxItems: 100
          items:
            type: object
            description: Needs an email or a phone
            additionalProperties: false
            properties:
              name: { type: string, maxLength: 300 }
              email: { type: string, format: email }
              phone: { type: string }
              smsConsent: { type: boolean, description: Without it no SMS is sent }
        owner:
          type: object
          description: Hears of the renewal if no recipient acknowledges a reminder
          required: [email]
          additionalProperties: false
          properties:
            name: { type: string, maxLength: 300 }
            email: { type: string, format: email }
        policy: { type: string, description: The name of a configured policy }
        schedule:
          type: object
          description: Overrides the policy
          additionalProperties: false
          properties:
            daysBefore: { type: array, maxItems: 50, items: { type: integer, minimum: 0, maximum: 3650 } }
            smsDaysBefore: { type: array, maxItems: 50, items: { type: integer, minimum: 0, maximum: 3650 } }
            sendAt: { type: string, description: "Local time of day, such as 09:00" }
            businessDays: { type: boolean }
            remindAt:
              type: array
              description: Exact instants, in place of daysBefore and smsDaysBefore
              minItems: 1
              maxItems: 50
              items: { type: string, format: date-time }
        fields:
          type: object
          description: Your own values, for templates
          maxProperties: 100
          additionalProperties: { type: [string, number, boolean], maxLength: 2000 }
      examples:
        - eventId: evt-1001
          type: contract.upserted
          occurredAt: "2026-01-02T10:00:00Z"
          tenantId: acme
          contractId: C-101
          customer: Example Logistics Ltd
          renewalDate: "2027-06-30"
          noticeDays: 30
          renewsEvery: P1Y
          timeZone: America/Chicago
          country: US
          locale: en-US
          amount: "12000.00"
          currency: USD
          recipients: [{ name: Billing, email: billing@example.com, phone: "+12025550143", smsConsent: true }]
          owner: { name: Account team, email: accounts@example.com }
          policy: default
          schedule: { daysBefore: [30, 7], smsDaysBefore: [7], sendAt: "09:00", businessDays: false }
          fields: { plan: Enterprise }
