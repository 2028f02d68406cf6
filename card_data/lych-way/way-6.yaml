cards:
  - id: the-throng
    name: The Drove
    seen: >-
      A river of pale heads winds through a mountain pass, the nearest tilted up at a yellow moon.
      Annis stands on a black rock above them.
    ambience: wind
    scene: |
      The unclaimed dead follow the moon. They go west all night and stand all day, and tonight they
      are crossing your road, a thousand or more, with their chins up. They have worn their feet to
      the ankle.

      A woman tried to get through ahead of you, with a pair of little shoes round her neck, and
      they saw them. She goes by now at shoulder height, wedged. Behind you the small steps quicken.
      It is a much better light than yours.
    openings:
      - when: [no candle]
        scene: |
          You have no light, and the moon is up, and here come all the unclaimed dead of Skeld
          across your road with their chins lifted, following it. They have worn their feet to the
          ankle.

          A woman has tried to get through with a pair of little shoes round her neck. They saw
          them, and she goes by at shoulder height, wedged. Behind you the small steps quicken.
    last: Out to the west they are walking into the sea, and the moon keeps ahead of them.
    choices:
      - label: Shoulder your way across.
        do:
          - if: [her-shoes]
            then:
              - tell: >-
                  Half way over the shoes knock together, and the nearest chin comes down. Then the
                  next. They all remember shoes. They close in gently from both sides, and your feet
                  leave the ground.
              - doom: You went west with the rest, and were some days dying, and she came too.
                id: carried-west
                name: Carried West
            else:
              - if: [armour]
                then:
                  - tell: >-
                      It is like wading through hung meat. They walk over you without looking down.
                      She comes through between their legs, and is out almost as soon as you.
                else:
                  - tell: >-
                      It is like wading through hung meat. They tread you raw and crack a rib without
                      looking down. She comes through between their legs, and is out almost as soon as
                      you.
              - wound: 1
              - lower: paces
      - label: Wait until they have passed.
        do:
          - tell: >-
              The steps come up, and bear off to one side, and begin to keep time with the others.
              You need only stand here, and it will be over.
          - lower: paces
          - choose:
              - label: Reach in, and feel for her.
                do:
                  - tell: >-
                      You shut your eyes and go by the tops of heads. There are so many at that
                      height. Several take your hand before the right one does.
                  - if: [cold-hand]
                    then: [{raise: dread}]
                    else: [{curse: cold-hand}]
              - label: Let her go as far as she likes.
                do:
                  - tell: >-
                      You stand in the road with nothing behind you, and it is sweet, and you know
                      that it is. Then a cloud comes over, and she finds her way back.
                  - raise: longing
      - label: Melt the candle down its length, and outshine the moon.
        needs: [3 candle]
        do:
          - tell: >-
              It flares like a torch, and she hurries to it. So do fifty others. You hold it over
              your head until it sinks, with their teeth chattering softly at your sleeve.
          - lower: candle
            by: 2
          - lower: paces
          - raise: dread
      - label: Ring the bell, and walk through.
        needs: [hand-bell]
        do:
          - tell: >-
              They stop, each with a stump lifted. You go between them as through a wood in winter,
              and she comes trotting after the sound.
          - lower: paces

  - id: plague-ship
    name: Landfall
    seen: >-
      A ship with a torn sail comes over a moor, bows first, hauled on a rope by a dead man. One
      crow sits on the yard, and yellow bilge lies on the ground.
    ambience: wind
    scene: |
      The furrow comes up from the coast, through walls and one church. At the end of it is the
      Good Intent, that brought the pest in with a load of cloth. No port would have her. The
      crew died warping her off a sandbank, and have not left off.

      She makes about a yard a day, inland, towards wherever they came from. She lies right across
      the road, and her seams are running.
    last: Far behind you a block creaks, and the ship is a little nearer home.
    choices:
      - label: Crawl under her bilge.
        do:
          - if: [unclean]
            then:
              - tell: >-
                  It drips in your hair and your ear, and finds you spoken for. The hull moves its
                  inch while you are beneath, and takes some of your back with it.
              - wound: 1
            else:
              - tell: >-
                  It is warm. After three summers it is still warm, and some goes down your collar,
                  and gathers under the arm.
              - catch: pest
      - label: Climb aboard, and over.
        do:
          - tell: >-
              There is a boat hook in the shrouds, and you take it. In the waist a bale has burst:
              good blue cloth. You know it. You bought two ells off a pedlar at All Hallows, as a surprise,
              because she had never had anything new.
          - gain: boat-hook
          - choose:
              - label: Put your face in it.
                do:
                  - tell: >-
                      She wore it for a day and a half. You stay until the fleas have found you, and
                      get up believing that it was the cloth, and the ship, and hardly you at all.
                  - catch: pest
                  - lower: shame
              - label: Jump down the far side, at once.
                do:
                  - tell: >-
                      You land badly. She said that it itched, and you told her not to be
                      ungrateful.
                  - wound: 1
      - label: Take a place on the rope, and haul her clear.
        do:
          - tell: >-
              With one living back she comes six feet. The man behind lays his hands over yours, and
              the man ahead leans his head on your chest, and when you go the whole crew turns to
              see. One lets fall his boat hook for you.
          - gain: boat-hook
          - if: [beloved]
            then: [{catch: ague}]
            else: [{curse: beloved}]
      - label: Cut them loose.
        needs: [peat-knife]
        do:
          - tell: >-
              They fall on their faces, and get up, and go off over the hill bent double, hauling.
              You step round by the bow, where one has dropped his pay.
          - coins: 2

  - id: the-returner
    name: Coming Home
    seen: >-
      A bearded man looks back over his shoulder at an empty road. He holds a yellow candle flame,
      with two white moths about it.
    ambience: wind
    scene: |
      He is coming the other way, with a blind pony, and it is a moment before you see what is wrong
      with him. He looks round. He does it every few steps.

      “It’s true,” he says. “It keeps them. She went down as quiet as you like.” He has a candle
      that he has not thought to put out, and a doll in his belt. “Did you hear that?” he says.

      It was yours. You watch him work that out.
    openings:
      - when: [stood-by-hawise after robbed-hawise]
        scene: |
          He is coming the other way, with a blind pony, and he looks round every few steps, because
          he can. “It’s true,” he says. “It keeps them.” He met a red-haired woman once, going, and
          asks if anybody was good to her. You say that somebody tried.

          He has a doll in his belt, and a candle still lit. “Did you hear that?” he says.

          It was yours. You watch him work that out.
    last: Somewhere behind you a man is walking home, and stopping, and walking on.
    choices:
      - label: Ask for what is left of his candle.
        do:
          - tell: >-
              He has to unbend the fingers with his other hand. When he has gone by you can hear him
              for a long way, stopping. So it can be done.
          - lower: dread
          - raise: candle
            by: 3
      - label: Ask for the doll.
        do:
          - tell: >-
              “I meant to put it in with her,” he says. “I was in such a hurry.” There are two
              pennies sewn on for eyes, and he bites them off and gives you those separately.
          - gain: rag-doll
          - coins: 2
      - label: Buy the pony.
        needs: [no pony]
        spends: [2 coins]
        do:
          - tell: >-
              He throws in the candle. He only kept her for the sound, he says, and she has two feet
              too many.
          - gain: pony
          - raise: candle
            by: 2
      - label: Let him walk in front of her for a while.
        gentle: true
        do:
          - tell: >-
              He falls in beside you, and his neck goes still, and he weeps with comfort. After a
              mile he says, without turning his head, that you look done in. He could take her the
              rest of the way. He knows the road.
          - choose:
              - label: Tell him to go home.
                do:
                  - tell: >-
                      “Yes,” he says. He gives you the candle and the doll, and shuts his eyes to go
                      past her. You had not known that you would fight for it.
                  - raise: candle
                    by: 2
                  - gain: rag-doll
                  - lower: shame
              - label: Sit down in the ditch, and let him.
                do:
                  - tell: >-
                      You sleep like a stone, with your face in your arms. At dawn he is back, and
                      leaves you his candle. “She won’t,” he says. “She’s been stood over you all
                      night.”
                  - heal: 2
                  - raise: candle
                    by: 2
                  - lower: paces

  - id: false-lastholm
    name: Journey’s End
    seen: >-
      A white church with a tall spire stands on an island, mirrored in calm water. Yellow rays
      break from the clouds. Pairs of boots stand on the near shore.
    ambience: marsh
    scene: |
      Water, an island, a bell. You had thought that it was further. A brother is waiting at the
      causeway with a warm towel, and he says, “You have done it. You can stop now.”

      They take the dead in at once, he says, and the mourner has only to go down and see them
      settled. He has beautiful soft hands. The water is fresh, and has no tide mark, and by the
      crypt door there are a great many pairs of boots, in all the grown sizes.
    openings:
      - when: [dealt-with-chandlers]
        scene: |
          Water, an island, a bell. A brother is waiting at the causeway with a warm towel, and he
          says, “You have done it. You can stop now.” The mourner has only to go down, he says, and
          see them settled.

          By the crypt door stand a great many pairs of boots. The water has no tide mark. His hands
          are beautifully soft, and you have smelt that smell before, when you did business with the
          Chandlers. Another customer is lying in the reeds. He must have let them see that he knew.
    last: When you do see Lastholm it is low and mean and has no spire, and you believe in it.
    choices:
      - label: Cross the causeway.
        do:
          - tell: >-
              They wash your feet and keep your boots. There are twelve steps down, and the wall is
              warm, and slippery. Behind you she has begun on the stairs, one, two. The brother
              holds a curtain aside.
          - choose:
              - label: Go through, and see her settled.
                do:
                  - tell: There is no floor on the other side, only the steam.
                  - doom: You made sixty candles and she made nine, and they were lit in different houses.
                    id: rendered
                    name: Journey’s End
              - label: Shut your eyes, and back up the stairs.
                do:
                  - tell: >-
                      You push her up behind you, step by step. The brother sighs, and reaches for
                      the ladle, and catches you across one side of the face.
                  - maim: eye
              - label: Kick away the prop beside the curtain.
                do:
                  - tell: >-
                      Something very large goes over, and the brother screams. It comes under the
                      curtain and over your bare feet. You find somebody’s boots on the way out.
                  - wound: 2
                    inward: true
                  - remember: spoiled-vats
      - label: Walk on along the shore.
        do:
          - tell: >-
              He calls after you, kindly, that people often cannot bear to finish. All that night
              you think that it may have been Lastholm, and that you knew, and wanted to keep her.
          - raise: longing
      - label: Ask him what the tide is doing.
        do:
          - if: [dealt-with-chandlers]
            then:
              - tell: >-
                  “Ah,” he says. “You have bought from us.” He is sorry, but people come a long way
                  to this place, on the strength of what they have not been told. The towel is still
                  warm.
              - doom: >-
                  You knew the trade too well to be let go, and she followed you down the steps,
                  counting.
                id: knew-the-trade
                name: In the Trade
            else:
              - if: [sin-eater or bearer]
                then:
                  - tell: >-
                      He looks at you properly, and sees one of the trade. “Oh,” he says, in another
                      voice. “Go on, then.”
                else:
                  - tell: >-
                      He glances at the lake. Then he puts the towel over your head, and two more
                      come out of the reeds, and it is a near thing. You had begun to believe him.
                  - wound: 1
      - label: Give an offering, and say that you will come tomorrow.
        spends: [2 coins]
        do:
          - tell: >-
              He looks past you, up and down, and then at the pennies. It is about what she would
              have fetched.

  - id: charnel-wall
    name: The Stacker
    seen: >-
      A small woman stands on a ladder against a wall of skulls. She holds one skull, which is
      yellow.
    ambience: crypt
    scene: |
      These are the old dead, from before. The woman who keeps them has nine thousand, sorted by size,
      and not one of them has ever got up. She dusts them. Some nights she takes her blanket in among
      them and tries how it feels.

      “Only there’s one,” she says, and you both listen. High in the wall a jaw is going. “That’s new.
      That’s been slipped in by somebody. It’ll set the others off.”

      A black dog lies across the door. He is not hers.
    openings:
      - when: [grim]
        scene: |
          The woman who keeps the bones knows what your dog is, and bobs to him. These are the old
          dead, from before, nine thousand of them, and not one has ever got up. Some nights she takes
          her blanket in among them and tries how it feels.

          “Only there’s one,” she says. High in the wall a jaw is going. “That’s been slipped in by
          somebody. It’ll set the others off.”
    last: You think of the nine thousand, lying still, and your mouth waters.
    choices:
      - label: Hold the ladder.
        do:
          - tell: >-
              She brings it down in her apron and binds the jaw with her own garter. There is grey
              hair on it still, in a plait like hers. “Slipped in by somebody,” she says, and pays
              you out of the sockets of the bottom row.
          - coins: 2
      - label: Go up, and put your ear to it.
        do:
          - tell: >-
              It is chewing. It has a crust in there that it cannot swallow, the bread that was
              laid on its chest, that nobody came to eat. You hook it out with a finger, and the
              jaw goes faster.
          - choose:
              - label: Eat the crust.
                do:
                  - if: [sin-eater]
                    then:
                      - tell: >-
                          It is a baby left out in the frost. You have room for it, with the others.
                          The jaw stops, and the woman pays you the full fee.
                    else:
                      - tell: >-
                          It goes down, and you remember: how you left a baby out in the frost, on
                          purpose, and raised the next one to dust skulls. The jaw stops. The woman
                          pays you the fee, and wipes the ladder where you held it.
                      - gain: sin-eater
                  - coins: 4
              - label: Put it back.
                do:
                  - tell: >-
                      It takes the end of your finger with it. By the time that you are down, the
                      ones on either side have started.
                  - wound: 1
      - label: Ask whose the dog is.
        needs: [no grim]
        do:
          - tell: >-
              “He came up with the first row,” she says. “He wants something to guard that needs
              it.” He has been looking past your legs since you came. He gets up, and goes to her.
          - gain: grim
      - label: Lie down among them for an hour.
        do:
          - tell: >-
              She tucks you in between two rows of shins. Nothing here wants anything from you. When
              you come out, the steps are at the door.
          - lift: any
          - lower: dread
          - lower: paces

  - id: hot-spring
    name: Saint Wenna’s Bath
    seen: >-
      A spout fills a steaming stone bath in a ring of melted snow, with a shirt over its rim and boots
      beside it. Annis stands dripping behind, and a white hare sits in front.
    ambience: river
    scene: |
      It comes out of the hill as hot as broth. You put in a hand, and find that you have been cold
      since Martinmas, all the way through, and had taken it for grief.

      The snow is melted for twenty feet around. It is only the frost that has kept her together so
      far.
    openings:
      - when: [under 3 paces]
        scene: |
          It comes out of the hill as hot as broth, and you have been cold since Martinmas. You have
          your coat half off when you hear the dripping. She is already inside the ring where the
          snow has melted, and it is only the frost that has kept her together so far.
    last: Your hair still smells of the spring, and so, a little, does the road behind you.
    choices:
      - label: Get in, up to the neck.
        do:
          - tell: >-
              Every hurt opens its hand. You may have slept. The water rises a very little, as it
              did on Saturdays, when she got in after you so as not to waste it.
          - heal: 2
          - lift: cold-hand
          - lower: paces
          - choose:
              - label: Stay, and wash her hair, with your eyes shut.
                do:
                  - tell: >-
                      She tips her head back for you. You are as careful as you can be, but a good
                      deal of it comes away. It is a long time since you were so quiet in your mind.
                  - lower: any
                  - cure: any
                  - raise: longing
              - label: Tell her to get out, this minute.
                do:
                  - tell: >-
                      She stands in the snow until she has set again. There is a skin on the water,
                      and you have to come up through it.
                  - remember: drove-her-back
                  - raise: paces
      - label: Bathe the worst place, and go.
        do:
          - tell: >-
              You do it kneeling, in haste, like a thief. For the next mile her steps are nearer,
              and sound wet.
          - cure: any
          - heal: 1
          - lower: paces
      - label: Throw the saint a penny, and drink.
        spends: [1 coins]
        do:
          - tell: >-
              It tastes of eggs and iron, and lies in you like a warmed brick. She stops to look for
              the penny, and then hurries.
          - cure: any
          - heal: 1
          - lower: paces
      - label: Leave the doll out in the snow for her, and bathe.
        spends: [rag-doll]
        do:
          - tell: >-
              She stays with it, in the cold, where she keeps. You lie and listen to her putting it
              to bed, and piling something against the door.
          - heal: 3
          - cure: any
          - lift: cold-hand

  - id: maggot-nun
    name: Clean Work
    seen: >-
      A nun with lowered eyes tips a little casket, and pale grubs spill from it. A white hare sits
      below.
    ambience: room
    scene: |
      The convent sold the saint’s finger for bread, and Sister Aldith keeps them in the reliquary.
      She warms it in her armpit.

      “They take only what is dead,” she says. “They have never once been wrong. People are
      sometimes surprised at how much it is.”
    last: There is one in your cuff, and you have not the heart to turn it out.
    choices:
      - label: Show her where it hurts.
        do:
          - if: [no wounds, no wound-rot]
            then:
              - tell: >-
                  It is like being whispered to. They go all over you, and find only chilblains. Then
                  they gather, and go up your chest in a line, and stop a little left of the
                  breastbone, and wait. “Ah,” says the sister. “Shall I let them?”
            else:
              - tell: >-
                  It is like being whispered to. They leave everything pink and sweet. Then they
                  gather, and go up your chest in a line, and stop a little left of the breastbone,
                  and wait. “Ah,” says the sister. “Shall I let them?”
          - heal: 2
          - cure: wound-rot
          - choose:
              - label: Let them.
                do:
                  - if: [dry-eyed]
                    then:
                      - tell: >-
                          They are in there an hour, and come out fat. What was under it is raw, and
                          you howl for her until the sister has to hold your head.
                      - lift: dry-eyed
                      - raise: longing
                    else:
                      - tell: >-
                          They are in there an hour, and come out fat. You think of Annis, to try
                          it, and she is a child that you used to have.
                      - curse: dry-eyed
                      - lower: longing
                        by: 2
                      - lower: shame
              - label: Brush them off.
                do:
                  - tell: >-
                      She picks up every one. “It will not get better,” she says, and now you can
                      feel it in there, its shape and its weight.
                  - raise: dread
      - label: Buy the vinegar that she rinses them in.
        spends: [1 coins]
        do:
          - tell: She strains it through her veil, and tears off the wet end for your worst place.
          - gain: vinegar
          - heal: 1
      - label: Take three, on a leaf.
        do:
          - if: [no wounds, no diseases]
            then:
              - tell: >-
                  You had thought that you were sound, but two find something between your toes. The
                  third gets down, and sets off along the road behind you, and you put your heel on
                  it.
            else:
              - tell: >-
                  Two do their work. The third gets down, and sets off along the road behind you, and
                  you put your heel on it.
          - cure: any
          - heal: 1
      - label: Ask if they could do a whole child.
        do:
          - tell: >-
              “I did my own,” she says. “It was very clean.” She lifts her hem, and something that
              has been standing under there steps back out of the light, with a sound like knitting.
              She gives you vinegar, for the faintness.
          - gain: vinegar
          - raise: dread

  - id: the-cairn
    name: A Stone Each
    seen: >-
      A tall cairn stands against racing cloud, with an arm reaching out of its side and a crow on
      top. Annis is on the dark slope behind.
    ambience: wind
    scene: |
      At the top of the pass, in a wind that flattens your ears, somebody gave up and tried stones.
      Everyone since has added one. It is three times your height, and as you watch, it takes the
      weight on its other shoulder.

      An arm is out, as far as the elbow. It has a wedding ring. It is picking the stones off, one
      at a time, and setting them down tidily.
    openings:
      - when: [forced-ground after eased-ground]
        scene: |
          You have seen what comes of forcing the ground. Here, in the wind at the top of the pass,
          somebody tried stones, and everyone since has added one. It is three times your height,
          and it shifts its shoulders.

          An arm is out, with a wedding ring on it. It is picking the stones off and setting them
          down tidily. When you come near it feels your sleeve, and knows the sort, and stops.
    last: All the way down from the pass, you listen for the click of stones.
    choices:
      - label: Add your stone.
        do:
          - tell: >-
              It takes a long time to find one loose. The hand accepts it from you, and holds it,
              and then the whole side slips on to your shin. Behind you, close, somebody is picking
              up a pebble to help.
          - wound: 1
          - lower: paces
      - label: Start taking them off.
        gentle: true
        do:
          - tell: >-
              You work down to a woman’s face, pressed flat as a fish. It looks straight past you, at the
              valley, where there is one chimney smoking. Then the courses above begin to move, and
              your hand is underneath.
          - lower: paces
          - choose:
              - label: Hold the stone up until the woman is out.
                do:
                  - if: [bearer or boat-hook]
                    then:
                      - if: [bearer]
                        then: [{tell: "You get your low shoulder under it, and have carried worse."}]
                        else: [{tell: "You jam the boat hook in beside your wrist, and it bends, and holds."}]
                      - tell: The woman goes off down the hill, quite thin, with her arms out.
                    else:
                      - tell: >-
                          She goes off down the hill, quite thin, with her arms out. You leave the
                          hand in her place.
                      - maim: hand
                  - lower: shame
              - label: Snatch it away.
                do:
                  - tell: She had seen the chimney. The arm does not start again.
                  - raise: shame
      - label: Put your head down, and go by.
        do:
          - if: [horn-lantern or no candle]
            then:
              - tell: >-
                  The wind can take nothing from you. The hand catches your hair, and you leave it
                  some, with the scalp on, while the steps come up.
            else:
              - tell: >-
                  You are so busy with the flame, which the wind is eating, that the hand gets your
                  hair. You leave it some, with the scalp on, while the steps come up.
              - lower: candle
          - wound: 1
            inward: true
          - lower: paces
      - label: Put a penny in the hand.
        spends: [1 coins]
        do:
          - tell: >-
              It feels both sides, and draws in, to lay it on an eye. You have to wait for the
              stones to settle, but you get by.
          - lower: paces

  - id: scree
    name: The Screes
    seen: >-
      A laced boot stands wedged in a slope of broken stone, with the shin bones sticking out of it.
      Three crows have come: one on the bone, and two on a dead bough.
    ambience: wind
    scene: |
      The whole mountain is on its way down to the lake, and the road goes across it. Here and there
      a boot sticks up, still laced.

      Shepherds cross in their stockings, without a word, and leave their dogs at home. One did not,
      and it barked.
    openings:
      - when: [under 3 paces]
        scene: |
          The whole mountain is on its way down to the lake, and the road goes across it. Here and
          there a boot sticks up, still laced, and in one place a shepherd’s crook. His dog barked.

          She is close, and a little above you. Each stone that she turns comes past your head.
    last: You are still shaking grit out of your clothes, and some of it is tooth.
    choices:
      - label: Run it, in long strides.
        do:
          - if: [rusted-mail]
            then:
              - tell: >-
                  The mail takes you over on the third stride. You go down two hundred feet in it,
                  with the rings working into you, and she is left far up the slope.
              - wound: 3
            else:
              - tell: >-
                  It goes well until a slab the size of a door slides in beside you and leans on
                  your knee. You leave the boot, with what is in it. She is a long way back, picking
                  her way.
              - maim: leg
          - raise: paces
            by: 2
      - label: Cross at a crawl.
        do:
          - if: [grim]
            then:
              - tell: >-
                  Half way over you hear her slip, above you. The dog has not barked since they put
                  him in the ground, but she is his to guard, and he does what a dog should.
              - doom: The mountain came down all afternoon, and she was seen on top of it, turning over stones.
                id: the-dog-barked
                name: One Bark
            else:
              - tell: >-
                  It takes the skin off your knees. Half way over you hear her slip, above you, and
                  not put out her hands. She is coming down very fast, with a cartload of stone, and
                  below you there is only the lake.
              - wound: 1
              - choose:
                  - label: Stay where you are, and be in the way.
                    do:
                      - tell: >-
                          She weighs no more than a basket. The stones come after, and one of them
                          finds your eye. You lie there together until the hill stops.
                      - maim: eye
                      - lower: paces
                  - label: Get out from under.
                    do:
                      - tell: >-
                          You count to six before the splash. It is morning before you hear her
                          again, a long way behind, pouring.
                      - raise: paces
                        by: 2
      - label: Go up and over by the crag.
        do:
          - if: [sheepskin]
            then:
              - tell: >-
                  You spend the night on a ledge, and the fleece keeps the life in you. In the
                  morning you leave some of your fingertips on the rock.
              - wound: 1
                inward: true
            else:
              - tell: >-
                  You spend the night on a ledge, in sleet, with your fingers jammed in a crack. You
                  are shaking when you come down, and it does not stop.
              - wound: 1
                inward: true
              - catch: ague
      - label: Hold the pony’s tail.
        needs: [pony]
        do:
          - tell: >-
              She was foaled on a spoil heap. She listens to each stone before she trusts it, and
              you and Annis put your feet in the same places.

  - id: wedding-bed
    name: The Bride
    seen: >-
      A dead hand lies over a living one on a dark coverlet, by a yellow stain. On the bolster, a
      withered head is turned to a girl in a garland.
    ambience: room
    scene: |
      “Come in and see,” she says. “People say it can’t be done.”

      She is eighteen. The banns had been read twice. She keeps the shutters open so that he will
      last, and sleeps in her coat, and has sewn him where he needed it. When she sits on the bed he
      turns his head to her.

      “There’s no call to walk all that way. You could have yours at home.” Her lips are blue, and
      the hand that she holds him with has lost its nails. “Say we look well.”
    openings:
      - when: [humoured-lord after told-lord]
        scene: |
          “You’re the one who said that nobody has died,” she says. “Come in and see.”

          She is eighteen. She keeps the shutters open so that her husband will last, and has sewn
          him where he needed it. When she sits on the bed he turns his head to her. Her lips are
          blue, and the hand that she holds him with has lost its nails.

          “You could have yours at home. Say we look well.”
    last: You have been working out, in spite of yourself, which shutters you would leave open.
    choices:
      - label: Say that they look well, and drink to it.
        do:
          - tell: >-
              There is one cup, and he has it first. She is so happy that she gives you the pennies
              off the cake. The sore starts on your lip, where his was.
          - catch: wound-rot
          - coins: 2
      - label: Tell her that it is killing her.
        do:
          - tell: >-
              “I know that,” she says. “I thought it would be quicker.” Then, very low, so that he
              will not hear: “I can’t get my hand out. Not since Sunday.”
          - choose:
              - label: Work your fingers in, and take her place a moment.
                do:
                  - if: [cold-hand]
                    then:
                      - tell: >-
                          He finds nothing in your hand to hold on to, and lets go. She is out of
                          the door like a cat.
                    else:
                      - tell: >-
                          She runs, and does not come back to help. He feels you over until he is
                          sure that you are not her, and it takes until morning.
                      - curse: cold-hand
                      - lower: paces
                  - lower: shame
              - label: Say that you will fetch somebody.
                do:
                  - tell: >-
                      “That’s what the last one said,” she says, and turns back to him, and puts her
                      smile on. You walk fast, and the cold of that room goes with you.
                  - raise: shame
                  - raise: paces
      - label: Sit, and ask how she manages.
        do:
          - tell: >-
              Salt, she says, and a north room. It is all quite sensible. You sit in that cold for
              two hours, thinking of the dairy at home, and get up with your teeth chattering.
          - catch: ague
      - label: Give her the shoes, for a wedding present.
        spends: [her-shoes]
        do:
          - tell: >-
              She stands them on the coverlet and looks at them, and at him, and you see her come to
              the end of it. She asks you which way Lastholm is.
          - lower: longing
          - lower: shame

  - id: long-man
    name: The Tall One
    seen: >-
      Two thin legs and a long hanging hand go up out of the fog, far above the firs, past a yellow
      sun. Two crows sit on a snag.
    ambience: woods
    scene: |
      There is another step behind hers. It comes once to every forty of hers, and snow slides off
      the firs on both sides of the valley.

      A carter coming the other way looks past you, and then up, and goes on looking up until his
      hat falls off. “It’s only holding her hand,” he says. Further on there is a woman in the top
      of a tree. She has a stick in her fist, and her mouth is open on somebody’s name.
    openings:
      - when: [no candle]
        scene: |
          In the dark you can hear it better: another step, behind hers, that comes once to every
          forty. Her own have gone light and uneven, as they did when you swung her along by one
          arm.

          Something drips on you. There is a woman in the top of that fir, against the stars, with a
          stick in her fist and her mouth open on somebody’s name.
    last: The long step stops at the last of the trees. Hers hangs back a little, and then comes on.
    choices:
      - label: Tell it that she is yours.
        do:
          - if: [flail or boat-hook]
            then:
              - tell: >-
                  It might have let that pass, from somebody with no stick to shake. Fingers come down on either side of you, like a stile. You see the whole
                  road, and the sea, and a speck.
              - doom: You were put somewhere high, out of the way, and she went on holding its hand.
                id: put-somewhere-high
                name: Put Somewhere High
            else:
              - tell: >-
                  It takes a long time to bend. It smells your hair, and your palm, where the
                  hammer was, and presses you once into the road with a fingertip. Then it goes off
                  over the ridge.
              - wound: 1
      - label: Walk on, and let it come too.
        do:
          - tell: >-
              It stays until evening, and keeps her back with it. Once she stumbles, and is lifted
              over the place. You never thought of doing that.
          - raise: dread
          - raise: paces
      - label: Creep in under the thickest firs.
        do:
          - if: [candle]
            then:
              - tell: >-
                  It parts the trees to see the light, and breathes on it until the wax runs. A
                  bough springs back across your face. When it has seen enough it goes away.
              - lower: candle
              - maim: eye
            else:
              - tell: >-
                  You have no light to be found by. It feels about for some time, and touches your
                  foot, and takes it for a root.
              - raise: dread
      - label: Hold up the milk tooth.
        spends: [milk-tooth]
        do:
          - tell: >-
              It is taken off your palm as delicately as a crumb. You hear it tried in a gap, and
              found to fit. The long step goes away over the ridge, to look for the next one.

  - id: corpse-candle
    name: Your Own
    seen: >-
      A yellow flame hangs high over an empty sunken lane, between two white moths. Along the wall
      go the shadows of five people and a coffin.
    ambience: woods
    scene: |
      A light is coming down the lane with nobody under it. Then comes a sound of boots, and you
      know them: the smith’s, your sister’s, everybody from home. They are carrying something of
      your length, and talking about hay.

      It is a good flame, and nobody has a better right to it. In the hedge stands a pedlar with a
      lantern and a pound of tallow, who had light enough, and reached for his. He has been dead
      about a day.
    openings:
      - when: [shirked-weight after bore-weight]
        scene: |
          A light is coming down the lane with nobody under it, and after it a sound of boots. You
          know them, everybody from home. They have something of your length on a hurdle, and are
          dragging it, since you would not carry for others.

          In the hedge stands a pedlar with a lantern and a pound of tallow, who had light enough,
          and reached for his own as well. He has been dead about a day.
      - when: [no candle]
        scene: |
          You have wanted a light so badly, and here is one, coming down the lane with nobody under
          it. After it come boots that you know: the smith’s, your sister’s. They are carrying
          something of your length, and talking about hay.

          In the hedge stands a pedlar with a lantern and a pound of tallow, who had no need to, and
          reached for his. He has been dead about a day.
    last: You listened to the whole funeral go by, and there was no small step in it.
    choices:
      - label: Reach up, and take it.
        do:
          - if: [horn-lantern or tallow]
            then:
              - tell: >-
                  It finds something of yours to catch in, and flares up, a whole life’s worth at
                  once. Then the boots stop, and somebody says to take your feet.
              - doom: They carried you home to Aldersyke, and she followed all the way back.
                id: own-funeral
                name: Your Own
            else:
              - tell: >-
                  It comes away like a pear. It burns beautifully, and you feel where it is coming
                  from: some years off the far end, and two back teeth.
              - raise: candle
                by: 3
              - wound: 2
                inward: true
      - label: Stand in the ditch, and listen.
        do:
          - tell: >-
              They have got on to you. “Three days,” your sister says. “We could all hear it.” The
              smith says that he lent the nails. The hurdle stops beside you, while they change
              hands.
          - raise: shame
          - choose:
              - label: Feel under the sheet.
                do:
                  - tell: >-
                      The face is no older than yours is now. You take the pennies, since they are
                      yours, and the stub from between the fingers.
                  - coins: 2
                  - raise: candle
                    by: 2
              - label: Say that it is somebody else.
                do:
                  - tell: >-
                      “So it is,” says your sister. “Who did we think it was?” None of them can
                      remember.
                  - if: [nameless]
                    then: [{raise: dread}]
                    else: [{curse: nameless}]
      - label: Keep to the middle of the lane.
        do:
          - if: [bearer]
            then:
              - tell: >-
                  They see your shoulder, and give you a corner. You weigh very little. They pay you
                  in candle ends, at the turn.
              - raise: candle
                by: 2
            else:
              - tell: >-
                  They walk over you, the whole street, in their good boots. It is the first time
                  that you have been touched by anybody from home since the door.
              - wound: 1

  - id: swan-ice
    name: The Swan
    seen: >-
      A white swan rears with spread wings, fast in black ice beside a fallen one. Close by, a hand
      holds a yellow lantern.
    ambience: marsh
    scene: |
      It would not leave its mate when the mere froze, and now it is in by the feet. The mate died
      in the autumn. She is frozen in too, and keeps lifting her head.

      The fowler is too heavy for the ice. He has listened to it for four nights, he says, and he
      has a fleece, or some poppy, for anybody who will go out there. He does not say what for.
    last: Something goes over in the dark, very high, creaking, and you cannot tell if it is one or two.
    choices:
      - label: Crawl out, and wring its neck.
        do:
          - tell: >-
              It is as thick as your wrist, and takes some time. You are hardly back on the bank
              before it lifts its head, and the two of them lean together, quiet. The fowler has
              left the fleece on the bank, and gone in.
          - gain: sheepskin
      - label: Crawl out, and break the ice round it.
        gentle: true
        do:
          - tell: >-
              It beats you the whole time. When it is free it walks three steps, on what it has
              left, and sits down by her again, and the water starts to skin over.
          - wound: 1
          - choose:
              - label: Drive it off.
                do:
                  - tell: >-
                      You scream and throw ice until it goes. It can be made to, then, and it lives.
                      The fowler gives you both fleece and poppy, and asks you not to stay.
                  - gain: sheepskin
                  - gain: poppy
                  - lower: longing
              - label: Leave it where it wants to be.
                do:
                  - tell: >-
                      The fowler nods. He hands you the poppy, and the pence that he was saving to
                      go to his brother’s, and sits down to listen to the fifth night.
                  - gain: poppy
                  - coins: 3
      - label: Reach out, and free them both.
        needs: [boat-hook or flail]
        do:
          - tell: >-
              You smash a lane to the open water. He goes down it slowly, and she follows, a few
              lengths behind, and he does not look round. The fowler gives you all that he has.
          - gain: sheepskin
          - gain: poppy
          - coins: 1
      - label: Sit with the fowler until it stops.
        do:
          - tell: >-
              It stops a little before dawn. He says that his was called Ellen, and gives you the
              poppy, since he will sleep now. The steps have come down to the reeds.
          - lower: any
          - gain: poppy
          - lower: paces

  - id: thaw
    name: One Fine Morning
    seen: >-
      Snowdrops, seen from the ground, tower against a bright sky. On the dark bank beyond are a
      white hare and, small and far off, Annis.
    ambience: river
    scene: |
      A lark is up, and the snowdrops are out. You take off your hood. You might put in beans this
      year, along the south side, and you walk for most of an hour, working out how many rows.

      Then you wonder what that noise is, behind you.
    openings:
      - when: [helped-orphans]
        scene: |
          Every twig is dripping, there is a lark up, and under the wall the snowdrops are out. You
          think that you might go back by Littlebeck, afterwards, and show them how to put in beans.
          One or two might like to come and live with you. There is a bed. You walk for most of an
          hour, choosing.

          Then you wonder what that noise is, behind you.
    last: It will be spring whatever you do.
    choices:
      - label: Lie down in the sun, and go on forgetting.
        do:
          - tell: >-
              You can, it turns out. You sleep on the warm stones, and wake well, and hungry, with a
              shadow across your legs. So there will be days like this, and then more of them.
          - lower: shame
          - heal: 2
          - lower: dread
          - lower: longing
          - lower: paces
            by: 2
      - label: Pick some, and lay them on the road for her.
        gentle: true
        do:
          - tell: >-
              You hear her stop, and then come on. That evening one is dropped over your shoulder,
              with no stalk. She always picked them too short.
          - lift: any
          - heal: 1
          - lower: shame
          - lower: paces
      - label: Wash in the meltwater, and say her name until it hurts again.
        do:
          - tell: >-
              The water is so cold that it leaves nothing on you. The name takes six tries. She comes
              at the first.
          - cure: any
          - heal: 1
          - remember: spoke-to-her
          - lower: paces
      - label: Set her shoes on the wall, to air.
        needs: [her-shoes]
        do:
          - tell: >-
              You sit beside them, like somebody minding a child who has gone paddling. Whatever has
              been laid on you lets go, in the warmth, and she comes up as far as the end of the
              wall.
          - heal: 2
          - lift: any
          - lower: paces

  - id: last-house
    name: A Light in the Window
    seen: >-
      Through a yellow window in a dark wall, two old people sit at a table with four bowls, one of
      them small. White moths cling outside.
    ambience: fire
    scene: |
      They have seen you coming, and the old man has put out two more bowls. One is small, with a
      horn spoon. He sets that one at the end, by the open door, and turns your stool so that its
      back is to it.

      “We do it for everybody,” says his wife. “Ours was with a carrier, over the fell, when it
      came. Somebody may be bringing him.” She has already looked past you, once, quickly, and is
      cutting the bread.
    openings:
      - when: [carried-pest after turned-pest]
        scene: |
          The old man has put out two more bowls, one of them small, and turned your stool with its
          back to the door. “We do it for everybody,” says his wife. “Somebody may be bringing
          ours.”

          There is a fifth bowl, drying. They had a poor lame body in last night, she says, with a
          rake, who spoke so well of you. She stops cutting the bread to rub under her arm.
    last: When you are a long way off, the window is still lit, and somebody is washing a small bowl.
    choices:
      - label: Sit, and eat.
        do:
          - tell: >-
              Behind you the spoon is picked up, and dropped, and picked up. “There’s a good girl,”
              the old woman says. She wraps some tallow for you. Then she asks whether you have seen
              a boy on the road, about so high, with a cowlick.
          - lower: dread
          - heal: 1
          - gain: tallow
          - lower: paces
          - choose:
              - label: Say that you saw him, and somebody had him by the hand.
                do:
                  - tell: >-
                      She gives you every candle in the house but one. As you go, the old man is
                      carrying his stool out to the gate, in the snow, without a coat.
                  - raise: candle
                    by: 3
              - label: Say that there are a great many.
                do:
                  - tell: >-
                      “Yes,” she says. “There would be.” She scrapes the small bowl back into the
                      pot.
      - label: Ask only for a light, at the window.
        do:
          - tell: >-
              He passes out a lump of tallow, and says that it is mutton, truly. As you go you hear
              the two bowls being put back on the shelf.
          - gain: tallow
      - label: Leave a penny under the bowl, and stay the night.
        spends: [1 coins]
        do:
          - tell: >-
              They sit up with her, by turns, so that you can sleep. In the morning her hem has been
              taken up, and no longer drags. There is a lump of tallow in your boot.
          - heal: 1
          - lower: any
          - gain: tallow
          - lower: paces
      - label: Sound your clapper, and stay outside.
        needs: [unclean]
        do:
          - tell: >-
              They carry the table out. They sit down with you in the snow, and he passes you the
              tallow from his own hand.
          - heal: 1
          - lower: shame
          - gain: tallow

remarks:
  - {card: false-lastholm, when: [she-remembers], text: "You were told that there would be sands. But you have walked for so long, and people get things wrong."}
  - who: col
    card: long-man
    text: Col’s head has been tipping back for some time. He has hold of your sleeve with both hands.
  - who: grim
    card: the-throng
    text: The dog runs up and down the edge of them, whining. It is too many to guard.
  - who: grim
    card: false-lastholm
    text: >-
      The dog, who knows a churchyard, does not lower his head. He has begun to lick the causeway.
  - who: col
    card: last-house
    text: The old woman has looked at Col for much longer. She smooths his hair, and it lies flat.
  - who: pony
    card: the-returner
    text: Your pony and his stand nose to nose, breathing each other’s dark.
  - who: col
    card: thaw
    text: Col has seen none of it. He has been watching her the whole hour, for you.
  - who: pony
    card: plague-ship
    text: At the creak of the rope the pony leans forward, into a collar that is not there.
  - who: grim
    card: corpse-candle
    text: The dog gets up to follow the boots, and looks from them to you, and cannot decide.
