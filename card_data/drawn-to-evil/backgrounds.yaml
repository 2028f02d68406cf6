cards:
  - id: crash-examiner
    name: Crash Examiner
    kind: background
    means: hint-thing
    values: {reason: 2, passion: -1, soul: 1, might: 1}
    flavour: The black box ran for six hours after impact.
    added:
      text: Remove a Devotion.
      do:
        - remove: devotion
        - ask: What did you leave out of your last report?
    drawn:
      do:
        - story: One thing here broke before the rest. Say which.

  - id: piano-tuner
    name: Piano Tuner
    kind: background
    means: hint-thing
    values: {reason: 2, weird: 1}
    flavour: Every house has a note. Some have two.
    added:
      text: Remove a Resolve.
      do:
        - remove: resolve
        - ask: What did you find inside the widow’s piano?
    drawn:
      do:
        - story: You hear a sound the others miss. Say where it comes from.

  - id: phone-psychic
    name: Phone Psychic
    kind: background
    means: hint-person
    values: {reason: -1, weird: 2, passion: 2}
    flavour: For entertainment purposes only. Then it wasn’t.
    added:
      text: Remove an Understanding.
      do:
        - remove: understanding
        - ask: What did you make up for a caller that came true?
    drawn:
      do:
        - story: Blurt out a guess about someone here. It is close.

  - id: sleep-lab-subject
    name: Sleep Lab Subject
    kind: background
    means: foresee
    values: {reason: 1, weird: 2, soul: 1, might: -1}
    flavour: They paid for three nights. You woke in March.
    added:
      text: Remove a Rest.
      do:
        - remove: rest
        - ask: What were you doing on the tape they would not show you?
    drawn:
      do:
        - story: You have dreamt this place. Say what is different.

  - id: wedding-singer
    name: Wedding Singer
    kind: background
    means: hint-person
    values: {passion: 2, soul: 1}
    flavour: From the stage you can see who is not blinking.
    added:
      text: Remove a Resolve.
      do:
        - remove: resolve
        - ask: Which guest turned up at every wedding you played?
    drawn:
      do:
        - story: Two people here share a secret. Say what gives them away.

  - id: saturation-diver
    name: Saturation Diver
    kind: background
    means: foresee
    values: {passion: -1, soul: 2, might: 2}
    flavour: Twenty-eight days down, breathing someone else’s air.
    added:
      text: Remove a Pleasure.
      do:
        - remove: pleasure
        - ask: Who knocked on the outside of the diving bell?
    drawn:
      do:
        - story: Your ears pop. Say what has just opened or shut.

  - id: bailiff
    name: Bailiff
    kind: background
    means: hint-thing
    values: {reason: 1, weird: -1, passion: 1, might: 2}
    flavour: You take the television last. It keeps them calm.
    added:
      text: Remove a Devotion.
      do:
        - remove: devotion
        - ask: What did a family beg you to take away?
    drawn:
      do:
        - story: Something here is worth too much for this place. Say what.

  - id: embalmer
    name: Embalmer
    kind: background
    means: hint-thing
    values: {reason: 1, weird: 1, soul: 1}
    flavour: You tie their shoelaces together. It is only a habit.
    added:
      text: Remove a Pleasure.
      do:
        - remove: pleasure
        - ask: Who did you prepare for burial and later see on a bus?
    drawn:
      do:
        - story: You catch a smell from work. Say who or what it clings to.

  - id: child-preacher
    name: Child Preacher
    kind: background
    means: hint-person
    values: {weird: 2, passion: 1}
    flavour: The little white suit still comes in the post each Easter.
    added:
      text: Remove a Devotion.
      do:
        - remove: devotion
        - ask: What happened to the one person you really healed?
    drawn:
      do:
        - story: A stranger remembers you from the tent. Say what they want.

  - id: beekeeper
    name: Beekeeper
    kind: background
    means: foresee
    values: {weird: 1, soul: 2}
    flavour: You tell the bees of every death. They already know.
    added:
      text: Remove a Pleasure.
      do:
        - remove: pleasure
        - ask: What shape did your hives build the summer you gave up?
    drawn:
      do:
        - story: The insects here are behaving oddly. Say how.

  - id: fairground-boxer
    name: Fairground Boxer
    kind: background
    means: hint-person
    values: {passion: 1, might: 2}
    flavour: All comers, the sign said. You should have been specific.
    added:
      text: Remove an Understanding.
      do:
        - remove: understanding
        - ask: Who kept getting up, and what were they after?
    drawn:
      do:
        - story: Someone here is hiding a wound. Say how you can tell.

  - id: paparazzo
    name: Paparazzo
    kind: background
    means: hide
    values: {reason: 1, passion: 2, soul: -1, might: 1}
    flavour: Eleven nights in a hedge, and then the curtains opened.
    added:
      text: Remove a Rest.
      do:
        - remove: rest
        - ask: Which picture were you paid never to print?
    drawn:
      do:
        - story: Someone is watching. Say where you would hide if you were them.
