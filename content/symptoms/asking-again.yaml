idempotency#preset=twice:
  - A customer was charged twice
  - Duplicate orders, payments or emails
  - The request timed out, and had succeeded
  - A retried POST or webhook created the record twice
amplification#preset=thrice:
  - The database gets far more requests than users send
  - Load on a backend multiplies as soon as errors begin
  - The client, the mesh and the SDK all retry, and one request becomes dozens
backoff-race#preset=herd:
  - All of the clients reconnect at the same moment
  - A thundering herd of retries arrives in waves
  - Every app or device retries at once, in step
contention#preset=original:
  - Writes to one hot row keep conflicting
  - Optimistic locking fails, and transactions retry
  - Deadlocks and serialisation failures on one counter or table
retry-budget#preset=count:
  - Retries hammer a dependency that is already down
  - Most of the traffic is retries
  - Our own retries are a denial of service
