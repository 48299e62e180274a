nines#preset=outage:
  - One outage used up the month’s allowed downtime
  - Nobody knows how much downtime 99.9% allows
chain#preset=shop:
  - Every service meets its target, and the whole does not
  - Availability falls with each microservice that we add
  - Too many services in the request path, and any one can break it
replicas#preset=shared:
  - All of the replicas went down at the same time
  - A bad configuration push reached every copy
  - Redundancy did not help, since both copies shared a single point of failure
replicas#preset=failover:
  - The failover to the standby did not work
  - The primary died, and no replica was promoted
