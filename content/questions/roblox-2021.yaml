predictions:
  - id: roblox-more-cores
    kind: choice
    prompt: All 64 cores are busy. You move Consul to machines with 128. What happens to the number of writes that it finishes?
    options:
      - { text: It about doubles., why: 'It would if the writes were independent, and were short only of cores.' }
      - {
          text: It stays the same.,
          why: 'It would if the writes only waited their turn for one thing. Waiting can have a cost of its own.',
        }
      - {
          text: It falls.,
          correct: true,
          why: 'The same cores served everyone an hour ago. The writes are getting in each other’s way, and now there are more of them.',
        }
  - id: roblox-split
    kind: choice
    prompt: On an ordinary day the channel does about a quarter of what it could. How many of the clients must move elsewhere for Consul to get up by itself after the stall?
    options:
      - { text: None, why: 'The spare capacity is there only while few writes are in progress.' }
      - { text: A third, why: 'The rest still ask for two writes a second, and the pile finishes 1.6.' }
      - { text: Most of them, correct: true, why: 'The load has to be less than the channel can do at its worst.' }
exercises:
  - id: roblox-write-time
    kind: number
    prompt: A server has 64 writes in progress, and finishes 1.6 a second. How long does a write take on average?
    unit: duration
    answer: 40 s
    wrong: [{ answer: 0.625 s, why: 'That is the time between two writes finishing. Each shares it with 63 others.' }]
    hints: ['By Little’s law, the number in progress is the rate times the time.']
    worked: 64 divided by 1.6 a second is 40 seconds.
  - id: roblox-signature
    kind: choice
    prompt: A load test doubles its clients, from 50 to 100, and each waits for its answer before it asks again. Which result points to contention, and not to a plain lack of capacity?
    options:
      - { text: Latency doubles., why: 'A full server does that too: twice as many share the same throughput.' }
      - { text: The CPU reaches 100%., why: 'Useful work and fighting over a lock can both fill a CPU.' }
      - {
          text: 'Responses a second fall, counting the late ones.',
          correct: true,
          why: 'A server that is merely full goes on finishing at its best rate.',
        }
  - id: roblox-keep-streaming
    kind: challenge
    prompt: Streaming must stay on. Make one change, so that Consul recovers by itself within two minutes of the stall.
    of: lab#preset=roblox-2021&view=timeline&duration=210min&without=responses&offer=patient.third.at-5.at-32.at-128&pick=1
    may: { try: null }
    goals: [{ show: recoversAfterS, atMost: 120 }]
    seeds: 3
    solution: try=at-5
    cheat: without=responses.stall
    hints:
      - The channel’s throughput depends on the writes inside it. Those that wait in the queue cost nothing.
      - At how many writes in progress does it finish most?
    worked: Held to five writes at once, the channel stays at its peak of 11 a second however long the queue is, and soon clears it. At 32 it finishes barely the usual three a second, and clients that have failed ask for more. This limit is our idea, and is not in the report.
teaching:
  aims:
    - Tell contention from a lack of capacity, by what happens to throughput.
    - Explain why a larger machine, a restart and a lighter load can all fail on one fault.
    - Treat a failed remedy as evidence.
  figures:
    roblox-saw: Ask for three theories that fit these graphs, and the cheapest test of each.
    roblox-did: Stop at each flag, and ask what that failure rules out.
    roblox-items: Try each amount. Ask why a third is not enough, when the channel is usually three quarters idle.
  misconceptions:
    - belief: Full cores mean that the machine is too small.
      answer: The same machine served everyone an hour before. Its cores are full of writes that obstruct each other.
    - belief: A change that ran well for a day cannot be the cause.
      answer: It can make a failure able to last, and then wait for something else to start it.
