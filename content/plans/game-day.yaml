title: A game day
summary: Three and a half hours on call. Teams take command of three real outages, hold a debrief on each, and test its action items.
minutes: 210
aims:
  - Run an incident in roles, and say what an action should do before taking it.
  - Tell a trigger from the loop that keeps a service down after it.
  - Decide when to turn traffic away, and what to watch while letting it back.
  - Test an action item, and say whether it adds margin or removes the loop.
before:
  - Make teams of three or four, each with one laptop and the book saved for offline use. They should have read chapter 7, and none of the outages.
  - Play each drill yourself, and read its outage. A shift takes two to four minutes unpaused, so allow ten for a team that stops to talk.
  - Print a worksheet for each team, on one side of the paper, and hand it out a round at a time. The questions give the cause away.
  - Draw a table on the board, with a row for each team and a column for each round. Scores go there, since a drill played from its address is in no result code.
  - Ask each team to bring the action items of one of its own postmortems.
  - To play an incident of your own, make it a drill in the lab, press Adapt, and put it in place of the third round.
parts:
  - title: Teams and roles
    minutes: 10
    do: Deal the roles, which move one seat to the left after each round. In a team of three, the commander presses the buttons. Say that these are models, and that the real responders had neither the buttons nor the hindsight.
    points:
      - The commander decides, and first says what the action should do.
      - The operator presses the buttons, and pauses when anyone asks.
      - The lookout reads the dashboards aloud, and offers no cause.
      - The scribe writes down each decision, and what followed.
  - title: A practice shift
    minutes: 15
    do: Teams play the shop’s first shift, to learn the controls and their roles. Point out that actions go out one at a time, so a wrong guess holds up the right one. It is not scored.
    open: { title: Open the on-call drill., path: /drill/ }
    ask:
      - Did you say what you expected to see before you acted?
  - title: Round one
    minutes: 15
    do: Allow four minutes for the briefing and the actions, and then one shift. Give no hints. Write each team’s share of the budget on the board.
    show:
      - drill: canva-2024
  - title: The first debrief
    minutes: 12
    do: Two scribes read their logs, the lowest score last. Ask what made each decision sensible at the time. Then step through what the real responders did.
    show:
      - figure: canva-did
    ask:
      - What was the trigger, and when did it end?
      - What kept the site down after that, and which graph showed it?
  - title: Test Canva’s action items
    minutes: 18
    do: Each team backs one item before you try them. Switch on the longer herd and try them again. Leave eight minutes for the challenge.
    show:
      - question: canva-which-item
      - figure: canva-items
      - question: canva-shed-level
    ask:
      - Which items add margin, and which removes the loop?
  - title: Break
    minutes: 10
    do: Teams may replay the round. Only the first shift counts.
  - title: Round two
    minutes: 15
    do: Move the roles on. Before each action, the commander also says what would make the team undo it.
    show:
      - drill: slack-2022
  - title: The second debrief
    minutes: 12
    do: Ask which teams lifted a limit and had to put it back. So did the real responders. Follow the hit rate through their morning.
    show:
      - figure: slack-2022-did
    ask:
      - Why did stopping the change not end the outage?
      - Which graph says that it is safe to let more clients in?
  - title: Test Slack’s action items
    minutes: 18
    do: Try each item alone, and ask of each what other trigger it would survive. Leave eight minutes for the challenge.
    show:
      - question: slack-2022-quiet-hour
      - figure: slack-2022-items
      - question: slack-2022-meantime
    ask:
      - What does a rollout step that went well prove about the next one?
  - title: Break
    minutes: 10
    do: Add up the board, and ask the team in last place to open the next debrief.
  - title: Round three
    minutes: 15
    do: Move the roles on. Halfway through, stop the room and have each commander hand over to the scribe in three sentences.
    show:
      - drill: dynamodb-2015
  - title: The third debrief
    minutes: 15
    do: Ask what was lost in each handover. Stop the timeline just before the pause, and have a commander make the case for it to the room.
    show:
      - figure: dynamodb-did
      - question: dynamodb-pause-alone
      - figure: dynamodb-pause
    ask:
      - Who in your company may make an outage worse in order to end it?
  - title: Test Amazon’s action items
    minutes: 15
    do: Try each item alone. The challenge is a change that was not on Amazon’s list, and takes about eight minutes.
    show:
      - figure: dynamodb-items
      - question: dynamodb-at-once
    ask:
      - What did the three outages have in common, once their triggers had gone?
  - title: Your own action items
    minutes: 27
    do: Teams sort the items that they brought, for ten minutes. They then try one on the nearest of the lab’s starting points, which is a first look and no model of their system. Keep five minutes for each team to name a test, its owner and its date.
    points:
      - Mark each item. Does it stop one trigger, add margin, or remove the loop?
      - Choose one, and say what result would show that it does not work.
    open: { title: Try it in the lab., path: /w/lab/ }
    ask:
      - Which button did you press today that your own service does not have?
  - title: Hand in
    minutes: 3
    do: Each team pastes a result code into the chat, from the laptop that it answered on. Keep the scribes’ logs for the next game day.
    open: { title: Copy your result code into the chat., path: /progress/ }
misconceptions:
  - belief: Find the change and undo it, and the outage ends.
    answer: In all three, the trigger had gone and the outage went on. Look for what sustains it.
  - belief: If it is overloaded, add capacity.
    answer: New copies may be killed as they arrive, or may need the overloaded service in order to join. Make room first.
  - belief: Turning traffic away makes the outage worse.
    answer: For a while it may. It also lets the work that remains finish in time, which is what ends the loop.
  - belief: We beat the real responders, so they did badly.
    answer: You had the right graphs, a short list of actions and a pause button. They had to find all of that out.
  - belief: An action item is done when it has shipped.
    answer: It is done when the same trouble has been tried again, and a larger one too.
