term: Fail open
definition: To let requests through when their check cannot be trusted, as a load balancer does when too many copies look unhealthy. An open circuit breaker does the opposite.
