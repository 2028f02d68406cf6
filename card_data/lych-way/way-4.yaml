cards:
  - id: high-table
    name: The Lady Is Tired
    meets: [ranulf]
    seen: >-
      A lord bows to kiss the withered hand of a veiled, seated lady. High above, white moths fly
      under a ring of yellow candles, and a man hangs beside it.
    ambience: room
    scene: |
      Lord Ranulf has ruled that nobody in Skeld has died, and every traveller dines. His lady is
      sewn to her chair. He cuts up her meat for her, and a page kneels underneath with a basin.

      The last guest hangs among the candles. He said the words perfectly, the steward whispers, but
      he had a child’s shoes and doll in his coat, and no child to show for them.

      “She thinks that she has lost her looks,” says the lord. “You tell her.”
    openings:
      - when: [met ranulf, told-lord after humoured-lord]
        scene: |
          “You said a wicked thing in my fields,” says Lord Ranulf, “so I have had you brought to
          see for yourself.” His lady is sewn to her chair. A page kneels underneath with a basin.

          Two guests hang among the candles. One said it a second time. The other was polite, but
          had a child’s shoes and doll in his coat, and no child to show for them.

          “Now. How does she look?”
      - when: [met ranulf]
        scene: |
          Lord Ranulf does not know you indoors. The hounds do, and come and lie on your feet. He is
          cutting up meat for his lady, who is sewn to her chair, with a basin underneath.

          The last guest hangs among the candles. He said the words perfectly, but he had a child’s
          shoes and doll in his coat, and no child to show for them.

          “She missed the hunt,” says the lord. “Tell her how well she looks.”
    last: You can still smell the lady’s rosewater, and what it was for.
    choices:
      - label: Tell her that she looks well.
        do:
          - if: [her-shoes or rag-doll]
            then:
              - tell: >-
                  You bow to say it, and what you are keeping for Annis slides out on to the cloth.
                  The lord turns it over with his knife. He asks why she has not got it with her,
                  and waits.
              - doom: >-
                  You were hanged for mourning in a happy house, and she came in at night and stood
                  under the candles.
                id: mourned-at-table
                name: A Happy House
            else:
              - tell: >-
                  “There!” he says to her, and fills your lap with candle ends. Then he asks after
                  your little girl, and you hear yourself say that she has had a cold.
              - raise: candle
                by: 3
              - raise: shame
              - remember: humoured-lord
      - label: Tell him that she is dead.
        do:
          - if: [met ranulf, told-lord after humoured-lord]
            then:
              - tell: >-
                  “That is twice,” he says. He turns her chair to the wall first, so that she shall
                  not be upset.
              - doom: You said it twice, and were entered in the roll as a guest who had stayed on.
                id: said-it-twice
                name: Said Twice
            else:
              - tell: >-
                  “I know,” he says, too low for the hall. “I do her hair.” Then, aloud, that this
                  guest sees badly, and the steward is to take away the eye that is at fault.
              - maim: eye
              - remember: told-lord
      - label: Offer to take the page’s turn with the basin.
        do:
          - tell: >-
              Nobody looks at whoever has the basin. Wax drops within your reach all evening, and
              you pocket it. Her foot has been trying to walk for two years, towards the page, who
              has her chin.
          - raise: candle
            by: 2
          - choose:
              - label: Cut the stitches.
                do:
                  - tell: >-
                      She gets up in the middle of the grace and puts her arms round the boy, and
                      the lord sees whom she has chosen. You leave by a window, and it is a long way
                      to the yard.
                  - wound: 2
                  - raise: paces
              - label: Hold her foot still.
                do:
                  - tell: >-
                      You hold it until the cloth is drawn. By then the basin has run over, and down
                      your sleeve, and into every crack in your hand.
                  - catch: wound-rot
      - label: Give her the poppy, for her tiredness.
        spends: [poppy]
        do:
          - tell: >-
              He spoons it in himself, and you all listen to it reach the basin. “She will sleep
              now,” he says, and has you lit to the gate with his own candle.
          - raise: candle
            by: 3
          - remember: humoured-lord

  - id: the-census
    name: All Present
    seen: >-
      Dead men lean in a yoke, dragging a plough along a skyline, with a rider behind. Two crows sit
      on the yoke, and Annis stands in the furrows.
    ambience: wind
    scene: |
      Lord Ranulf has ruled that nobody has died, so his reeve has four hundred tenants on his roll,
      the same as before the pest. Those in the yoke have ploughed this field since Lammas, after a
      lamp on a stick. The yoke has worn through to the leaders’ spines.

      He looks past you and licks his pen. “One girl, able to walk. That’s twopence, or a day picking
      stones. Unless you are telling me that there is something the matter with her.”
    openings:
      - when: [humoured-lord after told-lord]
        scene: |
          “You’re the one who agreed that nobody has died,” says the reeve. “It’s written down.”
          Behind him the tenants go by in the yoke, after a lamp on a stick. The yoke has worn
          through to the leaders’ spines.

          He looks past you and licks his pen. “So that is one girl, in good health. Twopence, or a
          day picking stones.”
    last: Somewhere she is written in a roll, and falling into arrears.
    choices:
      - label: Pay her rent.
        spends: [2 coins]
        do:
          - tell: >-
              He asks if she is keeping well, and you say yes. He asks her age, and you say ten at
              Candlemas. She comes up while he writes it down.
          - remember: humoured-lord
          - lower: paces
      - label: Let her do the day’s work.
        do:
          - tell: >-
              She was always quick at stones. You sit with your back to the field and hear them go
              into the basket, with a stop after every tenth. Towards dusk some of what goes in is
              lighter than a stone.
          - lower: paces
          - choose:
              - label: Let her finish the row.
                do:
                  - tell: >-
                      The reeve is a fair man. He picks them out of the basket, all three, and gives
                      them to you in a twist of straw, with her penny.
                  - raise: shame
                  - coins: 1
              - label: Finish it for her.
                do:
                  - tell: >-
                      You go down the furrow on your knees with your eyes shut, and do not hear the
                      team turn. They cannot be told to stop. The coulter takes you at the wrist.
                  - maim: hand
      - label: Say what is the matter with her.
        do:
          - if: [unclean]
            then:
              - tell: >-
                  It is a flogging, but nobody will tie you to the wheel. You say it again, louder,
                  and she draws near as if she had been called.
            else:
              - tell: >-
                  He sighs, and has you tied to the wheel. He makes you say it again at each stroke,
                  and she comes to the noise.
              - wound: 1
          - remember: told-lord
          - lower: paces
      - label: Offer a turn in the yoke instead.
        do:
          - if: [pony or bearer]
            then:
              - if: [pony]
                then:
                  - tell: >-
                      The pony takes your turn, and the field is done by noon. Annis walks behind in
                      the furrow, where the gulls would be.
                else:
                  - tell: >-
                      The yoke is nothing to a Bearer’s shoulder, and the field is done by noon. She
                      walks behind in the furrow, where the gulls would be.
            else:
              - tell: >-
                  They do not stop at the headland to breathe. Your neck is rubbed raw, and the man
                  beside you keeps his hand over yours on the bar all day. She follows up and down.
              - wound: 1
              - if: [no cold-hand]
                then:
                  - curse: cold-hand
          - lower: paces

  - id: face-painter
    name: Colour
    seen: >-
      A brush touches a woman’s cheek, very close. Half the face is smooth and white, and half is
      withered. A pot glows yellow below, and Annis waits in a doorway.
    ambience: room
    scene: |
      The painter does the whole of Lord Ranulf’s household before it is light, with white lead and
      beet, and takes poppy to keep her hand steady. She is sick of ladies.

      “Oh, let me do that one,” she says, looking past you. “There’s a good deal left to go on. You
      would have to tell me how she was.”

      You open your mouth, and cannot think which side the dimple went.
    openings:
      - when: [walked high-table]
        scene: |
          You know the work before you know the trade, having dined with it. This is the woman who
          does the lady, every morning, with white lead and beet. She takes poppy to keep her hand
          steady.

          “Oh, let me do that one,” she says, looking past you. “You would have to tell me how she
          was.”

          You cannot think which side the dimple went.
    last: It has come on to rain, and you think of the paint.
    choices:
      - label: Tell her how she was.
        do:
          - tell: >-
              It comes back as you go, down to the scar under the chin. The brush whispers at your
              shoulder for an hour. “Oh,” says the painter, “she was bonny,” and gives you her own
              bottle. She asks if you would like to hear how it has come out.
          - gain: poppy
          - lower: paces
          - choose:
              - label: Hear it.
                do:
                  - tell: >-
                      She tells you feature by feature, and it is all right, all of it. That face is
                      just behind you now, and will be all the way.
                  - raise: longing
                  - lower: dread
                    by: 2
              - label: Ask her to wash it off.
                do:
                  - tell: >-
                      She is as careful as she can be, but the cloth brings away more than she put
                      on. She will not let you see it. The feet drag, after that.
                  - raise: paces
      - label: Grind her colours for her, and say no.
        do:
          - tell: >-
              She pays a penny and a dose. While you are at the slab she is quiet for a little,
              somewhere behind you, and comes back wiping her smallest brush.
          - gain: poppy
          - coins: 1
          - lower: paces
      - label: Have her paint over what is wrong with you.
        needs: [curses]
        spends: [1 coins]
        do:
          - tell: >-
              She has not worked on anything living for two years, and keeps stopping to feel it.
              The feet draw in to watch. What she covers stays covered.
          - lift: any
          - lower: paces
      - label: Ask her to put the shoes on her.
        spends: [her-shoes]
        do:
          - tell: >-
              She has to pack the toes with wool. She ties them in double bows, and gives you
              something for the night. For the first mile you hear shoes, as you used to, until they
              are trodden off.
          - lower: shame
            by: 2
          - gain: poppy
          - lower: paces

  - id: the-hunt
    name: The Hunt
    meets: [ranulf]
    seen: >-
      A black horse and its rider leap over us, with hounds, under a horned yellow moon. One crow
      sits on a broken stake.
    ambience: woods
    scene: |
      A horn sounds. Since nobody in Skeld has died, a mourner is a liar, and Lord Ranulf hunts them
      on dry nights, by their candles.

      The man ahead of you on the road is already running. He has a hand bell somewhere in his
      bundle, and it speaks at every stride; the hounds do not trouble to lower their heads.
      Afterwards his wife walks on by herself across the field.

      The horses turn. There is a ditch on your left.
    openings:
      - when: [met ranulf, no candle]
        scene: |
          You know the voice that is cheering on the hounds, for you have sat at his table. Lord
          Ranulf hunts mourners by their candles, and you have none.

          The man ahead of you has. He runs, with a hand bell clanking in his bundle, and the hounds
          go to it as if to be fed. Then they begin to cast about. There is a ditch on your left.
      - when: [met ranulf]
        scene: |
          You know the voice that is cheering on the hounds, for you have sat at his table. Out of
          doors Lord Ranulf hunts mourners, by their candles. A led horse carries something veiled.

          The man ahead of you runs, with a hand bell clanking in his bundle, and the hounds go to
          it as if to be fed. Then the horses turn. There is a ditch on your left.
      - when: [no candle]
        scene: |
          A horn sounds. Since nobody in Skeld has died, a mourner is a liar, and Lord Ranulf hunts
          them by their candles. For once you are glad of the dark.

          The man ahead of you has a light. He runs, with a hand bell clanking in his bundle, and
          the hounds go to it as if to be fed. Then they begin to cast about. There is a ditch on
          your left.
    last: A long way inland, somebody is blowing for a kill.
    choices:
      - label: Run for the wood.
        do:
          - if: [hand-bell]
            then:
              - tell: >-
                  You have the bell by the tongue as far as the fence, and there you need the hand.
                  The wood is no distance at all. The lord has a page with him who has not been
                  blooded, and calls him up to the front.
              - doom: You were pulled down a yard from the hollies, and she came to the bell for as long as the hounds kept it ringing.
                id: run-down
                name: Run Down
            else:
              - if: [armour]
                then:
                  - tell: >-
                      One hound hangs on your back at the fence. Then you are in among hollies where a
                      horse cannot go, and she is a long way back.
                else:
                  - tell: >-
                      One hound gets a mouthful of your thigh at the fence. Then you are in among
                      hollies where a horse cannot go, and she is a long way back.
              - wound: 1
              - raise: paces
                by: 2
      - label: Lie in the ditch, in the dark.
        do:
          - if: [no candle]
            then:
              - tell: >-
                  They jump you, one after another, and drop clods on your back. She has stopped
                  too, having nothing to follow.
            else:
              - tell: >-
                  You put the candle under the water, and a good part of it is spoiled. The hounds
                  find her instead. You lie with the ice closing round your neck and listen to them
                  roll.
              - lower: candle
                by: 2
              - catch: ague
      - label: Stand in the road, and let him ride up.
        do:
          - tell: >-
              He reins in with the spear against your collarbone. He has a tired, attentive face.
              “Who is that with you,” he says, “and why is she dressed like that?”
          - choose:
              - label: Say that she is walking in her sleep.
                do:
                  - tell: >-
                      He lowers his voice at once, and has the hounds whipped off. “Mine does that,”
                      he says. He rides round behind you, and you hear him kiss her good night, and
                      would give anything to be him.
                  - remember: humoured-lord
                  - raise: longing
              - label: Say that it is what she was buried in.
                do:
                  - tell: >-
                      He does not use the spear. He backs the horse a few steps, and walks it over
                      you, and it treads on your knee.
                  - remember: told-lord
                  - maim: leg
      - label: Send the grim to meet the hounds.
        needs: [grim]
        do:
          - tell: >-
              He goes and sits in the gateway. They smell where he has been, and lie down, and no
              whip will get them up. You are a mile off, and walking fast, when he rejoins you.
          - raise: paces

  - id: moss-lights
    name: The Moss
    meets: [unchristened]
    seen: >-
      A plank causeway crooks away over a black bog. Yellow lights float high above it, the nearest
      with small curled shapes inside, and white moths fly among them.
    ambience: marsh
    scene: |
      Those who died before they could be christened were put in the moss, and they burn there, a
      little way off the planks, at about the height of a cradle. One would light you for days. They
      drift in when you click your tongue.

      The nearest stays just beyond your arm. Under it a woman’s plait lies out on the moss, going
      down at the thick end. She had got both feet off the boards. Further on, the planks have been
      pressed under where a hand bell lies. They love a rattle.
    openings:
      - when: [met unchristened, named-child after refused-child]
        scene: |
          It has got about among the unchristened that you give names. They come in over the moss
          from all sides, burning, at about the height of a cradle. One would light you for days.

          They stop just beyond your arm. Under the nearest a woman’s plait lies out on the moss,
          going down at the thick end. She had got both feet off the boards. Further on, the planks
          have been pressed under where a hand bell lies. They love a rattle.
      - when: [met unchristened]
        scene: |
          You know that small wet breathing. So this is where the unchristened go at night, to burn
          over the moss at the height of a cradle. One would light you for days.

          They know you too, and keep just beyond your arm. Under the nearest a woman’s plait lies
          out on the moss, going down at the thick end. She had got both feet off the boards.
          Further on, the planks have been pressed under where a hand bell lies. They love a rattle.
    last: You find that you are rocking a little as you walk.
    choices:
      - label: Reach for the nearest.
        do:
          - tell: >-
              You put one foot on the moss, and it holds. The light bobs back by a hand’s breadth.
              It has got the hiccups.
          - choose:
              - label: Take the other step.
                do:
                  - tell: >-
                      You have it. It is warm, and roots at your neck, and you hold it up clear for
                      as long as you have arms above ground.
                  - doom: >-
                      You went down holding somebody else’s child, and your own stood on the planks.
                    id: both-feet
                    name: Both Feet
              - label: Snatch, and pinch it on to your wick.
                do:
                  - tell: >-
                      It takes well. It makes a very small noise as it burns, with pauses for
                      breath.
                  - raise: candle
                    by: 3
                  - raise: shame
                  - remember: refused-child
              - label: Coax it in with a name.
                do:
                  - tell: >-
                      You offer your mother’s, and it comes and settles on the wick. By then you are
                      in to the thigh, and the cold has got into the bone. You find that you cannot
                      think what your mother was called.
                  - raise: candle
                    by: 2
                  - catch: ague
                  - remember: named-child
      - label: Keep your eyes on the planks.
        do:
          - if: [hand-bell]
            then:
              - tell: >-
                  You hurry, and the bell ticks against your hip. One comes to see, and then they
                  all do. None of them weighs more than a loaf.
              - doom: >-
                  The planks went under with you, and she stood where they ended, listening to the
                  bell go down.
                id: a-rattle
                name: A Rattle
            else:
              - if: [col or pony]
                then:
                  - if: [pony]
                    then:
                      - tell: >-
                          You shut your eyes and take hold of the pony’s mane. She has never been
                          troubled by lights. They go out behind you, one by one.
                    else:
                      - tell: >-
                          Col has eyes only for Annis, and steers you across by the sleeve. They go
                          out behind you, one by one.
                else:
                  - if: [armour]
                    then:
                      - tell: >-
                          They all begin to cry, in the way that means hunger, and you hurry. A plank
                          turns over. You come down with your chest on the broken end, and go on, with
                          the feet left well behind.
                    else:
                      - tell: >-
                          They all begin to cry, in the way that means hunger, and you hurry. A plank
                          turns over. You go on with a splinter of it through your calf, and the feet
                          left well behind.
                  - wound: 1
                  - raise: paces
              - remember: refused-child
      - label: Draw one in with a hook or a lantern.
        needs: [boat-hook or horn-lantern]
        do:
          - tell: >-
              It takes hold of what you put out to it, as they will with a finger, and is brought
              aboard. It goes to sleep on your wick.
          - raise: candle
            by: 3
      - label: Sing to them as you cross.
        gentle: True
        do:
          - tell: >-
              You know only the one, and it was hers. The lights sink down in rows and are quiet.
              The feet come up close along the boards, for the second verse, and you can hardly keep
              your face to the front.
          - raise: longing
          - lower: paces

  - id: the-font
    name: The Font
    meets: [unchristened]
    seen: >-
      Snow falls into a carved stone font in a roofless church. Its bowl is full of yellow light,
      and a white hare sits at its foot.
    ambience: wind
    scene: |
      The priest blessed this water and died before he could use it. It has been ice ever since, and
      a splinter on the tongue will close a wound.

      There is about a cupful left. All along the wall top, where the eaves were, the snow is
      settling on small round things that you cannot otherwise see. They have been waiting for a
      godparent, and they are being very good.
    openings:
      - when: [met unchristened]
        scene: |
          The unchristened have got here before you. The snow shows where they are, in a row along
          the top of the wall, and one or two shift as if they knew your step.

          The font holds a cupful of ice, the last that was blessed in Skeld. A splinter on the
          tongue will close a wound. They watch you find that out.
    last: It has begun to snow again, and you look along the top of every wall.
    choices:
      - label: Eat the ice.
        do:
          - if: [no wounds, no diseases, no curses]
            then:
              - tell: >-
                  It aches in your teeth, and goes all through you, and finds nothing to mend. You had
                  not even needed it. When you scrape the bowl there is a sound along the wall like
                  snow sliding off a roof. You leave quickly.
            else:
              - tell: >-
                  It aches in your teeth, and you feel your flesh draw together. When you scrape the
                  bowl there is a sound along the wall like snow sliding off a roof. You leave
                  quickly.
          - lift: any
          - cure: any
          - heal: 2
          - remember: refused-child
          - raise: paces
      - label: Melt it against your skin, and stand godparent.
        gentle: True
        do:
          - tell: >-
              You go along the wall with a wet thumb, using up the names of everyone in Aldersyke.
              Each weighs something for a moment, and then does not. The feet come up the nave.
              There is one drop left, and one child.
          - remember: named-child
          - lower: any
          - lower: paces
          - choose:
              - label: Give it the drop.
                do:
                  - tell: >-
                      You have run out of neighbours, and give it the name that you were keeping for
                      a second child. The wet has soaked into your cracked skin, and done it some
                      good.
                  - heal: 1
              - label: Put the drop on your own tongue.
                do:
                  - tell: >-
                      The last is the strongest, and goes through you like a bell. Up on the wall,
                      one small cap of snow stays where it is, with its chin lifted.
                  - heal: 2
                  - cure: any
      - label: Thaw a little with the candle, and wash.
        needs: [candle]
        do:
          - tell: >-
              It costs an inch of tallow to get a spoonful, and that leaves them the rest. What it
              touches is as clean as the day that you were carried here, or somewhere like it.
          - lower: candle
          - heal: 1
          - lift: any
      - label: Put in the christening fee, and take your share.
        spends: [1 coins]
        do:
          - tell: >-
              The penny sinks into the ice as if it were hot, and a little water stands over it. You
              drink that. There seems to be no less than before.
          - heal: 1
          - cure: any

  - id: eaves-drip
    name: A Name
    meets: [unchristened]
    seen: >-
      A man stoops under dripping eaves, with a swaddled infant clinging to his back and reaching
      for his ear. A puddle shines yellow.
    ambience: rain
    scene: |
      You pass too close under the eaves of a church, where they bury the unchristened, and
      something drops between your shoulders. It weighs what a kitten weighs.

      At the end of the wall it weighs what a calf does. A gum closes on the rim of your ear. It
      wants a name, one that is in use, and it will keep what it is given. You have two with you.
    openings:
      - when: [nameless]
        scene: |
          Something unchristened drops from the eaves, between your shoulders. It weighs what a
          kitten weighs, and in ten steps what a calf does. It is the first thing in days to have
          noticed you.

          A gum closes on the rim of your ear. It wants a name that is in use, to keep. There is
          very little left of yours, and there is hers.
      - when: [met unchristened, refused-child after named-child]
        scene: |
          One of those that you left wanting has come after you, along the gutters. It drops between
          your shoulders, as light as a kitten. Ten steps on it is as heavy as a calf.

          A gum closes on the rim of your ear. It will not be put off again. It wants a name that is
          in use, to keep, and you have two with you.
      - when: [met unchristened]
        scene: |
          You know better by now than to walk under eaves, but the lane is narrow. It drops between
          your shoulders, as light as a kitten, and in ten steps is as heavy as a calf.

          This one is older than the others, and particular. It wants a name that is in use, to
          keep. You have two with you.
    last: One of your ears is still wet.
    choices:
      - label: Give it yours.
        do:
          - if: [nameless]
            then:
              - tell: >-
                  It sucks at the place where your name was, and gets nothing, and bites. Then it
                  drops off. The ear goes bad by morning.
              - catch: wound-rot
            else:
              - tell: >-
                  It tries it over once, in your voice, and slides down and goes away through the
                  nettles. You straighten up. There was a thing that people used to shout across the
                  yard, and you would come.
              - curse: nameless
              - remember: named-child
      - label: Give it hers.
        do:
          - tell: >-
              The weight goes at once. Behind you the feet stop, like those of somebody who has come
              into a room and forgotten why. In the nettles something is saying Annis, Annis, very
              pleased.
          - raise: paces
            by: 2
          - choose:
              - label: Walk on without it.
                do:
                  - tell: >-
                      It turns out that most of the grief was in the word. You can still say it, but
                      it is only a noise that some other child answers to.
                  - remember: named-child
                  - if: [dry-eyed]
                    then:
                      - raise: shame
                    else:
                      - curse: dry-eyed
              - label: Go into the nettles and take it back.
                do:
                  - tell: >-
                      You have to put your finger in and hook it out, as you would a button. It has
                      more teeth than it had. The bite festers, but the feet come on again.
                  - remember: refused-child
                  - catch: wound-rot
                  - lower: paces
                    by: 2
      - label: Carry it until it tires.
        do:
          - if: [bearer or pony]
            then:
              - if: [pony]
                then:
                  - tell: >-
                      You lie forward across the pony, and she takes you both. It has never been
                      carried so far. About dawn it falls asleep, and can be lifted down.
                else:
                  - tell: >-
                      You shift it to the low shoulder. It has never been carried so far. About dawn
                      it falls asleep, and can be lifted down.
            else:
              - if: [milk-tooth]
                then:
                  - tell: >-
                      It finds the milk tooth in your collar, and tries it in one part of its gum
                      after another. It finds a place that fits, and drops off, and takes the tooth
                      with it.
                  - lose: milk-tooth
                else:
                  - tell: >-
                      You do the last furlong on all fours, in the gutter, in the rain. It lets go
                      at the parish stone. You have not stopped shaking since.
                  - catch: ague
          - remember: refused-child
          - lower: paces
      - label: Give it the doll’s.
        spends: [rag-doll]
        do:
          - tell: >-
              The doll was called Mistress Button. It considers this for some time, and then takes
              name and doll together.
          - remember: named-child

  - id: cradle-tree
    name: Rock-a-bye
    seen: >-
      A great bare oak is hung with cradles on ropes. The nearest holds a swaddled baby and a yellow
      flame. Two white moths rest on the trunk.
    ambience: woods
    scene: |
      The ground would not keep their babies, so the women hung them in the oak: sixty cradles, each
      with a rushlight and some small treasure. The wind does the rocking.

      The wind drops. All through the tree, the wicker begins to creak.
    openings:
      - when: [under 3 paces]
        scene: |
          There are sixty cradles in the oak, hung where the ground has no say, each with a
          rushlight and some small treasure. The wind that rocks them has dropped, and the wicker is
          beginning to creak.

          Close behind you, a low one starts to swing again, evenly. She always wanted to be let
          hold the baby.
    last: Whenever the wind drops, you listen.
    choices:
      - label: Rock them until the wind gets up.
        gentle: True
        do:
          - tell: >-
              You go from rope to rope all night, like a ringer, and somebody shorter does the low
              ones. At dawn a woman comes with the day’s rushlights. She counts you out a share
              without a word.
          - lower: any
          - raise: candle
            by: 2
          - lower: paces
      - label: Gather the fallen ends from the grass.
        do:
          - tell: >-
              There is a handful of grease to be had, and a penny that has slid off an eye. Other
              things have fallen too. You put those in the fork of the tree.
          - raise: candle
          - coins: 1
      - label: Climb to the one that rattles.
        do:
          - tell: >-
              It is a milk tooth, in a nutshell. Some brother or sister has given the best thing
              that they had. The baby’s fist is shut on it, and when you pull, the whole arm lifts.
          - choose:
              - label: Open the fingers.
                do:
                  - tell: >-
                      They do not bend, so it has to be done the other way. The tooth goes down through the branches, and you never find it. You take the
                      rushlight, since you have come so far.
                  - raise: candle
                    by: 2
              - label: Give it the doll to hold instead.
                spends: [rag-doll]
                do:
                  - tell: >-
                      It lets the shell go at once, and gets the doll’s foot into its mouth. Below,
                      somebody has come to the trunk to see where you have put it.
                  - gain: milk-tooth
                  - lower: paces
              - label: Tuck it in, and climb down.
                do:
                  - tell: You had not forgotten how. The bottom corner first, and then the sides.
                  - lower: dread
      - label: Ring them quiet.
        needs: [hand-bell]
        do:
          - tell: >-
              The whole tree lies still. You go about in it with the bell in your teeth, and take as
              many lights as you like. Below, she has come in for supper.
          - raise: candle
            by: 2
          - lower: paces

  - id: knight-in-ditch
    name: Harness
    seen: >-
      A man’s eyes look out between a helmet and a mask of mail, with a bramble grown round them. He
      holds out a hand with yellow coins in it.
    ambience: woods
    scene: |
      The knight put on his mail in the first summer, against the pest, and has not had it off
      since. He sat down here in the autumn, and it rusted. People have been good about feeding him.

      A bramble has gone in at his cuff and come out at his collar, in leaf. He would like to be got
      out now. He has the money ready, and has had for some weeks.
    openings:
      - when: [rusted-mail]
        scene: |
          “Take that off at night,” says a voice from the ditch. “I did not.” He sat down in his
          mail in the autumn, and it rusted. A bramble has gone in at his cuff and come out at his
          collar, in leaf.

          He would like to be got out now. He has the money ready.
    last: The creases of your knuckles are still red with rust.
    choices:
      - label: Take hold of the hem, and pull.
        do:
          - tell: >-
              It comes over his head like the skin off a rabbit, and for the same reason. He has
              healed into the rings. “Oh, the air,” he says. He does not seem to know, and asks how
              he looks.
          - gain: rusted-mail
          - coins: 2
          - choose:
              - label: Stay, and keep the wind off him.
                do:
                  - tell: >-
                      You stand with your coat held open for about an hour, and the feet come up. He
                      talks about going for a swim.
                  - lower: paces
              - label: Say that he looks well, and go.
                do:
                  - tell: >-
                      You walk fast. The feeling comes back to him when you are two fields off, and
                      it carries.
                  - raise: dread
                  - raise: paces
      - label: Ease the rings with what you carry.
        needs: [vinegar or tallow]
        do:
          - tell: >-
              It takes only a smear, and patience, ring by ring. He comes out small and white and
              patterned all over, and alive. He gives you all of it, and the last you see he is
              trying to stand.
          - gain: rusted-mail
          - coins: 3
          - lower: any
      - label: Feed him, as others have.
        do:
          - tell: >-
              There are haws within your reach that are not within his. He chews for a long time. He
              makes you take a penny, and the cape of mail from his shoulders, which is the only part
              that still comes off.
          - lower: shame
          - gain: rusted-mail
          - coins: 1
          - lower: paces
      - label: Take the money out of his hand.
        do:
          - tell: >-
              He cannot close it. “You will be going for tools,” he says, and you say that you are.
          - coins: 4
          - if: [no dry-eyed]
            then:
              - raise: shame

  - id: eel-man
    name: Fat Eels
    seen: >-
      A horse’s skull is hauled out of a river on a rope, with eels pouring from it. A white hare
      watches from the bank.
    ambience: river
    scene: |
      The eel man is the only fat person that you have seen this year. He fishes with a horse’s
      head, for the look of the thing, but they hardly need tempting; three parishes tried putting
      their dead in the river.

      The stew is white and rich, and you can feel the good of it from here. On a nail by the pot he
      keeps what he finds in them. It is mostly rings.
    openings:
      - when: [3 wounds]
        scene: |
          “You want feeding,” says the eel man, and helps you to a stool. He is fat. Three parishes
          tried putting their dead in this river, and he has only to dip a horse’s head to bring it
          up full.

          The stew is white and rich. While he ladles, the eels in the tub have all come over to the
          side nearest your bandages.
    last: You can still smell that stew, and are ashamed of how hungry it makes you.
    choices:
      - label: Eat.
        do:
          - tell: >-
              It is the best thing that you have ever had in your mouth, and you feel it go to the
              ends of your hair. Near the bottom of the bowl you bite on a thimble. He is holding out
              the ladle.
          - cure: any
          - heal: 2
          - choose:
              - label: Hold out the bowl.
                do:
                  - tell: >-
                      You have three helpings, and are a new creature. That night you wake with your
                      fingers going, hemming something, in a stitch that you never learnt.
                  - heal: 2
                  - raise: dread
              - label: Put the thimble on the nail.
                do:
                  - tell: >-
                      He turns it to the light, and says that he wondered when she would be along.
                      He sets it apart from the others. You go on by the bridge, and the feet are
                      slow to cross.
                  - raise: paces
      - label: Haul for him, and take your pay in gear.
        do:
          - tell: >-
              The third haul is no horse, and has hold of the rope. He shows you how to push them
              off, under the chin, and says that you may as well keep the hook. She has come down
              the bank to watch.
          - gain: boat-hook
          - lower: paces
      - label: Buy the skins, to bind yourself with.
        spends: [1 coins]
        do:
          - tell: >-
              They go on wet and tighten as they dry. They go on tightening and slackening, gently,
              for some days, and the flesh under them is like a child’s.
          - heal: 2
      - label: Eat, as one who has had worse.
        needs: [sin-eater or arval-bread]
        do:
          - tell: >-
              It is only funeral food, and you are used to that. He is so glad of company at a meal
              that he gives you his spare hook.
          - heal: 2
          - gain: boat-hook

  - id: mirror-tarn
    name: Still Water
    seen: >-
      Snowy fells are mirrored in a tarn. One walker stands on the bank, but in the water Annis
      stands there too, beside a yellow stain.
    ambience: silence
    scene: |
      No wind. The path runs along the edge of the tarn, and your own legs are walking in it.

      You would not have to turn round. You would only have to lower your eyes, and wait. She never
      could pass a bucket without looking in.
    openings:
      - when: [no candle]
        scene: |
          The tarn has kept a little daylight after the sky has lost it. It is the only thing that
          you can see, and the path runs along its very edge.

          You would not have to turn round. You would only have to lower your eyes, and wait for her
          to come into it. She never could pass a bucket without looking in.
      - when: [walked face-painter]
        scene: |
          Ever since the painter asked, you have been going over her face, and it is wearing out.
          Now here is a tarn with no wind on it, and the path along the very edge.

          You would not have to turn round. You would only have to lower your eyes, and wait for her
          to come into it.
    last: You go round the puddles on the last mile.
    choices:
      - label: Stand still, and lower your eyes.
        do:
          - tell: >-
              A hem comes into the water, and two grey shins. Then they stop. She is bending over,
              and you understand that she has not seen it either.
          - lower: paces
          - choose:
              - label: Jump in, and break it.
                do:
                  - tell: >-
                      You go in to the chest, and thrash until there is not a piece left as big as a
                      face. You are never properly dry again.
                  - catch: ague
              - label: Shut your eyes, and let her look.
                do:
                  - tell: >-
                      It is a long time. Then you hear her wet her hand, and try to flatten her
                      hair. Something in you that has been aching since Martinmas goes through, like
                      a floor, and after that it is quiet.
                  - if: [dry-eyed]
                    then:
                      - raise: dread
                    else:
                      - curse: dry-eyed
      - label: Wade along the edge, to keep it stirred.
        do:
          - if: [sheepskin or pony]
            then:
              - if: [pony]
                then:
                  - tell: >-
                      It is a mile, and slow, but afterwards the pony lets you put your feet against
                      her belly. Behind you she paddles.
                else:
                  - tell: >-
                      It is a mile, and slow, but afterwards you can wrap your feet in the fleece.
                      Behind you she paddles.
            else:
              - tell: >-
                  It is a mile, and slow. The stones open your feet, and sheep have been dying in
                  this water all winter. Behind you she paddles.
              - catch: wound-rot
          - lower: paces
      - label: Look only at yourself.
        do:
          - tell: >-
              You keep to your own face all the way along. It is a good while before you notice that
              it is some inches under, and that others have come up round it, with their cheeks
              against yours.
          - if: [beloved]
            then:
              - raise: dread
            else:
              - curse: beloved
      - label: Have Col throw stones.
        needs: [col]
        do:
          - tell: >-
              He keeps one in the air the whole way. Once, behind you, there is a smaller splash
              that is not his.

  - id: the-mill
    name: Meal
    seen: >-
      A black post mill with ragged sails towers against a storm, split by yellow lightning. Two
      crows sit on a rail below.
    ambience: rain
    scene: |
      There is no wind, but the sails are going round, and the road runs right under them. They have
      not stopped since the miller took to grinding the dead. Their dust lies deep behind the mill,
      and the parish sin-eater lies in it, packed as tight as a sack. They knew that mouth.

      Now something is caught in the stones. The boy went in after it, sick and shaking, and could not
      hold steady. The miller has the boy’s cap, and needs somebody with a thin arm.
    openings:
      - when: [2 diseases]
        scene: |
          There is no wind, but the sails are going round, and the road runs right under them. They
          have not stopped since the miller took to grinding the dead. The parish sin-eater lies in
          the sweepings, packed as tight as a sack.

          Something is caught in the stones. His boy went in after it, and he was sick, and shook,
          just as you are doing. The miller has the boy’s cap. He looks at your arm, and says that it
          is thin enough.
    last: There is flour in your cuff, and it tickles.
    choices:
      - label: Reach in between the stones.
        do:
          - if: [2 diseases]
            then:
              - tell: >-
                  There is a finger’s breadth to spare on either side, and you feel the fit coming
                  from a long way off. It takes the sleeve first. The miller goes down to change the
                  sack.
              - doom: You came to a bushel and a half, and she followed the cart.
                id: ground-small
                name: A Bushel and a Half
            else:
              - tell: >-
                  You are in to the shoulder when you find it. It is a hand, and it takes yours, as
                  one does who is being helped out of a boat.
              - choose:
                  - label: Pull it out.
                    do:
                      - tell: >-
                          You get him out as far as the elbow, which is all there is. Then the
                          stones are free, and come round before you are. The miller pays you the
                          boy’s wages.
                      - maim: hand
                      - coins: 3
                  - label: Push it further in.
                    do:
                      - tell: >-
                          It resists, and then it understands, and lets go of you. The stones run
                          sweetly. You lose some skin, and are paid.
                      - wound: 1
                      - coins: 2
      - label: Run under the sails.
        do:
          - if: [legs-lost or rusted-mail]
            then:
              - tell: >-
                  You count them, and go, but you are slower than you were. It throws you across the
                  road.
              - wound: 3
            else:
              - tell: >-
                  You count them, and go, and the next comes early and lays your back open. She is
                  short enough to walk under, but stops to count them too.
              - wound: 2
          - raise: paces
      - label: Go round, through the spoil.
        do:
          - if: [sin-eater]
            then:
              - tell: >-
                  The sweepings rise as you wade, with no wind to raise them. Nobody ate for any of
                  these, and they have heard that you do. They take turns.
              - doom: You ate for the whole parish, and she stood by you, white with the rest.
                id: ate-for-the-parish
                name: The Whole Parish
            else:
              - tell: >-
                  The sweepings lie knee deep behind the mill. They rise as you wade, with no wind
                  to raise them, and go for the warmth of your mouth. You cough for a mile, and feel
                  it climbing back down.
              - raise: dread
      - label: Jam the wheel with a weapon.
        spends: [weapons]
        do:
          - tell: >-
              It holds for as long as it takes to walk by. In the quiet you can hear the sacks. The
              miller runs after you with his takings, and begs you to go and find another.
          - coins: 2

  - id: sin-supper
    name: Bread and Salt
    seen: >-
      Seen from above, a corpse lies roped to a table with its jaw tied up. A loaf and a bowl of
      yellow ale rest on its shroud, and a hand is taking the loaf.
    ambience: room
    scene: |
      They have roped him to the table and tied up his jaw, and set a loaf and a bowl of ale on his
      chest. Whoever eats it takes on what he did. The fee is fourpence, and they will burn the bowl
      after you.

      He was churchwarden, the widow says, and it can be nothing much. His three grown daughters
      stand along the wall, as far from the table as the room allows.
    openings:
      - when: [sin-eater]
        scene: |
          They know you at the door, by the way that you look at bread. He is roped to the table,
          with the loaf and ale ready on his chest, and fourpence.

          He was churchwarden, the widow says, and it can be nothing much. His three grown daughters
          stand along the wall. You can smell it from here, like a scorched pan.
    last: You think of the three daughters, and how far they stood from the table.
    choices:
      - label: Eat.
        do:
          - tell: >-
              It is good bread. On the third swallow you remember the hungry spring, and the loft
              full of oats, and telling the little ones that there was none. There were five
              daughters then. You remember how it tasted, up there in the dark.
          - coins: 4
          - if: [no sin-eater]
            then:
              - gain: sin-eater
          - choose:
              - label: Tell the widow that it was nothing much.
                do:
                  - tell: >-
                      She gives you the rest of the batch. The eldest holds the door for you, and
                      looks at you with her whole hatred, now that you are where it is kept.
                  - gain: arval-bread
              - label: Tell them where the oats are.
                do:
                  - tell: >-
                      “We know,” says the youngest. “We could hear him.” The widow had not known.
                      You are put out of the house with the poker, and the door is a long time being
                      shut.
                  - wound: 1
                  - lower: shame
      - label: Ask only for what is left from the baking.
        do:
          - tell: >-
              The eldest brings a loaf out to you in the yard. “Thank you for leaving it on him,”
              she says.
          - lower: shame
          - gain: arval-bread
      - label: Pay them to let you lay your own crust there.
        spends: [2 coins]
        needs: [shame]
        do:
          - tell: >-
              You whisper the door into it, and put it by his, for the next who comes. It is
              astonishing how light you feel. She falls back, as if you had been somebody else.
          - lower: shame
            by: 2
          - raise: paces
      - label: Let the grim have it.
        needs: [grim]
        do:
          - tell: >-
              He takes it in two bites, and it makes no difference to him at all. They argue, and
              pay half, and give you a loaf to be gone.
          - coins: 2
          - gain: arval-bread

  - id: ewe-warmth
    name: In the Fold
    seen: >-
      A sleeper with plaited hair lies against a horned, black-faced ewe, under a stone wall. A
      white hare sits near, and Annis stands in the gap of the wall.
    ambience: wind
    scene: |
      Thirty ewes have drifted up under a wall, and they make room. In the middle it is as warm as a
      bed, and smells of nothing worse than sheep. One has died at the edge, and not yet got up.

      There is a gap in the wall, with no hurdle.
    openings:
      - when: [under 3 paces]
        scene: |
          Thirty ewes have drifted up under a wall, and in the middle of them it is as warm as a
          bed. One has died at the edge, and not yet got up.

          They make room for you. Then all their heads lift together, and look at a place just
          behind your elbow, and they make a little more.
    last: Your sleeve smells of live sheep, and you keep putting your face in it.
    choices:
      - label: Sleep until you wake.
        do:
          - tell: >-
              You sleep ten hours, and wake mended. The ewes are all at the far end of the fold.
              Your hair has been plaited, too tightly, and going wrong at the place where she always
              went wrong.
          - heal: 3
          - lower: dread
          - lower: paces
          - choose:
              - label: Leave it in.
                do:
                  - tell: >-
                      It pulls a little at every step, and so you walk slowly, to feel it. She keeps
                      her usual pace.
                  - lower: paces
              - label: Comb it out.
                do:
                  - tell: >-
                      There is a fingernail in it. You go on combing long after it is straight, and
                      hear her go off a few steps, to be out of the way.
                  - lower: longing
                  - raise: paces
      - label: Doze, with an ear on the gap.
        do:
          - tell: >-
              You get an hour, in pieces, and are the better for it. Each time that you wake, the
              snow has been trodden a little further in.
          - heal: 2
          - lower: paces
      - label: Skin the dead one.
        do:
          - if: [peat-knife]
            then:
              - tell: >-
                  With a proper blade it is quickly done, and there is time to lie down in it, and a
                  lump of honest fat besides.
              - heal: 1
              - gain: tallow
            else:
              - tell: >-
                  You do it with a slate, and it takes half the night. Somebody holds the other end
                  taut for you.
              - lower: paces
          - gain: sheepskin
      - label: Set a companion in the gap, and sleep.
        needs: [companions]
        do:
          - tell: >-
              You sleep as you did when there was somebody else to listen for her. In the morning
              the snow on the far side is worn to the grass, in a short line, to and fro.
          - heal: 2
          - lower: any

  - id: rope-bridge
    name: One at a Time
    seen: >-
      A thread of a rope bridge hangs over a very deep gorge, with one tiny walker on it. Three
      crows sit on the near anchor post.
    ambience: wind
    scene: |
      The bridge is three ropes and some slats, and it bears one. Far down on the rocks a man and a
      small boy are standing, in the way that people stand who have fallen that far. The boy had
      been following close. The man was about halfway.

      She has never in her life waited to be told that it was her turn.
    openings:
      - when: [she-remembers]
        scene: |
          The bridge is three ropes and some slats, and it bears one, walking softly. Far down on
          the rocks a man and a small boy are standing, all askew. They had come a long way, like
          you, and the boy had got his legs back.

          You listen to her skipping up the road.
      - when: [under 4 paces]
        scene: |
          The bridge is three ropes and some slats, and it bears one. Far down on the rocks a man
          and a small boy are standing, all askew. The boy had been following close, about as close
          as she is now.

          When you take hold of the rope you can feel her steps in it, through the ground.
    last: The ground still seems to sway.
    choices:
      - label: Cross, and trust to your start.
        do:
          - if: [under 4 paces or rusted-mail or she-remembers]
            then:
              - tell: >-
                  You are over the deepest part when the slats dip behind you, and the ropes begin
                  to tick. It is a little too much weight, all told. She has begun to bounce, as she
                  did on the plank at home.
              - if: [under 2 paces or she-remembers]
                then:
                  - doom: You fell together, and she got up first.
                    id: fell-together
                    name: Two on the Bridge
                else:
                  - tell: >-
                      A rope parts as you reach the far side, and takes a turn round your shin as it
                      goes. She comes over on the other two.
                  - maim: leg
            else:
              - tell: >-
                  You are a yard from the end when she steps on, and the slat under you goes. You
                  are dragged up the rock by your own arms, and leave a good deal on it.
              - wound: 1
      - label: Drive her back with stones first.
        do:
          - tell: >-
              You throw over your shoulder, by ear. The fourth one sounds different. You cross in
              perfect safety, and it is a long while before the ropes creak again.
          - remember: drove-her-back
          - raise: shame
          - raise: paces
            by: 2
      - label: Climb down, and up the other side.
        do:
          - tell: >-
              It is all ice. Halfway down you hear her take the short way, past you, and land. When
              you reach the bottom she is somewhere behind you, and has not got up.
          - wound: 1
          - choose:
              - label: Feel behind you, and put her leg straight.
                do:
                  - tell: >-
                      It is the same leg. You know how it goes, and bind it with your belt, and the
                      end of the bone opens your palm.
                  - catch: wound-rot
                  - lower: paces
              - label: Start climbing.
                do:
                  - tell: >-
                      After a time she follows. There used to be two sounds to her step, and now
                      there are three.
                  - raise: paces
      - label: Leave her a light to look at.
        needs: [3 candle]
        do:
          - tell: >-
              You break the candle and stand the better part on a stone. She stays by it until it
              drowns, and by then you are over, holding up the rest.
          - lower: candle
            by: 2
          - raise: paces

remarks:
  - who: grim
    card: high-table
    text: The dog will not take the scraps from the lady’s plate.
  - who: col
    card: face-painter
    text: Col points to his own left cheek. He has had longer to look than you would like.
  - who: pony
    card: the-census
    text: The pony hears the traces, and goes and stands where she would be put in.
  - who: col
    card: mirror-tarn
    text: Col sees where you are looking, and shakes his head, and goes on shaking it.
  - who: grim
    card: moss-lights
    text: The dog whines, and tries to pick one up by the scruff.
  - who: pony
    card: rope-bridge
    text: >-
      The pony smells the drop, and goes off along the edge. She will find her own way round, and be
      waiting.
  - who: col
    card: cradle-tree
    text: Col has taken off his cap. One of his hands is rocking, down by his side.
  - who: grim
    card: ewe-warmth
    text: >-
      The dog goes once round the flock, low to the ground. It seems that he had a trade, before.
  - who: col
    card: eaves-drip
    text: >-
      Col claps both hands over his mouth. He has only the one name, and it was his mother who used
      it.
