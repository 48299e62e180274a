overload#preset=storm:
  - Still down after the rollback, with the cause gone
  - We reverted the release, and it has not recovered
  - Traffic is back to normal, and the service does not recover
  - A retry storm follows a short spike
  - The trigger has gone, and the outage sustains itself
overload#preset=no-retries:
  - The request queue keeps growing
  - CPU is at 100% and every request times out
  - Latency climbs until clients give up, with 499 in the log
  - Response time grows steadily, and goodput falls to zero
tipping-point#preset=three-retries:
  - We survived the same spike last week, and not today
  - A small blip became a long outage
six-queues#preset=experiment:
  - Only a restart brings it back
  - A longer queue made things worse
throttle#preset=off:
  - Clients ignore 429 or 503 and keep sending
  - The server is overloaded just by rejecting requests
  - A third party’s API is throttling us, and we keep calling
shedding#preset=blind:
  - Important requests are dropped along with background work
  - A batch job crowds out checkout
  - Cron jobs, crawlers or bots starve the interactive traffic
