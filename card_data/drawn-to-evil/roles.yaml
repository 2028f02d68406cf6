cards:
  - id: getaway-driver
    name: Getaway Driver
    kind: role
    flavour: You have never once switched the engine off.
    names: [Dessa Kowalczyk, Tariq Bellamy, Wanda Achterberg]
    added:
      do:
        - ask: Who did the team leave at the roadside last time?
    activate:
      text: Discard a drawn Stop, and draw on. Gain an Injury.
      do:
        - discard: stop
        - harm: injury

  - id: archivist
    name: Archivist
    kind: role
    flavour: All this has happened before. Box 41.
    names: [Ingrid Osei, Lucian Farrukh, Noriko Tasker]
    added:
      do:
        - ask: Which of the team’s cases have you filed under a false name?
    activate:
      text: Look at the top 5 cards of your deck and reorder them.
      do:
        - look: 5
          then: reorder

  - id: locksmith
    name: Locksmith
    kind: role
    flavour: Lately the bolts are all on the outside.
    names: [Benedikt Oyelaran, Rhona Szabo, Cosmo Haddad]
    added:
      do:
        - ask: What did you open for the team that would not shut again?
    activate:
      text: Your check uses the aspect of your choice. Gain an Injury.
      do:
        - aspect: any
        - harm: injury

  - id: lookout
    name: Lookout
    kind: role
    flavour: Third floor, second window. It has binoculars too.
    names: [Yevgenia Pratt, Kwabena Lisle, Thuy Marchetti]
    added:
      do:
        - ask: What is the team’s signal to run, and who else has learnt it?
    activate:
      text: Everyone looks at the top card of their deck and may discard it.
      do:
        - everyone:
            - look: 1
              then: sift

  - id: stretcher-bearer
    name: Stretcher-Bearer
    kind: role
    flavour: You guess people’s weight as you shake their hands.
    names: [Fergal Dlamini, Farida Colquhoun, Mateus Quill]
    added:
      do:
        - ask: Which hospital will no longer admit the team, and why?
    activate:
      text: One investigator discards a drawn Skull, then draws a card.
      do:
        - anyone:
            - discard: skull
            - draw: 1

  - id: live-bait
    name: Live Bait
    kind: role
    flavour: Stand under the streetlamp and look lost.
    names: [Posy Nakagawa, Dmitri Lovelock, Anjali Crump]
    added:
      do:
        - ask: What came for you on the night the team’s trap failed?
    activate:
      text: Gain an Injury. One investigator ignores 2 drawn cards.
      do:
        - harm: injury
        - anyone:
            - ignore: any
            - ignore: any

  - id: chaplain
    name: Chaplain
    kind: role
    flavour: Something answers. You have stopped asking what.
    names: [Ezekiel Tuiasosopo, Maud Benhaim, Ignacio Threlfall]
    added:
      do:
        - ask: Who founded the team, and why did you bury them twice?
    activate:
      text: One investigator gains a Bless, then draws a card.
      do:
        - anyone:
            - bless
            - draw: 1

  - id: cleaner
    name: Cleaner
    kind: role
    flavour: Cold water first. Hot water sets it.
    names: [Bogdana Finch, Hamid Rasmussen, Lorna Quispe]
    added:
      do:
        - ask: What did the team agree to burn that you took home?
    activate:
      text: Remove a Base card from your discard.
      do:
        - remove: base
          from: discard

  - id: mechanic
    name: Mechanic
    kind: role
    flavour: That knocking is not the engine.
    names: [Gethin Adeyemi, Soo-jin Garrity, Ptolemy Reyes]
    added:
      do:
        - ask: Who owned the team’s van before, and what did they weld shut?
    activate:
      text: Move a power from your discard to your tableau.
      do:
        - move: power
          from: discard
          to: tableau

  - id: dog-handler
    name: Dog Handler
    kind: role
    flavour: She brings back things you buried in other towns.
    names: [Aroha Stannard, Fyodor Nwosu, Marisol Eklund]
    added:
      do:
        - ask: Which room at the team’s base will your dog not enter?
    activate:
      text: Move any card from your deck to the top of it, then draw a card.
      do:
        - move: any
          from: deck
          to: top
        - draw: 1
