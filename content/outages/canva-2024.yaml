lasted: 52 minutes
adds:
  - A task dies when it holds a fixed number of requests, which stands for its memory. It waits before it starts again, by Kubernetes’ rule of 10 s doubling to 5 minutes. We do not know Canva’s rule.
  - The load balancer gives a task its full share of the traffic from the moment that it is up.
  - The autoscaler follows Kubernetes’ rule, with its usual settings.
  - The lock is part of the work time. The real one cost more as the load rose, and the model’s does not.
  - Browsers do not retry, and nobody gives up on the site. The herd is a burst of traffic, and the CDN is left out.
failedActions: [scale]
claims:
  - kind: alone
    says: Left to its autoscaler, the site stays down after the herd has gone.
    keys: without=responses&duration=45min
    ends: down
  - kind: failed
    says: Adding 500 tasks by hand does not end it.
    keys: without=firewall.steps&duration=45min
    ends: down
  - kind: worked
    says: Blocking everything, waiting, and admitting users in steps ends it.
    ends: well
  - kind: item
    says: With shedding, it recovers by itself within a minute of even the longer herd.
    keys: without=responses&try=shed.longer&duration=45min
    goals: [{ show: recoversAfterS, atMost: 60 }]
  - kind: item
    says: With 750 tasks, it gets through the two-minute herd.
    keys: without=responses&try=tasks&duration=45min
    ends: well
    hangsOn: [gateway.workers, gateway.work, gateway.copies]
  - kind: item
    says: With 750 tasks, the five-minute herd leaves it down.
    keys: without=responses&try=tasks.longer&duration=45min
    ends: down
    seedsOnly: true
  - kind: item
    says: With twice the memory alone, it stays down.
    keys: without=responses&try=memory&duration=45min
    ends: down
    seedsOnly: true
  - kind: item
    says: With the lock fixed alone, it stays down.
    keys: without=responses&try=lock&duration=45min
    ends: down
    seedsOnly: true
  - kind: item
    says: With the herd cut to a tenth, it recovers by itself.
    keys: without=responses&try=fetch&duration=45min
    ends: well
    seedsOnly: true
  - kind: other
    says: If tasks start within 10 s of each other, it recovers by itself.
    keys: without=responses&try=together&duration=45min
    ends: well
    seedsOnly: true
  - kind: other
    says: Adding 1,000 tasks at once does end it.
    keys: without=firewall.steps&try=triple&duration=45min
    ends: well
    seedsOnly: true
