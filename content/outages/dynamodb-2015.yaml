lasted: 4 hours 51 minutes
adds:
  - A full metadata copy shares its cores among all that it holds, and finishes answers whose servers have given up. Some small ones are still in time, which is why errors level off.
  - A server that gets no answer keeps serving for about 90 seconds more, and then fails its share of the customers’ requests.
  - A new metadata copy must get ten answers in a row from the running ones, and keeps trying until it does.
failedActions: [add]
claims:
  - kind: alone
    says: Left alone, it stays down after the network fault has gone.
    keys: without=responses&duration=100min
    ends: down
  - kind: failed
    says: Ordering four times the metadata capacity does not end it.
    keys: without=hold&duration=100min
    ends: down
  - kind: worked
    says: Pausing the requests, so that the capacity can join, ends it.
    keys: duration=320min
    ends: well
  - kind: other
    says: After a pause with no new capacity, it falls straight back.
    keys: without=capacity&try=brief&duration=3h
    ends: down
  - kind: item
    says: With four times the capacity beforehand, under 1% of requests fail.
    keys: without=responses&try=capacity&duration=1h
    goals: [{ show: sli, atLeast: 99 }]
  - kind: item
    says: With three times as long to answer, it recovers by itself within ten minutes.
    keys: without=responses&try=allowance&duration=1h
    goals: [{ show: recoversAfterS, atMost: 600 }]
  - kind: item
    says: If servers ask a third as often, it gets over a herd of the same size.
    keys: without=responses&try=rarely&duration=90min
    ends: well
    hangsOn: [metadata.workers, metadata.work, metadata.cores, servers>metadata.timeout]
