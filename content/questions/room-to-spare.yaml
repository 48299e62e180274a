predictions:
  - id: ninety-five
    kind: choice
    prompt: At 80% busy, a request takes 50 ms on average, waiting included. How long does it take at 95%?
    options:
      - text: About 60 ms
        why: That grows in step with the load. The time grows as the spare capacity shrinks, and that has gone from 20% to 5%.
      - text: About 100 ms
        why: It reaches 100 ms at 90%, when half of the spare capacity has gone. At 95% half has gone again.
      - text: About 200 ms
        correct: true
        why: A quarter of the spare capacity is left, so a request takes four times as long.
  - id: two-choices-gain
    kind: choice
    prompt: Random choice takes about 50 ms, and checking all ten queues takes about 13. What does checking just two give?
    options:
      - text: About 43 ms, a fifth of the gain
        why: The gain is not in proportion to the queues checked. The second look is the one that keeps requests out of long queues.
      - text: About 21 ms, most of the gain
        correct: true
        why: A request joins a long queue only if both draws are long, so long queues almost never form.
      - text: About 13 ms, all of the gain
        why: Both draws are often busy while some other copy is idle.
  - id: fast-failure-share
    kind: choice
    prompt: One copy in ten fails every request at once. Which policy fails the most customers?
    options:
      - text: Random
        why: It is blind, so the broken copy gets its tenth and no more.
      - text: Two choices
        why: It prefers the broken copy whenever it draws it, but it draws it less than one time in five.
      - text: Shortest queue
        correct: true
        why: The broken copy’s queue is always empty, and this policy always finds it.
      - text: All the same, a tenth
        why: Only the policies that ignore load give every copy the same share.
  - id: zone-at-eighty
    kind: choice
    prompt: Three zones are 80% busy, and one is lost. A zone crashes if too many requests pile up in it. What happens in the next half minute?
    options:
      - text: Every request is served, more slowly
        why: Two zones are asked for 120% of what they can finish, so their queues never stop growing.
      - text: About five requests in six are served
        why: That is what two zones could finish, if they refused the rest. These accept everything until they crash.
      - text: The other two zones go down as well
        correct: true
        why: One survivor fills and crashes, which hands the whole load to the other.
exercises:
  - id: busy-for-latency
    kind: number
    prompt: One worker needs 20 ms a request on average, with a spread of 1. How busy can it be before the mean time, waiting included, passes 80 ms?
    unit: '%'
    answer: 75
    wrong:
      - { answer: 25, why: That is the spare capacity that it needs. }
      - { answer: 80, why: There the wait alone is 80 ms. The work comes on top. }
    hints: [Mean time is work ÷ (1 − utilisation).]
    worked: 20 ÷ 80 is a quarter, so a quarter of its time must be spare, and it can be 75% busy.
  - id: copies-for-a-zone
    kind: number
    prompt: The peak is 5,400 requests a second. A copy can finish 100, and keeps its latency promise up to 90% busy. How many copies do you need, spread evenly over four zones, to keep the promise with one zone lost?
    unit: number
    answer: 80
    wrong:
      - { answer: 60, why: That many must be left after the loss. }
      - { answer: 72, why: The survivors would be 100% busy. }
      - { answer: 75, why: 'Adding a quarter is not enough, because you then lose a quarter of the larger number.' }
    hints: [How many copies must be left?, Those are three zones’ worth.]
    worked: 5,400 ÷ 90 is 60 copies, which must fit in three zones. That is 20 a zone, and 80 in all. On an ordinary day the peak shows as 67.5% busy.
  - id: starve-the-sinkhole
    kind: challenge
    prompt: Two copies in ten fail at once, and you cannot take them out. Set the balancer so that no more than 2% of requests fail, and the rest take no more than 25 ms on average.
    of: balancer#broken=2&busy=70&policy=roundRobin
    may: { policy: null, penalty: null }
    goals:
      - { show: failedPercent, atMost: 2 }
      - { show: meanMs, atMost: 25 }
    seeds: 5
    solution: policy=shortest&penalty=1s
    cheat: broken=0
    hints:
      - Which policies take any notice of a penalty?
      - How often do two draws both land on a broken copy?
    worked: Random and round robin ignore load, and fail a fifth whatever the penalty. Two choices cannot get under 4%, the chance that both draws are broken. The shortest queue, which is the worst policy with no penalty, fails under 1% once an error counts for a second.
  - id: faster-and-failing
    kind: choice
    prompt: A deploy reaches one copy in twenty. Errors rise to 20%, latency falls, and the other copies’ processors go quiet. What is the likeliest cause?
    options:
      - text: The new copy fails at once, and the balancer prefers it
        correct: true
        why: One copy has four times its share, so the balancer is choosing it. It looks idle because its errors take no time.
      - text: The new copy is slow
        why: A balancer that looks at load would send a slow copy less, and the others would get busier.
      - text: The fleet is past its knee
        why: Then latency would rise, and the processors would be full.
teaching:
  aims:
    - Work out mean time from utilisation, and say how the spread of the work and the size of the pool move the curve.
    - Compare four balancing policies, with healthy copies and with one that fails fast.
    - Size a fleet to lose a zone, and explain why the capacity must already be running.
  figures:
    utilisation-one: Collect guesses for 95% first. Then play it at 80%, and have the room point out the idle gaps, and the rush under the bracket.
    utilisation-uneven: Ask what the utilisation graph shows as the spread goes from 0 to 3. It does not move.
    utilisation-pool: Step from 1 worker to 64. Ask which of those services would give more warning before it was full.
    balancer-race: Pause anywhere, and count the waiting requests and the idle copies under each policy. Then try 30% busy.
    balancer-sinkhole: Ask for a show of hands, then play it. Ask what the latency alert does. Raise the penalty, then break three copies.
    zones-holds: Have the room work out the load after the loss for two, three and six zones before you move the slider.
    zones-falls: Play it past 1:20, and ask why the fleet is still down with every zone available. Try another run, then let the zones shed load.
  misconceptions:
    - belief: Below 100% busy there is no queue.
      answer: Requests bunch by chance, and idle time cannot be saved for later. One worker at 80% has about three waiting on average.
    - belief: Every service should run at the same utilisation.
      answer: It depends on the size of the pool, the spread of the work, and how much of the fleet can be lost at once.
    - belief: The least loaded copy is the best one to call.
      answer: A copy that fails at once is always the least loaded.
    - belief: We run in three zones, so we can lose one.
      answer: Only if two of them can carry the peak. Above two thirds busy, they cannot.
