rate-limit#preset=flood:
  - 'A noisy neighbour: one tenant’s traffic hurts the rest'
  - One client’s script floods the API, and uses all of the capacity
rate-limit#preset=each:
  - 429 Too Many Requests
  - Short bursts are throttled, though the average is under the rate limit
rate-limit#preset=batches:
  - Everyone is under quota, and expensive queries still fill the server
adaptive-limit#preset=uneven:
  - The concurrency limiter rejects requests on a healthy server
adaptive-limit#preset=halved:
  - A fixed limit stopped protecting us when the server slowed
shuffle-shard#preset=pooled:
  - One poison request crashes every worker in turn
  - One customer’s bug takes down all customers
