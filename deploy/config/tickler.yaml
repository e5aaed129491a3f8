# Policies and tenants for docker-compose.yml. examples/tickler.yaml shows what can go here.
tenants: {}
