predictions:
  - id: aws-left-alone
    kind: choice
    prompt: DynamoDB has been back for 50 minutes. If nobody does anything, what will launches be doing at six?
    options:
      - text: Back to normal. There are many leases to renew, and it takes time.
        why: Then the graph would be climbing. A host is normally checked every few minutes.
      - text: Much as they are now.
        why: The few that succeed are on leases that were won just after the repair, and those will run out too.
      - text: Failing altogether.
        correct: true
        why: No lease is being renewed at all. Take command, and see whether you can find out why.
  - id: aws-half-a-cure
    kind: choice
    prompt: The responders throttled the work and restarted the managers. In our model, which of the two would have brought launches back by six on its own?
    options:
      - text: The throttle
        why: It stops the queue from growing, but each new check still waits behind hours of dead ones.
      - text: The restarts
        why: They empty the queue, but every host is still asking, and fills it again.
      - text: Neither
        correct: true
        why: One deals with what is arriving, and the other with what has already arrived.
exercises:
  - id: aws-drain
    kind: number
    prompt: 36,000 dead checks are waiting. The managers finish 3 a second, and a throttle lets in 2 a second. With no restart, how long until the queue is empty?
    unit: duration
    answer: 10 h
    wrong:
      - {
          answer: 200 min,
          why: 'That would be so if nothing new were let in. Only the spare capacity clears a backlog.',
        }
    hints: [How fast does the queue shrink?]
    worked: It shrinks by 3 − 2 = 1 a second, and 36,000 seconds are 10 hours. Until nearly the end, every check waits longer than its timeout.
  - id: aws-queue-limit
    kind: number
    prompt: A manager has 5 workers, and a check takes 5 seconds on average. Checks time out after 15 seconds, and you want to leave 10 of those for the check itself. How many may wait in its queue?
    unit: number
    answer: 5
    wrong:
      - { answer: 15, why: 'The last of those would start just as its time ran out.' }
      - { answer: 1, why: 'That is for one worker. Five move the queue five times as fast.' }
    hints: [How many checks does the manager finish each second?]
    worked: Five workers finish one check a second, so the 5 seconds that are left for waiting are a queue of 5.
  - id: aws-throttle-level
    kind: challenge
    prompt: It is 04:14, and the managers are about to be restarted. There are 450 hosts, and the managers can finish about 170 checks a minute. Set the throttle so that launches are normal by 05:00.
    of: lab#preset=aws-2025&view=timeline&runs=1&duration=330min&without=throttle&dashboards=managers:queue&offer=let-in-6.let-in-120.let-in-240.let-in-420
    may: { try: null }
    goals: [{ show: wellFromS, atMost: 19800 }]
    seeds: 3
    solution: try=let-in-120
    cheat: without=trouble.responses
    hints:
      - What happens to the queue if the throttle lets in more than the managers can finish?
      - How long would it take to reach every host at the lowest setting?
    worked: At 240 or 420 a minute the queue builds again, and the checks expire as before. At 6 they all succeed, but one turn for each host takes 75 minutes, and leases lapse meanwhile. 120 is under what the managers can do, and over the 90 that an ordinary day needs.
teaching:
  aims:
    - Explain why the repair of a dependency can start an overload.
    - Say why a throttle and a restart each need the other.
    - Design a recovery test that is long enough to find the fault.
  figures:
    aws-saw: Everything that the managers depend on is healthy. Ask which graph the room wants next.
    aws-did: Ask why the queue is empty while DynamoDB is down.
    aws-halves: Try each move alone, and watch the queue before the launches.
    aws-items: Ask which change the room would fund, and then try each.
    aws-checks: Ask what a balancer should conclude when half of its nodes fail their checks together.
  misconceptions:
    - belief: The outage lasted so long because the DNS fault took hours to mend.
      answer: In the model, five minutes without DynamoDB leads to the same collapse.
    - belief: A queue that is shrinking means that customers are getting better service.
      answer: Not until the wait is shorter than the timeout, which may be hours away.
