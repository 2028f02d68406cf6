cards:
  - id: cracked-rib
    name: Cracked Rib
    kind: injury
    skull: true
    values: {soul: -1, might: -1}
    flavour: You can breathe or you can keep quiet.
    drawn:
      text: −1 to your next check.
      do:
        - boost-next: -1

  - id: splinted-fingers
    name: Splinted Fingers
    kind: injury
    skull: true
    values: {reason: -1, might: -1}
    flavour: Two lolly sticks and some parcel tape.

  - id: knocked-out-tooth
    name: Knocked-Out Tooth
    kind: injury
    skull: true
    values: {passion: -2}
    flavour: You looked for it. Something had already picked it up.

  - id: eye-patch
    name: Eye Patch
    kind: injury
    skull: true
    values: {reason: -2}
    flavour: Whatever it is, it keeps to your left now.

  - id: soaked-bandage
    name: Soaked Bandage
    kind: injury
    skull: true
    values: {passion: -1, soul: -1}
    flavour: You are very easy to follow.
    drawn:
      text: Shuffle an Injury from your discard into your deck.
      do:
        - move: injury
          from: discard
          to: deck

  - id: arm-in-a-sling
    name: Arm in a Sling
    kind: injury
    skull: true
    values: {weird: -1, might: -1}
    flavour: The torch or the door handle. Not both.
    drawn:
      text: Discard a drawn gear card.
      do:
        - discard: gear

  - id: bite-mark
    name: Bite Mark
    kind: injury
    skull: true
    values: {reason: -1, passion: -1, soul: -1}
    flavour: The nurse counted the teeth, then fetched a colleague.
    drawn:
      do:
        - story: The bite has changed since you last looked. Say how.

  - id: burnt-palm
    name: Burnt Palm
    kind: injury
    skull: true
    values: {weird: -1, soul: -2}
    flavour: You can read the maker’s name, backwards.

  - id: crutch
    name: Crutch
    kind: injury
    skull: true
    values: {might: -2}
    flavour: Step, click. Step, click. Click.

  - id: burst-eardrum
    name: Burst Eardrum
    kind: injury
    skull: true
    values: {weird: -1, passion: -1}
    flavour: Everyone else has turned to look at something.

  - id: rusty-nail
    name: Rusty Nail
    kind: injury
    skull: true
    values: {soul: -1}
    flavour: The red line has reached your knee.
    drawn:
      text: −1 to your check for each Injury drawn so far.
      do:
        - boost: -1
          per: injury

  - id: ice-pack
    name: Ice Pack
    kind: injury
    skull: true
    values: {reason: -1, weird: -1}
    flavour: They keep asking you who the prime minister is.
    drawn:
      text: −1 to your check. Remove this card.
      do:
        - boost: -1
        - remove: this
