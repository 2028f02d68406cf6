deeds:
  - {id: hawise-drowned, name: Hawise stayed in the river, hidden: true}
  - {id: saw-under-lid, name: You saw what the Bearers carry, hidden: true}

remarks:
  - {card: hawise-fire, when: [walked hawise-ford, no hawise-drowned], text: "Her skirt is steaming. Neither of you speaks of the ford."}
  - {card: hawise-ford, when: [walked one-twin, not met hawise], text: "You know the hindmost boy, from the fork. The water is up to the tuft of hair on his shirt."}
  - {card: hawise-asleep, when: [walked one-twin, not met hawise], text: "You know the nearer boy, from the fork. So he found her."}
  - {card: hawise-fire, when: [walked one-twin, not met hawise], text: "One of the boys is the one from the fork. His left hand opens and shuts when he hears Annis."}
  - {card: coffin-lid-ajar, when: [walked bearers-hall], text: "The second on the right is chewing in his sleep."}
  - {card: six-bearers, when: [walked bearers-hall], text: "You look for the second on the right. He has smelt his own kitchen on your coat, and cannot turn his head."}
  - {who: pony, card: six-bearers, text: "The pony hears men breathing under a load, and backs up to them, and waits to be hitched."}
  - {who: grim, card: coffin-lid-ajar, text: "The grim, who knows the dead, smells along the coffin from end to end. He looks at you, puzzled."}
  - {who: col, card: one-twin, text: "Col holds up one finger, as he does to say that all is well. Slowly he puts up a second."}
  - {who: col, card: hawise-ford, text: "Col will not come down to the water. He has sat on the bank and pulled his shirt over his head."}
  - {who: grim, card: eye-pennies, text: "The grim goes down the row on his belly, setting each foot where it will make no noise."}
  - {who: pony, card: drowned-wood, text: "The pony lifts one hoof out of the water and holds it there, to let something go by."}
  - {who: col, card: bone-setter, text: "Col has found a small hand on the shelf, and is measuring his own against it."}

cards:
  - id: six-bearers
    name: A Shoulder
    meets: [bearers]
    seen: Six hooded men carry a coffin along a skyline in the rain, and the last is sinking. Two crows ride on the lid. Below the ridge stands a small shrouded child.
    ambience: rain
    scene: |
      Six men have carried one coffin up and down this road since the first summer. It may not touch
      the ground. They sink to the ankle in a road that hardly takes your print.

      The hindmost on the left is walking on his knees, and has been for some way. His corner is a
      hand’s breadth from the mud.

      “Shoulder,” says the foreman, with no breath to spare for asking.
    openings:
      - when: [bearer]
        scene: |
          You feel them in your left shoulder before you hear them. The Bearers come over the rise in
          the rain, five on their feet and one on his knees, with the coffin tilted down at his corner
          until it nearly brushes the mud. The foreman sees how you stand. He does not trouble to ask.
      - when: [shirked-weight after bore-weight]
        scene: |
          The Bearers come through the rain with one corner of the coffin almost in the mud, and the
          man beneath it walking on his knees. Word of you has gone along the road. “We know what
          you did,” the foreman says. “It makes no odds. Shoulder.”
      - when: [saw-under-lid]
        scene: |
          The Bearers come through the rain, awake now, with the hindmost on his knees and his corner a
          hand’s breadth from the mud. You have seen what is in it, and which end the byre is at. It is
          that end. “Shoulder,” says the foreman.
      - when: [met bearers]
        scene: |
          You know the hoods. The Bearers come through the rain, and their coffin sinks them to the
          ankle. The hindmost on the left is walking on his knees, with his corner a hand’s breadth
          from the ground that it may not touch. “Shoulder,” says the foreman.
    last: Their footprints go ahead of you as far as the sands, full of rain, and there turn back.
    choices:
      - label: Get under the corner.
        do:
          - remember: bore-weight
          - lower: paces
          - if: [bearer]
            then:
              - tell: It drops into the place that is ready for it. You walk a slow mile, until the man can stand.
            else:
              - tell: >-
                  Your collarbone bends like a green stick. Through the board, against your ear, something
                  shifts to get comfortable. At the milestone the foreman says that you can swear, and be
                  relieved in your turn, or else step out.
              - wound: 1
              - choose:
                  - label: Swear, and carry until you are relieved.
                    do:
                      - tell: It is dawn before they meet a drover. By then the bone has broken and set to the shape of the edge, and she is treading on your shadow.
                      - wound: 1
                        inward: true
                      - gain: bearer
                      - lower: paces
                  - label: Step out from under.
                    do:
                      - tell: The man on his knees puts up his head to catch it. You hear his teeth go.
                      - remember: shirked-weight
      - label: Put the pony under it.
        needs: [pony]
        do:
          - tell: She takes it without a sound, and is not surprised by the weight. They cannot stop to give her back.
          - lose: pony
          - remember: bore-weight
          - lower: paces
      - label: Pay for a man at the next village.
        spends: [2 coins]
        do:
          - tell: The foreman takes the pennies in his mouth, having no hand free. You wait in the ditch while they go by.
          - lower: paces
      - label: Stand off the road and let them pass.
        do:
          - remember: shirked-weight
          - lower: paces
          - if: [unclean]
            then:
              - tell: They hear your clapper, and would not have had you. They are a long time passing.
            else:
              - tell: >-
                  As they draw level the corner just grazes the road. All over the fell, under the heather,
                  you hear things turn over. Then the man heaves it up again.
              - raise: dread

  - id: coffin-lid-ajar
    name: What They Carry
    meets: [bearers]
    seen: A coffin rests on a hooded sleeper’s shoulder, very close, with its lid slid open on a shaft far deeper than the box. A yellow comet crosses the night above.
    ambience: wind
    scene: |
      Six hooded men stand asleep in the road with a coffin on their shoulders. They have not set it
      down in three years, and the walking has worked the lid loose. Air is going in at the gap,
      steadily, and none comes out.

      Some mourner climbed up to look, with his keepsakes hung round his neck. The draught took
      those first, and the cord was a good one. One of his shoes is caught under the lid.
    openings:
      - when: [met bearers]
        scene: |
          You know the hoods. The Bearers sleep standing in the road, with their knees locked, and the
          walking has worked the coffin’s lid loose. Air is going in at the gap, steadily, and none
          comes out.

          Some mourner climbed up to look, with his keepsakes hung round his neck. The draught took
          those first, and the cord was a good one. One of his shoes is caught under the lid.
    last: Whenever the wind drops, you can still feel a slight draught, going back the way you came.
    choices:
      - label: Climb on the wall, and look in.
        do:
          - if: [2 relics]
            then:
              - tell: >-
                  All that you have kept swings out from your neck, and points. There is a moment in
                  which you could duck out of the cord, and you spend it holding on to them. The gap
                  is four inches wide. It takes some time.
              - doom: The Bearers woke, and felt the difference, and shifted their grip, and she fell in behind as the only mourner.
                id: added-to-the-weight
                name: Added to the Weight
            else:
              - tell: >-
                  It is a byre, seen from the rafters. Beyond it is a loft, and a cellar, and a shut room,
                  and so on down, every place in Skeld where somebody was left. In one of them a cup lies
                  on its side.
              - remember: saw-under-lid
              - choose:
                  - label: Reach down and stand the cup up.
                    do:
                      - if: [hands-lost]
                        then:
                          - tell: You put in the stump, and it is too short by a hand. You run until you cannot feel the draught.
                          - raise: longing
                        else:
                          - tell: You can just do it. A sleeper stirs, and the lid comes down on your wrist, and you run holding what is left.
                          - maim: hand
                          - lower: shame
                      - raise: paces
                  - label: Get down, and leave it lying.
                    do:
                      - tell: That is twice. You go off up the road faster than she can follow.
                      - raise: shame
                      - raise: paces
      - label: Draw the lid shut.
        do:
          - remember: bore-weight
          - if: [boat-hook or bearer]
            then:
              - if: [boat-hook]
                then:
                  - tell: You do it from the far ditch, with the hook. All six sigh, and sleep deeper.
                else:
                  - tell: Your shoulder knows where to push. All six sigh, and sleep deeper.
            else:
              - tell: The gap draws your forearm flat against it, and has the skin off before the lid goes home.
              - wound: 1
      - label: Go by underneath, between their legs.
        do:
          - if: [no candle]
            then:
              - tell: You have no flame for it to take. It draws on your hair instead, and you hear the roots going as you crawl.
              - wound: 1
            else:
              - tell: The flame leans up towards the gap, a yard long, and wax runs up after it. Something inside has been a long time without a light, and you hear it crowd.
              - lower: candle
                by: 2
              - raise: dread

  - id: spent-bearer
    name: Relieved
    meets: [bearers]
    seen: >-
      An old man walks in a trodden ring with one empty hand raised, and a yellow lantern in the
      other. His huge shadow on the wall still carries a coffin.
    ambience: wind
    scene: |
      He carried the Bearers’ coffin for two years, and they have let him go. His left arm is still
      up. He walks in circles, being used to a weight on that side.

      “It’s so light,” he says. “I can’t stand it. Would you lean on me?”
    openings:
      - when: [met bearers]
        scene: |
          You know the hood, but he is alone. The Bearers let him go on Tuesday. He cannot straighten;
          his left arm is still up, and the fingers still curl round the coffin’s edge. He has walked
          in circles since, being used to a weight on that side.

          “It’s so light,” he says. “I can’t stand it. Would you lean on me?”
    last: You catch yourself walking a little to the left.
    choices:
      - label: Lean on him.
        gentle: true
        do:
          - tell: >-
              You put your whole weight on the shoulder, and he walks straight for a furlong, weeping with
              relief. He says that you are heavier than you look, and asks how old she was. He makes you
              take the fleece that padded him.
          - gain: sheepskin
          - lower: shame
      - label: Hang your mail on him.
        spends: [rusted-mail]
        do:
          - tell: “Oh, that’s it,” he says. “That’s her.” He gives you his two years’ wages, and goes off up the road as straight as a furrow.
          - remember: weighted-bearer
          - coins: 4
          - lower: any
      - label: Bring his arm down.
        do:
          - tell: >-
              It comes down with a noise like a gate. He looks at the hand, which he has not seen for two
              years, and dies. Your own left arm has begun to rise.
          - if: [bearer]
            then:
              - tell: You are sworn already, and now you have seen how it ends. You take the penny from his hood.
              - coins: 1
              - raise: dread
            else:
              - tell: You get it down by evening, but the shoulder stays low. The oath had to go somewhere.
              - gain: bearer
      - label: Take his purse, on the side that he cannot reach.
        do:
          - tell: He feels himself grow lighter by three pence, and screams.
          - coins: 3
          - raise: shame
          - remember: shirked-weight

  - id: bearers-hall
    name: The Guild’s Table
    seen: A long table, laid with six steaming yellow bowls, runs back to a woman in a doorway. White moths fly above, and a white hare sits beneath it.
    ambience: fire
    scene: |
      Six bowls, six spoons, six stools. The woman who keeps this hall has had supper hot for three
      years, for six men who carry a coffin and may not put it down. Twice a month they go past the
      door. Her husband is the second on the right, and cannot turn his head.

      Every night she scrapes the bowls into the yard and begins again. “Sit,” she says. “Only not
      there.”
    openings:
      - when: [shirked-weight after bore-weight]
        scene: |
          This is the Bearers’ hall, where a woman has kept six suppers hot for three years. Her husband
          is the second on the right. Word has come down the road of somebody with a child behind, who
          was no friend to the guild, and she looks past you, and then at you, for some time.

          “It’ll only go in the yard,” she says. “Sit.”
      - when: [met bearers]
        scene: |
          This is where the Bearers would eat, if they could put it down. A woman has kept six bowls
          hot for three years, and scrapes them into the yard each night. Her husband is the second on
          the right.

          “You’ve been near the guild,” she says. “Did you see mine? Had he anything on his chest?
          Sit. Only not there.”
    last: Behind you, about now, six bowls are being scraped into a yard.
    choices:
      - label: Sit, and eat.
        do:
          - if: [sin-eater or unclean]
            then:
              - tell: She sees what you are, and serves you on the step, and you hear the bowl broken afterwards. It was hot, all the same.
              - heal: 1
            else:
              - tell: She stands behind you and watches every spoonful go in. When you have done she puts her hand on your hair, by mistake.
              - lower: any
              - heal: 2
          - if: [bearer or bore-weight, no unclean]
            then:
              - tell: She has noticed your shoulder. She rubs it with goose grease, and puts a loaf inside your coat.
              - heal: 1
              - gain: arval-bread
          - tell: All this while, feet have been coming up the yard.
          - lower: paces
      - label: Buy a candle and a loaf from her.
        spends: [1 coins]
        do:
          - tell: They were laid by for his funeral. She says that she has stopped hoping for it, and makes you take some broth standing.
          - heal: 1
          - raise: candle
            by: 3
          - gain: arval-bread
      - label: Sit in his place.
        do:
          - tell: >-
              She goes white. Then she fetches the good candle and the salve, and calls you Edmund, and
              tells you three years of news while you rub it in. At the end she asks whether you
              are stopping.
          - heal: 2
          - raise: candle
            by: 2
          - choose:
              - label: Say yes, and go while she sleeps.
                do:
                  - tell: She has tied the latch to her wrist with a bit of wool. It takes you until cockcrow to unpick it.
                  - lower: paces
                    by: 2
              - label: Tell her who you are.
                do:
                  - tell: “I know who you are,” she says. “Could you not have let me get to the end of the evening?”

  - id: hawise-fire
    name: Never Under Six
    meets: [hawise]
    seen: >-
      Two small boys stand hand in hand with their backs to us, watching a long-haired woman who
      holds a pot of yellow fire. Two white moths fly above it.
    ambience: fire
    scene: |
      A red-haired woman sits with her back to two small boys. She is a weaver, Hawise, bound for
      Lastholm like you, and she moves her bundle so that you can sit with your back to yours.

      She has rules. Never eat what they liked. Never say the names after dark. Keep the fire in a pot,
      so that you can get up and go. “And six paces,” she says. “Never under six.”

      Hers are at three.
    openings:
      - when: [hawise-drowned]
        scene: |
          Somebody has left fire in a pot by the road, and Hawise has come to it. Her hair has frozen as
          the river combed it. The twins have her by the skirt, one on each side, and all three stand
          looking into the embers.

          Her bundle is still on her back, with the candles in it, and the doll that she was making. It
          is tied with a weaver’s knot.
      - when: [robbed-hawise after stood-by-hawise]
        scene: |
          Hawise has her fire in a pot, and her twins three paces behind her. She knows what you took.
          She moves her bundle all the same, so that you can sit with your back to your own.

          “I’d have done it to you,” she says. “I keep thinking that I would. It’s a comfort.”
      - when: [met hawise]
        scene: |
          Hawise has got ahead of you again, and has her fire going in a pot. Both boys are behind her;
          she says that she counts them by the cold. You sit down next to her, facing the same way, like
          people on a cart.

          She is going over her rules. Never eat what they liked. Never under six paces. Hers are at three.
    last: You have kept all of Hawise’s rules but one.
    choices:
      - label: Share the fire a while.
        do:
          - if: [hawise-drowned]
            then:
              - tell: As she thaws, the knot lets go. A candle rolls to your foot, and a doll after it.
            else:
              - tell: >-
                  She looks over your shoulder, and you over hers. “She’s a tall girl,” she says. You tell
                  her that they have their hair still. She cuts her candle in two, and gives you a doll
                  made of loom ends, since boys will not stop for it.
              - lower: any
              - remember: stood-by-hawise
          - raise: candle
            by: 2
          - gain: rag-doll
      - label: Ask her how Annis looks.
        do:
          - if: [hawise-drowned]
            then:
              - tell: Her head comes up, and she looks past you for a long time. Water runs out of her mouth. You light a brand at the pot, and go.
              - raise: dread
              - raise: candle
            else:
              - tell: Hawise looks for a good while. “Do you want it as a friend would tell it,” she says, “or as it is?”
              - choose:
                  - label: As a friend would.
                    do:
                      - tell: “As if she’d just been woken.” It is all that you can do to keep your head still. She gives you a candle end to look at.
                      - raise: longing
                      - lower: dread
                      - raise: candle
                        by: 3
                  - label: As it is.
                    do:
                      - tell: She begins at the top and goes down, as she would with a faulty cloth. When she gets to the fingers, and what the door did to them, she stops and gives you a candle.
                      - raise: dread
                      - lower: longing
                      - raise: candle
                        by: 3
      - label: Leave your poppy by the pot.
        spends: [poppy]
        gentle: true
        do:
          - if: [hawise-drowned]
            then:
              - tell: It is no use to her. It is what you would have liked to do before, and you take the candles in exchange.
            else:
              - tell: She sleeps for the first time since harvest, while you walk the three of them round and round the fire. She pays you in candles.
          - raise: candle
            by: 3
          - lower: any
          - remember: stood-by-hawise

  - id: hawise-asleep
    name: One on Each Side
    meets: [hawise]
    seen: Seen from above, a woman sleeps in bracken with a small swaddled boy on each side, one with his eyes open. A fallen candle spills yellow light on the ground. White moths fly there, and a shrouded child stands at the edge.
    ambience: woods
    scene: |
      A red-haired woman is asleep in the bracken with a dead boy in each arm. Her name, Hawise, is woven
      into her shawl. She has let them catch up. Where their heads lie on her, the frost has come
      through her dress, and her lips are the colour of slate. You have not seen anybody look so rested.

      Her candle has fallen over and is running away into the ground. Behind you, the steps quicken.
      Annis has seen that it is allowed.
    openings:
      - when: [hawise-drowned]
        scene: |
          The dead do not lie down, but Hawise has. She has come all this way from the river, and found a
          hollow in the bracken, and got a boy into each arm. Somebody in pity has left a candle by them,
          and it has fallen over and is running away into the ground.

          Behind you, the steps quicken. Annis has seen how it could be.
      - when: [met hawise]
        scene: |
          Hawise has let them catch up. She is asleep in the bracken with a boy in each arm, and where
          their heads lie the frost has come through her dress. Her lips are the colour of slate. She
          looks ten years younger than when you saw her last.

          Her candle has fallen over and is running away into the ground. Behind you, the steps quicken.
          Annis has seen that it is allowed.
    last: You know now how it would look, from above.
    choices:
      - label: Take the candle.
        do:
          - raise: candle
            by: 3
          - lower: paces
          - remember: robbed-hawise
          - tell: You are slow about it, so as to make no noise. One of the boys has had his eyes open all along. He lays his hand over yours, quite lightly, and lets you take it.
          - if: [cold-hand]
            then:
              - tell: His fingers fit the print that is there.
              - raise: shame
            else:
              - curse: cold-hand
      - label: Lift the boys off her.
        gentle: true
        do:
          - remember: stood-by-hawise
          - lower: paces
          - if: [hawise-drowned]
            then:
              - tell: You stand them up, and she gets up after them, and you point all three towards Lastholm. You are wet to the skin with river.
            else:
              - tell: They come away with a sound like a dressing. She wakes, and calls you things that you have called yourself, and then gets up and walks. You have had their cold against your chest.
          - if: [sheepskin]
            then:
              - tell: The fleece keeps it from going in.
            else:
              - catch: ague
      - label: Lie down near them, only for a moment.
        do:
          - tell: You put out your arm along the ground, in the old way. You hear the bracken parting. You are up again before she gets there, but the arm stays crooked for miles.
          - raise: longing
          - lower: paces
      - label: Have Col set the candle upright.
        needs: [col]
        do:
          - tell: He does it by feel, with his eyes on Annis and one palm held out to her, and she slows. He brings you what had spilt.
          - raise: candle
          - remember: stood-by-hawise

  - id: one-twin
    name: The Other One
    seen: A very small boy stands with his back to us where a snowy road forks. One crow sits on the leaning fingerpost. A shrouded child waits against the dark fell.
    ambience: wind
    scene: |
      A dead boy of five stands at the fork, with his left hand held out from his side and closed on
      nothing. He is used to being one of two. Somebody has stitched a tuft of her own red hair to his
      shirt, so that he should know whom to follow, and has gone on without hearing him stop.

      You pass him. There is a pause in the steps behind you, and then there are two sets, and they are
      in time. She always wanted a brother.
    openings:
      - when: [hawise-drowned]
        scene: |
          One of Hawise’s twins stands at the fork, dripping. With no candle to keep them together, he
          has come adrift from the other two. His left hand is held out from his side, and closed on
          nothing.

          You pass him. There is a pause in the steps behind you, and then there are two sets, and they
          are in time. She always wanted a brother.
      - when: [met hawise]
        scene: |
          One of Hawise’s twins is standing at the fork, with his left hand held out and closed on
          nothing. She cannot look round, and one sounds very like two when you are tired.

          You pass him. There is a pause in the steps behind you, and then there are two sets, and they
          are in time. Annis always wanted a brother.
    last: For a little of the way, she had somebody’s hand to hold.
    choices:
      - label: Reach behind you, and part their hands.
        do:
          - lower: paces
          - remember: drove-her-back
          - if: [peat-knife]
            then:
              - tell: They have frozen together. You work the blade between, as you would with two turves, and stand him where his mother will find him.
            else:
              - if: [armour]
                then:
                  - tell: >-
                      You let them come up, and feel for the place. You have to undo her fingers one
                      at a time, and on the last she bites, through all that you have on. It is such a
                      small hole.
                else:
                  - tell: >-
                      You let them come up, and feel for the place. You have to undo her fingers one
                      at a time, and on the last she bites. They are such small marks.
              - wound: 1
      - label: Lead them both down the other road, after his mother.
        gentle: true
        do:
          - tell: It is two miles before he sees red hair ahead, and lets go. Annis’s step does not start again for a long while, and afterwards she keeps closer to you than she did.
          - remember: stood-by-hawise
          - lower: paces
          - detour: 1
            fresh: true
      - label: Let her keep him.
        do:
          - tell: >-
              They go faster, hand in hand. All night you can hear his mother quartering the fell, to and
              fro, without a word, and you keep to the low ground so that she shall not find you. Towards
              morning he hears her too, and lets go.
          - raise: shame
          - remember: robbed-hawise
          - lower: paces
      - label: Send the grim to take him home.
        needs: [grim]
        do:
          - tell: The dog takes the boy’s shirt in his teeth and walks him away, as he would any stray from the yard. He is back by moonrise.
          - remember: stood-by-hawise

  - id: hawise-ford
    name: Hawise at the Ford
    meets: [hawise]
    seen: >-
      A woman lies back in a river with her eyes shut and her long hair streaming. Two small boys
      wade towards her, up to their necks. The sky is yellow over black hills.
    ambience: river
    scene: |
      A red-haired woman lies on her back in the ford, and her two dead boys are wading out to her.
      Her name is Hawise. She has been walking to Lastholm since harvest, and is stopping here.

      “I keep coming up,” she says. “I need somebody to lean on me. Or you could come too. There was
      a man yesterday who’d been walking so long, and missed his so badly. He’d only meant to wet
      his feet.”

      He is in the weir below, beside one in a sodden fleece, and one in mail.
    openings:
      - when: [met hawise]
        scene: |
          Hawise is lying back in the ford with her hair loose, and the twins are wading out to her.
          She has left her shoes on the bank, side by side.

          “Oh, good, it’s you,” she says. “I keep coming up. I need somebody to lean on me. Or come
          too. There was a man yesterday who’d been walking so long, and missed his so badly. He’d
          only meant to wet his feet.”

          He is in the weir below, beside one in a sodden fleece, and one in mail.
    last: Your hem has not been dry since the ford.
    choices:
      - label: Do as she asks.
        do:
          - tell: She thanks you, and breathes out. It is easy for a count of thirty. Then her hand comes up out of the water and takes hold of your sleeve, and you cannot tell what it means.
          - choose:
              - label: Keep her under.
                do:
                  - tell: You have held out against worse asking than this. By the time you reach the far bank she is standing up again, and the boys have got to her.
                  - raise: shame
                  - remember: hawise-drowned
                  - raise: paces
              - label: Let her up.
                do:
                  - if: [armour]
                    then:
                      - tell: >-
                          “I was nearly there,” she says, when she can. “I was only holding on.” She
                          goes for your heart with a stone from the river bed, and then goes to find
                          her shoes.
                    else:
                      - tell: >-
                          “I was nearly there,” she says, when she can. “I was only holding on.” She
                          lays your face open with her nails, and then goes to find her shoes.
                  - wound: 1
                  - remember: stood-by-hawise
                  - raise: paces
      - label: Go in, and stay beside her.
        do:
          - if: [2 longing or she-remembers]
            then:
              - tell: You had only meant to talk to her. But the water takes the weight off your feet, and you hear Annis come in off the bank with a gasp, as she did every summer.
              - doom: The five of you stood in the ford until spring, and travellers took you for the stakes that mark it.
                id: stopped-at-the-ford
                name: Stopped at the Ford
            else:
              - tell: You say nothing at all, for an hour. In the end she notices how you are shaking, and is cross, and takes you out.
              - catch: ague
              - remember: stood-by-hawise
      - label: Drag her out.
        do:
          - if: [boat-hook]
            then:
              - tell: You get the hook in her girdle and land her like a sheep. She lies on the stones and hates you, breathing.
              - remember: stood-by-hawise
            else:
              - if: [armour]
                then:
                  - tell: She drifts away from you, and you step after her, off the edge of the ford.
                  - doom: What you wore held you upright on the river bed, and she came down the slope to you with her hair rising.
                    id: off-the-ford
                    name: Off the Edge of the Ford
                else:
                  - tell: She has a weaver’s arms. You both go under twice, and the stones have your scalp open before she gives in.
                  - wound: 1
                  - remember: stood-by-hawise
                  - if: [candle, no horn-lantern]
                    then:
                      - tell: The wet end of the candle has to be cut away.
                      - lower: candle
      - label: Cross higher up, with your eyes on the far bank.
        do:
          - tell: The deep water holds Annis back. From below you hear a splash, and a long quiet, and a gasp; and then, after a rest, a splash. In the end it is the gasping that goes on.
          - raise: dread
          - raise: paces
            by: 2

  - id: church-grim
    name: The First Buried
    seen: >-
      A huge, shaggy black dog with a white eye and a rope round his neck hauls himself out of a
      grave. A yellow window shows in the church behind.
    ambience: woods
    scene: |
      The first one buried in a churchyard has to guard it, so they used to put in a dog, alive, on the
      north side. This church is two hundred years old.

      The ground has given him back as it took him. He is out as far as the haunches, with the rope
      still on his neck. His forefeet are worn to pads of horn, for he has been digging the whole
      time, and he is looking about for the man who told him to stay.
    openings:
      - when: [grim]
        scene: |
          Every churchyard had its dog, put in alive on the north side to guard the rest. This one is out
          as far as the ribs, a grey-muzzled bitch, with her forefeet worn to horn. Your own grim goes up
          and begins to clean the earth out of her eyes. He is very thorough.
    last: You were told once that a dog forgets in a week.
    choices:
      - label: Dig the dog out.
        do:
          - if: [grim]
            then:
              - tell: She shakes herself, goes round the yard once to count it, and lies down in the gate. In the hole are the pennies that they threw in to make her go after them.
              - coins: 2
            else:
              - tell: His hind legs are still tied. When you have picked out the knot he stands, and smells you, and smells the air behind you, and places himself between.
              - lower: dread
              - gain: grim
              - raise: paces
          - remember: eased-ground
      - label: Hold out the funeral bread.
        spends: [arval-bread]
        do:
          - tell: The dog comes out of the ground all at once, and eats, and then leans on you. It is so long since anything warm did that.
          - lower: any
          - if: [no grim]
            then:
              - gain: grim
      - label: Say, “Stay.”
        do:
          - tell: >-
              The ears go down. The dog backs into the hole, a little at a time, watching your face in
              case you should change your mind. Under the forepaws lay the pennies that were thrown in for
              a lure.
          - coins: 3
          - if: [no dry-eyed]
            then:
              - tell: You have seen that look before, and it takes you some time to walk it off.
              - lower: paces

  - id: bone-setter
    name: The Bonesetter
    seen: Two old hands sew a dark hand on to a pale wrist, drawing the thread tight. A white hare sits on a shelf, from which more hands hang.
    ambience: room
    scene: |
      “I never had such stock,” the bonesetter says. It stands about her yard in the frost, sorted by
      size. She goes out with a saw and your measure on a string.

      Everything takes, she says; that is the one good thing about these times. But it will have its
      habits. She did a ploughman with a midwife’s hand, and he wakes to find it turning the pillow,
      very gently, head down.
    openings:
      - when: [unclean]
        scene: |
          The bonesetter hears your clapper, and goes in for her gloves. They were a tanner’s, and still
          have the nails on. Her stock stands about the yard in the frost, sorted by size.

          Everything takes, she says. But it will have its habits. She did a ploughman with a midwife’s
          hand, and he wakes to find it turning the pillow, very gently, head down.
      - when: [eyes-lost or hands-lost or legs-lost]
        scene: |
          The bonesetter has measured you with her eye before you are through the gate. “I’ve one that
          would do,” she says. Her stock stands about the yard in the frost, sorted by size.

          Everything takes, these days. But it will have its habits. She did a ploughman with a midwife’s
          hand, and he wakes to find it turning the pillow, very gently, head down.
    last: The bonesetter has kept the string with your measure on it.
    choices:
      - label: Have her make good what you lack.
        needs: [eyes-lost or hands-lost or legs-lost]
        do:
          - if: [hands-lost]
            then:
              - tell: It was a mother’s. It keeps reaching back, a little below your hip, with the fingers open.
              - restore: hand
            else:
              - if: [legs-lost]
                then:
                  - tell: It was a shepherd’s, and at every dusk it tries to turn round and go back for one more.
                  - restore: leg
                else:
                  - tell: It was a child’s. It follows anybody tall who is going away.
                  - restore: eye
          - raise: longing
      - label: Pay to be patched from the living.
        needs: [wounds]
        spends: [2 coins]
        do:
          - tell: She turns up her own sleeve. There is not much left above the elbow, but she finds a piece, and it is warm when it goes on.
          - heal: 3
      - label: Be patched from the yard.
        do:
          - if: [wounds]
            then:
              - tell: The pieces are grey, and go on like wet leaves. One of them has gooseflesh whenever a dog barks.
              - cure: wound-rot
              - heal: 2
              - if: [vinegar]
                then:
                  - tell: A splash of your vinegar sweetens them first, and the work goes quickly.
                else:
                  - tell: She has to soak each one, and there is somebody new in the yard before she has done.
                  - lower: paces
            else:
              - tell: She can find nothing to mend. She gives you a penny, on account, and takes your measure.
              - coins: 1
      - label: Ask why she is looking past you.
        do:
          - tell: “That leg was badly set,” she says. “Who did it? You?” She goes by you with her bag. You hear a snap, and some binding, and after that the step is even for a mile or two, and might be any child’s.
          - lower: longing
          - lower: paces

  - id: scarecrows
    name: Put to Use
    seen: Figures tied to crosses of poles stand in a ploughed field, one near and the rest dwindling to the horizon. Three crows perch on the nearest.
    ambience: wind
    scene: |
      They will stand anyway, the farmer says, so they may as well stand where it does some good. He has
      his wife in the winter wheat and his sons down the headland. But the crows have learnt that the
      dead do not flap.

      The one by the gate flaps. It was a traveller, too lame or too laden with victuals to get over
      the wall, and it has nearly stopped. The farmer has a new pole ready, and a flail in his other
      hand, and he is watching how you walk.
    openings:
      - when: [no candle]
        scene: |
          You walk into a pair of feet, at the height of your chest. There are more beyond. The farmer
          has tied his dead to poles, but the crows have learnt that the dead do not flap.

          One does. It whispers that it was too lame, or had too much in its wallet, to get over the
          wall, and that he is just along the furrow with his flail, listening to how you walk.
    last: There will be wheat in that field next summer, and nobody to eat it but the crows.
    choices:
      - label: Run for the wall.
        do:
          - if: [legs-lost or 2 provisions, no unclean]
            then:
              - tell: You get your chest on to the top stones, and what you drag with you will not come. He is not even out of breath.
              - doom: You kept the crows off for five days, and she stood at the foot of the pole, where they settled instead.
                id: put-to-use
                name: Put to Use
            else:
              - if: [no candle]
                then:
                  - tell: He has no light to aim at, and the flail comes down on one of his sons. You are over, and far down the lane.
                else:
                  - tell: The flail catches you once across the kidneys as you go over. You run a long way.
                  - wound: 2
              - raise: paces
                by: 2
      - label: Go for the farmer.
        do:
          - if: [weapons or grim]
            then:
              - tell: He has only ever fought the lame. He sits down in the furrow, and asks who is to get the crop in.
            else:
              - tell: The swingle takes you in the face, and something runs down your cheek that is thicker than tears. But you have hold of the strap, and he is sixty.
              - maim: eye
          - if: [no flail]
            then:
              - tell: You take the flail with you.
              - gain: flail
      - label: Cut down the one by the gate.
        gentle: true
        do:
          - if: [peat-knife or unclean]
            then:
              - if: [peat-knife]
                then:
                  - tell: One stroke does it, and the farmer looks at the blade and stays where he is. The man’s arms remain out as he crawls away.
                else:
                  - tell: The farmer hears your clapper, and stands off while you pick the knots. The man’s arms remain out as he crawls away.
            else:
              - tell: The knots are wet, and you are beaten the whole time that you work at them. When the man comes down he asks you to put him back, since it hurts more to bend.
              - wound: 2
      - label: Pay him for a day’s scaring.
        spends: [3 coins]
        do:
          - tell: >-
              He bites each one. He asks what you would take for the little one, who has a nice way of
              jerking as she walks.

  - id: drowned-wood
    name: The Drowned Wood
    seen: Dead trees stand mirrored in flat water, fading into fog. A yellow scum lies on the water, and a line of heads breaks it, sunk to the eyes.
    ambience: marsh
    scene: |
      The road goes down into still water, waist deep, and on between the trees. A parish sank its
      dead here, sitting, with stones in their laps. You will have to find the way as you would your
      place in a dark church, knee after knee.
    openings:
      - when: [beloved]
        scene: |
          The road goes down into the water and on between the trees. A parish sank its dead here with
          stones in their laps, and they sit in rows, sunk to the eyes. As you wade in, a ripple starts
          from every tree at once. They are all turning their faces up, and pushing at the stones.
      - when: [under 3 paces]
        scene: |
          The road goes down among drowned trees, where a parish sank its dead with stones in their laps.
          You wade in to the waist, finding the way by their knees. She is so close that her ripples pass
          you. The road dips, and the ripples stop, and you understand that it is over her head, and that
          she is still walking.
    last: You are still finding long hairs wound about your ankles.
    choices:
      - label: Wade straight through.
        do:
          - raise: paces
          - if: [wounds]
            then:
              - tell: The water is as soft as broth. It finds every place where you are open, and it slows her more than you.
              - catch: wound-rot
            else:
              - tell: You step in a lap, and go under with your mouth open. It slows her more than you, but you are shivering by the far side.
              - catch: ague
      - label: Take the stones off them as you go.
        gentle: true
        do:
          - tell: One after another they rise behind you, streaming, and she has to find her way round them. Nobody has done anything for them in two years.
          - raise: paces
          - if: [beloved]
            then:
              - tell: They stroke your face as they come up, until it bleeds.
              - wound: 1
            else:
              - tell: The news goes ahead of you, somehow, to all the rest.
              - curse: beloved
      - label: Climb from tree to tree.
        do:
          - if: [boat-hook]
            then:
              - tell: You draw each bough to you with the hook, and never wet a foot. Below, a small wake follows from trunk to trunk.
            else:
              - tell: The ninth tree is as rotten as cheese. You come down on a snag, and somebody under the water holds your ankle, kindly enough, until you can stand.
              - wound: 1
              - if: [candle, no horn-lantern]
                then:
                  - tell: The candle has had a wetting.
                  - lower: candle
      - label: Ride the pony over.
        needs: [pony]
        do:
          - tell: She has worked flooded levels, and knows how to put a foot down beside a face. Annis is slow in the water.
          - raise: paces

  - id: anchoress
    name: The Squint
    seen: A whitewashed wall has one narrow opening, shaped like a cross. An eye looks out of it, and a thin hand reaches through with a yellow cup. A white hare sits below.
    ambience: woods
    scene: |
      The anchoress was walled into the side of the church twenty years ago, with a slit to be fed
      through. The village has been empty for two. On the sill is the last loaf that anybody brought,
      with a seedling growing out of it.

      “They’re late,” she says. “I expect it’s the harvest.” Her breath does not smoke, but the dead
      do not speak. She passes out a cup of something warm. “Now tell me all the news. Did Joan have
      her baby?”
    last: She said that she would pray for your little girl’s cough.
    choices:
      - label: Drink, and say that everyone is well.
        do:
          - tell: You give Joan a boy, and the miller a new roof. The cup tastes of rain and pennies, and you feel it go through you, looking for something to mend. She keeps you a long time, asking after people.
          - cure: any
          - heal: 2
          - lower: paces
      - label: Tell her the news.
        do:
          - tell: >-
              It takes less time than you would think. “Two years,” she says. “Then what have I been
              eating?” You hear her feeling herself over in the dark. After a while she says that she can
              do one more thing, she thinks, before it comes home to her.
          - choose:
              - label: Ask her to pray over you.
                do:
                  - tell: She gets as far as the middle, and it is enough. Then there is a sound like a bundle of sticks set down; and then the sound of it standing up.
                  - cure: any
                  - lift: any
                  - heal: 1
              - label: Tell her about the door.
                do:
                  - tell: She asks how many nails, and you tell her. “I had a door,” she says. “One does listen for them. But one knows that they are out there, minding.” She does not speak again.
                  - lower: shame
                    by: 2
                  - remember: owned-door
      - label: Put a penny on the sill, as people used to.
        spends: [1 coins]
        do:
          - tell: Her fingers go over your face, and stop at what is wrong. She dips them in the cup. “There,” she says. “You’ve been out in all weathers.”
          - heal: 1
          - cure: any
      - label: Show her the milk tooth.
        needs: [milk-tooth]
        do:
          - tell: She turns it over and gives it back. “That’s not been pulled,” she says. “That’s been worked at for days, by somebody with nothing else to give.”
          - lower: any
          - heal: 1

  - id: beacon
    name: The Beacon
    seen: A fire basket blazes yellow high on a black peak, with white moths about it. Threads of tiny pale figures climb towards it from the dales.
    ambience: fire
    scene: |
      Somebody has lit the beacon, to ask for help. There are cakes of pitch and tallow stacked beneath
      it, more than you could carry.

      From up here you can see three dales, and all three are moving. The first of them are at the
      last wall. They mean no harm; they only want to be near it, and those behind do not stop. The
      keeper had got clear, and went back for his dog. He is pressed into the post, about as thick
      as a coat.
    openings:
      - when: [no candle]
        scene: |
          You have climbed towards it for an hour, in company, before you notice that nobody else is
          breathing. The beacon is lit, with cakes of tallow stacked beneath it, and the dead of three
          dales are coming up to be near it. Those behind do not stop.

          The keeper had got clear, and went back for his dog. He is pressed into the post, about as
          thick as a coat.
    last: For miles the fell behind you is lit, and your shadow has a smaller one beside it.
    choices:
      - label: Go in for the tallow.
        do:
          - if: [companions]
            then:
              - tell: You are out again with your arms full before you find that you were followed in, faithfully. You go back, and the ring closes. It is very gentle at first.
              - doom: You stayed upright until the fire went out and the crowd loosened, and she was the one against your legs.
                id: pressed-at-the-beacon
                name: Pressed
            else:
              - raise: candle
                by: 3
              - if: [flail or hand-bell]
                then:
                  - if: [hand-bell]
                    then:
                      - tell: You ring, and the whole hill stands still while you fill your coat.
                    else:
                      - tell: You swing the flail round your head, and keep a floor clear while you fill your coat.
                else:
                  - tell: You come out on hands and knees, between their legs, with a cake of it in your teeth and two ribs sprung.
                  - wound: 2
      - label: Throw down the basket.
        do:
          - if: [armour]
            then:
              - tell: >-
                  You put your shoulder to the hot iron, and the fire goes down the crag in one piece.
                  In the dark, some thousands of heads come round to look for the next brightest
                  thing.
            else:
              - tell: >-
                  The iron takes the skin off your palm, and the fire goes down the crag in one piece.
                  In the dark, some thousands of heads come round to look for the next brightest
                  thing.
          - wound: 1
          - if: [candle]
            then:
              - tell: You carry it down the hill inside your coat, burning fast, with the whole fell creaking after you.
              - lower: candle
            else:
              - tell: You have nothing to show them. You walk down through them, and pick up a gobbet of hot tallow at the bottom.
              - raise: candle
                by: 2
      - label: Go by below, against the stream.
        do:
          - tell: They part round you, wet and cold, for half a mile. Her steps turn uphill with the rest. You have to shout what you shouted when she went near the millrace before they turn back, a long way behind.
          - raise: paces
            by: 2
          - raise: longing
          - remember: spoke-to-her

  - id: eye-pennies
    name: Pennies
    seen: One dead face, very close, is tilted back under falling snow, with a yellow coin lying on each eye. More tilted heads stand in a row behind.
    ambience: wind
    scene: |
      Twelve dead stand along the wall with their heads tipped back, so that the pennies shall not
      fall off. While those stay on they see nothing, and want nothing.

      Snow is falling into their mouths. The last in the row has one penny and a button.
    openings:
      - when: [no candle]
        scene: |
          Feeling along a wall in the dark, you put your hand on a face. It is tipped right back. There
          is a penny on each eye, and it is holding very still so that they shall not fall. There is
          another next to it, and another. While the pennies stay on they see nothing; and just now there
          is nothing to see.
    last: You did not put pennies on hers. You have been over the reasons.
    choices:
      - label: Take a penny from each of two.
        do:
          - tell: You choose an old couple, and take from the sides that are towards each other. When you leave they have each turned a little, and are looking.
          - coins: 2
      - label: Go down the whole row.
        do:
          - coins: 5
          - if: [no candle or sin-eater]
            then:
              - if: [no candle]
                then:
                  - tell: Most are lead, but some are good. Their lids come up under your fingers, and find it as dark as before.
                else:
                  - tell: Most are lead, but some are good. It is a sin-eater’s fee, and they keep their eyes shut for you.
            else:
              - tell: Most are lead, but some are good. Behind you the heads come down one after another, and the first thing that they see is you, holding a light.
              - if: [beloved]
                then:
                  - raise: dread
                else:
                  - curse: beloved
      - label: Give the last one a penny for his button.
        spends: [1 coins]
        gentle: true
        do:
          - tell: It is a child’s button, sucked smooth. He lets out a breath that he must have had since the summer, and something in you goes with it.
          - lower: any
      - label: Hold out two pennies behind you.
        spends: [2 coins]
        do:
          - tell: They are taken. You hear her stop by the wall, to see how it is done. For a while she walks with her head back, very slowly, being good.
          - lower: shame
          - raise: paces
            by: 2
