# One server gains nothing from splitting a task queue, and loses time passing tasks between the parts.
matching.numTaskqueueReadPartitions:
  - value: 1
matching.numTaskqueueWritePartitions:
  - value: 1
