apiVersion: 1
providers:
  - { name: Tickler, type: file, options: { path: /etc/grafana/dashboards } }
