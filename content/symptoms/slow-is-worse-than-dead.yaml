thread-pool#preset=slow:
  - CPU is low but requests time out
  - The thread pool is exhausted
  - One slow dependency takes down pages that do not use it
  - Requests hang, and the server is idle
  - All workers are busy, blocked on a slow query or a downstream API
  - Unrelated endpoints stop responding
littles-law#preset=stalled:
  - The connection pool runs out when latency rises
  - Too many open connections at the usual traffic
  - Timed out waiting for a connection from the pool
  - Max connections, threads or file descriptors reached
timeout-picker#preset=tight:
  - Healthy calls are cut off by the timeout
  - Occasional read timeouts, with nothing wrong downstream
timeout-picker#preset=generous:
  - Calls wait 30 seconds before they fail
deadline#preset=separate:
  - The proxy returns 504 while the backend goes on working
  - Work continues after the client has disconnected
  - Context deadline exceeded, or DEADLINE_EXCEEDED
  - Queries keep running for requests that were cancelled
