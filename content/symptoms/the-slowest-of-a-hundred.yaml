fan-out#preset=hundred:
  - Each backend is fast, and the page is slow
  - Tail latency grows with the number of shards
  - One straggler holds up the whole scatter-gather query
hedging#preset=idle:
  - A few requests are slow at random, and the median is fine
  - GC pauses make a long tail at the p99
hedging#preset=busy:
  - Hedged requests doubled the load
load-test#preset=stall:
  - The benchmark looks better than production
  - The load test sends less than its planned rate
  - The load test reports a low p99, and real users wait seconds
  - It passed in staging, and failed at launch
