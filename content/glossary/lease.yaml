term: Lease
definition: A claim that lapses unless it is renewed in time, such as a server’s right to serve its shards, or one reader’s right to refill a key in a cache.
