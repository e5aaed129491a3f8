global:
  scrape_interval: 15s
  evaluation_interval: 15s

rule_files: [alerts.yml]

# Compose's DNS gives one address for each replica.
scrape_configs:
  - job_name: tickler-starter
    dns_sd_configs: [{ names: [starter], type: A, port: 9464 }]
  - job_name: tickler-worker
    dns_sd_configs: [{ names: [worker], type: A, port: 9464 }]
