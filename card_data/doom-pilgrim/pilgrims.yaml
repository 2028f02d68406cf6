pilgrims:
  - id: gravedigger
    name: The Gravedigger
    seen: A gaunt man in a red hood shoulders a spade among gravestones.
    text: >-
      All your work has got up and left. You set out with a spade and a coffin lid, and a cough that
      you had from the customers.
    hint: Die on the road. Most people manage it.
    start:
      - tell: You buried the last pilgrim, and were standing nearest when they cut the straws again.
      - gain: spade
      - gain: coffin-lid
      - catch: grave-cough
    earned:
      - outcome: doomed
  - id: goatherd
    name: The Goatherd
    seen: A woman with two small red horns stands cheek to cheek with a goat.
    text: >-
      When your flock was sent to the left, you went too. You have a goat and a cheese, and horns that
      no sheep will overlook.
    hint: End a journey, well or badly, in the company of the damned.
    start:
      - tell: >-
          The parish would rather have sent somebody else, but it would also rather that you were not
          in the parish.
      - gain: goat
      - gain: cheese
      - curse: goat-mark
      - remember: sided-with-goats
    earned:
      - when: [goat]
  - id: late-lamented
    name: The Late Lamented
    seen: A cross-looking person in a shroud sits up in a coffin, holding a paper with a red seal.
    text: >-
      You were only asleep. You hold a writ that puts off one doom, but you are written down as dead,
      and tidy people will want to put that right.
    hint: Die when the records say that you already have.
    start:
      - tell: >-
          It was a lovely funeral. As you had no further engagements, they thought that you might as
          well go.
      - gain: writ
      - curse: written-dead
    earned:
      - outcome: doomed
        when: [written-dead]
  - id: pardoner
    name: The Pardoner
    seen: A plump, smiling man wears a red halo held up on a stick, above a heap of coins.
    text: >-
      You sold places in Heaven, some of them twice. You have a halo and a heavy purse, which are not
      always safe to carry, and Hell holds your note.
    hint: Die rich.
    start:
      - tell: >-
          Everybody in the parish has bought a pardon from you, and they would like you to go and ask
          about those as well.
      - gain: halo
      - coins: 7
      - curse: owed
      - raise: guilt
    earned:
      - outcome: doomed
        when: [7 coins]
  - id: wilkin
    name: Wilkin
    seen: >-
      A small boy in an iron hat stands in the snow, and a skeleton in a shawl holds him with red
      mittens.
    text: >-
      You did not die in the snow. You have Grandmother, and she has made you wear a hat. But the
      frost had one hand, and you are still afraid of the dark.
    hint: Reach Highbench with somebody who thinks that you are too thin.
    start:
      - tell: >-
          You were two hundred years in the drift, and it kept you nicely. She found you in the thaw,
          and has not let go since.
      - gain: grandmother
      - gain: kettle-hat
      - maim: hand
      - raise: fear
    earned:
      - outcome: survived
        when: [grandmother]
  - id: old-king
    name: The Old King
    seen: A bearded king in a red crown holds a flaming sword upright before a stormy sky.
    text: >-
      The only one who did not resign. You have a crown, a flaming sword and what is left of the
      treasury. Your heart is hard, and the meek are waiting.
    hint: Reach Highbench with a crown, and find out what it is for.
    start:
      - tell: You had the straws brought to you on a cushion, and took the short one by right.
      - gain: king
      - gain: fire-sword
      - coins: 3
      - curse: hard-heart
    earned:
      - ending: proper-authority
