backlog#preset=hour:
  - The queue keeps growing
  - The backlog takes hours to drain
  - Jobs and messages are delayed long after the fix
  - Consumers are behind, and cannot catch up
  - The age of the oldest message is rising
  - Emails, notifications or webhooks arrive hours late
backlog#preset=redelivery:
  - SQS messages are processed twice
  - More consumers made the backlog worse
  - Messages are redelivered until they reach the dead-letter queue
restore#preset=hasty:
  - It falls over again each time that we let traffic back
  - It crashes again as soon as it comes up
restore#preset=open:
  - We restarted everything, and it is still down
