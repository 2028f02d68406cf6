pilgrims:
  - id: shepherd
    name: The Shepherd
    seen: A weathered face in a sheepskin hood, with snow on the brows.
    text: >-
      You are used to the cold and to being followed. You have a sheepskin and a flail, but all that
      you own is a rushlight, and she was always close at your heel.
    hint: Fail her once.
    start:
      - tell: You have brought in ewes that were deader than this, you tell yourself, and whistle without meaning to.
      - gain: sheepskin
      - gain: flail
      - set: candle
        to: 3
      - set: paces
        to: 3
    earned:
      - outcome: doomed
  - id: dipper
    name: The Dipper
    seen: A woman with a scalded forearm holds a bunch of candles by their wicks.
    text: >-
      You worked a season at the vats. You will not want for light, and you know who it is; and the
      smell of it has made all the dead fond of you.
    hint: Come to grief in the dark.
    start:
      - tell: You took your wages in kind. You did not ask them to leave out the neighbours.
      - set: candle
        to: 9
      - gain: tallow
      - gain: horn-lantern
      - curse: beloved
    earned:
      - outcome: doomed
        when: [no candle]
  - id: leper
    name: The Leper
    seen: A veiled figure holds up a wooden clapper in a bandaged hand.
    text: >-
      The burial service was read over you years ago, and she used to bring your dinner to the wall.
      Few will touch you. You have one hand left.
    hint: End a journey, well or badly, among those whom nobody touches.
    start:
      - tell: She was the only one who never stepped back. You have had time to think about that.
      - gain: unclean
      - gain: vinegar
      - gain: arval-bread
      - maim: hand
    earned:
      - when: [unclean]
  - id: collier
    name: The Collier
    seen: A blackened face with one eye leans against the head of a blindfolded pony.
    text: >-
      You were underground for two of her three days. You have the pony and a knife, and one eye, and
      you have never been able to afford much candle.
    hint: Reach Lastholm.
    start:
      - tell: You drove the nails before your shift, so as not to lose the day.
      - gain: pony
      - gain: peat-knife
      - maim: eye
      - set: candle
        to: 4
      - set: paces
        to: 6
    earned:
      - outcome: survived
  - id: reeve
    name: The Reeve
    seen: A hard, dry face above a collar of mail, with a purse held under the chin.
    text: >-
      It was you who read out the law, and you could make no exception. You have money and mail, and
      have not shed a tear.
    hint: Reach Lastholm at somebody else’s cost.
    start:
      - tell: You had thirty doors nailed before your own. People said that it was only fair, and it was.
      - coins: 9
      - gain: rusted-mail
      - curse: dry-eyed
    earned:
      - ending: room-made
      - ending: the-first-buried
  - id: one-who-looked
    name: The One Who Looked
    seen: A sleepless face is half turned over its shoulder, with a tooth on a thread at the throat. A small pale figure stands far behind.
    text: >-
      You looked round at the first stile. You have her tooth and her doll, and it would take very
      little to make you look again.
    hint: Turn round too soon.
    start:
      - tell: She had put up her arms to be lifted over.
      - gain: milk-tooth
      - gain: rag-doll
      - raise: longing
        by: 2
    earned:
      - doom: longing
