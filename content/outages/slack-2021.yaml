lasted: Nearly five hours
adds:
  - The fleet is a miniature, with 22 servers for Slack’s many. Its threads are few and its requests slow, to keep the run small.
  - Lost packets are a delay on every call to the backends. We set that delay, where the real loss rose with the load.
  - The callers send messages at a steady rate, and only those are counted. The rest of the traffic is people browsing, who wait for one answer before they ask again. So slower answers mean fewer requests, and less CPU.
  - The autoscaler follows Kubernetes’ rule and sees only CPU. The request for 1,200 servers is a floor of 60, set at 07:01.
  - A server that fails 20 checks in a row is replaced. Here that happens to all of them, where the report says some.
  - A new server that provisioning has not set up in four minutes starts again. Provisioning does not notice that it has gone.
failedActions: [rollback, servers, hold]
claims:
  - kind: alone
    says: Left alone, it stays down after the peak has passed, and even after the network is mended.
    keys: without=responses&duration=315min
    ends: down
  - kind: failed
    says: Asking for more servers and stopping the scale-down do not end it. Almost nobody is served at 08:00.
    keys: duration=90min
    goals: [{ show: finalGoodput, atMost: 0.3 }]
  - kind: worked
    says: Once provisioning is repaired, service returns over the bad network, with errors. They end when the network is mended.
    keys: duration=260min
    goals: [{ show: callers 6.goodput, atLeast: 1.5 }, { show: callers 6.failed, atLeast: 0.05 }]
    ends: well
  - kind: other
    says: Without panic mode, the repair does not bring service back by 08:45.
    keys: try=no-panic&duration=135min
    goals: [{ show: finalGoodput, atMost: 0.6 }]
  - kind: item
    says: With the gateway enlarged beforehand, there is no outage.
    keys: without=responses&try=gateway&duration=45min
    goals: [{ show: sli, atLeast: 99 }]
  - kind: item
    says: With provisioning that can take a rush, the request for servers restores service by 07:20.
    keys: without=repair&try=provisioning&duration=50min
    goals: [{ show: finalGoodput, atLeast: 1.5 }]
  - kind: item
    says: Never scaling down does not prevent the outage.
    keys: without=repair&try=no-shrinking&duration=70min
    goals: [{ show: finalGoodput, atMost: 0.3 }]
cannotShow:
  failed: That rolling back the day’s changes did nothing. The model has no changes to roll back.
