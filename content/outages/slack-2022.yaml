lasted: Some hours
adds:
  - The system is a miniature, with six shards and slow queries, to keep the run small.
  - The report’s actions are in its order, at times that we chose. The real incident took longer.
  - A quarter of the cache is lost, in three pieces. The quarter in the report is of the whole fleet.
  - A lookup is stored only if all six shards answer in time. A shard goes on working for a caller that has left.
  - A lookup fetches only what is missing from the start, so the change to the query is only its use of replicas.
  - A client that cannot start tries twice more and then goes away, so no crowd builds up behind the limit.
failedActions: [pause, tight.open]
claims:
  - kind: alone
    says: Left alone, it stays down after the last cache node has been replaced. So pausing the restarts is not enough.
    keys: without=responses&duration=35min
    ends: down
  - kind: worked
    says: Limiting the clients that start restores service to those already connected.
    keys: duration=40min
    goals: [{ show: api 10.failed, atMost: 0.1 }]
  - kind: failed
    says: Raising the limit to the whole demand after ten minutes brings the overload back.
    keys: duration=48min
    goals: [{ show: api 10.failed, atLeast: 1 }]
  - kind: worked
    says: Lowering it again, using the replicas and raising it in steps ends the outage.
    ends: well
  - kind: item
    says: If a miss asks one shard, the same loss of cache does no harm.
    keys: without=responses&try=by-channel&duration=30min
    goals: [{ show: sli, atLeast: 99 }]
  - kind: item
    says: At a tenth of the traffic, the same loss of cache does no harm.
    keys: without=responses&try=quiet-hour&duration=30min
    goals: [{ show: sli, atLeast: 98 }]
  - kind: item
    says: Losing a fifth as much of the cache at the peak does no harm.
    keys: without=responses&try=gently&duration=30min
    goals: [{ show: sli, atLeast: 98 }]
