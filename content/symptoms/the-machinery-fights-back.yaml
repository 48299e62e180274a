health-checks#preset=loop:
  - Pods keep restarting
  - CrashLoopBackOff at peak traffic
  - Liveness probes time out, and Kubernetes kills busy pods
  - 'Readiness or liveness probe failed: context deadline exceeded'
  - Health checks fail under load, and instances are terminated
health-checks#preset=deep:
  - Every pod went unready at once when the database blinked
  - 503, no healthy upstream
health-checks#preset=flaky:
  - Readiness flaps, and targets go in and out of the load balancer
autoscaler#preset=sale:
  - Autoscaling is too slow for a sudden spike
  - Errors last until the new pods have started
  - Capacity arrives after the peak has passed
autoscaler#preset=slow:
  - The autoscaler scales down, or does nothing, during an incident
  - It will not scale up, because CPU is under the target
autoscaler#preset=small:
  - Scaling up made it worse
  - More pods overload the database with connections
