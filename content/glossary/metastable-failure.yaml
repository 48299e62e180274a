term: Metastable failure
definition: An outage that goes on after its trigger has gone, because the failure itself keeps the load above capacity.
