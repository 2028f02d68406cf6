# Change anything, then run “dreadtable pack check” on this folder.
# The copies let five people play with this pack alone. Lower them as you write more.
# A card with no “picture” has pictures/ID.webp, or else pictures/KIND.webp.
cards:
  - id: caretaker
    name: Caretaker
    kind: role
    copies: 5
    flavour: You have a key for that.
    added:
      do:
        - ask: Which door do you keep locked, even from the team?
    activate:
      text: Look at the top two cards of your deck, and put them back in any order.
      do:
        - look: 2
          then: reorder

  - id: night-porter
    name: Night Porter
    kind: background
    copies: 5
    values: {reason: 1, soul: 2}
    added:
      do:
        - ask: Which room did you stop letting?

  - id: light-sleeper
    name: Light Sleeper
    kind: trait
    copies: 5
    values: {weird: 1, passion: 1}
    drawn:
      do:
        - story: You heard it before the others did. Say what.

  - id: crowbar
    name: Crowbar
    kind: ability
    copies: 8
    values: {might: 2}
    flavour: It opens most conversations.

  # An Ability with no values is a power, and waits in the tableau.
  - id: second-wind
    name: Second Wind
    kind: ability
    copies: 8
    activate:
      text: +1 to your check.
      do:
        - boost: 1

  - {id: turned-ankle, name: Turned Ankle, kind: injury, copies: 6, skull: true, values: {might: -2}}
  - {id: the-shakes, name: The Shakes, kind: shock, copies: 6, skull: true, values: {reason: -1, soul: -1}}

  - id: lucky-penny
    name: Lucky Penny
    kind: bless
    copies: 2
    drawn:
      text: +2 to your check.
      do:
        - boost: 2

  - id: risk-it
    name: Risk It
    kind: basic-move
    copies: 2
    picture: pictures/act-under-pressure.webp
    activate:
      text: "Check the aspect that fits. 2 or more: it works. 0 or 1: it works, at a price."
      do:
        - check: any
          full:
            - story: It works.
          partial:
            - story: It works, and the Game Master names the price.
          failure:
            - story: It goes as you feared.

  - id: lend-a-hand
    name: Lend a Hand
    kind: basic-move
    copies: 2
    picture: pictures/help.webp
    help: true
    activate:
      text: "Say how you help. 2 or more: +2 to their check. 0 or 1: +1."
      do:
        - check: any
          full:
            - help: 2
          partial:
            - help: 1

  - id: the-tenant
    name: The Tenant
    kind: evil
    motivation: To keep the rooms that it had before the house was built.
    twist: The investigators are its guarantors.
    weaknesses: [Notice to quit in its own language]

  - {id: the-agent, name: The Agent, kind: minion, impulse: To show somebody round.}
  - {id: the-neighbour, name: The Neighbour, kind: bystander, impulse: To complain about the noise.}
  - {id: top-flat, name: The Top Flat, kind: location, impulse: To have one more room than yesterday., ambience: room}
