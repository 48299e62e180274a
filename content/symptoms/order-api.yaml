order-api#preset=dashboard:
  - Clients see timeouts, and the server logs no errors
order-api#preset=incident:
  - Requests pile up in an unbounded queue after a launch
  - Waiting requests pile up in memory
