term: Backlog
definition: Work that has been accepted and is still waiting. It drains only as fast as the capacity left over from new arrivals.
