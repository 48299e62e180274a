predictions:
  - id: one-bucket-share
    kind: choice
    prompt: Three tenants send 45 requests a second between them, and Toys sends 200. One bucket lets in 90. How many of the three tenants’ requests are served?
    options:
      - text: Nearly all
        why: There would be room for them, but the bucket does not know whose request it is refusing.
      - text: About two in five
        correct: true
        why: Every request has the same chance of a token, which is 90 in 245.
      - text: Almost none
        why: That was the queue’s doing. The bucket keeps the queue short, so whatever it lets in is served.
  - id: vegas-uneven
    kind: choice
    prompt: The server is healthy, and is asked for 75% of what it can finish. Its requests vary in size. How many does Vegas refuse?
    options:
      - text: None
        why: That is what it did when every request was the same. It cannot see the queue, only how long calls take.
      - text: A few percent, in the bunches
        why: It does not wait for a bunch. Any call that is slower than the quickest looks as if it had queued.
      - text: About two thirds
        correct: true
        why: It mistakes every call’s work for waiting, and holds the limit near 6 on a server with 24 workers.
  - id: shuffled-pairs
    kind: choice
    prompt: Each customer has any two of eight workers. One customer takes down both of its own. What share of customers lose both of theirs?
    options:
      - text: One in 4
        why: A quarter of the workers are down, but most customers who use one of them have another that is up.
      - text: One in 8
        why: There are more pairs than workers. Each of the eight can go with seven others.
      - text: One in 28
        correct: true
        why: There are 8 × 7 ÷ 2 pairs, and only one of them is wholly down.
exercises:
  - id: bucket-lets-in
    kind: number
    prompt: A tenant’s bucket holds 300 tokens, refills at 50 a second, and is full. The tenant sends 200 requests a second for 10 s. How many are let in?
    unit: number
    answer: 800
    wrong:
      - { answer: 500, why: That is the refill alone. The bucket was full to begin with. }
      - { answer: 300, why: Tokens go on dripping in while the flood lasts. }
    hints: ['The bucket ends empty, so every token was used.']
    worked: It starts with 300 and gains 500 in ten seconds, so 800 are let in. It is empty after 2 s, and until then the server meets the whole flood.
  - id: shards-of-twelve
    kind: number
    prompt: Each of 11,000 customers is dealt three of twelve workers at random. One is poisonous. About how many customers lose all three?
    unit: number
    answer: 50
    wrong:
      - { answer: 2750, why: 'That is a quarter, as with four fixed shards.' }
      - { answer: 8.33, why: 'The order of the three does not matter. Divide the 1,320 by 6.' }
    hints: [How many ways are there to choose three of twelve?]
    worked: There are 12 × 11 × 10 ÷ 6 = 220 shards, so about 11,000 ÷ 220 = 50 customers hold any one of them.
  - id: limit-for-uneven-work
    kind: challenge
    prompt: The work is uneven, and capacity will halve. You may not change the fixed limit. Refuse no more than 1% while the server is healthy, and serve at least 105 a second in time while it is slow.
    of: adaptive-limit#preset=uneven&tooSlow=5s
    may: { rule: null, tooSlow: null, windowed: null }
    goals:
      - { show: refusedPercent, atMost: 1 }
      - { show: goodputPerS, atLeast: 105 }
    seeds: 5
    solution: rule=aimd&tooSlow=500ms
    cheat: rule=fixed&limit=40
    hints:
      - Which rule lets you say what counts as slow?
      - Callers wait 800 ms, and few healthy calls take over 400.
    worked: Choose AIMD, and have it back off above about 500 ms. Few healthy calls take that long, and a queue passes it before callers give up. At 5 s it never backs off, and at 100 ms it mistakes ordinary calls for trouble.
  - id: under-the-limit-and-down
    kind: choice
    prompt: Every tenant is under its rate limit, the total rate is as usual, and the workers are full. One tenant’s requests have become ten times slower. What would have protected the others?
    options:
      - text: A limit on each tenant’s requests in flight
        correct: true
        why: Slower requests stay longer, so that tenant reaches its limit at a tenth of the rate.
      - text: A larger burst for the others
        why: Their buckets are refusing nothing. They are waiting in the queue.
      - text: One more bucket, on the total rate
        why: The total rate has not changed, so it would let everything in.
teaching:
  aims:
    - Say whom a shared limit protects, and choose the rate and burst of a bucket for each tenant.
    - Explain why a limit on requests in flight follows cost, and a limit on rate does not.
    - Say what an adaptive limit infers from latency, and when it is wrong.
    - Work out the blast radius of fixed and shuffled shards, and what shuffling needs from clients.
  figures:
    rate-limit-flood: Play it to the end. Ask what Books would see on its own dashboards, and what it could do about it.
    rate-limit-shared: Ask for a show of hands, then play it. Ask what checkout’s latency graph shows. Then choose a bucket each.
    rate-limit-each: Go to a bucket of 1 and then of 1,000, and have the room say why each fails.
    rate-limit-batches: Point out that every bucket has tokens. Collect cures before trying the last two limits.
    adaptive-limit-halved: Play from 0:15, and watch the shaded stretch move in. Press each row in turn. End with a fixed limit of 40.
    adaptive-limit-uneven: Collect guesses first. Count Vegas’s idle workers, then bring the spread down to 0.
    shuffle-shard-pooled: Play it, and ask which good habit spread the poison. Then choose fixed shards.
    shuffle-shard-shuffled: Have someone poison a second customer who shares no worker with the first, and count who is down. Then switch off retries.
  misconceptions:
    - belief: We have a rate limit, so one customer cannot hurt the rest.
      answer: Only if each has its own, and only while their requests cost what you assumed.
    - belief: An adaptive limit needs no tuning.
      answer: Each rule has its own idea of a normal call. With uneven work or a slower machine, some refuse most of what the server could do.
    - belief: Shuffle sharding means that fewer customers notice a fault.
      answer: More of them lose a worker. Fewer lose all their workers, which helps only if clients try the others.
