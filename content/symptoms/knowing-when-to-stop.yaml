breaker#preset=defaults:
  - The circuit breaker stays closed through an outage
  - The breaker never opens or trips on slow calls
breaker#preset=stuck:
  - The circuit breaker is stuck half-open
breaker#preset=outage:
  - The circuit is open, and calls fail at once with CallNotPermittedException
concurrency-limit#preset=defaults:
  - Envoy or Istio returns 503 with upstream overflow, flag UO
  - Upstream connect error or disconnect/reset before headers, reset reason overflow
outlier-ejection#preset=small:
  - One bad host stays in the load balancer
  - A steady fraction of requests fail with 500 or 502
  - Intermittent errors go away on a retry
  - Errors come from a single node, which passes its health check
fallbacks#preset=none:
  - A minor feature failed and broke the whole page
  - An optional dependency is down, and nothing degrades gracefully
fallbacks#preset=pretending:
  - Errors are swallowed, and users get wrong data
