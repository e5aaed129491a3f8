#!/bin/sh
# Creates the namespace unless it exists. The server opens its port a little before it can answer.
set -eu

for _ in $(seq 60); do
  if temporal operator namespace describe --namespace "$TEMPORAL_NAMESPACE" >/dev/null 2>&1; then
    exit 0
  fi
  temporal operator namespace create --namespace "$TEMPORAL_NAMESPACE" --retention 720h || sleep 2
done
echo "The namespace $TEMPORAL_NAMESPACE could not be created." >&2
exit 1
