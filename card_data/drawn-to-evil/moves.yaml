cards:
  - id: puzzle-things-out
    name: Puzzle Things Out
    kind: basic-move
    copies: 2
    flavour: When you search the room, the records or your own memory.
    activate:
      text: "Check Reason. 2 or more: ask three questions. 0 or 1: ask one, and the search takes time. −1 or less: you find out the hard way."
      do:
        - check: reason
          full:
            - pick: 3
              from: &deductions
                - What should be here, and is missing?
                - When has this happened before, and to whom?
                - What does it take trouble to avoid?
                - Which thing we were told cannot be true?
                - If the pattern holds, who or where is next?
          partial:
            - pick: 1
              from: *deductions
            - story: It takes longer than you think, and the Game Master says what changed meanwhile.
          failure:
            - story: You work it out one moment after it would have helped.

  - id: deal-with-the-unknown
    name: Deal With the Unknown
    kind: basic-move
    copies: 2
    flavour: When you work a rite, read the unreadable or let something in.
    activate:
      text: "Check Weird. 2 or more: it works; pick two. 0 or 1: it works; pick one, and it leaves a trace on you. −1 or less: the wrong thing answers."
      do:
        - check: weird
          full:
            - pick: 2
              from: &workings
                - You learn one rule it has to obey.
                - You see through its eyes for a breath.
                - One threshold is shut to it until morning.
                - Something dead or absent answers one question.
                - It cannot tell who was meddling.
          partial:
            - pick: 1
              from: *workings
            - story: Say what is different about you afterwards, and who notices first.
          failure:
            - story: Something answers, and it is not what you called.

  - id: read-a-person
    name: Read A Person
    kind: basic-move
    copies: 2
    flavour: When you coax, bluff or bargain, and watch their face as you do.
    activate:
      text: "Check Passion. 2 or more: ask three questions. 0 or 1: ask one, and give something of yourself away. −1 or less: they read you instead."
      do:
        - check: passion
          full:
            - pick: 3
              from: &tells
                - Which part of their story was rehearsed?
                - Who are they covering for?
                - What could I offer that they could not turn down?
                - What did they see and decide to forget?
                - Who will they ring the moment I leave?
          partial:
            - pick: 1
              from: *tells
            - story: Say what you let slip to keep them talking.
          failure:
            - story: They find your sore spot, and press.

  - id: act-under-pressure
    name: Act Under Pressure
    kind: basic-move
    copies: 2
    flavour: When you must run, hide, endure or keep very, very still.
    activate:
      text: "Check Soul. 2 or more: you get through; pick two. 0 or 1: you get through; pick one, and the Game Master names a price. −1 or less: you flinch."
      do:
        - check: soul
          full:
            - pick: 2
              from: &composure
                - You make no sound and leave no trail.
                - You bring someone else through with you.
                - You get one clear look at what is after you.
                - You snatch up something it wanted to keep.
                - You buy everyone a minute to think.
          partial:
            - pick: 1
              from: *composure
            - story: The Game Master names two things you could lose, and you say which goes.
          failure:
            - story: Your nerve holds until the one second that matters.

  - id: take-control
    name: Take Control
    kind: basic-move
    copies: 2
    flavour: When you settle it with a shoulder, a weapon or a threat.
    activate:
      text: "Check Might. 2 or more: you force the matter; pick two. 0 or 1: you force it; pick one, and leave an opening. −1 or less: you are overpowered."
      do:
        - check: might
          full:
            - pick: 2
              from: &leverage
                - You break a part of it that it needs.
                - You pin it, or drive it where you want it.
                - You tear someone or something from its grip.
                - Whoever is watching thinks better of joining in.
                - It forgets the others and comes only for you.
          partial:
            - pick: 1
              from: *leverage
            - story: You overreach, and the Game Master says who or what is left unguarded.
          failure:
            - story: You give it everything you have, and it hands it back.

  - id: help
    name: Help
    kind: basic-move
    copies: 2
    help: true
    flavour: When someone cannot do it alone, and you step in beside them.
    activate:
      text: "Say how you help, and check the aspect that fits. 2 or more: add +2 to their check. 0 or 1: add +1, and share the danger. −1 or less: it turns on you."
      do:
        - check: any
          full:
            - help: 2
          partial:
            - help: 1
            - story: You share the danger, so whatever comes for them can reach you too.
          failure:
            - story: You step in just in time to be in the way.
