cards:
  - id: covered-mirror
    name: Covered Mirror
    kind: shock
    skull: true
    values: {weird: 1, passion: -2}
    flavour: You have learnt to do your hair by touch.

  - id: stopped-watch
    name: Stopped Watch
    kind: shock
    skull: true
    values: {reason: -1, weird: 1}
    flavour: It was ten past two. Now it is dark and your sleeves are wet.
    drawn:
      text: Move a power from your tableau to your discard.
      do:
        - move: power
          from: tableau
          to: discard

  - id: night-light
    name: Night Light
    kind: shock
    skull: true
    values: {soul: -2}
    flavour: You carry spare bulbs. You count them in company.

  - id: extra-plate
    name: Extra Plate
    kind: shock
    skull: true
    values: {reason: -1, weird: 1, passion: -1}
    flavour: You keep laying the table for one more. It keeps being used.

  - id: dripping-tap
    name: Dripping Tap
    kind: shock
    skull: true
    values: {weird: 1, soul: -1, might: -1}
    flavour: You had the water cut off on Monday.
    drawn:
      text: Discard a drawn Rest, and draw on.
      do:
        - discard: rest

  - id: wrong-shadow
    name: Wrong Shadow
    kind: shock
    skull: true
    values: {weird: -1, soul: -1}
    flavour: It sits down a moment after you do.
    drawn:
      text: Your check uses Weird.
      do:
        - aspect: weird

  - id: rattling-teacup
    name: Rattling Teacup
    kind: shock
    skull: true
    values: {reason: -1, soul: -1, might: -1}
    flavour: You hold it in both hands. So does someone else.

  - id: scrubbing-brush
    name: Scrubbing Brush
    kind: shock
    skull: true
    values: {passion: -1, might: -1}
    flavour: Nearly off. One more go.
    drawn:
      text: Shuffle this card into your deck.
      do:
        - move: this
          to: deck

  - id: inky-notebook
    name: Inky Notebook
    kind: shock
    skull: true
    values: {reason: -2, weird: 1}
    flavour: Ninety pages in your handwriting, all the same door.

  - id: faceless-portrait
    name: Faceless Portrait
    kind: shock
    skull: true
    values: {weird: 1, passion: -1, soul: -1}
    flavour: You know your mother by her coat.
    drawn:
      do:
        - story: For a moment you do not know someone here. Say who you take them for.

  - id: cracked-wineglass
    name: Cracked Wineglass
    kind: shock
    skull: true
    values: {passion: -1}
    flavour: You wondered who was screaming.
    drawn:
      text: Everyone gets −1 to their check.
      do:
        - everyone:
            - boost: -1

  - id: security-chain
    name: Security Chain
    kind: shock
    skull: true
    values: {weird: 1, might: -2}
    flavour: When it matters, your legs decide to stay indoors.
