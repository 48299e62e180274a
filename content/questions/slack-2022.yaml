predictions:
  - id: slack-2022-load
    kind: choice
    prompt: The database went from nearly idle to full in a few minutes. The clients sent no more than usual until their requests began to fail. Where would you look first?
    options:
      - { text: At a surge of users, why: 'The extra requests came after the failures. They are retries.' }
      - {
          text: At whatever usually answers in the database’s place,
          correct: true,
          why: 'The same requests are making many more queries, so something has stopped absorbing them.',
        }
      - {
          text: At the network between the clients and Slack,
          why: 'If requests were being lost on the way in, the database would have less to do.',
        }
  - id: slack-2022-quiet-hour
    kind: choice
    prompt: The same quarter of the cache is emptied in the night, at a tenth of the traffic. What do users see?
    options:
      - { text: Nothing, correct: true, why: 'The misses fit in the database, so each is answered in time and stored.' }
      - {
          text: An outage a tenth as large,
          why: 'Harm does not grow in step with load. Below the database’s capacity there is almost none.',
        }
      - {
          text: 'The same outage, starting later',
          why: 'No queue builds up, and the misses only get fewer as the cache fills.',
        }
exercises:
  - id: slack-2022-misses
    kind: number
    prompt: A cache’s hit rate falls from 99% to 80%. By what factor do the queries behind it grow?
    unit: ×
    answer: 20
    wrong: [{ answer: 1.24, why: That compares the hits. The database sees only the misses. }]
    hints: [What share of lookups misses before and after?]
    worked: Misses go from 1% to 20%, which is twenty times as many.
  - id: slack-2022-limit
    kind: number
    prompt: Each shard can spare 2,000 queries a second. A boot makes 10 lookups, 40% of them miss, and each miss asks all 50 shards. How many boots a second can you let in?
    unit: /s
    answer: 500
    wrong: [{ answer: 25000, why: 'That shares the misses among the shards, but every shard gets every miss.' }]
    hints: [How many queries does one boot send to any one shard?]
    worked: A boot makes 4 misses, and each shard sees all 4. So 2,000 divided by 4 is 500, however many shards there are.
  - id: slack-2022-meantime
    kind: challenge
    prompt: The query and the rollout are as they were, and nobody responds. With one change, serve at least 85% of all requests in time.
    of: lab#preset=slack-2022&view=timeline&duration=40min&without=responses&dashboards=members:hitRate;database:queue&offer=coalesce.longer-life.no-retries.bulkhead&pick=1
    may: { try: null }
    goals: [{ show: sli, atLeast: 85 }]
    seeds: 3
    solution: try=bulkhead
    cheat: without=responses.trouble
    hints:
      [
        Are the first attempts alone more than the database can answer?,
        What did the responders’ limit do to the queues?,
      ]
    worked: The misses are of different entries, so there is little to coalesce, and they were lost before they could expire. First attempts alone are too many. A limit on the costly query keeps the queues short, so connected clients are served and each miss that gets through is stored. It is the responders’ limit, with nobody needed to turn it.
teaching:
  aims:
    - Work out the load behind a cache from its misses and their fan-out.
    - Explain why a limit must be lifted by the hit rate, and not by how quiet the database looks.
  figures:
    slack-2022-saw: Ask which rose first, the database’s load or the clients’ requests.
    slack-2022-did: Stop at 06:29, with the database quiet. Ask who would lift the limit.
    slack-2022-items: Ask which item would still help if the cache nodes crashed at the peak.
  misconceptions:
    - {
        belief: Undoing the change ends the outage.,
        answer: 'The entries are gone, and an overloaded database cannot put them back.',
      }
    - {
        belief: More shards would have helped.,
        answer: 'A query that asks every shard puts the same load on each, however many there are.',
      }
