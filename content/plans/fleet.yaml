title: Half a day on the fleet
summary: A workshop for a team that runs many copies of a service. The book’s fourth part, a real outage to play, and the sums for their own fleet.
minutes: 240
aims:
  - Say how busy a fleet may be, and size it to lose a zone.
  - Set probes and an autoscaler so that they do not turn a burst into an outage.
  - Work out the load behind an empty cache, and how long a backlog takes to clear.
  - Say what a fan-out does to the tail, and whom a rate limit protects.
  - Plan how far to cut traffic in an outage, and how to let it back.
before:
  - Learners should know timeouts, retries and goodput. Teach the ninety minutes first, or ask them to read chapter 7.
  - Ask each team to bring one service’s numbers. They need its copies and zones, its peak load, its probe and autoscaler settings, and its cache’s hit rate.
  - Save the book for offline use on your laptop, and ask learners to save it on theirs. Each pair needs a laptop.
  - Print a worksheet each, and the answer key for yourself.
  - Play the outage once. If you run late, leave out the hedge and the shuffled shards, which saves about twenty minutes.
parts:
  - title: One service, many copies
    minutes: 10
    do: Each team draws its service with the balancer, the copies, the cache and any queue. They write each of the day’s sums on that drawing.
    ask:
      - Which things on your drawing can add, remove or restart a copy without asking anyone?
  - title: Room to spare
    minutes: 30
    do: Take each prediction by a show of hands. Keep the last eight minutes for teams to work out their own load with one zone gone.
    show:
      - question: ninety-five
      - figure: utilisation-one
      - question: fast-failure-share
      - figure: balancer-sinkhole
      - question: zone-at-eighty
      - figure: zones-falls
    ask:
      - How busy are you at the peak, and how busy would you be without your largest zone?
  - title: The machinery fights back
    minutes: 35
    do: Follow one probe through the queue until its copy is killed. Give pairs ten minutes on the challenge, then turn to the autoscaler.
    show:
      - question: burst-with-probes
      - figure: health-checks-loop
      - question: survive-both
      - question: sale-catch-up
      - figure: autoscaler-sale
      - question: slow-database-scaling
      - figure: autoscaler-slow
    ask:
      - How many seconds of slow answers does it take for your liveness probe to kill a copy?
  - title: Break
    minutes: 10
    do: Leave the autoscaler on the screen for anyone who wants to draw their own traffic.
  - title: Take command
    minutes: 20
    do: Pairs read the briefing and play once, pausing as they like. After the debrief, show what the real responders did. They had no dashboards.
    show:
      - drill: slack-2021
      - figure: slack-2021-did
    ask:
      - What creates your servers, and has it ever been asked for the whole fleet at once?
  - title: Borrowed capacity
    minutes: 30
    do: Let the cache fail to refill before you explain it. Work the hit-rate sum on the board, and have each team repeat it with a hit rate of nothing.
    show:
      - question: cold-cache-refills
      - figure: cold-cache-emptied
      - question: hit-rate-slips
      - question: cold-cache-defence
      - figure: cold-cache-limited
      - question: hot-key-queries
      - figure: stampede-hot-key
    ask:
      - With your cache empty, how many times its usual load does your database get? Can it answer that?
  - title: The slowest of a hundred
    minutes: 25
    do: Explain a hedge before its prediction. It is a second copy of a slow call, and the first answer wins. End on the load test that reports no trouble.
    show:
      - question: hundred-servers
      - figure: fan-out-hundred
      - question: hedge-when-busy
      - figure: hedging-busy
      - question: closed-p99
      - figure: load-test-stall
    ask:
      - Does your load test keep sending when the service stops answering?
  - title: Break
    minutes: 10
    do: Collect the largest multiplier behind a cache, and use it when the traffic is let back.
  - title: One bad neighbour
    minutes: 25
    do: Show that one shared bucket protects the server and none of its tenants. Then let someone from the room poison a customer.
    show:
      - question: one-bucket-share
      - figure: rate-limit-shared
      - figure: rate-limit-batches
      - question: shuffled-pairs
      - figure: shuffle-shard-shuffled
    ask:
      - If your largest customer sent ten times as much, who would be refused?
  - title: Getting back up
    minutes: 30
    do: Work the time to clear on the board. Try the room’s first two remedies on the cold shop, then give pairs ten minutes to draw a way back.
    show:
      - question: hour-to-clear
      - figure: backlog-hour
      - question: restart-or-double
      - figure: restore-open
      - figure: restore-hasty
    ask:
      - Where is the switch that turns away nine tenths of your traffic, and who may use it?
  - title: Your own fleet
    minutes: 12
    do: Each team reads out the worst sum on its drawing, and one change that it will make.
    ask:
      - Which would you least like to lose at the peak, a zone, the cache or an hour of your consumers?
      - What will you change first, and how will you test it?
  - title: Hand in
    minutes: 3
    do: Each learner pastes a result code into the chat, from the device that they answered on.
    open: { title: Copy your result code into the chat., path: /progress/ }
misconceptions:
  - belief: We run in three zones, so we can lose one.
    answer: Only if two of them can carry the peak. Above two thirds busy, they cannot.
  - belief: We have an autoscaler, so we need no headroom.
    answer: New copies arrive minutes after the traffic. Until then, the headroom is all that there is.
  - belief: An empty cache is slow for a while, and then warms up.
    answer: Only if the answers come in time to be stored. An overloaded database answers too late.
  - belief: The p99 affects only 1% of customers.
    answer: It affects 1% of calls. A customer whose page makes a hundred meets it more often than not.
  - belief: The incident is over when the fault is mended.
    answer: The backlog is still there, and only spare capacity clears it. At 80% busy, an hour down takes four to make up.
