term: Health check
definition: A small request sent at intervals to ask if a server is working. Also called a probe.
