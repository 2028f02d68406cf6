cards:
  - id: littlebeck-gate
    name: The Watch
    meets: [orphans]
    seen: >-
      A child lost in a man’s helmet stands in a huge gateway, with a halberd and a yellow lantern.
      A bareheaded man faces him from below the road.
    ambience: wind
    scene: |
      The watchman of Littlebeck is seven, and there is nobody in the town much older. He asks your
      name, your parish and your business. Then he asks if you have passed a man with a brown beard,
      who told him to keep the gate until he was relieved.

      A man with a brown beard is standing in the ditch, bareheaded, with frost on his eyes.

      The helmet comes down to the boy’s nose. He has padded it so that it stays there.
    openings:
      - when: [used-orphans after helped-orphans]
        scene: |
          The road brings you round to the gate of Littlebeck. The watchman, who is seven, says that
          they have been told to look out for you, but he cannot see in this helmet, so it is not his
          fault.

          Have you passed a man with a brown beard? He was to keep the gate until that man relieved
          him.

          The man is standing in the ditch, bareheaded, with frost on his eyes.
      - when: [met orphans]
        scene: |
          The road brings you round to the gate of Littlebeck, where the watchman is seven. The other
          children have told him about you, and he has been saving his question: have you passed a man
          with a brown beard, who said to keep the gate until he was relieved?

          The man is standing in the ditch, bareheaded, with frost on his eyes. The helmet comes down
          to the boy’s nose, and he has padded it to stay there.
    last: A long way back a small voice calls the hour, and says that all is well.
    choices:
      - label: Say that you will look out for him.
        do:
          - tell: >-
              “Then you’d better take him this.” He drags a mail shirt out of the lodge, going well
              round the ditch. “He’ll be cold,” he says, and salutes you, and the road seems a
              little safer for being kept.
          - lower: dread
          - gain: rusted-mail
      - label: Pay the toll, and ask for an escort.
        spends: [1 coins]
        do:
          - if: [col or walked backward-boy]
            then:
              - tell: >-
                  He bites the penny, as it should be done, and regrets that there is no man to
                  spare. You are issued with the town’s mail shirt and a watch candle instead.
              - gain: rusted-mail
              - raise: candle
            else:
              - tell: >-
                  He bites the penny, as it should be done, and unlocks the cage. They took up a
                  mute boy last night, Col, for walking backwards. He comes out heels first, finds
                  the place behind you where she is, and falls into step.
              - gain: col
          - remember: helped-orphans
      - label: Tell him who is in the ditch.
        do:
          - tell: >-
              “I know,” he says. “But he hasn’t said.” He has wet himself at his post so often that
              his hose are stiff.
          - choose:
              - label: Go down into the ditch, and say it gruffly.
                do:
                  - tell: >-
                      “Stand down, lad.” He lays the halberd on the ground, and walks towards the
                      voice with his arms up, and you have to be the one who is there. The mail is
                      lying in the lodge afterwards, with his wages, and nobody wants them.
                  - raise: longing
                  - gain: rusted-mail
                  - coins: 2
                  - remember: helped-orphans
              - label: Keep the gate while he sleeps.
                do:
                  - tell: >-
                      He is asleep before you have the halberd. You stand in the lee of the lodge,
                      by the watch fire, with his father in front of you and your daughter coming up
                      behind. Nobody gets in.
                  - lower: paces
                  - lower: any
                  - remember: helped-orphans
      - label: Say that you have come for the tolls.
        do:
          - tell: >-
              He is so glad that somebody has. It is all there, with a notched stick to prove it. He
              asks if he has done it right.
          - coins: 4
          - raise: shame
          - remember: used-orphans

  - id: playing-house
    name: Mother and Father
    meets: [orphans]
    seen: >-
      Children dance in a ring round a dead woman in white, tied to a tall chair. A yellow sun like
      a wheel hangs over them.
    ambience: woods
    scene: |
      Only the children lived at Littlebeck. They have carried Mother out on the green for the air.
      She is tied into her chair with skipping ropes, and has been spooned so much porridge since
      she died that it has come through.

      “We never had to tie her at first,” a girl says. “She missed her own so much that she still
      had the shoes. She only sat down for a minute.”

      They have brought out a second chair. The big ones have sickles, and have moved round between
      you and the road.
    openings:
      - when: [helped-orphans after used-orphans]
        scene: |
          You were good to the children of Littlebeck, and they have talked of nothing else, and made
          you a chair.

          The other chair has Mother in it, tied with skipping ropes, and dead some weeks. “We never
          had to tie her at first,” a girl says. “She missed her own so much that she still had the
          shoes. She only sat down for a minute.”

          The big ones have sickles, and are smiling shyly.
      - when: [met orphans]
        scene: |
          The children of Littlebeck have had a meeting about you. Mother is wearing out. They have
          carried her on to the green, tied into her chair with skipping ropes, so that you can see.

          “We never had to tie her at first. She missed her own so much that she still had the shoes.
          She only sat down for a minute.”

          There is a second chair. The big ones have sickles.
    last: Back at Littlebeck it is bedtime, and they are carrying Mother in.
    choices:
      - label: Sit down for a minute.
        do:
          - if: [2 longing or her-shoes]
            then:
              - tell: >-
                  One climbs into your lap. She is warm, and the right weight, and her hair smells
                  of smoke. You feel the first rope go round your shin, and lift your heel so that
                  they can get it under.
              - doom: >-
                  You were very well looked after, and Annis stood at the edge of the green with the
                  other children who were not picked.
                id: kept-by-littlebeck
                name: Well Looked After
            else:
              - tell: >-
                  You are shown scabs. You hear prayers, and settle who began it. By moonrise there
                  are nineteen asleep against your legs, and the bare feet have come up to the edge
                  of the green.
              - lower: paces
              - choose:
                  - label: Lift them off one by one, and creep away.
                    do:
                      - if: [dry-eyed]
                        then:
                          - tell: >-
                              The last has your sleeve in his mouth. You work it free and give him
                              Mother’s. He is awake, and lets you, and that gets in where you
                              thought nothing could.
                          - raise: shame
                        else:
                          - tell: >-
                              The last has your sleeve in his mouth. You work it free and give him
                              Mother’s. It is easily done, and after it you find that most things
                              would be.
                          - curse: dry-eyed
                      - remember: used-orphans
                  - label: Wake them, and say goodbye properly.
                    do:
                      - tell: >-
                          They are very good about it. They line up to be kissed, and the last in
                          the line bends down as if to do your shoe, and draws her sickle through
                          the cord behind your heel. She cries when you go all the same.
                      - maim: leg
                      - remember: helped-orphans
      - label: Push through them.
        do:
          - if: [flail or grim]
            then:
              - if: [flail]
                then:
                  - tell: >-
                      They see the flail, and put their hands behind their backs. One of them looks
                      almost happy. It is a long time since anybody was going to punish them.
                else:
                  - tell: >-
                      The dog shows one tooth, and they put their hands behind their backs. One of
                      them looks almost happy. It is a long time since anybody was going to punish
                      them.
            else:
              - tell: >-
                  They cut low, as they were shown at harvest, and they are calling you Mam and Dad
                  while they do it. You run a long way.
              - wound: 2
          - raise: paces
      - label: Tell them that they are wicked, and nobody will ever come.
        do:
          - tell: >-
              You know just where to put it, having had one. The sickles go down. They go and stand
              round the dead woman, and one of them lifts her hand and lays it on his head.
          - raise: shame
          - remember: used-orphans
      - label: Give them the bread, and make them wash first.
        spends: [arval-bread]
        do:
          - tell: >-
              They all run for the trough. You leave it on the chair, broken in nineteen, and are
              over the stile before they have finished showing each other their hands.
          - remember: helped-orphans

  - id: small-mass
    name: The Least Mass
    meets: [orphans]
    seen: >-
      Far down a dark nave, a child in a black vestment stands on a stool and lifts a yellow cup
      before a great altar. A white hare sits on the flags, and white moths fly.
    ambience: crypt
    scene: |
      At Littlebeck, where only the children lived, the priest is a girl of ten with the sleeves
      pinned up. She has the tune of the Latin and about nine of the words. Where she cannot
      remember, she says the names of cows.

      The small heads go down at the bell. Whatever is in the cup, a boy with a split lip drinks,
      and wipes his mouth, and it is whole.

      Afterwards she goes into the box, and coughs, to show that she is ready.
    openings:
      - when: [used-orphans after helped-orphans]
        scene: |
          You come into Littlebeck church by the back, but they all know your step. The priest, who
          is ten, stops the mass and prays for you by description.

          Then she goes on, with the tune of the Latin and the names of cows. A boy with a split lip
          drinks from the cup, and it is whole. She goes into the box and coughs. She has left your
          side open.
      - when: [met orphans]
        scene: |
          It is Sunday in Littlebeck, as it is whenever they feel the need. The children you know
          shove up to make room. Their priest is ten, and has the tune of the Latin; where the words
          fail, she says the names of cows.

          A boy with a split lip drinks from the cup, and it is whole. Afterwards she goes into the
          box, and coughs.
    last: You find that you are saying the names of cows, and that it helps.
    choices:
      - label: Kneel at the rail with the rest.
        do:
          - tell: >-
              It is melted snow. She has to stand on her toes, and she says, “Mind, it’s cold,” in the
              voice for the holy words. It goes down through you, and puts out whatever was burning.
          - lower: shame
          - cure: any
          - heal: 2
          - lower: paces
      - label: Go into the box, and tell her about the door.
        gentle: true
        do:
          - tell: >-
              She is quiet for a good while. “I was in the apple loft,” she says. “I could hear Mam
              on the ladder, just standing. What were you doing, when you were just standing?”
          - remember: owned-door
          - choose:
              - label: Say that you were praying for her to live.
                do:
                  - tell: >-
                      “I thought it was that,” she says, and lets out her breath. She lets you finish
                      the cup, and gives you a candle off the altar. You will have to carry what you
                      have told her.
                  - heal: 2
                  - raise: candle
                    by: 2
                  - remember: helped-orphans
              - label: Say that you were listening for it to be over.
                do:
                  - tell: >-
                      “Yes,” she says. She absolves you, in cows, and it takes. She does not come
                      out of the box while you are there, and the feet come up the aisle as you
                      wait.
                  - lower: shame
                  - lift: any
                  - lower: paces
      - label: Put two pennies in the box for a candle.
        spends: [2 coins]
        do:
          - tell: >-
              They are down to five, and she gives you the longest, and the dregs of the cup. She
              asks who it is for, and adds Annis to the cows.
          - raise: candle
            by: 3
          - heal: 1
          - remember: helped-orphans
      - label: Take the altar lights while their heads are down.
        do:
          - tell: >-
              Nobody looks up, because she has not rung the bell. From the porch you hear her going
              on in the dark, a little faster.
          - raise: candle
            by: 4
          - raise: shame
          - remember: used-orphans

  - id: come-out-to-play
    name: Hoodman Blind
    meets: [orphans]
    seen: >-
      A blindfolded child gropes towards you with both hands. Behind, Annis stands in the snow, and
      one crow sits on a post.
    ambience: wind
    scene: |
      “Can she play?”

      They are from Littlebeck, where only the children lived, and they are looking straight past you
      with no more than interest. One of them likes her hat, meaning the knot of the shroud.

      It is hoodman blind. Whoever is caught must be felt all over the face, and named. They are short
      of players, and hold out the rag to you as well. With that on, they point out, you could face
      any way you liked.
    openings:
      - when: [met orphans]
        scene: |
          Some of the Littlebeck children have followed you out along the wall. They saw her last
          time, and have been getting up the courage. “Can she play?”

          It is hoodman blind. Whoever is caught must be felt all over the face, and named. They
          hold out the rag to you as well. With that on, they point out, you could face any way you
          liked.
    last: Behind you the game has begun again, one short.
    choices:
      - label: Tie on the rag.
        do:
          - tell: >-
              They spin you, and scatter, shrieking. One does not scatter. You feel wet linen, and a
              forehead, and then your thumb goes in somewhere up to the joint. “Who is it?” they all
              call. “You have to say!”
          - lower: paces
          - choose:
              - label: Say her name.
                do:
                  - tell: >-
                      The cheek moves under your hand. It is trying to do what it did when she was
                      found. They have to turn you the right way round again, and it takes six of
                      them.
                  - raise: longing
                  - remember: spoke-to-her
                  - remember: helped-orphans
              - label: Say that you do not know.
                do:
                  - tell: >-
                      “Then you have to go on feeling.” You go on. You learn everything that has
                      happened to her since Martinmas, and there is something alive in the ear.
                  - raise: dread
      - label: Let her play, and keep your back turned.
        gentle: true
        do:
          - if: [col]
            then:
              - tell: >-
                  Col plays too, and keeps himself always between her and the little ones. You
                  follow the whole game in his face. She is caught twice, and comes back closer than
                  she went.
              - remember: helped-orphans
            else:
              - tell: >-
                  You hear the hitch in her step go round and round among the others. Then the
                  hoodman says, “Who’s this? Is this hers?” and comes to give you something that has
                  come off. It is a finger, and you have nowhere to put it but your pocket.
              - raise: dread
              - remember: helped-orphans
          - lower: paces
      - label: Say that she is not allowed.
        do:
          - if: [sheepskin]
            then:
              - tell: >-
                  “You never let her do anything.” The snowballs have stones in them, and thud on
                  the fleece. She presses up behind you, out of the way of them.
            else:
              - if: [armour]
                then:
                  - tell: >-
                      “You never let her do anything.” The snowballs have stones in them, and one
                      takes you over the heart. She presses up behind you, out of the way of them.
                else:
                  - tell: >-
                      “You never let her do anything.” The snowballs have stones in them, and one lays
                      your ear open. She presses up behind you, out of the way of them.
              - wound: 1
          - lower: paces
      - label: Give them a penny to keep her a while.
        spends: [1 coins]
        do:
          - tell: >-
              You tell them to hold on tight, whatever she does, and you walk off. They are honest,
              and do. You hear her dragging three of them as far as the beck.
          - raise: paces
            by: 2
          - remember: used-orphans

  - id: she-hums
    name: Humming
    seen: >-
      A gale bends a bed of tall reeds. Annis stands among them, and two crows cling to a dead tree.
    ambience: wind
    scene: |
      The wind backs north over the reeds, and finds a way through her. She begins to stop it with
      her fingers. It is the churning song.

      She does the first line and the second. The third was always yours. She leaves room for it,
      and begins again.
    openings:
      - when: [under 3 paces]
        scene: |
          The wind backs north over the reeds, and finds a way through her. She is so close that you
          feel it come out, on the back of your hand. You can hear her fingers shifting on the
          holes.

          It is the churning song. She does the first line and the second, and leaves room for the
          third, which was always yours. Then she begins again.
      - when: [spoke-to-her after drove-her-back]
        scene: |
          Since you spoke to her she has been trying something, back there, with small wet clicks.
          Now the wind backs north over the reeds and goes in under her ribs, and she has what she
          needed.

          It is the churning song. She does the first line and the second, and leaves room for the
          third, which was always yours.
    last: The wind has dropped, and you go on leaving room for the first two lines.
    choices:
      - label: Sing your line.
        gentle: true
        do:
          - tell: >-
              She comes in on the fourth, dead true, and walks up to be nearer the tune. There are
              eleven verses. In the last, the one who sings the third line turns round and says boo.
          - remember: spoke-to-her
          - lower: paces
          - choose:
              - label: Sing it to the end, and keep your head still.
                do:
                  - tell: >-
                      You have to hold your own jaw. She waits. She does the last line again, in
                      case you missed it.
                  - raise: longing
              - label: Break off at the tenth.
                do:
                  - tell: >-
                      She goes on offering you the place until the wind drops. By then she has worn
                      the holes so large that it is only a kind of lowing, and that is how you will
                      remember the tune.
                  - raise: dread
      - label: Leave the gap empty, and walk.
        do:
          - tell: >-
              She thinks that you cannot hear, and comes closer, and makes another hole to be
              louder. You listen to her do it.
          - raise: dread
          - lower: paces
          - if: [candle, no horn-lantern]
            then:
              - tell: All that while the gale has been eating your candle.
              - lower: candle
      - label: Get down among the reeds, out of the wind.
        do:
          - if: [pony]
            then:
              - tell: >-
                  The pony goes first and breaks a lane. In the lee of it the tune sinks to a
                  breath, and stops, and the feet close up behind you.
            else:
              - if: [armour]
                then:
                  - tell: >-
                      They are frozen, and edged like scythes, and you go through them with your arms
                      over your face. The tune sinks and stops. She has the easier walk, in the lane
                      that you have made.
                else:
                  - tell: >-
                      They are frozen, and edged like scythes, and you go through them with your face.
                      The tune sinks and stops. She has the easier walk, in the lane that you have
                      made.
              - wound: 1
          - lower: paces
      - label: Stop your ears with tallow.
        spends: [tallow]
        do:
          - tell: >-
              It is a great relief. You walk a mile in the sound of your own blood, and when you
              pick it out she is nearer, and has given up.
          - lower: paces

  - id: her-gift
    name: Left on the Path
    seen: >-
      A hand holds a yellow tooth on a dock leaf. Beyond it are a ring of nine pebbles and small
      bare footprints in the snow.
    ambience: silence
    scene: |
      In the road lies a dock leaf, with nine pebbles round it in order of size. She used to leave
      things so on your pillow.

      On the leaf is the tooth that was loose.

      The prints come from ahead of you. Behind you, she is keeping very still.
    openings:
      - when: [milk-tooth]
        scene: |
          In the middle of the road is a dock leaf, with nine pebbles round it in order of size, as
          she used to leave things on your pillow. She has been in front of you, and gone round
          again.

          She must have seen how carefully you keep that tooth. Here is another. This one was not
          loose.
      - when: [drove-her-back after spoke-to-her]
        scene: |
          In the middle of the road is a dock leaf, with nine pebbles round it. She used to leave
          things so on your pillow, when you had been angry and she did not know what for.

          On the leaf is the tooth that was loose. The prints come from ahead of you, and go round
          through the heather to where she is now, keeping very still.
    last: You look at the road ahead more carefully now, in case of leaves.
    choices:
      - label: Wonder aloud who can have left it.
        gentle: true
        do:
          - tell: >-
              That was how it went. You guess the cat, and you guess the bishop. Behind you there is
              a small dry rubbing, and it is her feet, jigging; she never could wait for the third
              guess.
          - gain: milk-tooth
          - remember: spoke-to-her
          - raise: longing
          - lower: paces
      - label: Take it, and leave a penny on the leaf.
        spends: [1 coins]
        do:
          - tell: >-
              You promised her one, in October. You hear her come to the place and stop, and it is a
              long time before she can get it off the ground.
          - gain: milk-tooth
          - raise: paces
      - label: Follow the prints, to see where she has been.
        do:
          - tell: >-
              They go a long way on. At each bad place, a loose plank or a skinned-over ditch, they
              have stopped and trodden all round it. You go by her marks and save half a day. When
              you think of the tooth, it is miles behind.
          - skip: 1
          - lower: dread
      - label: Step over it.
        do:
          - tell: >-
              After a while you hear the pebbles being picked up, one at a time. She is a long way
              back when she has them all, and you find that you can bear it.
          - lower: longing
          - remember: drove-her-back
          - raise: paces
            by: 2

  - id: caught-on-thorn
    name: Snagged
    seen: >-
      A long strip of shroud is stretched taut from a blackthorn to Annis, who leans away from it.
      Yellow lies pooled on the ground beneath.
    ambience: woods
    scene: |
      The steps go on, but come no nearer. Blackthorn creaks, and linen tears, a thread at a time.

      The linen ends, and the tearing goes on.

      You would have to go back heels first, with your eyes shut, and find by touch which parts are
      thorn.
    openings:
      - when: [6 paces]
        scene: |
          It is so far back that you take it for a gate. Then you know it for blackthorn, creaking,
          and linen tearing; and then the linen ends, and the tearing goes on.

          She will not stop walking while you are in front of her. It is a long way to go heels
          first with your eyes shut, and you will have to find by touch which parts are thorn.
    last: There is a thread of her shroud round your button, and you wind it on your finger.
    choices:
      - label: Go back, and unpick her.
        gentle: true
        do:
          - tell: >-
              You do it as you did burrs, saying hold still. All comes free but one long thorn,
              which has gone through her wrist between the bones. She has taken hold of your thumb.
          - lower: paces
          - remember: spoke-to-her
          - choose:
              - label: Draw it with your teeth.
                do:
                  - tell: >-
                      It comes slowly, and a good deal comes after it, and you cannot spit until you
                      have set her down. By night there is a swelling under your jaw.
                  - catch: pest
              - label: Let her hold on while you work it loose.
                do:
                  - if: [cold-hand]
                    then:
                      - tell: >-
                          She finds the old print, and fits her fingers to it, and this time the
                          cold goes all the way up. You are still shaking at noon.
                      - catch: ague
                    else:
                      - tell: >-
                          It takes a quarter of an hour, and she is very brave. Afterwards there are
                          four small white bars across your thumb, and you can hold it in your mouth
                          all night without warming it.
                      - curse: cold-hand
      - label: Reach behind you, and pull.
        do:
          - if: [boat-hook]
            then:
              - tell: >-
                  You get the hook round the bough and bend it until she walks out from under,
                  bringing some of it with her. You hear it sweeping the road, close behind.
            else:
              - tell: >-
                  You get a fistful of sheet and haul, and she comes all at once, against your legs.
                  A thorn that has been through her goes into your palm and snaps. By morning the
                  place smells sweet.
              - catch: wound-rot
          - lower: paces
      - label: Cut away whatever is caught.
        needs: [peat-knife]
        do:
          - tell: >-
              It is made for this sort of thing. You hold the edge well out towards the bush, and
              nearly all that you cut is wood. She follows at your heels, rustling.
          - lower: paces
      - label: Walk on, so that she pulls harder.
        do:
          - if: [beloved]
            then:
              - tell: >-
                  It works. Something gives, like the skin off a fowl, and the steps come on. The
                  dead that always turn to you turn away.
              - raise: shame
            else:
              - tell: >-
                  It works. Something gives, like the skin off a fowl, and the steps come on. What
                  stayed in the bush goes on straining after you, and the dead in the fields turn
                  their heads to see who could be wanted so much.
              - curse: beloved
          - remember: drove-her-back

  - id: her-feet
    name: Her Feet
    seen: >-
      A kneeling woman washes the small grey feet of Annis in a bowl. A white hare sits beside them.
    ambience: woods
    scene: |
      “Who let her come out like that?”

      The woman laid out the dead of this parish when they would lie. She goes past you with a bowl,
      and you hear her knees crack, and water, and grit dropping in it piece by piece.

      “She’s walked the heels off. That’s bone she’s on. Other foot, my pet.” And then, to your
      back: “You’re no better. There’s only the one lot of water.”
    openings:
      - when: [her-shoes]
        scene: |
          “You’ve shoes there, and she’s on the bone.”

          The woman laid out the dead of this parish when they would lie. She goes past you with a
          bowl. You hear her knees crack, and water, and grit dropping in it piece by piece.

          “Other foot, my pet.” And then, to your back: “You’re no better. There’s only the one lot
          of water.”
      - when: [unclean]
        scene: |
          “Put that clapper down. I’ve handled worse than you since breakfast.”

          The woman laid out the dead of this parish when they would lie. She goes past you with a
          bowl, and you hear water, and grit dropping in it piece by piece.

          “She’s walked the heels off. That’s bone she’s on.” And then, to your back: “You’re no
          better. There’s only the one lot of water.”
    last: Her step is softer for the washing, and you have to listen harder.
    choices:
      - label: Be washed after her.
        do:
          - tell: >-
              The water is grey, and so cold that it rings. It takes the feeling out of whatever it
              touches, and the woman closes your cracked heels with the stitch that she uses for
              mouths. Annis is left standing very near.
          - cure: any
          - heal: 2
          - lower: paces
      - label: Ask her to do everything that you left undone.
        do:
          - if: [her-shoes]
            then:
              - tell: >-
                  She combs, and pares, and stops the ears, and binds up your own feet with the ends
                  of the linen. She does not think much of the shoes that you carry, and makes you
                  take a second pair. “There’s only the toes to tie,” she says. “It’s so they know
                  that it’s over. She’d still come on, but it would be in very small steps.”
            else:
              - tell: >-
                  She combs, and pares, and stops the ears, and binds up your own feet with the ends
                  of the linen. She has some shoes by her that would fit, for when you get there.
                  “There’s only the toes to tie,” she says. “It’s so they know that it’s over. She’d
                  still come on, but it would be in very small steps.”
          - heal: 1
          - gain: her-shoes
          - choose:
              - label: Let her tie them.
                do:
                  - tell: >-
                      It is a mile before the thread wears through, and you hear her fall nine
                      times. You had not known how much of your fear was the sound of her walking
                      well.
                  - lower: dread
                  - raise: paces
                  - remember: drove-her-back
              - label: Say that she is to be left loose.
                do:
                  - tell: >-
                      “No, I couldn’t with mine,” the woman says. Annis comes on smelling of soap,
                      as she did on Saturday nights, and much too near. It is something to have had
                      it done properly.
                  - lower: shame
                  - lower: paces
                    by: 2
      - label: Pay for fresh water, and the full office.
        spends: [2 coins]
        do:
          - tell: >-
              She does you on the table, as she knows best, with rosemary, and ties up your jaw from
              habit. It is the cleanest that you will ever be. When you sit up, somebody has come to
              stand at your head, as family should.
          - heal: 2
          - cure: any
          - lower: paces
      - label: Have the shoes put on her.
        spends: [her-shoes]
        do:
          - tell: >-
              You hear the laces drawn. She takes a step, and stops, and takes another, looking at
              them; she comes right up to show you. She has walked out of them within the mile, but
              you had the mile.
          - lower: shame
            by: 2
          - heal: 1
          - lower: paces

  - id: bee-widow
    name: Telling the Bees
    seen: >-
      Straw hives stand in the niches of a wall, each tied with black cloth. A hand holds up a
      yellow honeycomb between two white moths.
    ambience: woods
    scene: |
      The widow has beeswax, which was never anybody. She will not sell it. The bees must be told of
      every death or they leave, and she has run out of voice, so those who want wax must tell their
      own.

      You knock on the straw with a door key, and say who, and how.

      “They know if it’s short,” she whispers. Her eyelids are lumpy with old stings. “It took me
      four goes to tell them about my husband.”
    openings:
      - when: [no candle]
        scene: |
          You find the hives by walking into the sound. A woman whispers that she has beeswax, which
          was never anybody, and that she does not sell it. The bees must be told of every death or
          they leave.

          She puts a door key in your hand. You are to knock on the straw, and say who, and how.
          “They know if it’s short,” she says.
    last: There is wax under your nails, and it smells of a summer when she was alive.
    choices:
      - label: Tell them all of it.
        do:
          - tell: >-
              You say it with your mouth against the straw. At the nails the humming stops, and it
              stays stopped for the three days. Then it takes up again, a tone lower, and the widow
              goes for her knife and cuts you a piece like a loaf. The feet came close to hear.
          - lower: shame
          - raise: candle
            by: 3
          - remember: owned-door
          - lower: paces
      - label: Tell them that she died of the pest.
        do:
          - tell: >-
              It is true as far as it goes. One bee walks out into the frost, and up your sleeve and
              your neck, and stands on your lower lip, waiting for the rest.
          - choose:
              - label: Add that it was thirst.
                do:
                  - if: [knows-thirst]
                    then:
                      - tell: It was bad to be told, and it is worse in your own voice.
                    else:
                      - tell: You had not known that you knew. She was getting better on the second day; you heard her playing.
                  - tell: The bee goes in, and you are given your wax and a comb to eat.
                  - remember: knows-thirst
                  - raise: candle
                    by: 3
                  - heal: 1
                  - remember: owned-door
              - label: Keep your mouth shut.
                do:
                  - tell: >-
                      It stings, and pulls itself in half getting away. Your lip splits like a plum.
                      The widow gives you some scrapings, and says that you might try again on the
                      way back.
                  - wound: 1
                    inward: true
                  - raise: candle
                    by: 2
                  - remember: denied-door
      - label: Tell them about the others that you carry.
        needs: [sin-eater]
        do:
          - tell: >-
              You go from hive to hive with other people’s deaths, and they take them all in. The
              widow hears one that she had been wondering about. She fills your pockets.
          - raise: candle
            by: 3
          - lower: any
      - label: Pay her for the sweepings, and say nothing.
        spends: [1 coins]
        do:
          - tell: >-
              She looks at the penny, and lets you scrape the shelf. There are legs in it. It will
              burn as clean as a church.
          - raise: candle
            by: 2

  - id: poppy-monk
    name: The Infirmarer
    seen: >-
      Tall poppy heads stand against the dusk, with four cowled monks behind them. A hand holds out
      a spoonful of yellow, and a white hare sits among the stalks.
    ambience: woods
    scene: |
      Forty monks are standing among the poppy heads in the garth, and they all look rested.

      “I went round with the spoon the night that the first one sickened,” says the infirmarer. “I
      could not bear for them to be frightened. It turned out to be a quinsy.”

      He has taken your wrist, from habit. There are two doses left in the flask. Two together are
      enough, and he has been keeping them until somebody should come who could tell him whether he
      may.
    openings:
      - when: [unclean]
        scene: |
          The infirmarer takes the clapper out of your hand, and keeps the hand. He would be glad to
          catch something. Behind him forty monks stand in the garth, all looking rested.

          “I went round with the spoon the night that the first one sickened. It turned out to be a
          quinsy.”

          There are two doses left. Two together are enough, and he has been waiting for somebody to
          tell him whether he may.
    last: You think of the spoon, and how easily it would have gone under a door.
    choices:
      - label: Let him work, and give no opinion.
        do:
          - tell: >-
              He is the best that you have ever been touched by, and takes an hour over it. At the
              gate he says that no doubt somebody else will be along.
          - cure: any
          - heal: 2
          - lower: paces
      - label: Ask him for one of the two.
        do:
          - tell: >-
              He understands what that leaves him. He pours it out level, and sees to you, and holds
              the flask to the light for a while. One will only give him a night’s sleep, and then
              there will be the morning.
          - cure: any
          - gain: poppy
          - heal: 1
      - label: Tell him that he may.
        do:
          - tell: >-
              He thanks you, and goes over you first, from scalp to heel. Then he lies down on the
              forty-first bed, and finds that his hand will not bring the spoon to his mouth. It has
              never shaken before.
          - heal: 2
          - choose:
              - label: Hold it for him.
                do:
                  - tell: >-
                      You wipe his chin, and stay until he gets up again and goes out to the others.
                      It was so quiet, and took so little. It was there to be had at Martinmas, a
                      day’s walk from your door. His keys open a cupboard with physic in it, and the
                      alms.
                  - cure: any
                  - coins: 2
              - label: Take the flask away from him.
                do:
                  - tell: >-
                      He follows you as far as the gate on his knees, asking quite reasonably. The
                      forty turn to watch you go, and he gets up and stands with them, to see how it
                      will be.
                  - gain: poppy
                  - gain: poppy
                  - raise: dread
      - label: Give him your own poppy, to make sure.
        spends: [poppy]
        do:
          - tell: >-
              He weeps, and gives you all that he knows, with needle, lancet and salve. He will wait
              until you are out of sight, he says. You walk slowly, to give him the evening.
          - heal: 3
          - cure: any
          - lower: any

  - id: peat-man
    name: The Cutting
    seen: >-
      A leathern man with a rope round his neck lies half out of a cut bank of peat, reaching for a
      noose. Yellow northern lights hang over the moor.
    ambience: marsh
    scene: |
      The ground is giving back even this one, who went in before Christ. He is out to the waist,
      flat and brown as a saddle. It took three things to pay the bog in his day, and he has them
      all: a blow, a cut and a rope.

      The peat-cutter lies in the trench with the other end round his neck. He came to work with a
      tool in his hand, and was taken for one of those who did it.

      His knife stands in the bank. The path goes within arm’s length.
    openings:
      - when: [weapons]
        scene: |
          The ground is giving back even this one, who went in before Christ. He is out to the
          waist, brown as a saddle, with the three things that paid the bog in his day: a blow, a
          cut and a rope.

          A peat-cutter lies in the trench, strangled. He came with a tool in his hand, and was
          taken for one of those who did it. His knife stands in the bank, where the path goes by.

          The flat face has turned towards what you are carrying. The fingers are making a loop.
    last: The brown will not wash out of your cuffs.
    choices:
      - label: Go by the path, and take the knife.
        do:
          - if: [weapons]
            then:
              - tell: >-
                  He feels along your arm to the weapon, and knows it, and has had a long time to
                  think. The rope is plaited sinew and has kept very well.
              - doom: >-
                  You made up the price, and the bog kept you, alone of all the dead in Skeld, with
                  her standing on top.
                id: threefold
                name: The Old Price
            else:
              - tell: >-
                  He feels you over, and finds that you have had none of the three, and begins with
                  a stone. He means nothing by it. You get the knife and are past before he comes to
                  the rope.
              - wound: 1
              - gain: peat-knife
      - label: Wade round by the bog.
        do:
          - if: [pony or boat-hook]
            then:
              - if: [pony]
                then:
                  - tell: >-
                      With the pony trying the ground ahead, you keep to the hags, and are only wet to
                      the knee. She goes straight across, and is some time coming up.
                else:
                  - tell: >-
                      Sounding ahead with the boat hook, you keep to the hags, and are only wet to the
                      knee. She goes straight across, and is some time coming up.
            else:
              - tell: >-
                  You go in to the armpits, and stand on others, layer under layer, all on their way
                  up. You come out with a chill in the marrow. She has to walk along the bottom.
              - catch: ague
          - raise: paces
            by: 2
      - label: Tread him back in.
        do:
          - tell: >-
              He folds like a wet boot. When he is down to the chin the whole moss heaves, and
              retches, and clamps on your arm, and you feel him take hold of it underneath.
          - remember: forced-ground
          - choose:
              - label: Let him have the hand.
                do:
                  - tell: >-
                      He does the three things to it, in order, and it is accepted. For as far as
                      you can see, the ground lies quiet. You take the cutter’s knife to finish the
                      parting.
                  - maim: hand
                  - gain: peat-knife
                  - lower: dread
              - label: Pull until something comes.
                do:
                  - if: [cold-hand]
                    then:
                      - tell: >-
                          His hand comes, like a glove. He has the rope as far as your ear by then,
                          and takes the ear. The bog water gets in where it was.
                      - catch: wound-rot
                    else:
                      - tell: >-
                          His hand comes, like a glove, and stays on your wrist until you peel it.
                          It leaves its print. So does the rope, which he had got as far as your
                          ear.
                      - curse: cold-hand
                  - wound: 1
      - label: Throw three pennies into the trench.
        spends: [3 coins]
        do:
          - tell: >-
              He nicks one, and bends one, and ties a knot round the third. It keeps him until you
              are past with the knife. The bank sighs, and settles an inch.
          - gain: peat-knife
          - remember: eased-ground

  - id: toll-of-skin
    name: The Searchers
    seen: >-
      Two old women with long white rods look you over, and one lifts a spotted arm by the wrist.
      Three crows sit on a beam above them.
    ambience: river
    scene: |
      Two old women keep the bridge, with white wands. They are sworn to search all comers for the
      tokens, at fourpence a find, and it has been a thin month.

      “Arms up, my duck.”

      One has a bodkin, and a little crusted pot that she keeps warm in her bosom. The other has the
      shears. Behind the hut is a man who carried plague vinegar. It drives the tokens inward, they
      say, and they had to go a long way in.
    openings:
      - when: [unclean]
        scene: |
          Two old women keep the bridge, with white wands, a bodkin and a pair of shears. They
          search all comers for the tokens, at fourpence a find.

          They hear your clapper, and their faces fall. They cannot lay a hand on you. But the wands
          are six feet long, and have been sharpened.
      - when: [pest]
        scene: |
          Two old women keep the bridge, with white wands. They are sworn to search all comers for
          the tokens, at fourpence a find, and they have seen from the top of the hill how you carry
          your arm.

          “Oh, you good soul,” says one. The other is wiping the shears. The clerk will not pay on
          their word; he has to be brought the piece.
    last: You walk on with your arms a little out from your sides.
    choices:
      - label: Strip, and be searched.
        do:
          - if: [pest, no unclean]
            then:
              - tell: >-
                  It is a beauty, and they take it out whole, with a good margin, while one kneels
                  on your neck. You had not thought that you could make such a noise. It may have
                  saved your life.
              - wound: 2
                inward: true
              - cure: pest
            else:
              - if: [unclean]
                then:
                  - tell: >-
                      They do it all with the points, from six feet, turning you like meat. The
                      clerk does not pay for lepers, but they like to be thorough.
                  - wound: 1
                    inward: true
                else:
                  - if: [vinegar]
                    then:
                      - tell: >-
                          They go over you twice, and you are clean. Then one of them draws the cork
                          of your bottle, and smells it. “That’s why,” she says. “It’ll be on the
                          liver.” They help you up on to the table.
                      - doom: They found it in the end, or something like it, and she waited at the bridge with her arms up.
                        id: driven-inward
                        name: Driven Inward
                    else:
                      - tell: >-
                          They go over you twice, and you are clean. They look at each other. “We’ve
                          had nothing since Sunday,” says the one with the pot. “You can have it put
                          in, my duck, or we can take something that looks like it.”
                      - choose:
                          - label: Have it put in.
                            do:
                              - tell: >-
                                  It is only a prick. They keep you in the hut until it rises, and
                                  snip it, and are really very kind. They give you a clapper to go
                                  on with, and the feet have come up to the wall.
                              - catch: pest
                              - wound: 1
                                inward: true
                              - gain: unclean
                              - lower: paces
                          - label: Let them take something.
                            do:
                              - tell: >-
                                  An eye, boiled in walnut juice, has passed with that clerk before.
                                  They use the bodkin and a spoon. They give you your penny out of
                                  the fourpence.
                              - maim: eye
                              - coins: 1
      - label: Rush the bridge.
        do:
          - if: [bearer or flail]
            then:
              - tell: >-
                  They see your shoulder go down, and know the look of somebody who will not be
                  stopping. One wand catches you in passing. They keep her a while, but there is
                  nothing left on her to find.
              - wound: 1
            else:
              - tell: >-
                  They have held this bridge against drovers. One wand goes between your knees and
                  the other into your face, and you crawl the rest with the shears going at your
                  back.
              - maim: eye
              - wound: 1
          - raise: paces
      - label: Tell them that the child has the tokens.
        do:
          - tell: >-
              They go by you on either side. She has seven, and they take them all, and she stands
              with her arms up as she was taught. You count the snips, and cannot stop hearing them.
          - raise: shame
          - remember: drove-her-back
          - raise: paces
            by: 2
      - label: Pay them the fourpence yourself.
        spends: [4 coins]
        do:
          - tell: >-
              They count it twice. One of them begins to cry, and says that she used to be a
              midwife.

  - id: wreckers-inn
    name: A Bed
    seen: >-
      An inn’s lamp fills the air with yellow, high over a wet street of leaning gables. Four
      figures stand under it, and a man waits in an open doorway.
    ambience: rain
    scene: |
      “Leave her under the lamp,” the landlord says. “They’re quite happy there. You’ve done enough
      for one day.” Nobody has said that to you before.

      Four dead are under the lamp already, and nobody is at supper. He says that a wool merchant
      was in last night, with a purse that you could hear across the street, and left early. The
      potboy’s boots are much too big.

      Every bed has been scrubbed white, and so has the floor beneath. The floor slopes a little, to
      a hole.
    openings:
      - when: [5 coins]
        scene: |
          “Leave her under the lamp,” the landlord says. “You’ve done enough for one day.” He heard
          you chink on the step, and is giving you the best room. A wool merchant had it last night,
          with just such a purse, and left early. The merchant’s dead wife is still under the lamp.

          The bed has been scrubbed white, and so has the floor. The floor slopes a little, to a
          hole.
    last: You can still smell clean sheets, and it turns your stomach.
    choices:
      - label: Go to bed.
        do:
          - if: [5 coins, no grim]
            then:
              - tell: >-
                  The sheets are warm from the iron. You hear him bar the street door, so that she
                  shall not trouble you, and then come up in his stockings. He waits until you are
                  properly asleep; he is not a cruel man.
              - doom: >-
                  You left early, and she was under the lamp when the Chandlers’ cart came on
                  Friday.
                id: left-early
                name: The Best Room
            else:
              - if: [grim]
                then:
                  - tell: >-
                      You wake to growling. The landlord is standing very still with a mallet, and
                      says that he only came to see to the shutter.
                else:
                  - tell: >-
                      You wake to find him sitting on the bed with a mallet, going through your
                      purse. He sighs. It would hardly pay for the washing.
              - tell: But the Chandlers come on Friday, and he had counted on one more for them.
              - choose:
                  - label: Go through the window.
                    do:
                      - tell: >-
                          It is two floors, on to cobbles. You drag yourself under the lamp and feel
                          along the hems until you come to hers, and she is right behind you all the
                          way out of town.
                      - wound: 2
                      - lower: paces
                  - label: Bring him another to make up the number.
                    do:
                      - tell: >-
                          There is an old man out by the pound, following a daughter who has stopped
                          to sleep. You lead him in by the sleeve. You are given your breakfast, and
                          twopence, and hear her calling for him as you eat it.
                      - raise: shame
                      - coins: 2
                      - remember: dealt-with-chandlers
      - label: Walk on through the rain.
        do:
          - tell: >-
              She will not leave the lamp for anything that you have. You stand at the town’s end in
              the wet until it is put out at dawn, and by then you cannot keep your teeth still.
          - if: [sheepskin]
            then:
              - tell: The fleece keeps it off your chest, at least.
            else:
              - catch: ague
          - raise: paces
          - if: [candle, no horn-lantern]
            then:
              - tell: The rain has been at the wick, and you must cut it well down.
              - lower: candle
      - label: Climb the bracket, and put out the lamp.
        do:
          - tell: >-
              The hot fat comes down your arm, and the landlord comes out with the mallet. But the
              dead are wandering off his step in all directions, and the Chandlers’ cart, that calls
              for them on Fridays, will go back empty.
          - wound: 2
          - remember: spoiled-vats
      - label: Pay for a stool, and sit up by the door.
        spends: [2 coins]
        do:
          - tell: >-
              You keep your back to the wall and your eyes open, and towards three he loses interest
              in being kind. At cockcrow he lets you out, and she has been pressed against the other
              side of the planks.
          - lower: paces

  - id: stag-velvet
    name: The Hart
    seen: >-
      A dead stag faces you, with a second skull and long rags locked in its antlers. Two crows ride
      on the tines, and the water at its feet is yellow.
    ambience: river
    scene: |
      It locked antlers at the rut, and won, and starved, and has carried the other’s head ever
      since. Now it is dead too, and comes to a light as they all do, only faster, and with twenty
      points.

      It has met other walkers. There is a sleeve up there, and a lantern, and most of a scalp.

      It is standing in the ford, with green water running out of its chest. It has just seen your
      candle.
    openings:
      - when: [no candle]
        scene: |
          Something tall is standing in the ford, clicking. Against the sky you make out antlers,
          and a second head locked in them, and a sleeve, and somebody’s lantern. The dead hart
          comes to any light, at a gallop, and has met other walkers.

          It does not know that you are here. What runs out of its chest is going into the water
          that you must cross.
    last: Every bare tree on the last mile has its head down.
    choices:
      - label: Wade by in the dark.
        do:
          - if: [candle]
            then:
              - tell: >-
                  You pinch out the flame, and it stops with one foot lifted. You go under its neck,
                  through what is coming out of it, and the water finds every crack in your skin.
                  Much wax is wasted in getting a light again, and she has closed up.
              - lower: candle
              - catch: wound-rot
              - lower: paces
            else:
              - tell: >-
                  You have nothing that it wants, and can take your time and go upstream. The second
                  head turns on its tines as you pass, and watches you up the bank.
      - label: Run for the trees.
        do:
          - if: [candle]
            then:
              - tell: >-
                  It takes you under the arm and carries you across the ford, face to face with the
                  one that lost. Then a bough sweeps you off. The points were not clean.
              - catch: wound-rot
            else:
              - tell: >-
                  It never stirs. You run full into a broken bough in the dark, and lie there
                  listening to it drip.
              - wound: 1
          - raise: paces
            by: 2
      - label: Take it by the antlers, and try to part them.
        do:
          - if: [peat-knife or vinegar]
            then:
              - if: [peat-knife]
                then:
                  - tell: >-
                      You get the peat knife in behind the second skull, and lean on it. The other
                      head drops in the ford, and the hart’s flies up so lightly that it falls over
                      backwards. There is a purse in the sleeve.
                else:
                  - tell: >-
                      You slop a little vinegar where they are locked, and the old crust softens. The
                      other head drops in the ford, and the hart’s flies up so lightly that it falls
                      over backwards. There is a purse in the sleeve.
              - coins: 2
            else:
              - if: [armour]
                then:
                  - tell: >-
                      You hang there and heave until the skull comes away, and a tine rips you from
                      hip to armpit. The hart lifts its head for the first time since autumn. It walks
                      after you for a mile, meekly.
                else:
                  - tell: >-
                      You hang there and heave until the skull comes away, and a tine goes through
                      your forearm. The hart lifts its head for the first time since autumn. It walks
                      after you for a mile, meekly.
              - wound: 1
              - if: [no beloved]
                then:
                  - tell: After that, so does every dead thing that sees you.
                  - curse: beloved
      - label: Set the tallow burning on a stone.
        spends: [tallow]
        do:
          - tell: >-
              It goes by you like a falling roof. When you are across it is still goring the place,
              with its rags on fire, and she has stopped to watch.
          - raise: paces

  - id: tinker
    name: Horn and Tin
    seen: >-
      A pedlar is bowed under a tower of dark lanterns. One in his hand burns yellow, and two white
      moths fly near it.
    ambience: wind
    scene: |
      He sells to those going, and buys from those coming back. He has bought two lanterns in three
      years. The rest he picks up.

      “This one’s been out fourteen times,” he says. “Got as far as the sands once. This one never
      gets past the moss. This was a lady’s, and I had to wait for the fingers to soften.”

      He looks at your boots, and your colour, and chalks something on the bottom of one.
    openings:
      - when: [horn-lantern]
        scene: |
          “That’s one of mine,” the tinker says. “Nine times, that’s been out.” He sells to those
          going, and buys from those coming back, and has bought two in three years. The rest he
          picks up.

          He has bells as well, and candle ends, all found in the same way. He looks at your boots,
          and your colour, and makes a note of where to come for it.
    last: A long way behind her, keeping his distance, somebody is clanking.
    choices:
      - label: Buy a light.
        spends: [2 coins]
        do:
          - if: [horn-lantern]
            then:
              - tell: >-
                  He fills yours with ends. None is burnt below halfway, and one has tooth marks.
              - raise: candle
                by: 4
            else:
              - tell: >-
                  The handle is worn to a grip that is nearly yours. The last one’s candle is still
                  in it, hardly begun.
              - gain: horn-lantern
              - raise: candle
                by: 2
      - label: Ask how far he gives you.
        do:
          - tell: >-
              He would sooner not say. But he will lend on it, since he knows where to collect: a
              bell if you go without hearing, or a lantern and all the ends that you can hold, if
              you let him tell you and see whether he is right.
          - choose:
              - label: Take the bell.
                do:
                  - tell: >-
                      He asks you to try and fall on your back, as it keeps the wet out of the
                      clapper.
                  - gain: hand-bell
              - label: Hear it.
                do:
                  - tell: >-
                      He names the place, and the time of day, and which way you will be facing. He
                      has been wrong twice. You will know it when you see it, he says; there is a
                      rowan.
                  - gain: horn-lantern
                  - raise: candle
                    by: 3
                  - raise: dread
      - label: Help him gather the next one.
        do:
          - tell: >-
              She is just over the rise, sitting against a gatepost, with a dead man bending over
              her. You hold her arm while the tinker works. He lets you have the candle, and by then
              the bare feet have come up close.
          - raise: candle
            by: 2
          - lower: paces
      - label: Sell him your lantern.
        spends: [horn-lantern]
        do:
          - tell: >-
              “That’s three,” he says, and then, “No, you’re not coming back, are you? It doesn’t
              count.” He pays fairly, and rubs out his note.
          - coins: 4

remarks:
  - who: col
    card: she-hums
    text: Col is watching her hands. His own fingers have begun to move on his ribs.
  - who: col
    card: her-gift
    text: Col will not meet your eye. He saw her go, and she must have put a finger to her lips.
  - who: grim
    card: wreckers-inn
    text: The dog smells the hole in the floor, and lies down facing the stairs with his eyes open.
  - who: grim
    card: peat-man
    text: The dog looks for a long time at the other one who was put in for the good of the parish.
  - who: pony
    card: playing-house
    text: >-
      Three of the smallest have their faces pressed into the pony’s side, and are just breathing.
  - who: pony
    card: her-feet
    text: The pony smells the bowl, and though she has had no water today, she does not drink.
  - who: col
    card: caught-on-thorn
    text: Col has put both hands over his eyes. After a moment he makes himself take them away.
  - who: grim
    card: littlebeck-gate
    text: The dog sits down beside the boy, facing the same way, and has to be called twice.
