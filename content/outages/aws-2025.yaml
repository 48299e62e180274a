lasted: 14 hours 32 minutes
adds:
  - A failed check is queued again within 40 seconds, for ever. While DynamoDB is unreachable, failing costs almost nothing.
  - A manager takes the oldest check first, has no limit on its queue, and finishes a check that has timed out.
  - Launches fail in proportion to the leases that have lapsed, and for no other reason.
claims:
  - kind: alone
    says: Repairing DNS does not bring launches back. Left alone, they stay down.
    keys: without=responses&duration=4h
    ends: down
  - kind: other
    says: The throttle without the restarts does not end it.
    keys: without=restarts&duration=330min
    goals: [{ show: finalGoodput, atMost: 0.5 }]
  - kind: other
    says: Nor do the restarts without the throttle.
    keys: without=throttle&duration=330min
    goals: [{ show: finalGoodput, atMost: 1 }]
  - kind: worked
    says: The two together end it.
    keys: duration=310min
    ends: well
    hangsOn: [managers.copies]
  - kind: item
    says: With a queue limit of 5, it recovers by itself within ten minutes of the repair.
    keys: without=responses&try=bound&duration=190min
    goals: [{ show: recoversAfterS, atMost: 600 }]
  - kind: item
    says: With DNS repaired at 00:38 and five managers, it still stays down.
    keys: without=responses&try=sooner.more&duration=2h
    ends: down
  - kind: item
    says: So it does with that repair if expired checks are dropped.
    keys: without=responses&try=sooner.drop&duration=2h
    ends: down
  - kind: item
    says: A test that cuts off DynamoDB for 20 seconds finds nothing.
    keys: without=responses&try=blip&duration=40min
    goals: [{ show: deepestQueue, atMost: 100 }]
    hangsOn: [managers.copies]
  - kind: item
    says: One that cuts it off for five minutes finds the fault.
    keys: without=responses&try=five&duration=90min
    ends: down
  - kind: other
    says: In the second model, late checks cost over a tenth of the connections, until they are ignored.
    keys: clock=05:00&date=2025-10-20&duration=5h&load=4&services=nodes:2:4s:copies=12:limit=4:probes=on:deepProbe=on:readiness=1:liveness=none:probeEvery=1min:probeTimeout=1min&calls=callers:nodes:balance=shortest&events=change:nodes:30min:none:setting=probeTimeout:value=4s:measured=from;set:nodes:276min:setting=readiness:value=none:measured=from&items=floor:Fail+open+when+half+are+out:service=nodes:setting=failOpen:value=half
    ends: well
    goals: [{ show: sli, atMost: 90 }]
    hangsOn: [nodes.work]
  - kind: item
    says: Failing open keeps over 90% of them working.
    keys: clock=05:00&date=2025-10-20&load=4&services=nodes:2:4s:copies=12:limit=4:probes=on:deepProbe=on:readiness=1:liveness=none:probeEvery=1min:probeTimeout=1min&calls=callers:nodes:balance=shortest&events=change:nodes:30min:none:setting=probeTimeout:value=4s:measured=from;set:nodes:276min:setting=readiness:value=none:measured=from&items=floor:Fail+open+when+half+are+out:service=nodes:setting=failOpen:value=half&try=floor&duration=2h
    goals: [{ show: sli, atLeast: 90 }]
cannotShow:
  failed: The report does not name the mitigations that were tried before 04:14, so we cannot replay them.
