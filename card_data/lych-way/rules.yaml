deeds:
  - {id: she-remembers, name: She has remembered how to skip}
  - {id: she-runs, name: She has smelt the sea}
  - {id: reached-once, name: She has reached you, hidden: true}
  - {id: reached-twice, name: She has reached you twice, hidden: true}
  - {id: reached-often, name: She has reached you again and again, hidden: true}
  - {id: knows-thirst, name: You know what she died of, hidden: true}
  - {id: lost-once, name: She has lost the light, hidden: true}
  - {id: wiped-rake, name: You gave up a fleece, hidden: true}
  - {id: weighted-bearer, name: You gave up your mail, hidden: true}

rules:
  - id: she-gains-in-the-dark
    every: 1
    when: [no candle]
    do:
      - lower: paces

  - id: she-hurries
    every: 2
    when: [candle, she-remembers, no she-runs]
    do:
      - lower: paces

  - id: she-will-not-wait
    every: 1
    when: [candle, she-runs]
    do:
      - lower: paces

  - id: she-runs
    every: 38
    when: [no she-runs]
    do:
      - tell: >-
          The wind is from the west, and she has smelt the sea. She always ran the last part of any
          journey. From now on she gains a pace on every path.
      - remember: she-runs

  - id: she-remembers
    every: 17
    when: [no she-remembers]
    do:
      - tell: >-
          You have been on the road too long. Tonight the step behind you changes: she has remembered
          how to skip. From now on she gains a pace on every second path, light or no light.
      - remember: she-remembers

  - id: candle-burns
    every: 2
    when: [candle]
    do:
      - lower: candle

  - id: candle-goes-out
    whenever: [no candle]
    do:
      - if: [she-remembers]
        then:
          - tell: >-
              The flame goes small and blue, and is not there. Behind you the feet pause, and then
              come on faster, by the sound of your breath.
        else:
          - tell: >-
              The wick leans over and drowns. With no light to follow she will follow you, and she
              does that faster.

  - id: fleece-gone
    whenever: [no sheepskin]
    when: [no wiped-rake]
    do:
      - tell: When you dare to look, it is less than it felt. The fleece is in rags, and you leave it on a wall.

  - id: mail-gone
    whenever: [no rusted-mail]
    when: [no weighted-bearer]
    do:
      - tell: >-
          When you dare to look, the mail has had the worst. It drops off you for a mile, ring by
          ring, and you hear her stop for one or two.

  - id: pony-gone
    whenever: [no pony]
    do:
      - tell: All the next day there is a cold place between your shoulders, where the pony kept her nose.

  - id: col-gone
    whenever: [no col]
    do:
      - tell: >-
          Towards evening there is a small sound behind you, and you look to Col’s face to see what it
          was. There is only the hedge.

  - id: she-reaches-you
    whenever: [no paces]
    name: She Reaches You
    seen: A small grey hand slips into a grown one.
    scene: |
      The steps are beside you. You keep your eyes on the road.

      A hand comes up into yours and finds its old place, with the thumb tucked in. It is so cold
      that it feels wet. The nails have grown, and two are missing, from the door.

      She swings your arm a little.
    openings:
      - when: [reached-twice]
        scene: |
          You hardly notice when it happens. You have begun to walk with that hand hanging open.

          There is less of hers than there was. You can feel how it is put together, and you hold it
          as you would a fledgling, so that it will last. She leans her head against your ribs.

          Your heart slows down to keep her company.
      - when: [reached-once]
        scene: |
          This time she takes hold of your coat first, and climbs along it, hand over hand, to your
          sleeve. She has learnt that it does not last.

          Her fingers go between yours and shut. Under the rot there is still the smell of her hair,
          if you breathe in for long enough.
    do:
      - if: [reached-twice]
        then: [{remember: reached-often}]
      - if: [reached-once]
        then: [{remember: reached-twice}]
      - remember: reached-once
    choices:
      - label: Pull free, and run.
        do:
          - if: [reached-often]
            then:
              - tell: >-
                  She has learnt not to let go, and nothing that you can do will open her fingers. In
                  the end you use a stone, on your own wrist. She carries it for miles.
              - maim: hand
            else:
              - if: [reached-twice]
                then:
                  - tell: >-
                      You have to bend the fingers back one at a time, and will not manage it again.
                      You run until you are sick, and find one of them in your cuff.
                  - raise: shame
                else:
                  - tell: >-
                      She holds on, and is dragged a few yards, and you hear her knees on the stones.
                      Then you hear her get up. Her nails have opened your palm.
                  - wound: 1
                    inward: true
          - set: paces
            to: 5
      - label: Walk a little way like that.
        do:
          - if: [reached-often]
            then:
              - tell: >-
                  You shorten your step, and your breath, to match hers. There is no stile on this
                  stretch. It is some time since you needed the next beat.
              - doom: You were seen to go by hand in hand, towards a light in somebody’s window.
                id: kept-her-company
                name: Hand in Hand
            else:
              - if: [reached-twice]
                then:
                  - tell: >-
                      It is so easy to fall into step. You catch yourself about to point out a heron.
                      There is a plank over a ditch, where you must go one by one, and you make it
                      last, and then you run.
                else:
                  - tell: >-
                      You shorten your step. For half a mile you are somebody taking a child home late
                      from a fair. At a stile she has to let go, and you are over it before she can
                      follow, and stand there with your hand still curled.
              - raise: longing
              - set: paces
                to: 4
      - label: Hold on until she has had some warmth.
        do:
          - if: [cold-hand]
            then:
              - tell: >-
                  There is none left in that hand, so she puts hers inside your shirt, and leaves a
                  second print over the heart. Afterwards she dawdles, as she did after meals.
              - curse: cold-hand
            else:
              - if: [reached-twice]
                then:
                  - tell: >-
                      She knows where it is kept now, and draws on it steadily, with little pauses.
                      When she has had enough she drops behind, and you count the white marks.
                else:
                  - tell: >-
                      It goes out of you like water out of a sleeve. Afterwards she dawdles, as she
                      did after meals, and you look at the four small white marks.
              - curse: cold-hand
          - set: paces
            to: 4
      - label: Put the doll in her hand instead.
        spends: [rag-doll]
        do:
          - tell: She stops where she is, to see what it is. You had forgotten that she could be fooled.
          - set: paces
            to: 5

  - id: she-loses-the-light
    whenever: [8 paces]
    name: She Loses Her Way
    seen: A tiny pale figure turns away into fog.
    ambience: wind
    scene: |
      You have been walking well. You have been thinking about nothing, about a gate that wants
      rehanging, and it comes to you that you have been listening to one pair of feet.

      You stand until your blood is quiet. Wind; a beck somewhere. She could be anywhere in Skeld,
      going from light to light, standing outside other people’s doors.

      For as long as it takes to breathe in, you are glad.
    openings:
      - when: [lost-once]
        scene: |
          It has happened again, and this time you knew. You heard the steps thin out behind you, a
          mile ago, and you did not slow down.

          There is fog in the bottom of the dale. Something in it is going round and round a
          sheepfold, feeling for the way that you went.
    do:
      - remember: lost-once
    choices:
      - label: Walk backwards until you hear her.
        do:
          - tell: >-
              It takes two nights, heel first, with your face to Lastholm. You find her by walking
              into her. She has been standing where she last saw you, as you always told her to.
          - detour: 2
            fresh: true
          - set: paces
            to: 3
      - label: Call her by her name.
        do:
          - tell: >-
              It is a common name. From the hill, the wood and the far side of the water, feet of
              several sizes set out towards you. You think that you have kept the right ones.
          - raise: dread
          - remember: spoke-to-her
          - set: paces
            to: 4
      - label: Burn the candle high, on a pole.
        needs: [2 candle]
        do:
          - tell: >-
              You fray the wick and let it gutter. It is nearly dawn when you hear the hitch in her
              step, coming down through the bracken in a straight line.
          - lower: candle
            by: 2
          - set: paces
            to: 4
      - label: Send the dog.
        needs: [grim]
        do:
          - tell: He brings her in by the hem, as gently as an egg, and will not take food from you that night.
          - set: paces
            to: 3

remarks:
  - {who: grim, when: [under 3 paces], text: "The dog drops back and walks between you and her. You can hear her hand in his coat."}
  - {who: grim, when: [no candle], text: "In the dark the dog leans against your knee at every turning, and is always right."}
  - {who: grim, when: [3 wounds], text: "The dog smells your wounds, one after another. Then he begins to look at you as he looks at her."}
  - {who: grim, when: [6 paces], text: "The dog sits down in the road with his back to you, and will not come until she is in sight."}
  - {who: col, when: [under 3 paces], text: "Col has stopped blinking. He takes your sleeve, and pulls you on."}
  - {who: col, when: [6 paces], text: "Col is standing on his toes. He holds a finger and thumb close together, to show how small she is."}
  - {who: col, when: [longing], text: "Col smiles at something behind you, and puts his tongue out. He will not show you what she did."}
  - {who: col, when: [2 shame], text: "In the night Col puts his coat over you. In the morning you find that he had put it over her first."}
  - {who: pony, when: [no candle], text: "The pony goes better now that the light is out. She has begun to think that you are going home."}
  - {who: pony, when: [under 3 paces], text: "The pony drops back, and you hear her blow into somebody’s hair, as she did with the trapper boys."}
  - {who: pony, when: [diseases], text: "You fall asleep walking, and wake with your face in the pony’s mane. She has kept to the road."}
  - {when: [2 longing], text: "You catch your chin on your shoulder. You tie your hood so that it will not turn."}
  - {when: [2 dread], text: "You have been counting her steps. Now and then there is one too many."}
  - {when: [2 shame], text: "You come to a stream, and find that you cannot drink in front of her."}
  - {when: [candle, under 2 candle], text: "The candle is the length of your thumb joint. You carry it on a slate."}
  - {when: [legs-lost], text: "You have a hitch in your step now too. For a mile or so, hers and yours keep time."}
  - {when: [eyes-lost], text: "She has moved over to your blind side, where she can come closer."}
  - {when: [hands-lost], text: "To do anything at all you have to put the candle down. Each time, the feet hurry."}
