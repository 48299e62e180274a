title: A first week
summary: Self-paced, at ninety minutes a day. A new engineer reads the first three parts and the cases, and holds each idea against your own service.
minutes: 450
selfPaced: true
aims:
  - Find their service's SLO, and say how much of its budget is left.
  - Read a burn-rate page, and say how urgent it is.
  - Trace the timeouts and retries along one real request.
  - Recognise an overload that will not end by itself, and know what ends it.
before:
  - Send the learner this page. Their answers stay on their device, so they should use one browser all week.
  - Name one service for them to study, with access to its dashboards and configuration.
  - Book fifteen minutes with them at the end of each day. It is part of the ninety, and the questions below are for it.
parts:
  - title: Monday. The promise
    minutes: 90
    do: Read, committing to each prediction before you look, and do the exercises. Then find your service's target and list what it depends on.
    read: [counting-nines, making-a-promise]
    show:
      - question: eight-dependencies
      - question: three-bad-releases
    ask:
      - What is our SLI, and where is it counted?
      - Which dependency lacks the extra nine?
  - title: Tuesday. The budget and the timeout
    minutes: 90
    do: Read and do the exercises. Then export a week of your service's requests and errors, and see when the alerts would have fired.
    read: [spending-the-budget, slow-is-worse-than-dead]
    show:
      - question: budget-gone-in
      - question: survive-silence
    open: { title: Try the alerts on your own export., path: /w/backtest/ }
    ask:
      - Would last week have paged anyone? Did it?
      - What happens to our threads if the database takes ten seconds?
  - title: Wednesday. Retries and breakers
    minutes: 90
    do: Read and do the exercises. Then follow one real request down the stack, and write down every layer that retries it.
    read: [asking-again, knowing-when-to-stop]
    show:
      - question: hidden-layers
      - question: tune-the-breaker
    ask:
      - How many attempts can one of our requests become?
      - What does a customer see when each of our breakers is open?
  - title: Thursday. Overload
    minutes: 90
    do: Read the chapter, then treat the case as your own incident and guess before each answer. Find the longest queue in your service.
    read: [busy-and-serving-nobody, order-api]
    show:
      - question: drain-time
      - question: escape-deadline-trap
    ask:
      - Which of our graphs would tell goodput from throughput?
  - title: Friday. On call
    minutes: 90
    do: Finish the reading, then take the drill twice. Send your mentor your result code, with the one change that you would make first.
    read: [stuck-socket, monday-morning]
    show:
      - question: stuck-socket-worst-case
      - question: two-defences
    open: { title: Take the on-call drill., path: /drill/ }
    ask:
      - Which decision in the drill cost the most, and what would have told you sooner?
      - What would you change in our service on Monday, and what would it cost?
misconceptions:
  - belief: The health check is green, so the service is up.
    answer: A health check is one easy request. Count the real ones.
  - belief: A timeout means that the operation did not happen.
    answer: It means that no answer came. The work may be finished, or still running.
  - belief: The CPU is full and there are no errors, so the service is working hard and well.
    answer: It may be answering only callers who have already left. Look at what the callers see.
  - belief: Refusing requests is a failure of the service.
    answer: Past capacity, some requests will be lost either way. Refusing them early saves the rest.
