# promtool test rules deploy/prometheus/alerts.test.yml
rule_files: [alerts.yml]
evaluation_interval: 1m

tests:
  - name: every worker goes down while an email falls due, and two starters see it
    interval: 1m
    input_series:
      - { series: 'up{job="tickler-starter", instance="a"}', values: 1x10 }
      - { series: 'up{job="tickler-worker", instance="c"}', values: 1 0x9 }
      - { series: 'tickler_reminders_overdue_age_seconds{channel="email", instance="a"}', values: 0+60x10 }
      - { series: 'tickler_reminders_overdue_age_seconds{channel="email", instance="b"}', values: 0+60x10 }
      - { series: 'tickler_reminders_overdue_age_seconds{channel="sms", instance="a"}', values: 0x10 }
    alert_rule_test:
      - { eval_time: 5m, alertname: TicklerRemindersOverdue }
      - eval_time: 9m
        alertname: TicklerRemindersOverdue
        exp_alerts:
          - exp_labels: { severity: critical, channel: email }
            exp_annotations:
              summary: The oldest unsent email reminder is 9m 0s overdue.
              runbook: docs/operations.md#ticklerremindersoverdue
    promql_expr_test:
      - expr: &firing count by (alertname) (ALERTS{alertstate="firing"})
        eval_time: 9m
        exp_samples:
          - { labels: '{alertname="TicklerRemindersOverdue"}', value: 1 }
          - { labels: '{alertname="TicklerNoWorker"}', value: 1 }

  - name: an ordinary day, with an import, a worker down and brief faults
    interval: 1m
    input_series:
      - { series: 'up{job="tickler-starter"}', values: 1x10 0 1x48 }
      - { series: 'up{job="tickler-worker", instance="a"}', values: 1x60 }
      - { series: 'up{job="tickler-worker", instance="b"}', values: 0x60 }
      - { series: tickler_outbox_waiting, values: 100000-1000x60 }
      - { series: tickler_outbox_waiting_age_seconds, values: 0+60x60 }
      - { series: 'tickler_circuit_open{channel="sms"}', values: 0 1 0x58 }
      - { series: tickler_mirror_failures_total, values: 0 3x59 }
      - { series: 'tickler_reminders_unknown{channel="sms"}', values: 2x10 0x49 }
      - { series: tickler_dead_letters_open_age_seconds, values: 0+60x30 0x29 }
      - { series: tickler_pauses, values: 1x60 }
    promql_expr_test:
      - { expr: 'count_over_time(ALERTS{alertstate="firing"}[1h])', eval_time: 1h }

  - name: lasting faults, each of which alerts after its own delay
    interval: 1m
    input_series:
      - { series: 'up{job="tickler-starter"}', values: 1x300 }
      - { series: 'up{job="tickler-worker"}', values: 1x300 }
      - { series: 'tickler_circuit_open{channel="email"}', values: 1x20 0x279 }
      - { series: tickler_outbox_waiting, values: 5+1x20 0x279 }
      - { series: tickler_outbox_waiting_age_seconds, values: 0+60x20 0x279 }
      - { series: tickler_mirror_failures_total, values: 0+1x20 20x279 }
      - { series: 'tickler_reminders_unknown{channel="sms"}', values: 1x60 0x239 }
      - { series: tickler_dead_letters_open_age_seconds, values: 0+60x300 }
      - { series: tickler_pauses, values: 1x300 }
    promql_expr_test:
      - expr: *firing
        eval_time: 15m
        exp_samples:
          - { labels: '{alertname="TicklerCircuitOpen"}', value: 1 }
          - { labels: '{alertname="TicklerOutboxLagging"}', value: 1 }
          - { labels: '{alertname="TicklerMirrorLagging"}', value: 1 }
      - expr: *firing
        eval_time: 35m
        exp_samples:
          - { labels: '{alertname="TicklerUnknownsUnsettled"}', value: 1 }
      - expr: *firing
        eval_time: 5h
        exp_samples:
          - { labels: '{alertname="TicklerDeadLetterWaiting"}', value: 1 }
          - { labels: '{alertname="TicklerStillPaused"}', value: 1 }

  - name: the starters vanish from service discovery
    interval: 1m
    input_series:
      - { series: 'up{job="tickler-worker"}', values: 1x5 }
    promql_expr_test:
      - expr: *firing
        eval_time: 3m
        exp_samples:
          - { labels: '{alertname="TicklerNoStarter"}', value: 1 }

  - name: two renewals stay uncovered until their deadline ends, and are then waived
    interval: 1m
    input_series:
      - { series: 'tickler_renewals_uncovered{reason="opted-out", instance="a"}', values: 2x20 0x20 }
      - { series: 'tickler_renewals_uncovered{reason="opted-out", instance="b"}', values: 2x20 0x20 }
      - { series: 'tickler_renewals_uncovered{reason="held", instance="a"}', values: 0x9 5x9 0x20 }
      - { series: 'tickler_renewals_missed{reason="opted-out", instance="a"}', values: 0x20 2x9 0x10 }
      - { series: 'tickler_renewals_missed{reason="arrived-late", instance="a"}', values: 300x40 }
    alert_rule_test:
      - { eval_time: 14m, alertname: TicklerRenewalsUncovered }
      - eval_time: 18m
        alertname: TicklerRenewalsUncovered
        exp_alerts:
          - exp_labels: { severity: warning, reason: opted-out }
            exp_annotations:
              summary: Nobody will be told of 2 coming renewal(s), for the reason opted-out.
              runbook: docs/operations.md#ticklerrenewalsuncovered
      - { eval_time: 18m, alertname: TicklerRenewalsMissed }
      - eval_time: 25m
        alertname: TicklerRenewalsMissed
        exp_alerts:
          - exp_labels: { severity: warning, reason: opted-out }
            exp_annotations:
              summary: The deadline of 2 renewal(s) ended with nobody told, for the reason opted-out.
              runbook: docs/operations.md#ticklerrenewalsmissed
      - { eval_time: 35m, alertname: TicklerRenewalsMissed }
