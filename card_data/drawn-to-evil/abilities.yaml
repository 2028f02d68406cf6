cards:
  # Powers that make a check

  - id: answering-machine
    name: Answering Machine
    kind: ability
    means: clue
    flavour: You have one new message. It is from the mortuary drawer.
    activate:
      text: "Ring the dead. Check Weird. Full: pick 2 questions. Partial: pick 1 and gain a Shock."
      do:
        - check: weird
          full:
            - pick: 2
              from:
                - What did you see last?
                - Who did you let in?
                - What did you hide, and where?
                - Who is there with you?
          partial:
            - pick: 1
              from:
                - What did you see last?
                - Who did you let in?
                - What did you hide, and where?
                - Who is there with you?
            - harm: shock

  - id: curved-needle
    name: Curved Needle
    kind: ability
    flavour: You learnt on upholstery.
    activate:
      text: "Check Reason. Full: one investigator heals an Injury. Partial: they heal it, but get −1 to their next check."
      do:
        - check: reason
          full:
            - anyone:
                - heal: injury
          partial:
            - anyone:
                - heal: injury
                - boost-next: -1

  - id: borrowed-lanyard
    name: Borrowed Lanyard
    kind: ability
    means: clue
    flavour: The photograph looks more like you every week.
    activate:
      text: "Check Passion. Full: you pass for staff. Partial: you pass until someone rings upstairs."
      do:
        - check: passion
          full:
            - story: You pass for staff. Say whose job you have.
          partial:
            - story: You pass for staff, but someone is ringing upstairs.

  - id: road-salt
    name: Road Salt
    kind: ability
    means: ward
    flavour: The council grits one lane all summer.
    activate:
      text: "Check Soul. Full: the line holds; everyone gets +1 to their next check. Partial: it holds while you stay."
      do:
        - check: soul
          full:
            - story: Nothing crosses the line before dawn.
            - everyone:
                - boost-next: 1
          partial:
            - story: The line holds while you stay beside it.

  - id: sledgehammer
    name: Sledgehammer
    kind: ability
    means: clue
    flavour: The plans show a room here.
    activate:
      text: "Go through a wall. Check Might. Full: pick 3 benefits. Partial: pick 1."
      do:
        - check: might
          full:
            - pick: 3
              from:
                - Nothing hears you.
                - The ceiling stays up.
                - You find what was walled in.
                - Nothing can follow you through.
          partial:
            - pick: 1
              from:
                - Nothing hears you.
                - The ceiling stays up.
                - You find what was walled in.
                - Nothing can follow you through.

  - id: scratchcard
    name: Scratchcard
    kind: ability
    flavour: Match three names to win. You were at two of the funerals.
    activate:
      text: "Check the aspect of your choice. Full (4+): heal an Injury or Shock and gain a Bless. Partial (0–3): gain a Bless."
      do:
        - check: any
          full-at: 4
          full:
            - heal: either
            - bless
          partial:
            - bless

  # Powers that change your own check

  - id: caffeine-pills
    name: Caffeine Pills
    kind: ability
    flavour: It is still Tuesday as long as you stay up.
    activate:
      text: +3 to your check. −2 to your next check. Between checks, both fall on the next.
      do:
        - boost: 3
        - boost-next: -2

  - id: blank-cheque
    name: Blank Cheque
    kind: ability
    flavour: It always clears. You have never seen a statement.
    added:
      do:
        - ask: Who signed it, and what did they take as security?
    activate:
      text: +4 to your check. Gain a Shock.
      do:
        - boost: 4
        - harm: shock

  - id: bad-penny
    name: Bad Penny
    kind: ability
    flavour: You have thrown it off two different ferries.
    activate:
      text: +1 to your check. Shuffle this card into your deck.
      do:
        - boost: 1
        - move: this
          to: deck

  - id: gumshield
    name: Gumshield
    kind: ability
    flavour: Bitten through on the left.
    activate:
      text: +1 to your check, and +2 for each Injury drawn so far.
      do:
        - boost: 1
        - boost: 2
          per: injury

  - id: coat-hanger-aerial
    name: Coat-Hanger Aerial
    kind: ability
    flavour: Between two stations, someone is reading out addresses.
    added:
      text: Gain a Shock.
      do:
        - harm: shock
    activate:
      text: Your check uses Weird. +2 to your check.
      do:
        - aspect: weird
        - boost: 2

  - id: elastic-band
    name: Elastic Band
    kind: ability
    flavour: Snap. Name five things in the room. Not that one.
    activate:
      text: Your check uses Soul. Ignore a drawn Shock.
      do:
        - aspect: soul
        - ignore: shock

  - id: correction-fluid
    name: Correction Fluid
    kind: ability
    flavour: Hold the page to the light and it still happened.
    activate:
      text: Ignore a drawn Base card. Gain a Shock.
      do:
        - ignore: base
        - harm: shock

  - id: rope-ladder
    name: Rope Ladder
    kind: ability
    flavour: You packed thirty rungs. That was the fortieth.
    activate:
      text: Draw 2 cards.
      do:
        - draw: 2

  # Powers that tend a deck

  - id: peephole
    name: Peephole
    kind: ability
    flavour: Dark. Then the dark blinks.
    activate:
      text: Look at the top 3 cards of your deck and discard any of them.
      do:
        - look: 3
          then: sift

  - id: egg-timer
    name: Egg Timer
    kind: ability
    flavour: The same three minutes, as often as you can stand them.
    activate:
      text: Shuffle your discard into your deck. +1 to your check.
      do:
        - reshuffle
        - boost: 1

  - id: cloakroom-ticket
    name: Cloakroom Ticket
    kind: ability
    flavour: The club burnt down in 1998. They still have your coat.
    activate:
      text: Move any card from your discard to the top of your deck.
      do:
        - move: any
          from: discard
          to: top

  - id: chest-freezer
    name: Chest Freezer
    kind: ability
    flavour: It will keep.
    activate:
      text: One investigator moves 2 Skulls from their deck to their discard.
      do:
        - anyone:
            - move: skull
              from: deck
              to: discard
            - move: skull
              from: deck
              to: discard

  - id: stone-in-the-shoe
    name: Stone in the Shoe
    kind: ability
    flavour: You put it there each morning. So far, nobody else has died.
    added:
      text: Remove a Pleasure.
      do:
        - remove: pleasure
    activate:
      text: Gain a Bless.
      do:
        - bless

  - id: unsent-letter
    name: Unsent Letter
    kind: ability
    flavour: You never posted it. The reply came on Friday.
    activate:
      text: Heal a Shock.
      do:
        - heal: shock
        - ask: Who is it to, and what do you admit in the line you add?

  # Powers that reach other investigators

  - id: jump-leads
    name: Jump Leads
    kind: ability
    flavour: Red to the living. Black to anything earthed.
    activate:
      text: An ally gets +3 to their check. −1 to your next check.
      do:
        - ally:
            - boost: 3
        - boost-next: -1

  - id: earpiece
    name: Earpiece
    kind: ability
    flavour: Do just as I say. If I say it twice, that is not me.
    activate:
      text: An ally’s check uses Reason, and they get +1 to it.
      do:
        - ally:
            - aspect: reason
            - boost: 1

  - id: tartan-flask
    name: Tartan Flask
    kind: ability
    flavour: Four sugars. Drink it, and don’t look at the car.
    activate:
      text: "Choose: an ally heals a Shock, or everyone gets +1 to their next check."
      do:
        - choose:
            - label: An ally heals a Shock
              do:
                - ally:
                    - heal: shock
            - label: Everyone gets +1 to their next check
              do:
                - everyone:
                    - boost-next: 1

  - id: name-badge
    name: Name Badge
    kind: ability
    flavour: Read it out until they answer to it.
    activate:
      text: An ally moves their Role from their discard to their tableau, and ignores a drawn Shock.
      do:
        - ally:
            - move: role
              from: discard
              to: tableau
            - ignore: shock

  - id: blood-bag
    name: Blood Bag
    kind: ability
    flavour: Yours matches everyone. The lab asked you not to come back.
    activate:
      text: Gain an Injury. An ally heals an Injury and a Shock.
      do:
        - harm: injury
        - ally:
            - heal: injury
            - heal: shock

  - id: wax-doll
    name: Wax Doll
    kind: ability
    flavour: You only needed a little of their hair.
    activate:
      text: Heal an Injury. An ally gains an Injury and a Bless.
      do:
        - heal: injury
        - ally:
            - harm: injury
            - bless

  - id: fire-alarm
    name: Fire Alarm
    kind: ability
    means: rescue
    flavour: Count who comes out. Then count who was in.
    activate:
      text: Everyone draws a card.
      do:
        - everyone:
            - draw: 1
        - story: The building empties. The Game Master says who stays inside.

  - id: signal-flare
    name: Signal Flare
    kind: ability
    flavour: For forty seconds you see how many there are.
    activate:
      text: Everyone gets +3 to their check. Remove this card.
      do:
        - everyone:
            - boost: 3
        - remove: this

  # Powers that open up the story

  - id: baby-monitor
    name: Baby Monitor
    kind: ability
    means: hint
    flavour: Someone is singing the second verse.
    added:
      do:
        - ask: Whose nursery did it come from?
    activate:
      text: Listen in on a room you have left. Pick 1 question.
      do:
        - pick: 1
          from:
            - Who is in there now?
            - What did they say once I had gone?
            - What is being moved?

  - id: address-book
    name: Address Book
    kind: ability
    flavour: You use pencil now.
    activate:
      text: Call in a favour. +1 to your next check.
      do:
        - ask: Who nearby owes you, and what did you hush up for them?
        - boost-next: 1

  # Gear

  - id: pocket-microscope
    name: Pocket Microscope
    kind: ability
    values: {reason: 2}
    flavour: The mould has streets.

  - id: jar-of-milk-teeth
    name: Jar of Milk Teeth
    kind: ability
    values: {weird: 2}
    flavour: They rattle before bad news.
    added:
      do:
        - ask: Twenty of them are yours. Whose are the rest?

  - id: funeral-suit
    name: Funeral Suit
    kind: ability
    values: {passion: 2}
    flavour: Families assume you knew him, and tell you everything.

  - id: nans-cardigan
    name: Nan’s Cardigan
    kind: ability
    values: {soul: 2}
    flavour: Always warm, as if just taken off.

  - id: bolt-cutters
    name: Bolt Cutters
    kind: ability
    values: {might: 2}
    flavour: Somebody went to the trouble of nine padlocks.

  - id: head-torch
    name: Head Torch
    kind: ability
    values: {reason: 1}
    flavour: You can see ten metres. You can be seen for a mile.
    drawn:
      text: Look at the top card of your deck. You may discard it.
      do:
        - look: 1
          then: sift

  - id: instant-camera
    name: Instant Camera
    kind: ability
    means: foresee
    values: {weird: 1}
    flavour: The film runs about a day fast.
    drawn:
      do:
        - story: The print shows this place tomorrow. The Game Master says what has changed.

  - id: dowsing-rods
    name: Dowsing Rods
    kind: ability
    means: hint-thing
    values: {weird: 1}
    flavour: They have never yet found water.
    drawn:
      text: The rods swing. Pick 1 question.
      do:
        - pick: 1
          from:
            - Which way is the nearest body?
            - Which way is out?

  - id: tin-of-mints
    name: Tin of Mints
    kind: ability
    values: {passion: 1}
    flavour: Offer one. The ones who are people usually take it.
    drawn:
      text: +1 to your next check.
      do:
        - boost-next: 1

  - id: walkie-talkie
    name: Walkie-Talkie
    kind: ability
    values: {passion: 1}
    flavour: Sold as a pair. You have heard three.
    drawn:
      text: An ally gets +1 to their check.
      do:
        - ally:
            - boost: 1

  - id: foil-blanket
    name: Foil Blanket
    kind: ability
    values: {soul: 1}
    flavour: The paramedic said to keep it. She was backing away.
    drawn:
      text: Ignore a drawn Injury.
      do:
        - ignore: injury

  - id: mixtape
    name: Mixtape
    kind: ability
    values: {soul: 1}
    flavour: Side A is who you were. Never play side B.
    drawn:
      text: Move your Role from your discard to your tableau.
      do:
        - move: role
          from: discard
          to: tableau

  - id: nail-gun
    name: Nail Gun
    kind: ability
    values: {might: 1}
    flavour: For doors, lids and, once, a sleeve.
    drawn:
      text: +1 to your check for each Resolve drawn so far.
      do:
        - boost: 1
          per: resolve
