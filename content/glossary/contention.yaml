term: Contention
definition: Work getting in the way of other work, as when it all needs one lock. Past some point, the more that is in progress, the less is finished.
