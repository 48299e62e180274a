term: Concurrency limit
definition: A cap on the calls in flight, such as a bulkhead. The excess waits or is refused. Envoy calls its caps circuit breakers.
