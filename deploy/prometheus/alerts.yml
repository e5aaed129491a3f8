# Each alert has an entry in docs/operations.md. The jobs must be named tickler-starter and tickler-worker.
groups:
  - name: tickler
    rules:
      # Starters read this metric from the database, so the alert fires even when every worker is down.
      - alert: TicklerRemindersOverdue
        expr: max by (channel) (tickler_reminders_overdue_age_seconds) > 5 * 60
        for: 2m
        labels: { severity: critical }
        annotations:
          summary: The oldest unsent {{ $labels.channel }} reminder is {{ $value | humanizeDuration }} overdue.
          runbook: docs/operations.md#ticklerremindersoverdue

      - alert: TicklerCircuitOpen
        expr: max by (channel) (max_over_time(tickler_circuit_open[1m])) > 0
        for: 2m
        labels: { severity: critical }
        annotations:
          summary: The {{ $labels.channel }} provider refuses the account or fails most calls, so reminders wait.
          runbook: docs/operations.md#ticklercircuitopen

      - alert: TicklerNoStarter
        expr: absent(up{job="tickler-starter"} == 1)
        for: 2m
        labels: { severity: critical }
        annotations:
          summary: No starter answers, so events may be refused and the alerts about backlogs cannot fire.
          runbook: docs/operations.md#ticklernostarter

      - alert: TicklerNoWorker
        expr: absent(up{job="tickler-worker"} == 1)
        for: 5m
        labels: { severity: critical }
        annotations:
          summary: No worker answers, so nothing is being sent.
          runbook: docs/operations.md#ticklernoworker

      # The wait lets a redrive or a short pause pass without an alert.
      - alert: TicklerRenewalsUncovered
        expr: max by (reason) (tickler_renewals_uncovered) > 0
        for: 15m
        labels: { severity: warning }
        annotations:
          summary: Nobody will be told of {{ $value }} coming renewal(s), for the reason {{ $labels.reason }}.
          runbook: docs/operations.md#ticklerrenewalsuncovered

      # A first import often has deadlines that have already ended, which is not a fault.
      - alert: TicklerRenewalsMissed
        expr: max by (reason) (tickler_renewals_missed{reason!="arrived-late"}) > 0
        labels: { severity: warning }
        annotations:
          summary: The deadline of {{ $value }} renewal(s) ended with nobody told, for the reason {{ $labels.reason }}.
          runbook: docs/operations.md#ticklerrenewalsmissed

      - alert: TicklerDeadLetterWaiting
        expr: max(tickler_dead_letters_open_age_seconds) > 60 * 60
        labels: { severity: warning }
        annotations:
          summary: The oldest dead letter has waited {{ $value | humanizeDuration }} for a person.
          runbook: docs/operations.md#ticklerdeadletterwaiting

      # A large import drains through the outbox slowly on purpose, so a shrinking backlog does not alert.
      - alert: TicklerOutboxLagging
        expr: max(tickler_outbox_waiting_age_seconds) > 5 * 60 unless max(delta(tickler_outbox_waiting[5m])) < 0
        for: 2m
        labels: { severity: warning }
        annotations:
          summary: Temporal has not yet received a change made {{ $value | humanizeDuration }} ago.
          runbook: docs/operations.md#tickleroutboxlagging

      - alert: TicklerMirrorLagging
        expr: sum(increase(tickler_mirror_failures_total[3m])) > 0
        for: 10m
        labels: { severity: warning }
        annotations:
          summary: Dead letters are not reaching the SQS queue.
          runbook: docs/operations.md#ticklermirrorlagging

      - alert: TicklerUnknownsUnsettled
        expr: max by (channel) (tickler_reminders_unknown) > 0
        for: 30m
        labels: { severity: warning }
        annotations:
          summary: Whether {{ $value }} {{ $labels.channel }} reminder(s) went out is still unknown.
          runbook: docs/operations.md#ticklerunknownsunsettled

      # Paused reminders do not count as overdue, so no other alert would report them.
      - alert: TicklerStillPaused
        expr: max(tickler_pauses) > 0
        for: 4h
        labels: { severity: warning }
        annotations:
          summary: Sending has been paused for four hours or more.
          runbook: docs/operations.md#ticklerstillpaused
