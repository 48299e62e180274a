lasted: 73 hours
adds:
  - A stall of two minutes starts it. The report does not say what changed at 13:37.
  - Every write passes through one channel, whose throughput peaks and then falls as more writes use it at once.
  - Consul works on one write for each core, and drops a waiting write whose client has given up.
  - A client that fails comes back sooner than one that succeeds. Without that, a restart would end the outage.
  - Each change of machines is one restart of the leader. The other servers, the slow leaders, the caches and the players are left out.
failedActions: [bigger.cut, replace, bigger, bigger.reset, bigger.smaller]
claims:
  - kind: alone
    says: Left alone, Consul stays down after the stall has gone.
    keys: without=responses&duration=210min
    ends: down
  - kind: other
    says: It stays down even if no client comes back early.
    keys: without=responses&try=patient&duration=210min
    ends: down
    hangsOn: [streaming.peakAt]
  - kind: failed
    says: Replacing the server does not end it.
    keys: duration=270min
    ends: unwell
    goals: [{ show: finalGoodput, atMost: 0.3 }]
  - kind: failed
    says: Nor do twice the cores, and then a reset behind a firewall.
    keys: duration=18h
    ends: down
  - kind: worked
    says: The second return fails, and so does going back to 64 cores. Turning streaming off ends it within five minutes.
    goals: [{ show: wellFromS, atLeast: 190200, atMost: 190560 }]
  - kind: other
    says: If the larger machines peaked where the old ones did, the reset would work.
    keys: try=alike&duration=18h
    ends: well
  - kind: item
    says: With streaming off, the same stall does no harm.
    keys: without=responses&try=off&duration=210min
    goals: [{ show: sli, atLeast: 99.9 }]
  - kind: item
    says: With a third of the clients on another cluster, it still stays down.
    keys: without=responses&try=third&duration=210min
    ends: down
  - kind: item
    says: With three quarters of them there, it recovers by itself within two minutes.
    keys: without=responses&try=most&duration=210min
    goals: [{ show: recoversAfterS, atMost: 120 }]
  - kind: other
    says: Held to five writes at once, it recovers by itself within two minutes.
    keys: without=responses&try=at-5&duration=210min
    goals: [{ show: recoversAfterS, atMost: 120 }]
