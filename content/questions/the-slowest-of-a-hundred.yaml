predictions:
  - id: hundred-servers
    kind: choice
    prompt: Each of 100 servers is slow on 1% of calls, and the page waits for them all. How many pages are slow?
    options:
      - text: About 1%
        why: That would hold if the servers were all slow at the same moments. Each has its own bad luck, and any one is enough.
      - text: About 10%
        why: Ten servers already give that.
      - text: About 63%
        correct: true
        why: All hundred are quick on only 37% of visits.
      - text: All of them
        why: There is one slow server a visit on average, but some visits get two or three, and over a third get none.
  - id: hedge-price
    kind: choice
    prompt: The p99 is 200 ms. Any call that is still out after 80 ms is sent again. What happens on a quiet fleet?
    options:
      - text: The p99 halves, for about 5% more calls
        correct: true
        why: Only the slowest twentieth are sent again, and most of their second attempts take about 10 ms.
      - text: The p99 halves, for twice the calls
        why: Nineteen calls in twenty are answered before the hedge is due.
      - text: The p99 falls by about 5%, for 5% more calls
        why: The extra calls are not spread evenly. They all go to the tail.
  - id: hedge-when-busy
    kind: choice
    prompt: The fleet is 70% busy, and its servers finish every attempt that they are sent. What does the same hedge do now?
    options:
      - text: It halves the p99, and the fleet is about 74% busy
        why: That assumes that 5% of calls still pass 80 ms. Queueing makes it more, and each hedge adds to the queues.
      - text: It makes little difference
        why: The share of calls that are hedged depends on the load, and the load depends on that share.
      - text: It overloads the fleet
        correct: true
        why: Hedges lengthen the queues until every call is hedged, and twice 70% is more than the fleet can do.
  - id: closed-p99
    kind: choice
    prompt: A request takes 10 ms, but the server is frozen for 5 s of the minute. What p99 do the ten users report?
    options:
      - text: About 10 ms
        correct: true
        why: Only ten requests are caught in the stall, which is under 1% of those sent.
      - text: About 400 ms
        why: That is the stall spread over the minute. A percentile is the time of one real request.
      - text: Nearly 5 s
        why: That is what customers would see. These users stop sending while the server is frozen.
exercises:
  - id: forty-shards
    kind: number
    prompt: A search waits for 40 servers. Each takes over 100 ms on 2% of calls, independently. What share of searches take over 100 ms?
    unit: '%'
    answer: { of: fan-out#count=40&slow=2, show: slowPercent }
    wrong:
      - { answer: 80, why: Adding the chances counts a search twice when two of its servers are slow. }
      - { answer: 44.6, why: That is the share for which every server is quick. }
    hints: [What is the chance that all 40 are quick?]
    worked: All 40 are quick with a chance of 0.98 to the power of 40, which is 44.6%. The other 55.4% are slow.
  - id: users-to-stay-open
    kind: number
    prompt: A recovery test must send 600 requests a second. Each attempt times out after 2 s, and is retried twice at once. How many simulated users does the generator need to keep to its plan when nothing is answered?
    unit: number
    answer: 3600
    wrong:
      - { answer: 1200, why: That allows for one attempt. A user is held through all three. }
      - { answer: 2400, why: Two retries make three attempts. }
    hints: [How long does one request hold its user?, Users in use are the rate multiplied by that time.]
    worked: Three attempts of 2 s hold a user for 6 s, and 600 × 6 is 3,600. With fewer, the generator eases off just when the server is in trouble.
  - id: hedge-at-the-peak
    kind: challenge
    prompt: The fleet is 70% busy, and its servers cannot be made to stop a loser. With no hedging the p99.9 is 500 ms or more. Bring it to 350 ms or less, with a p99 of no more than 250 ms.
    of: hedging#preset=busy
    may: { delay: null, cap: null, throttle: null }
    goals:
      - { show: p999Ms, atMost: 350 }
      - { show: p99Ms, atMost: 250 }
    seeds: 5
    solution: delay=200ms
    cheat: loser=stops
    hints:
      - A cap stops the overload. Which calls use up its allowance?
      - How late must the hedge be, so that a call that is only queueing seldom gets one?
    worked: At 200 ms, under 3% of calls are hedged, which is too few to build a queue, and they are the ones that are really stuck. A cap alone keeps the fleet up, but spends its hedges on calls that were only waiting their turn.
  - id: flat-latency-report
    kind: choice
    prompt: A test with 50 users planned 2,000 requests a second. It reports 1,250 a second, a p99 of 45 ms and no errors. What have you learnt?
    options:
      - text: The service can carry 2,000 a second with a p99 of 45 ms
        why: It was never sent 2,000 a second.
      - text: Something tops out near 1,250 a second, and you have not seen what happens past that
        correct: true
        why: Fifty users at about 40 ms each make 1,250 a second. They were all waiting, so the generator slowed to the server’s pace.
      - text: The service sheds load well
        why: Shedding would show as refusals. The missing requests were never sent.
teaching:
  aims:
    - Work out how often a fan-out is slow, and what partial answers buy.
    - Choose the moment of a hedge, and say when hedging overloads a fleet and what prevents it.
    - Explain what a closed-loop load test misses, and run a recovery test that can fail.
  figures:
    fan-out-hundred: Ask for a show of hands, then play ten visits. Ask which server the stock team should repair.
    fan-out-partial: Step from 0 to 5. Ask which of the room’s own pages could go without an answer.
    hedging-idle: Play the race once, and ask what the first copy does after it has lost. Then drag the hedge from right to left, and read the share sent twice.
    hedging-busy: Ask for a show of hands first. Step from 50% to 70% busy, try the throttle, and only then stop the losers.
    hedging-capped: The call in the race got no hedge. Ask what used up the allowance, then move the hedge later.
    load-test-stall: Collect guesses for the p99. Play through the stall, and compare the two queues.
    load-test-recovery: Have the room work out how many users it takes to fill a second of queue, and then try it.
  misconceptions:
    - belief: The p99 affects only 1% of customers.
      answer: It affects 1% of calls. A customer whose page makes a hundred meets it more often than not.
    - belief: A hedge at the p95 adds 5% to the load.
      answer: Only while that delay is still the p95. When the fleet slows, a fixed delay hedges every call.
    - belief: The client cancels the loser, so it costs nothing.
      answer: The work stops only if the server looks for the cancellation.
    - belief: The load test had no errors, so the service can carry that load.
      answer: Check how much it really sent. A closed loop sends only what the server can finish.
