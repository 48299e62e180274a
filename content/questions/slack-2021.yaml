predictions:
  - id: slack-2021-shrinks
    kind: choice
    prompt: Before seven, the threads get twice as busy, yet the CPU dips and servers are removed. What would do that?
    options:
      - { text: More traffic, why: 'More requests would use more threads, and more CPU too.' }
      - {
          text: A release that made the code slower,
          why: 'Slower code holds a thread by running, so the CPU would rise with it.',
        }
      - {
          text: Slower answers from something that the servers call,
          correct: true,
          why: 'A thread that waits is busy, and uses no CPU. The autoscaler sees only the second fact, and removes servers.',
        }
  - id: slack-2021-which-item
    kind: choice
    prompt: The network fails in the same way, and more servers are requested at 07:01. Which one change brings service back soonest?
    options:
      - {
          text: The autoscaler never scales down,
          why: 'That saves a few servers. The whole fleet is too small for this network.',
        }
      - {
          text: Unhealthy servers are never replaced,
          why: 'The old servers survive, with every thread full, and the new ones still cannot get in.',
        }
      - {
          text: Provisioning can take a rush,
          correct: true,
          why: 'The servers that were asked for arrive, and there are enough threads to wait in.',
        }
exercises:
  - id: slack-2021-threads
    kind: number
    prompt: A web tier takes 6,000 requests a second, and each server has 100 threads. Lost packets make each request hold its thread for 2 s. How many servers does it take to hold them all?
    unit: number
    answer: 120
    wrong: [{ answer: 12000, why: That is the number of threads. Each server has 100. }]
    hints: ['By Little’s law, the threads in use are the rate times the time.']
    worked: 6,000 a second for 2 s each is 12,000 threads, which is 120 servers with nothing to spare.
  - id: slack-2021-rush
    kind: number
    prompt: Provisioning sets up 20 servers at a time, and each takes 3 minutes. You ask for 1,200 at once. If none gives up, how long until the last is ready?
    unit: duration
    answer: 3 h
    wrong: [{ answer: 1 h, why: 'There are 60 rounds, and each takes 3 minutes.' }]
    hints: [How many rounds of 20 are there?]
    worked: 1,200 servers are 60 rounds of 20, and 60 rounds of 3 minutes are 3 hours.
  - id: slack-2021-unaided
    kind: challenge
    prompt: The network fails again, and this time nobody asks for more servers. With one change made beforehand, still be delivering at least 2 of the 3 messages a second at 07:30.
    of: lab#preset=slack-2021&view=timeline&duration=1h&without=responses&dashboards=web:copies&offer=provisioning.no-shrinking.no-replacing.no-retries.early&pick=1
    may: { try: null }
    goals: [{ show: finalGoodput, atLeast: 2 }]
    seeds: 3
    solution: try=early
    cheat: without=responses.trouble
    hints: [What runs out at 07:00?, Which change needs nothing to work during the outage?]
    worked: The fleet is short of threads, and only more servers bring more. Sixty that are already running need no autoscaler and no provisioning. That is static stability, and for a day that is on the calendar it costs only a day’s servers.
teaching:
  aims:
    - Explain why CPU falls when a dependency slows, and what an autoscaler makes of that.
    - Treat the making of new servers as a service that can be overloaded.
  figures:
    slack-2021-saw: Ask what could raise the busy threads and lower the CPU together.
    slack-2021-did: Stop at 07:30, and ask where the requested servers are.
    slack-2021-items: Have the class rank the four items, then try each alone.
  misconceptions:
    - {
        belief: The autoscaler’s scaling down caused the outage.,
        answer: 'It made things worse. In the model the full fleet goes down too, because it has too few threads for so slow a network.',
      }
    - {
        belief: In the cloud there are always more servers.,
        answer: 'They were created. Each still had to be set up, by a service that was sized for an ordinary day.',
      }
