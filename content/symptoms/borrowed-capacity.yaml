cold-cache#preset=emptied:
  - The database is overloaded after a cache restart
  - The cache is empty and will not warm up
  - The first requests after a deploy are slow, while caches are cold
  - Cache misses flood the origin
cold-cache#preset=one-node:
  - A small drop in the hit rate doubled the database’s load
stampede#preset=hot-key:
  - Many identical queries arrive when a hot key expires
  - A cache stampede, or dogpile
stampede#preset=together:
  - The database spikes every minute, or every hour
  - Periodic latency spikes, one TTL apart
  - Database CPU makes a sawtooth
