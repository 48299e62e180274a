predictions:
  - id: hour-to-clear
    kind: choice
    prompt: The consumers stop for an hour, and the workers are normally 80% busy. How long after the consumers return is the backlog gone?
    options:
      - text: About 48 minutes
        why: That is how long the hour’s orders would take if no new ones came. They keep coming.
      - text: About an hour
        why: That needs as much spare capacity as there is load, which is 50% busy.
      - text: About four hours
        correct: true
        why: The backlog is 48 minutes of work, and only a fifth of the workers’ time is free to do it.
  - id: newest-first-clears
    kind: choice
    prompt: What does taking the newest message first change?
    options:
      - text: The backlog clears sooner
        why: The same work is done at the same rate, so the last message is done at the same time.
      - text: It clears no sooner, and far fewer orders are late
        correct: true
        why: New orders no longer wait behind old ones. Only those that were caught in the outage are late.
      - text: Nothing, since some gain just what others lose
        why: That is true of the mean wait. But an order that is already late cannot be late twice, so the count changes.
  - id: more-consumers
    kind: choice
    prompt: There are five times as many consumers, and the same ten workers. A message that is not done within 30 s of being taken is delivered again. What happens to the backlog?
    options:
      - text: It clears much sooner
        why: Twenty consumers already kept every worker busy.
      - text: It clears in the same four hours
        why: It would, if the longer wait for a worker did not outlast the 30 s.
      - text: It never clears
        correct: true
        why: Each message now waits 50 s for its turn, so it is delivered again and done twice.
  - id: restart-or-double
    kind: choice
    prompt: The caches are cold, and the database is overwhelmed. Which brings the shop back?
    options:
      - text: Restarting the shop’s copies
        why: They come back with empty caches, which is how the outage began.
      - text: Doubling the shop’s copies
        why: The copies were not short of anything, and each new one has an empty cache.
      - text: Neither
        correct: true
        why: Neither sends the database any less.
exercises:
  - id: backlog-at-ninety
    kind: number
    prompt: Consumers that are normally 90% busy stop for 20 minutes. When they return, how long does the backlog take to clear?
    unit: duration
    answer: 3 h
    wrong:
      - { answer: 18 min, why: That leaves out the messages that arrive meanwhile. }
      - { answer: 200 min, why: That counts from the start of the outage. }
    hints: [How many minutes of work arrived in the outage?, What share of each minute is spare?]
    worked: The outage leaves 18 minutes of work, and a tenth of each minute is spare. That is 180 minutes.
  - id: most-consumers
    kind: number
    prompt: The database behind a queue can finish 40 messages a second, and the visibility timeout is 30 s. Each consumer holds one message, with no heartbeats. In a backlog, at how many consumers does a typical message begin to be delivered twice?
    unit: number
    answer: 1200
    wrong:
      - { answer: 40, why: 'With that many, each holds its message for one second.' }
    hints: ['In a backlog, every consumer has a message. Use Little’s law.']
    worked: Each holds its message for consumers ÷ 40 seconds, which reaches 30 at 1,200. If the database slows to half its speed, 600 are enough, so leave a wide margin.
  - id: beat-the-ramp
    kind: challenge
    prompt: Draw a plan that brings the shop back, with no more than 4,300 requests unserved from 0:30. It must work on five different runs, which no ramp of equal steps does.
    of: restore#preset=hasty
    may: { steps: null }
    goals:
      - { show: unserved, atMost: 4300 }
      - { show: finalServedPercent, atLeast: 99 }
    seeds: 5
    solution: steps=25;40;65
    cheat: workers=12
    hints:
      - The caches warm quickly at first, so the first step can be a little over a fifth.
      - Make each step about 1.6 times the one before.
    worked: Let in 25%, 40%, 65% and then everyone. Four equal steps are too bold in the middle, and five are too timid at the end, when the hit rate is high and each point of it makes room for much more traffic.
  - id: resolved-too-soon
    kind: choice
    prompt: After an outage, a queue’s depth has been falling steadily for an hour, and the consumers report no errors. What do you need to know before you tell customers that it is over?
    options:
      - text: How old messages are when they are taken
        correct: true
        why: If the oldest go first, a message sent now waits for the whole backlog, however steadily that is falling.
      - text: Whether the dead-letter queue is empty
        why: A message that is only waiting has not failed, so it never gets there.
      - text: Whether the workers are fully busy
        why: They are, and will be until the backlog has gone. That says nothing about the wait.
teaching:
  aims:
    - Work out how long a backlog takes to clear, and say why its age matters more than its depth.
    - Choose between setting old work aside, dropping it and refusing new work.
    - Explain how redelivery keeps a backlog going, and stop it.
    - Plan how far to cut traffic in an outage, and how to let it back.
  figures:
    backlog-hour: Collect guesses first. Then play it, and ask when the incident should have been closed. Add workers one at a time.
    backlog-newest: Switch the order back and forth, and ask why the pile’s outline does not move, and whose orders lie in it. Ask which of the room’s own queues could drop old work.
    backlog-redelivery: Have the room find the number of consumers at which it tips, by Little’s law, before you move the slider.
    restore-open: Ask what the room would try first, and try it. Then ask what each action did to the stream at the database.
    restore-hasty: Let pairs compete for the fewest unserved. Then run the winner’s plan on another run.
  misconceptions:
    - belief: With a queue in front of it, a service can be down without anyone noticing.
      answer: The senders get no errors, but the work is late, and goes on being late for several times as long as the outage.
    - belief: More consumers clear a backlog sooner.
      answer: Only if consumers are what is short. Otherwise each waits longer, and past the visibility timeout the work is done twice.
    - belief: A restart can do no harm.
      answer: It empties the caches that the process holds, and leaves the load as it was.
    - belief: Block everything for long enough, and it is safe to open again.
      answer: A cache warms only on traffic. After a full block it is as cold as before.
