recovery-test#preset=friday:
  - The same outage keeps happening
  - A cascading failure spread through every service
knee#preset=cliff:
  - Throughput collapses as the load rises
  - It falls off a cliff just above the expected peak
  - More requests come in, and fewer succeed
