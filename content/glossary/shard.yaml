term: Shard
definition: The part of a fleet, or of its data, that a given customer is assigned to.
