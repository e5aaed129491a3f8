# Runs Tickler on one machine with the services that it has in production. Copy .env.example to .env first. See docs/deploy.md.
name: tickler

x-role: &role
  build: { context: ., dockerfile: deploy/Dockerfile }
  restart: unless-stopped
  volumes: [./deploy/config:/etc/tickler:ro]
  depends_on:
    postgres: { condition: service_healthy }
    temporal-namespace: { condition: service_completed_successfully }
    sqs: { condition: service_started }
    simulator: { condition: service_healthy }

x-settings: &settings
  TICKLER_DB_URL: jdbc:postgresql://postgres:5432/tickler?user=tickler&password=${POSTGRES_PASSWORD:?set it in .env}
  TEMPORAL_ADDRESS: temporal:7233
  TEMPORAL_NAMESPACE: tickler
  TICKLER_CONFIG: /etc/tickler/tickler.yaml
  TICKLER_LOG_FORMAT: json
  TICKLER_LOG_LEVEL: ${TICKLER_LOG_LEVEL:-}
  TICKLER_METRICS_PORT: 9464
  TICKLER_URL: http://starter:8080
  TICKLER_PUBLIC_URL: ${TICKLER_PUBLIC_URL:-}
  TICKLER_SQS_DLQ_URL: ${TICKLER_SQS_DLQ_URL:-http://sqs:9324/000000000000/tickler-dead-letters}
  # ElasticMQ accepts any credentials.
  AWS_ACCESS_KEY_ID: ${AWS_ACCESS_KEY_ID-local}
  AWS_SECRET_ACCESS_KEY: ${AWS_SECRET_ACCESS_KEY-local}
  AWS_SESSION_TOKEN: ${AWS_SESSION_TOKEN:-}
  # Both roles use the simulator until a provider key is set. TICKLER_LIVE tells the starter so without giving it the key.
  TICKLER_SIMULATOR_URL: http://simulator:8025
  TICKLER_LIVE: ${SENDGRID_API_KEY:+sendgrid}${TWILIO_ACCOUNT_SID:+twilio}
  # The worker sends with the auth token, and the starter checks Twilio's signatures with it.
  TWILIO_AUTH_TOKEN: ${TWILIO_AUTH_TOKEN:-}
  TWILIO_FROM: ${TWILIO_FROM:-}

x-probe: &probe { interval: 5s, timeout: 3s, retries: 12, start_period: 60s }

services:
  starter:
    <<: *role
    command: [starter]
    environment:
      <<: *settings
      TICKLER_API_KEY: ${TICKLER_API_KEY:?set it in .env}
      TICKLER_SQS_EVENTS_URL: ${TICKLER_SQS_EVENTS_URL:-http://sqs:9324/000000000000/tickler-events}
      TEMPORAL_UI_URL: http://127.0.0.1:8233 # the address that a browser uses
      SENDGRID_WEBHOOK_KEY: ${SENDGRID_WEBHOOK_KEY:-}
      STRIPE_WEBHOOK_SECRET: ${STRIPE_WEBHOOK_SECRET:-}
      STRIPE_API_KEY: ${STRIPE_API_KEY:-}
    ports: ["127.0.0.1:8080:8080"]
    healthcheck: { <<: *probe, test: [CMD, curl, -fso, /dev/null, "http://localhost:8080/readyz"] }

  worker:
    <<: *role
    command: [worker]
    environment:
      <<: *settings
      SENDGRID_API_KEY: ${SENDGRID_API_KEY:-}
      TICKLER_EMAIL_FROM: ${TICKLER_EMAIL_FROM:-}
      TWILIO_ACCOUNT_SID: ${TWILIO_ACCOUNT_SID:-}
      TWILIO_API_KEY: ${TWILIO_API_KEY:-}
      TWILIO_API_SECRET: ${TWILIO_API_SECRET:-}
    deploy: { replicas: 2 }
    # A call that is cut short has an unknown outcome, so give a worker time to finish its calls.
    stop_grace_period: 60s
    healthcheck: { <<: *probe, test: [CMD, curl, -fso, /dev/null, "http://localhost:9464/readyz"] }

  simulator:
    build: { context: ., dockerfile: deploy/Dockerfile }
    restart: unless-stopped
    command: [simulator]
    environment:
      TICKLER_PUBLIC_URL: http://starter:8080
    ports: ["127.0.0.1:8025:8025"]
    healthcheck: { <<: *probe, test: [CMD, curl, -fso, /dev/null, "http://localhost:8025/simulator/behaviour"] }

  postgres:
    image: postgres:16
    restart: unless-stopped
    # Each of Temporal's four services has its own connection pools.
    command: [postgres, -c, max_connections=300]
    environment:
      POSTGRES_USER: tickler
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    volumes: [postgres:/var/lib/postgresql/data]
    # Check over TCP, because the temporary server that initialises a new volume listens only on a Unix socket.
    healthcheck: { <<: *probe, test: [CMD, pg_isready, --host, localhost, --username, tickler] }

  temporal-schema:
    image: temporalio/admin-tools:1.31.0
    entrypoint: [sh, /scripts/schema.sh]
    environment:
      SQL_PASSWORD: ${POSTGRES_PASSWORD}
    volumes: [./deploy/temporal:/scripts:ro]
    depends_on:
      postgres: { condition: service_healthy }

  temporal:
    image: temporalio/server:1.31.0
    restart: unless-stopped
    environment:
      DB: postgres12
      DB_PORT: 5432
      POSTGRES_SEEDS: postgres
      POSTGRES_USER: tickler
      POSTGRES_PWD: ${POSTGRES_PASSWORD}
      # Applies only to a new database. An existing one keeps the number that it has, and Temporal logs a warning.
      NUM_HISTORY_SHARDS: ${TEMPORAL_HISTORY_SHARDS:-512}
      BIND_ON_IP: 0.0.0.0
      DYNAMIC_CONFIG_FILE_PATH: /etc/temporal/config/dynamicconfig/tickler.yaml
    volumes: [./deploy/temporal/dynamic.yaml:/etc/temporal/config/dynamicconfig/tickler.yaml:ro]
    ports: ["127.0.0.1:7233:7233"]
    healthcheck: { <<: *probe, test: [CMD, nc, -z, localhost, "7233"] }
    depends_on:
      temporal-schema: { condition: service_completed_successfully }

  temporal-namespace:
    image: temporalio/admin-tools:1.31.0
    entrypoint: [sh, /scripts/namespace.sh]
    environment:
      TEMPORAL_ADDRESS: temporal:7233
      TEMPORAL_NAMESPACE: tickler
    volumes: [./deploy/temporal:/scripts:ro]
    depends_on:
      temporal: { condition: service_healthy }

  temporal-ui:
    image: temporalio/ui:2.49.1
    restart: unless-stopped
    environment:
      TEMPORAL_ADDRESS: temporal:7233
      TEMPORAL_DEFAULT_NAMESPACE: tickler
      TEMPORAL_CSRF_COOKIE_INSECURE: "true" # lets a page served over plain HTTP send signals
    ports: ["127.0.0.1:8233:8080"]
    healthcheck: { <<: *probe, test: [CMD, nc, -z, localhost, "8080"] }
    depends_on:
      temporal: { condition: service_healthy }

  # The roles retry until it is up. This is the JVM image, because the native one cannot store messages.
  sqs:
    image: softwaremill/elasticmq:1.7.1
    restart: unless-stopped
    volumes: [./deploy/elasticmq.conf:/opt/elasticmq.conf:ro, sqs:/data]
    ports: ["127.0.0.1:9324:9324"]
    healthcheck: { <<: *probe, test: [CMD, bash, -c, ": </dev/tcp/127.0.0.1/9324"] }

  prometheus:
    image: prom/prometheus:v3.5.0
    restart: unless-stopped
    volumes: [./deploy/prometheus:/etc/prometheus:ro, prometheus:/prometheus]
    ports: ["127.0.0.1:9090:9090"]
    healthcheck: { <<: *probe, test: [CMD, wget, -qO, /dev/null, "http://127.0.0.1:9090/-/ready"] }

  grafana:
    image: grafana/grafana:12.1.0
    restart: unless-stopped
    environment:
      # Anyone who can reach the port can view the dashboard. No admin account is created, so there is no default password.
      GF_AUTH_ANONYMOUS_ENABLED: "true"
      GF_AUTH_DISABLE_LOGIN_FORM: "true"
      GF_SECURITY_DISABLE_INITIAL_ADMIN_CREATION: "true"
      GF_DASHBOARDS_DEFAULT_HOME_DASHBOARD_PATH: /etc/grafana/dashboards/tickler.json
    volumes:
      - ./deploy/grafana/provisioning:/etc/grafana/provisioning:ro
      - ./deploy/grafana/dashboards:/etc/grafana/dashboards:ro
      - grafana:/var/lib/grafana
    ports: ["127.0.0.1:3000:3000"]
    healthcheck: { <<: *probe, test: [CMD, wget, -qO, /dev/null, "http://127.0.0.1:3000/api/health"] }

volumes:
  postgres:
  sqs:
  prometheus:
  grafana:
