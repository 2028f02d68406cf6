cards:
  - id: stuck-record
    name: Stuck Record
    kind: trait
    values: {reason: 2, weird: 2, passion: -1}
    flavour: You just want to go over it one more time.
    added:
      text: Remove a Rest.
      do:
        - remove: rest
        - ask: Which five minutes of your life do you keep replaying?
    drawn:
      text: Move the top card of your discard to the top of your deck.
      do:
        - move: top
          from: discard
          to: top

  - id: clean-slate
    name: Clean Slate
    kind: trait
    values: {reason: -1, passion: 1, soul: 2, might: 1}
    flavour: New town, new haircut, same knock at the door.
    added:
      text: Remove an Understanding.
      do:
        - remove: understanding
        - ask: What was your old name, and who still uses it?
    drawn:
      text: Shuffle your discard into your deck.
      do:
        - reshuffle

  - id: unopened-post
    name: Unopened Post
    kind: trait
    values: {reason: -1, passion: 2, soul: 2}
    flavour: It is not bad news until you read it.
    added:
      text: Remove a Resolve.
      do:
        - remove: resolve
        - ask: Who writes to you every month, and from where?
    drawn:
      text: Move the top card of your deck to your discard.
      do:
        - move: top
          from: deck
          to: discard

  - id: moth-at-the-bulb
    name: Moth at the Bulb
    kind: trait
    values: {weird: 2, passion: 1, soul: -1, might: 1}
    flavour: You only want a closer look.
    added:
      text: Remove a Rest.
      do:
        - remove: rest
        - ask: What were you told not to touch, and what mark did it leave?
    drawn:
      text: Draw a card.
      do:
        - draw: 1

  - id: terrier
    name: Terrier
    kind: trait
    values: {reason: 1, might: 2}
    flavour: The court order says two hundred metres.
    added:
      text: Remove a Pleasure.
      do:
        - remove: pleasure
        - ask: Who are you still looking for after the police gave up?
    drawn:
      text: Move this card to the bottom of your deck.
      do:
        - move: this
          to: bottom

  - id: polished-shoes
    name: Polished Shoes
    kind: trait
    values: {reason: 1, soul: 1, might: 1}
    flavour: Whoever finds you will find you presentable.
    added:
      text: Remove a Devotion.
      do:
        - remove: devotion
        - ask: Which order did you obey that you should have refused?
    drawn:
      text: Move your Role from your deck to your tableau.
      do:
        - move: role
          from: deck
          to: tableau

  - id: sagging-armchair
    name: Sagging Armchair
    kind: trait
    values: {reason: 1, passion: 1, soul: 2, might: -1}
    flavour: Most things go away if you sit very still.
    added:
      text: Remove a Resolve.
      do:
        - remove: resolve
        - ask: What did you hear next door and do nothing about?
    drawn:
      text: Move a Rest from your discard to the top of your deck.
      do:
        - move: rest
          from: discard
          to: top

  - id: magpie
    name: Magpie
    kind: trait
    values: {reason: 2, passion: 1}
    flavour: They were not going to need it.
    added:
      text: Remove a Devotion.
      do:
        - remove: devotion
        - ask: What did you pocket at a deathbed?
    drawn:
      text: Shuffle a gear card from your discard into your deck.
      do:
        - move: gear
          from: discard
          to: deck

  - id: painted-smile
    name: Painted Smile
    kind: trait
    values: {passion: 2, might: 1}
    flavour: Fine, thanks. Fine. And you?
    added:
      text: Remove an Understanding.
      do:
        - remove: understanding
        - ask: What had you just seen when your family photograph was taken?
    drawn:
      text: Move a Shock from your deck to your discard.
      do:
        - move: shock
          from: deck
          to: discard

  - id: muddy-slippers
    name: Muddy Slippers
    kind: trait
    values: {weird: 2, might: 1}
    flavour: You lock the bedroom door. You know where the key is.
    added:
      text: Remove an Understanding.
      do:
        - remove: understanding
        - ask: Where did you keep waking up as a child?
    drawn:
      text: Move a Devotion from your deck to the bottom of it.
      do:
        - move: devotion
          from: deck
          to: bottom

  - id: cold-shower
    name: Cold Shower
    kind: trait
    values: {reason: 1, passion: -1, soul: 1, might: 2}
    flavour: Comfort is how it got in last time.
    added:
      text: Remove a Pleasure.
      do:
        - remove: pleasure
        - ask: What were you celebrating when the call came?
    drawn:
      text: Discard a drawn Pleasure, and draw on.
      do:
        - discard: pleasure

  - id: knotted-hanky
    name: Knotted Hanky
    kind: trait
    values: {reason: 1, weird: 1, passion: 1}
    flavour: Seven knots. You remember tying four.
    added:
      text: Remove a Rest.
      do:
        - remove: rest
        - ask: What did you swear to do every year, and miss once?
    drawn:
      text: Move a power from your discard to the top of your deck.
      do:
        - move: power
          from: discard
          to: top
