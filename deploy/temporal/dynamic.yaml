# A single server gains nothing from partitioned task queues, and loses time forwarding tasks between partitions.
matching.numTaskqueueReadPartitions:
  - value: 1
matching.numTaskqueueWritePartitions:
  - value: 1
