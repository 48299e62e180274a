predictions:
  - id: dynamodb-left-alone
    kind: choice
    prompt: The network has been healthy for over 20 minutes. If nobody does anything, what will the error rate be at five o’clock?
    options:
      - text: Back to normal, once every server has checked in.
        why: Each checks in every few minutes, so they have all had several turns already.
      - text: About where it is now.
        correct: true
        why: Servers are coming back, and others are dropping out just as fast. Take command, and see whether you can find out why.
      - text: Close to 100%, as the remaining servers are overloaded.
        why: A fair guess, but those that are serving are as quick as ever. Customers’ load is not what takes them out.
  - id: dynamodb-pause-alone
    kind: choice
    prompt: Suppose that you pause the requests for 15 minutes, add no capacity, and then let them all back. What happens?
    options:
      - text: It recovers, since the metadata service starts with nothing to do.
        why: It is idle for only a few seconds. Every server in the fleet is waiting to ask.
      - text: It falls back into the same state.
        correct: true
        why: The pause ends with every server out, and all of them asking.
exercises:
  - id: dynamodb-load
    kind: number
    prompt: Of 1,000 servers, 600 are well and ask every five minutes. The other 400 are out, and ask every 25 seconds. How many requests a second is that?
    unit: /s
    answer: 18
    wrong:
      - { answer: 16, why: 'That is those that are out. The healthy ones still make their routine checks.' }
      - { answer: 3.33, why: 'That is an ordinary day, when all of them ask every five minutes.' }
    hints: [Work out the rate of each group, and add them.]
    worked: 600 ÷ 300 s is 2 a second, and 400 ÷ 25 s is 16. Together that is 18, over five times an ordinary day, from the same fleet.
  - id: dynamodb-sharing
    kind: number
    prompt: An answer needs 3 seconds of one core. A copy shares its 10 cores equally among all the requests that it holds. How many can it hold before such an answer takes longer than 12 seconds?
    unit: number
    answer: 40
    wrong:
      - { answer: 4, why: 'That is for one core, and the copy has ten.' }
    hints: [How many requests can share one core?]
    worked: Four requests on a core take 4 × 3 = 12 seconds each, so ten cores can hold 40. Larger answers are late well before that.
  - id: dynamodb-at-once
    kind: challenge
    prompt: You may add no capacity, and may not change the storage servers. A metadata copy now works on up to 64 requests at once, and refuses the rest. Choose another limit, so that 99% of customers’ requests succeed.
    of: lab#preset=dynamodb-2015&view=timeline&runs=1&duration=1h&without=responses&dashboards=metadata:lapsed&offer=at-once-2.at-once-20.at-once-100.at-once-400
    may: { try: null }
    goals: [{ show: sli, atLeast: 99 }]
    seeds: 3
    solution: try=at-once-20
    cheat: without=responses.fault
    hints:
      - A copy has ten cores. Does it finish more by taking on more?
      - Too low a limit leaves cores idle, and an ordinary day needs over half of them.
    worked: With 20, all ten cores are busy and a typical answer takes 6 seconds, so most are in time. Each one takes a server out of the crowd. A higher limit finishes just as many, too late. With 2, the service cannot keep up with an ordinary day.
teaching:
  aims:
    - Explain how a fleet of fixed size can keep its own control service overloaded.
    - Say why the remedy could not be applied until the load was cut off.
    - Tell an action item that adds margin from one that keeps work useful under overload.
  figures:
    dynamodb-saw: Ask how servers can be idle and failing at the same time.
    dynamodb-did: Stop just before the pause. Ask who would give the order, with nearly half of the requests still succeeding.
    dynamodb-pause: Ask what every server is doing in the last second of the pause.
    dynamodb-items: Try each alone. Ask which will still hold when the answers have doubled again.
  misconceptions:
    - belief: A retry storm needs more and more clients.
      answer: The same thousand servers are enough, if each asks twelve times as often when it is failing.
    - belief: You can always add capacity to an overloaded service.
      answer: Not if adding it takes calls to that service, and they wait with everyone else’s.
