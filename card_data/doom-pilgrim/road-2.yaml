cards:
  - id: famines-table
    name: Famine Keeps House
    meets: [famine]
    seen: A starved cook in a tall hat holds up a knife and fork behind a great red lattice pie.
    ambience: room
    scene: |
      Famine has given up riding and taught herself to cook. It is all delicious, and each mouthful
      takes one out of you. The last guest is still at table, a suit of clothes with a napkin in its
      collar. He had the chair nearest the privy, poor man.

      She knows that the pie lacks something. She cuts you a slice, and watches your face.
    openings:
      - when: [flux]
        scene: |
          Famine has given up riding and taught herself to cook. It is all delicious, and each
          mouthful takes one out of you. The last guest is still at table, a suit of clothes with a
          napkin in its collar.

          Your bowels turn over, and she hears. “Why, he had just the same trouble,” she says.
          “Nothing to fall back on.” She knows that the pie lacks something. She cuts you a slice,
          and watches your face.
      - when: [crossed-rider]
        scene: |
          Famine has given up riding and taught herself to cook. It is all delicious, and each
          mouthful takes one out of you. The last guest is still at table, a suit of clothes with a
          napkin in its collar. He had the chair nearest the privy, poor man.

          She has had a letter about your manners, and is sure that you were only hungry. She knows
          that the pie lacks something. She cuts you a slice, and watches your face.
      - when: [served-rider]
        scene: |
          Famine has given up riding and taught herself to cook. It is all delicious, and each
          mouthful takes one out of you. The last guest is still at table, a suit of clothes with a
          napkin in its collar. He had the chair nearest the privy, poor man.

          Another of the riders has written so warmly of you that she has got out the cloth. She
          knows that the pie lacks something. She cuts you a slice, and watches your face.
    last: >-
      You have never been so hungry as on the last mile to Highbench, or so sure of what you came to
      ask.
    choices:
      - label: Clear your plate.
        do:
          - if: [flux]
            then:
              - tell: >-
                  You were empty when you sat down. It is so good that you hold out your plate
                  again, and see the pattern through your thumb.
              - doom: You dined until there was nobody in the chair.
                id: dined-away
            else:
              - tell: >-
                  You finish two stone lighter. She is so happy that she gives you some white stuff
                  that she has never found a use for. Nobody has ever had seconds, she says, and she
                  would give her egg money to see it.
              - wound: 1
                inward: true
              - gain: salt
              - remember: served-rider
              - choose:
                  - label: Say that you could not manage another crumb.
                    do:
                      - if: [cockerel]
                        then:
                          - tell: The cockerel lets it pass. You could not.
                        else:
                          - tell: >-
                              It is the first time that anyone has said it to her. She has you say
                              it again at the gate.
                  - label: Hold out your plate.
                    do:
                      - tell: >-
                          It is even better. She counts the money into your hand, and you need the
                          other arm of the chair to lift it.
                      - wound: 1
                        inward: true
                      - coins: 3
      - label: Say that you have eaten.
        do:
          - if: [cockerel]
            then:
              - tell: >-
                  The cockerel crows before you have shut your mouth. “Thank you,” she says, “I
                  knew.”
            else:
              - tell: “Nobody has eaten,” she says. “I should know.”
          - tell: She scrapes your plate into the fire, and asks how you spell your name.
          - remember: crossed-rider
      - label: Show her what it lacks.
        spends: [salt]
        do:
          - tell: >-
              One pinch, and the pie turns round and starts to nourish. You eat until you creak, and
              she buys the receipt from you and has you say it slowly.
          - heal: 2
          - coins: 2
          - remember: served-rider
      - label: Pass it under the table to your goat.
        needs: [goat]
        do:
          - tell: >-
              The goat has lived on thorns and sacking, and notices nothing unusual. Famine sees a
              clean plate and a guest still living, and slips money into your hand.
          - coins: 2
          - remember: served-rider

  - id: sky-rollers
    name: Taking Down the Sky
    meets: [porters]
    seen: >-
      An angel on a tall ladder rolls up the clouded sky into a red roll, leaving solid black
      behind.
    ambience: river
    scene: |
      Two of Heaven’s Porters have the sky off as far as the river. A lark goes up, singing, and
      crosses the edge. There has never been a lark. You are not sure why you are looking up.

      The one on the ground has hurt his back, and asks you to foot the ladder. Mind for falling
      tacks, he says. His mate works by feel, and has rolled up three geese and a man with a quill
      behind his ear.
    openings:
      - when: [feather]
        scene: |
          Two Porters have the sky off as far as the river. A lark goes up, singing, and crosses the
          edge. There has never been a lark.

          The one on the ground has hurt his back, and asks you to foot the ladder, and mind for
          tacks. His mate works by feel. Geese stick out of the roll, and a man with a quill behind
          his ear. The feather in your pack is pulling so hard that your heels have left the grass.
      - when: [met porters, hindered-porters]
        scene: |
          Two Porters have the sky off as far as the river. A lark goes up, singing, and crosses the
          edge. There has never been a lark.

          “That’s the one who put the count out,” says the Porter on the ground. But he has hurt his
          back and there is nobody else, so will you foot the ladder? Mind for tacks. His mate works
          by feel, and rolls up anything feathered. Both of them keep an eye on your boots.
      - when: [met porters]
        scene: |
          Two Porters have the sky off as far as the river. A lark goes up, singing, and crosses the
          edge. There has never been a lark.

          The one on the ground has heard about you from another gang. He has hurt his back, and
          asks you to foot the ladder. Mind for falling tacks, he says. His mate works by feel, and
          has rolled up three geese and a man with a quill behind his ear.
    last: There is still some sky over Highbench, and you hurry to get under it.
    choices:
      - label: Foot the ladder, eyes down.
        do:
          - tell: >-
              A tack as long as a ploughshare comes down on you point first, and you do not look to
              see where from. “More sense than the last boy,” says the Porter, paying.
          - wound: 1
          - coins: 2
          - remember: helped-porters
      - label: Kick the ladder away.
        do:
          - tell: >-
              He falls for a long time, and does not open his wings, because he is holding the sky
              and will not let it tear. One feather comes down afterwards.
          - gain: feather
          - raise: guilt
          - remember: hindered-porters
      - label: Climb up and help.
        do:
          - if: [feather or cockerel]
            then:
              - tell: >-
                  What feathers you have about you lift you off the top rung. A huge, gentle hand
                  feels you
                  over, smooths you flat against the blue, and turns.
              - doom: You were rolled up with an afternoon in May, and put into store.
                id: rolled-up
            else:
              - tell: >-
                  You hold the edge while he draws the tacks, and he pays you with a feather. All
                  that while something on the other side is holding the edge too.
              - gain: feather
              - raise: fear
              - remember: helped-porters

  - id: left-hand
    name: At the Left Hand
    meets: [goats]
    seen: >-
      A black goat with great horns and a staring red eye rears on a crag, with lightning behind.
    ambience: rain
    scene: |
      The one on the crag is only getting the washing in. The goats were told that they are damned
      whatever they do, so they have opened a hospice.

      They run it from the pen where they await collection. Whoever is seen to break it will be
      marked as one of them, and the sheep pay well for a head count. An old nanny, all hips, says
      that they have a whole cheese left and none of them is hungry.
    openings:
      - when: [sided-with-sheep]
        scene: |
          The goats have heard that you are in with the sheep. They say that it must be a great
          comfort, and fetch you a stool.

          They are damned whatever they do, so they run a hospice from the pen where they await
          collection. Whoever is seen to break it will be marked as one of them, and your friends
          pay well for a head count. An old nanny, all hips, says that they have a whole cheese left
          and none of them is hungry.
      - when: [goat]
        scene: |
          Your goat is known here, and is asked if it is keeping warm. The goats are damned whatever
          they do, so they have opened a hospice.

          They run it from the pen where they await collection. Whoever is seen to break it will be
          marked as one of them, and the sheep pay well for a head count. An old nanny, all hips,
          says that they have a whole cheese left and none of them is hungry.
      - when: [met goats]
        scene: |
          The one on the crag is only getting the washing in. You know by now what goats are like.
          Being damned whatever they do, these have opened a hospice.

          They run it from the pen where they await collection. Whoever is seen to break it will be
          marked as one of them, and the sheep pay well for a head count. An old nanny, all hips,
          says that they have a whole cheese left and none of them is hungry.
    last: Somebody calls after you to mind the loose stone on the Highbench road, and there is one.
    choices:
      - label: Break the pen in broad day.
        do:
          - if: [goat]
            then:
              - tell: They thank you, and stay with their patients. Your own goat is given a scarf.
            else:
              - tell: >-
                  They thank you, and stay with their patients, all but one who is sent to see you
                  safe.
              - gain: goat
          - if: [goat-mark]
            then:
              - tell: >-
                  The sheep take a note of you, but you have the horns already. The nanny rubs them
                  with something, and you feel less ashamed.
              - lower: guilt
            else:
              - tell: Your forehead begins to ache in two places.
              - curse: goat-mark
          - remember: sided-with-goats
      - label: Dig under it by night.
        needs: [spade]
        do:
          - tell: >-
              By dawn there is a tunnel, and no witness. They use it to bring in more of the sick.
          - if: [goat]
            then:
              - tell: They put a poultice on your blisters, and on anything else that they can find.
              - heal: 1
            else:
              - tell: They insist on your taking a nephew.
              - gain: goat
          - remember: sided-with-goats
      - label: Accept their last cheese.
        do:
          - tell: >-
              They wash your feet and put you in the good straw. In the night you hear a kid ask
              about the cheese, and be told that it had some yesterday.
          - gain: cheese
          - heal: 1
          - raise: guilt
      - label: Count them for the sheep.
        do:
          - tell: >-
              They stand still to make it easier, and point out two that you missed. The sheep pay
              by the head.
          - coins: 2
          - if: [goat]
            then:
              - tell: Your own goat asks if it should be included.
          - if: [no elect]
            then:
              - tell: They tag your ear, as a friend of the flock.
              - gain: elect
          - remember: sided-with-sheep
      - label: Endow a bed, and lie in it.
        spends: [4 coins]
        do:
          - tell: >-
              They spend it on the others before you have your boots off. But somebody sits up with
              you all night, chewing quietly, and turns your pillow.
          - heal: 1
          - cure: any

  - id: fourth-husband
    name: The One in the Pond
    seen: >-
      A skeleton in a nightcap floats under water, tied to a millstone by a red rope, and holds a
      ring above the surface.
    ambience: marsh
    scene: |
      “Is she managing?” he says. “She never could do the shutters.”

      Dame Sib’s fourth husband rose with the rest, as far as the rope allowed. He drank his posset
      and woke tied to a millstone, and he sees how easily it could happen. The knot is the one she
      uses for puddings. He holds his ring clear of the foul water, and snaps at any fly that nears
      it. He asks, lightly, whether she is seeing anyone. There is a second rope.
    openings:
      - when: [promised-sib]
        scene: |
          “Is she managing?” he says. “She never could do the shutters.”

          It is your Sib that he means. He was her fourth, and drank his posset, and woke tied to a
          millstone. He holds his ring clear of the foul water, and snaps at any fly that nears it.
          They say that she has somebody new, he says. He would know the smell of her kitchen
          anywhere, if that person came close. He has been keeping room on the stone.
      - when: [met sib]
        scene: |
          “Is she managing?” he says. “She never could do the shutters.”

          You know the nightcap: it is Sib’s knitting. Her fourth husband rose with the rest, as far
          as the rope allowed. He drank his posset and woke tied to a millstone, and he sees how
          easily it could happen. The knot is the one she uses for puddings. He holds his ring clear
          of the foul water, and snaps at any fly that nears it. He asks, lightly, whether she is
          seeing anyone. There is a second rope.
    last: >-
      Dusk falls on the way to Highbench, and in every house you pass a woman is closing the
      shutters.
    choices:
      - label: Wade in and untie him.
        do:
          - if: [promised-sib]
            then:
              - tell: >-
                  He smells her kitchen on you, and her promise. He waits until you have the rope
                  off his ankle, and then you feel it go round yours.
              - doom: You were Sib’s intended, and kept the place warm at the bottom of the pond.
                id: kept-the-place
            else:
              - tell: >-
                  You swallow a good deal of pond. He wrings out his purse into your hand and sets
                  off up the lane, stopping to pick her some kingcups.
              - catch: flux
              - coins: 2
      - label: Tell him who tied the knot.
        do:
          - tell: >-
              “I know,” he says. “I held my finger on it for her.” He spits out a penny for you to
              go away, and lowers the hand with the ring into the water.
          - raise: despair
          - coins: 1
          - remember: freed-sib
      - label: Snatch the ring.
        do:
          - tell: It slides off the bone easily, and it is good gold.
          - coins: 3
          - if: [freed-sib]
            then:
              - tell: >-
                  He has heard how you took her part, and does not fight. “If she sent for it,” he
                  says, “then that’s all right.”
              - raise: guilt
            else:
              - tell: >-
                  His teeth meet in your wrist. You get away with the ring, and he goes down with
                  the hand.
              - maim: hand
      - label: Cut the rope from the bank.
        needs: [sickle or spade]
        do:
          - tell: >-
              He comes ashore streaming, and begs you to accept his savings and the lid that she so
              thoughtfully sank with him. Then he asks if his cap is straight.
          - coins: 2
          - gain: coffin-lid

  - id: idle-tormentor
    name: Keeping His Hand In
    meets: [devils]
    seen: A horned devil in an apron brandishes huge red-jawed pincers before a wall of flame.
    ambience: fire
    scene: |
      Hell is on strike, so to keep his hand in he does it all backwards: unflaying, unracking, the
      drawing out of curses. It hurts exactly as much. He would pay to do it forwards just once, if
      the brothers did not hear.

      His apprentice, who owes money all over the Pit, is asking a fly’s permission to pull its
      wings off.
    openings:
      - when: [broke-strike]
        scene: |
          “I’m not speaking to you,” says the devil, “but get up on the table.” He knows that you
          broke the strike. To keep his hand in he does it all backwards: unflaying, unracking, the
          drawing out of curses. It hurts exactly as much. He would pay to do it forwards just once,
          and you are hardly one to tell.

          His apprentice, who owes money all over the Pit, is asking a fly’s permission to pull its
          wings off.
      - when: [met devils]
        scene: |
          Here is another of the striking brothers. To keep his hand in he does it all backwards:
          unflaying, unracking, the drawing out of curses. It hurts exactly as much. He would pay to
          do it forwards just once, if the brothers did not hear.

          His apprentice, who owes money all over the Pit, is asking a fly’s permission to pull its
          wings off.
    last: >-
      Having seen the instruments, you bring to Highbench several parts of you that you had never
      thought about.
    choices:
      - label: Be untortured.
        do:
          - if: [wounds]
            then:
              - tell: >-
                  It begins with the screaming and works back to the moment when he shows you the
                  instruments. You get up much repaired, with all the dread still to come.
            else:
              - tell: >-
                  It begins with the screaming and works back to the moment when he shows you the
                  instruments. You get up as sound as you lay down, with all the dread still to
                  come.
          - heal: 3
          - raise: fear
      - label: Pay to have a curse drawn.
        spends: [3 coins]
        needs: [curses]
        do:
          - tell: >-
              He goes in under the breastbone with the long pincers, and it comes out with all its
              roots.
          - lift: any
          - if: [joined-strike, no broke-strike]
            then:
              - tell: >-
                  You stood with the brothers, so he is as quick as he knows how, and sews you up
                  afterwards.
            else:
              - tell: He leaves the hole open, from habit.
              - wound: 1
                inward: true
      - label: Let him do it forwards, for old times’ sake.
        do:
          - tell: >-
              He does one small thing to your elbow, and you see why he is so well thought of. He
              blows his nose, counts out your fee, and throws in the pot he boiled bailiffs in.
          - wound: 1
            inward: true
          - coins: 2
          - gain: kettle-hat
          - remember: broke-strike
      - label: Take his apprentice, and the boy’s debts.
        needs: [no imp]
        do:
          - tell: >-
              The lad climbs on your shoulder and suggests, in a sinister whisper, that you carry on
              up the road.
          - gain: imp
          - tell: His master brings out the account. It is mostly for breakages.
          - choose:
              - label: Settle it.
                spends: [3 coins]
                do:
                  - tell: >-
                      The lad asks to keep the receipt. Nobody has ever thought him worth
                      threepence.
              - label: Have it put in your name.
                do:
                  - if: [owed]
                    then:
                      - tell: He finds your note, and pins another behind it.
                      - curse: owed
                    else:
                      - tell: It is all done with one drop, and hardly stings.
                      - curse: owed

  - id: walking-whale
    name: The Whale Walks
    meets: [whale]
    seen: >-
      A whale with a red anchor in its flank heaves itself over cracked mud, using two ships’ masts
      as crutches.
    ambience: wind
    scene: |
      It woke on the mud one morning and the sea had gone without a word. It thinks that it must
      have done something.

      So it is going round the country, asking. Every hundred yards it stops and sings, the long
      call that used to carry to Iceland, and listens. It has swallowed a salt cart and a weeping
      widow, in case. The only shade on this white plain is underneath, where the crutches come down
      like felled oaks.
    openings:
      - when: [salt]
        scene: |
          It woke on the mud one morning and the sea had gone without a word. It thinks that it must
          have done something.

          So it is going round the country, asking. Every hundred yards it stops and sings, and
          listens. It has swallowed a salt cart and a weeping widow, in case. Now it has stopped in
          the middle of a note, and the great blunt head is swinging slowly towards your pack. The
          only shade on this white plain is underneath.
      - when: [met sea]
        scene: |
          It woke on the mud one morning and the sea had gone without a word. It thinks that it must
          have done something.

          So it is going round the country, asking, and you have seen the well. Every hundred yards
          it stops and sings, the long call that used to carry to Iceland, and listens. It has
          swallowed a salt cart and a weeping widow, in case. The only shade on this white plain is
          underneath, where the crutches come down like felled oaks.
    last: >-
      At the door of Highbench you feel it in the soles of your feet, very far off, still calling.
    choices:
      - label: Walk in its shade.
        do:
          - if: [salt]
            then:
              - tell: >-
                  The crutches stop. It has smelt what is in your pack, and it makes a small sound,
                  and the whole sky comes down and opens.
              - doom: You tasted of home.
                id: tasted-of-home
            else:
              - tell: >-
                  It is cool there, and drips. You can keep to the side, where coins shake loose
                  from the old masts, or to the middle, where there is less headroom.
              - choose:
                  - label: Keep by the crutch, where the money falls.
                    do:
                      - tell: >-
                          You are stooping for the fifth coin when the mast comes down. The leg
                          stays in the mud, a yard deep, and the whale never knows.
                      - maim: leg
                      - coins: 5
                  - label: Keep under the belly.
                    do:
                      - tell: >-
                          It sinks down to rest, and the barnacles go over your back. You crawl out
                          crusted with all that it had left of the sea.
                      - wound: 1
                      - gain: salt
      - label: Go round by the salt pans.
        do:
          - tell: >-
              You fill your pockets as you go. For three nights you can hear it, and the listening
              is worse than the song.
          - detour: 2
            fresh: true
          - gain: salt
      - label: Whisper where the sea is hiding.
        gentle: true
        needs: [hid-sea or met sea, no sold-sea]
        do:
          - tell: “Did it ask after me?” You say that it did.
          - if: [cockerel]
            then:
              - tell: The cockerel crows, but the whale has never heard one before.
          - tell: >-
              It coughs up a dead captain’s purse for you, and turns inland, and you would not have
              believed that it could go so fast.
          - coins: 3
          - lower: despair
          - remember: sent-whale
      - label: Tell it that there is no more sea.
        do:
          - if: [cockerel]
            then:
              - tell: The cockerel crows and crows, but it does not know what that means.
          - tell: >-
              It thanks you, and lets go of the masts. You take a few coins from the wreckage in its
              mouth, which it holds open for you, being still alive.
          - raise: despair
          - coins: 2
          - remember: told-whale

  - id: book-worm
    name: The Worm That Dieth Not
    seen: >-
      A fat ringed worm in spectacles rears from a hole in a huge open book, beside a candle and a
      red ribbon.
    ambience: room
    scene: |
      Something has got into the Book of Life, and is working down your parish. You hear a small
      crunch, and try to think who used to live next to the forge.

      “You’re next but one,” says the worm. It can go round, if you would care to recommend
      somebody; a meal of meat might put it off. Being eaten here only makes you dead on paper. It
      is those who were dead on paper already that it cannot seem to recall.

      A notice asks you not to bring salt near the desk.
    openings:
      - when: [written-dead]
        scene: |
          Something has got into the Book of Life, and is working down your parish. You hear a small
          crunch, and try to think who used to live next to the forge.

          “You’re next but one,” says the worm. “That’s odd. Everywhere else has you dead. This must
          be the last place that says you were born.” It can go round, if you would care to
          recommend somebody; a meal of meat might put it off. A clerk sells fresh entries.

          A notice asks you not to bring salt near the desk.
    last: >-
      On the hill to Highbench you say your name aloud, and listen hard for holes in it.
    choices:
      - label: Name a neighbour.
        do:
          - tell: >-
              The worm pays a penny for the introduction. You chose someone you never liked, and now
              there is only a place in your mind, the shape of a person, who once lent you a ladder.
          - raise: guilt
          - coins: 1
      - label: Let it eat.
        do:
          - if: [written-dead]
            then:
              - tell: >-
                  It takes the first letter, and you turn to answer to the rest. The worm looks up,
                  and wonders who left the door open.
              - doom: There was never any such pilgrim.
                id: never-born
            else:
              - tell: >-
                  It tickles. Your name goes, and the list of sins beside it, and you stand there
                  breathing without authority.
              - curse: written-dead
              - lower: guilt
      - label: Put your hand over the place.
        do:
          - tell: >-
              It eats the hand, from the fingers to the wrist, and is too full to go on. It signs a
              paper to say that you have been left for another time.
          - maim: hand
          - gain: writ
      - label: Salt the page.
        spends: [salt]
        do:
          - tell: >-
              It throws itself about, foaming, and rubs out whatever was noted against you in the
              margin. When you leave it is asking, very politely, for some water.
          - lift: any
      - label: Pay the clerk to enter you afresh.
        needs: [written-dead]
        spends: [4 coins]
        do:
          - tell: >-
              He puts you on the flyleaf, in an ink that the worm dislikes. You are legally four
              minutes old, and he asks who is looking after you.
          - lift: written-dead
      - label: Buy it a psalter to be going on with.
        needs: [no written-dead]
        spends: [3 coins]
        do:
          - tell: >-
              It is a fat one, with gilt edges. The worm reckons that your parish is safe until
              Advent, and you find that you can remember who lived next to the forge.
          - lower: despair

  - id: half-taken
    name: Caught Up
    seen: >-
      Two stout legs in red hose and boots dangle from a small cloud, with a bucket rising to them
      on a rope.
    ambience: wind
    scene: |
      The miller was being taken up bodily into Heaven when the court rose, and had got as far as
      the belt. His top half has seen the glory, which would put out an ordinary eye, and says that
      it is not what you would think.

      He has influence up there, and no dinner. His purse is on this side.
    openings:
      - when: [elect]
        scene: |
          The miller was being taken up bodily into Heaven when the court rose, and had got as far
          as the belt. His top half has seen the glory, which would put out an ordinary eye, and
          says that it is not what you would think.

          He has seen your name on a list up there, he says, in pencil. He has had no dinner. His
          purse is on this side.
    last: >-
      From the steps of Highbench you can just make out a pair of boots, one scratching the other.
    choices:
      - label: Cut the purse.
        do:
          - tell: >-
              He cannot see you, but he was thirty years a miller and knows that tug. The boot has
              all Heaven behind it.
          - coins: 2
          - wound: 1
          - choose:
              - label: Crawl away with what you have.
                do:
                  - tell: He goes on kicking for some time, and turns slowly round.
              - label: Go back for the boots. Millers keep gold in them.
                do:
                  - tell: >-
                      They do. But the boots were all that was holding him down, and he goes up to
                      the knees, screaming that he is not ready, that he has seen what they do with
                      the rest of you.
                  - coins: 3
                  - raise: fear
      - label: Send something up in the bucket.
        gentle: true
        spends: [provisions]
        do:
          - if: [elect]
            then:
              - tell: >-
                  There is a long, devout chewing. The bucket comes down with two pennies in it, and
                  he calls that he has had you gone over in ink.
              - lower: fear
            else:
              - tell: >-
                  There is a long, devout chewing. The bucket comes down with an ear tag and two
                  pennies in it, and he calls that he has had a word.
              - gain: elect
          - coins: 2
      - label: Climb him and look.
        do:
          - tell: >-
              You get one eye above the cloud, and it boils. You slide down him with a fistful of
              somebody’s wing, laughing; he is right, it is not what you would think.
          - maim: eye
          - lower: despair
          - gain: feather
      - label: Tow him to the inn by the bucket rope.
        do:
          - tell: >-
              It is miles out of your way, and he snags on every elm. He stands you a jug; somewhere
              above, a Porter with a list is staring at the place where he should be.
          - detour: 1
            fresh: true
          - gain: ale
          - remember: hindered-porters

  - id: obliging-mountain
    name: Fall on Us
    seen: >-
      A snowy mountain, torn up by the roots, hangs in the air just above a small kneeling king in
      red.
    ambience: wind
    scene: |
      On the day of wrath a king cried out to the rocks to fall on him, and one had started when he
      thought better of it. It needs only that one word again, from anyone.

      He kneels underneath among his scattered money, with a finger to his lips. The road goes under
      too. Grit ticks on your shoulders.
    openings:
      - when: [king]
        scene: |
          On the day of wrath a king cried out to the rocks to fall on him, and one had started when
          he thought better of it. It needs only that one word again, from anyone.

          He kneels underneath among his scattered money. He sees that you are in the same trade,
          and bows as far as there is room, with a finger to his lips. The road goes under too. Grit
          ticks on your shoulders.
    last: You do not speak again until Highbench, and then you try each word over first.
    choices:
      - label: Crawl under.
        do:
          - tell: >-
              The stone comes down to meet you until it is combing your hair. It is warm, and you
              can feel it listening.
          - choose:
              - label: Keep your mouth shut.
                do:
                  - tell: >-
                      You gather coins as you go, and halfway through you need to cough. You will be
                      halfway through, needing to cough, most nights from now on.
                  - raise: fear
                  - coins: 2
              - label: Ask what is keeping it up.
                do:
                  - tell: >-
                      The mountain wonders too, and slips an inch. The king throws money at you to
                      go away, and you scrape out with the whole weight of it on your back.
                  - wound: 1
                  - coins: 3
              - label: Hold his hand awhile.
                do:
                  - tell: >-
                      He writes in your palm with one finger, asking if it is nearly over, and you
                      have to spell out that it has not begun.
                  - raise: despair
                  - if: [king]
                    then:
                      - tell: >-
                          You have a crown already, so he slides you the coins that he was kneeling
                          on. It gives him another inch.
                      - coins: 2
                    else:
                      - tell: He slides his crown across to you. It gives him another inch.
                      - gain: king
              - label: Ask if it is going to fall.
                do:
                  - tell: The king shuts his eyes.
                  - doom: It was no trouble at all, said the mountain.
                    id: mountain-obliged
      - label: Go the long way round.
        do:
          - tell: >-
              It is a wide mountain, and you keep clear of its shadow. On the second night you hear
              him, quite clearly, not screaming.
          - detour: 2
            fresh: true
      - label: Dig him a way out.
        needs: [spade]
        do:
          - tell: >-
              He comes up your trench on his elbows, and walks a full mile before he dares to
              whisper “Thank you.” He leaves you the money. He never wants to hear a chink again.
          - coins: 3

  - id: saint-collects
    name: Saint Ebbet Collects
    seen: >-
      A serene woman with a red halo stands before a pointed window, six arms fanned out in
      blessing.
    ambience: crypt
    scene: |
      Saint Ebbet rose with every relic that was ever sold as hers. She has seven hands, counting
      the one in her pocket, and you can hear the spare teeth shifting when she walks. Some of her
      is pig. But no church ever claimed her eyes, and under the lids she has only wax.

      “I am not all here,” she says sweetly. “People have been so naughty, keeping bits.” She would
      like an even number of hands. She comes down the nave on more knees than you can count, and
      her fingers arrive first, and go over your face, and pause. “Why, that one’s mine.”
    openings:
      - when: [eyes-lost]
        scene: |
          Saint Ebbet rose with every relic that was ever sold as hers. She has seven hands,
          counting the one in her pocket, and you can hear the spare teeth shifting when she walks.
          Some of her is pig. But no church ever claimed her eyes, and under the lids she has only
          wax.

          “I am not all here,” she says sweetly. “People have been so naughty, keeping bits.” She
          would like an even number of hands. She comes down the nave on more knees than you can
          count, and her fingers arrive first, and go over your face, and pause. “Only the one left?
          And it’s mine.”
    last: You count yourself over on the porch at Highbench, and do it again to be sure.
    choices:
      - label: Kneel, and look up for her blessing.
        do:
          - tell: >-
              It is a true blessing, and cold as a well. Then she puts in her thumb, and looks down
              at you with the eye you had from your mother.
          - maim: eye
          - lift: any
          - if: [no elect]
            then:
              - tell: With a spare hand she tags you as one of the saved.
              - gain: elect
      - label: Give her your hand.
        do:
          - tell: >-
              She keeps it. Virtue runs up the stump and closes whatever else was open, and she
              blesses you with it, in the way that you used to wave.
          - maim: hand
          - heal: 3
      - label: Run.
        do:
          - if: [grandmother or elect]
            then:
              - if: [grandmother]
                then:
                  - tell: >-
                      “That’s our Wilkin, and I counted him myself,” says Grandmother. The saint
                      begs her pardon, and puts all her hands behind her back.
                else:
                  - tell: >-
                      She catches you by the ear, and feels the tag. One does not take from the
                      flock, so she lets go, a finger at a time.
            else:
              - tell: >-
                  You get the door shut and your back against it. One after another, quite gently,
                  seven hands try the latch.
              - raise: fear
      - label: Sell her a relic as a piece of herself.
        spends: [relics]
        do:
          - if: [cockerel]
            then:
              - tell: >-
                  The cockerel crows at your story, but she has been hearing that all her afterlife.
          - tell: >-
              “I wondered where that had got to,” she says, and finds a place for it. She pays from
              the poor box and absolves you with everything she has.
          - coins: 4
          - lift: any
      - label: Make an offering for the seventh hand.
        needs: [hands-lost]
        spends: [7 coins]
        do:
          - tell: >-
              Six is an even number too, she supposes. It comes out of her pocket and takes to you
              at once, and will keep blessing things.
          - restore: hand

  - id: twelfth-juror
    name: Eleven Good Men
    seen: >-
      Three tiers of sleeping, long-bearded men fill a jury box, around one empty seat with a red
      cushion.
    ambience: room
    scene: |
      A jury was locked up, unfed, to try the world, and the twelfth man got out through the privy.
      The bailiff has you in his seat before you can explain.

      The foreman recalls that there was a garden, and some unpleasantness. Ten are for guilty, as
      it seems quickest, and will go for anyone who holds things up. You need only harden your
      heart.
    openings:
      - when: [juror]
        scene: |
          “There you are,” says the bailiff. You were sworn on the road, and here is the rest of the
          jury, locked up unfed to try the world. He has you in the twelfth seat before you can
          explain.

          The foreman recalls that there was a garden, and some unpleasantness. Ten are for guilty,
          as it seems quickest, and will go for anyone who holds things up. You need only harden
          your heart.
    last: You are in sight of Highbench before the bailiff has finished counting to eleven.
    choices:
      - label: Vote guilty.
        do:
          - if: [hard-heart]
            then:
              - tell: >-
                  You put your hand up. It is no trouble; there was nothing left in your chest to
                  set, and you notice that, and it is a long night.
              - raise: despair
            else:
              - tell: >-
                  You think of everyone you know, and put your hand up, and something in your chest
                  sets like mortar.
              - curse: hard-heart
          - tell: The eleventh man cannot be woken to agree, but you get your expenses.
          - coins: 2
          - if: [no juror]
            then:
              - tell: Your name goes on the roll.
              - gain: juror
      - label: Vote not guilty, and be argued with.
        do:
          - tell: You mention blackbirds, and new bread. They reply with the bench.
          - wound: 1
          - if: [no juror]
            then:
              - tell: But your name is on the roll now, and they cannot get it off.
              - gain: juror
          - choose:
              - label: Stay down.
                do:
                  - tell: >-
                      They record you as having nothing to add. You leave by the privy, which has a
                      handrail now.
              - label: Get up, and mention swimming.
                do:
                  - tell: >-
                      They use the other bench. But in the hush afterwards the eleventh man says,
                      without waking, “And pears,” and it stands at ten to two.
                  - wound: 1
                  - lower: despair
                  - lower: fear
      - label: Move to adjourn, and draw expenses.
        do:
          - tell: >-
              It is carried. The foreman files the motion with two thousand others, one for every
              day, each moved by someone who thought it would help.
          - coins: 1
          - raise: despair
      - label: Smuggle in some dinner.
        spends: [provisions]
        do:
          - tell: >-
              It is not much of a dinner, and they pass it along on a wet finger, but several begin
              to feel that the world had its points. They vote you the price of the meal.
          - coins: 2
          - if: [no juror]
            then:
              - tell: Then they swear you in, in case there is more.
              - gain: juror

  - id: last-dance
    name: The Longest Wake
    seen: A gaunt man with bony hands plays red bagpipes above a chain of black dancers.
    ambience: wind
    scene: |
      They agreed to dance through the last night of the world, and nobody likes to be the first to
      stop.

      From the hill it looked merry. Close to, you see that they have worn a trench, and that the
      trench is not deep enough to account for their height. The smith’s girl is down to the knee. A
      crutch has been trodden into the floor, which is very smooth, and has a face. They smile as
      they pass, and pass, and each one looks at you, and then at the piper, whose fingers are bone
      to the second joint.
    openings:
      - when: [legs-lost]
        scene: |
          They agreed to dance through the last night of the world, and nobody likes to be the first
          to stop.

          They have worn a trench, and it is not deep enough to account for their height. A crutch
          has been trodden into the floor, which is very smooth, and has a face. The smith’s girl,
          who is down to the knee, sees you hop to the edge. She cannot stop smiling, but each time
          round she shakes her head. Then she looks at the piper, whose fingers are bone to the
          second joint.
    last: You are at the gate of Highbench before you notice what you are humming.
    choices:
      - label: Join the dance.
        do:
          - if: [legs-lost]
            then:
              - tell: >-
                  You had forgotten that it takes two legs. The hands on either side hold you up as
                  long as they can, and then they close the gap.
              - doom: You missed a step, and became part of the floor.
                id: missed-a-step
            else:
              - tell: >-
                  Two hot, wet hands take hold of you. The dreadful thing is that it is a wonderful
                  tune.
              - choose:
                  - label: One round, and out.
                    do:
                      - tell: >-
                          When you tear loose it is next week. Someone’s jug is hanging on your arm,
                          and she has gone by before you can give it back.
                      - detour: 1
                        fresh: true
                      - gain: ale
                  - label: Until you are happy, whatever wears away.
                    do:
                      - tell: >-
                          It comes at last, about dawn, just as it was when you were six. They hand
                          you up out of the trench, and one leg ends above the knee, polished like a
                          pew end.
                      - maim: leg
                      - lower: despair
                      - lower: fear
      - label: Stop the piper, who is begging you to.
        do:
          - tell: >-
              They stand swaying in the quiet, and then they look down. The piper gives you what is
              in his hat, and you are a long way off before the first one starts to scream.
          - raise: despair
          - coins: 2
      - label: Shove across the ring, to the high road.
        do:
          - tell: >-
              You have to cross it twice, going in and coming out. They cannot slow down, and what
              they kick with has been worn to a point.
          - wound: 1
          - skip: 2
      - label: Send in a partner.
        spends: [companions]
        do:
          - tell: >-
              They pay for a fresh dancer in coin and ale. Your companion looks for you the first
              time round, and the second.
          - coins: 2
          - gain: ale
      - label: Pay the piper, and call a slow one.
        spends: [3 coins]
        do:
          - tell: >-
              It is the first that they have had. They lean on each other, and some of them sleep,
              and you walk through the ring as through a wood.
          - lower: despair

  - id: lazarus
    name: An Old Hand
    seen: >-
      A man in grave-bands lounges in a tilted coffin among bean rows, legs crossed, with a red cup
      in his hand.
    ambience: woods
    scene: |
      “First time?” says Lazarus.

      For any complaint he recommends being dead, and you can borrow the box. Four days clears up
      nearly anything, though it gets into the records. An afternoon does some good, if you do not
      mind his sisters going through your bag. He has never told what he saw, not sober, and he
      keeps a lamp burning at noon.
    openings:
      - when: [written-dead]
        scene: |
          “Ah,” says Lazarus. “Only on paper, I see. It’s not the same.”

          For any complaint he recommends being dead, and you can borrow the box. Four days clears
          up nearly anything, though it gets into the records. An afternoon does some good, if you
          do not mind his sisters going through your bag. He has never told what he saw, not sober,
          and he keeps a lamp burning at noon.
    last: >-
      Below Highbench a woman is calling her hens to come forth, and you think of a man who wished
      he had not heard.
    choices:
      - label: Try four days.
        do:
          - tell: >-
              There is nothing to tell. Then someone is shouting your name and you feel marvellous,
              apart from the smell.
          - cure: any
          - heal: 2
          - if: [written-dead]
            then:
              - tell: >-
                  The clerk came round on the third day, and has you down twice now, which he takes
                  personally.
              - curse: written-dead
            else:
              - tell: But the clerk came round on the third day, and he is just blotting it.
              - choose:
                  - label: Let it stand.
                    do:
                      - tell: He gives you a copy, with his sympathy.
                      - curse: written-dead
                  - label: Pay him to put “resting”.
                    spends: [5 coins]
                    do:
                      - tell: >-
                          He scrapes the page with a little knife. He has done it for Lazarus twice.
      - label: Try an afternoon.
        do:
          - if: [weapons or armour or relics or provisions or companions]
            then:
              - tell: >-
                  You die at noon and are up by vespers, much refreshed. Martha has been tidying,
                  and there was one thing that she could not see the use of.
            else:
              - tell: >-
                  You die at noon and are up by vespers, much refreshed. Martha has been through
                  your bag, and finding nothing to throw out, has washed it.
          - heal: 1
          - cure: any
          - lose: any
            robbery: true
      - label: Stand him a drink, and ask what it is like.
        spends: [ale]
        do:
          - tell: >-
              “You know when you were small, and fell asleep in the cart, and somebody carried you
              in?” He finishes the ale. “And then somebody shouts your name.”
          - lower: fear
          - lower: despair
      - label: Ask him sober.
        do:
          - tell: >-
              He puts down the cup and tells you, in a dozen words. Then he gives you his lid, and
              shows you the inside of it.
          - raise: fear
          - gain: coffin-lid

  - id: under-the-bell
    name: Sanctuary
    seen: >-
      A huge church bell lies mouth-down in the rain below a broken tower, with red fingers curling
      from under its rim.
    ambience: rain
    scene: |
      When the trumpets began, the priest cut down the bell and got under it, with his whole parish
      beating on the outside. They have all gone now. He has not been judged, or fed, and he has not
      been able to stand up straight or lie down.

      He still hears confessions, though the bronze repeats them to the valley. “Is it over?” he
      asks. “Is He very angry?” He has the plate money with him. The rim has two worn places, for
      lifting. A one-handed tinker tried it last, and his boots are outside.
    openings:
      - when: [hands-lost]
        scene: |
          When the trumpets began, the priest cut down the bell and got under it, with his whole
          parish beating on the outside. They have all gone now. He has not been judged, or fed, and
          he has not been able to stand up straight or lie down.

          He still hears confessions, though the bronze repeats them to the valley. He has the plate
          money with him. The rim has two worn places, for lifting, and you can fill only one. “Use
          your shoulder,” he says. “Put your head right under. The tinker did.” The tinker’s boots
          are still outside. You hear the priest swallow.
    last: You walk up to Highbench in the open, standing up straight, where anyone can see you.
    choices:
      - label: Lift the rim.
        do:
          - if: [hands-lost]
            then:
              - tell: >-
                  You get your shoulders under, and heave, and your stump slides on the wet bronze.
                  In the dark afterwards, someone begins feeling your arm.
              - doom: The priest had company, and later on he had dinner.
                id: priests-dinner
            else:
              - tell: >-
                  It comes up far enough for him to see daylight, and he screams at you to put it
                  down. Something that was a face is pushing money at you through the gap.
              - choose:
                  - label: Put it down, as he asks.
                    do:
                      - tell: >-
                          You are not quite clear when you do. He thanks you, and asks you never to
                          come again.
                      - wound: 1
                      - coins: 2
                  - label: Hold it up until he comes out.
                    do:
                      - tell: >-
                          It takes an hour, and something in your back parts like a rope. He comes
                          out in the shape of the bell, and lies in the rain with his mouth open.
                          Nothing strikes him. After a time he absolves you, for want of anything
                          else to give.
                      - wound: 2
                        inward: true
                      - lift: any
      - label: Confess, to the whole valley.
        do:
          - if: [guilt]
            then:
              - if: [coins]
                then:
                  - tell: >-
                      You whisper it, and it is heard in four parishes. You feel much lighter, and
                      the people it concerns come up the hill and go through your pockets.
                else:
                  - tell: >-
                      You whisper it, and it is heard in four parishes. You feel much lighter. The
                      people it concerns come up the hill, turn out your pockets, and go down again.
              - lower: guilt
              - coins: -2
                robbery: true
            else:
              - tell: >-
                  None of your own sins is keeping you awake, so he tells you his, all night. He
                  knew each of them by the knock, and the lowest knocks went on longest.
              - detour: 1
                fresh: true
      - label: Ring it, and say that you are the Judge.
        do:
          - tell: >-
              He shoves out the plate money, gabbling. You are still laughing when you notice that
              the rain has stopped, and that something very high up has turned its head.
          - if: [cockerel]
            then:
              - tell: The cockerel crows, and you hear the money being drawn back in.
            else:
              - coins: 2
          - raise: fear
      - label: Pour some ale under the rim.
        gentle: true
        spends: [ale]
        do:
          - tell: >-
              You hear him lapping. After a time he asks, in a young man’s voice, what he is doing
              in here, and then he absolves you as if he had never done anything himself.
          - lift: any
          - lower: guilt

  - id: little-antichrist
    name: The Beast, Aged Seven
    seen: >-
      A small boy with a candle and a red paper crown throws a vast horned, clawed shadow on a
      whitewashed wall.
    ambience: room
    scene: |
      He was born on the right night, with all the signs, and has his bundle ready for the dark
      powers to fetch him. Meanwhile he sleeps with the dogs, and has caught what they have.

      “You can be the nations,” he says. You are to bow down; the money is real, and so is the
      bargain. Or there is horses, but that takes days. He has never seen a star. He asks if you
      passed anyone who seemed to be looking for a boy.
    openings:
      - when: [imp]
        scene: |
          He was born on the right night, with all the signs, and has his bundle ready for the dark
          powers to fetch him. Meanwhile he sleeps with the dogs, and has caught what they have.

          “You can be the nations,” he says. You are to bow down; the money is real, and so is the
          bargain. Or there is horses, but that takes days. He has never seen a star. Then he sees
          your imp, and goes white, and runs for the bundle. It takes you some time to explain.
    last: When you look back from the hill at Highbench, there is still one candle in a doorway.
    choices:
      - label: Bow down, to please him.
        do:
          - if: [owed]
            then:
              - tell: >-
                  He gives you Burgundy, in cash. On the wall behind him the shadow takes out a
                  book, finds that it has you already, and carries you forward.
              - curse: owed
            else:
              - tell: >-
                  He gives you Burgundy, in cash. On the wall behind him the shadow, which has not
                  been playing, takes out a book and writes.
              - curse: owed
          - coins: 4
      - label: Be the horse.
        gentle: true
        do:
          - tell: You lay waste the yard for three days, until he falls asleep on your neck.
          - detour: 2
            fresh: true
          - if: [imp]
            then:
              - tell: >-
                  Your imp has been the Medes, and the Persians. At parting the boy says that when
                  he comes into his kingdom he will do you last, and you are oddly comforted.
              - lower: fear
            else:
              - tell: At parting he lends you his only imp, so that you will have to bring it back.
              - gain: imp
      - label: Put him to bed.
        do:
          - if: [grandmother]
            then:
              - tell: >-
                  Grandmother has him washed and under a blanket before he can blaspheme. He looks
                  as though he has waited all his life for it. She finds a sickle in the bed, and
                  hands it to you.
              - gain: sickle
              - if: [no imp]
                then:
                  - tell: Then she finds an imp.
                  - gain: imp
            else:
              - tell: >-
                  You carry him, kicking, to the dogs’ corner, and there he will not let go of your
                  neck. It is the best thing you have done this year, and by morning you are
                  itching.
              - lower: guilt
              - catch: scab
      - label: Show him a star.
        needs: [star]
        do:
          - tell: >-
              He holds his breath. “Were there lots?” he says, and then, “I wouldn’t have broken
              them.” He pays you for the look, out of the treasure of Egypt.
          - lower: despair
          - coins: 2
      - label: Pay a neighbour to take him in.
        gentle: true
        spends: [5 coins]
        do:
          - tell: >-
              She has had six, and says that they all go through it. When you leave he is shelling
              peas, and the shadow, after some hesitation, is holding the bowl.
          - lower: guilt
          - lower: despair

remarks:
  - who: cockerel
    card: famines-table
    text: >-
      She says that it is only something she threw together. The cockerel crows, and then sees how
      she is looking at his thighs.
  - who: goat
    card: famines-table
    text: The goat has gone under the table, and mentions that it is there if wanted.
  - who: cockerel
    card: sky-rollers
    text: >-
      The cockerel has seen the geese. He looks up the ladder, and at his own feathers, and takes
      hold of your collar with both feet.
  - who: cockerel
    card: left-hand
    text: The cockerel crows at “none of them is hungry”. The nanny asks if he would like some too.
  - who: grandmother
    card: fourth-husband
    when: [promised-sib]
    text: “You’re spoken for, Wilkin,” says Grandmother. “You stay on the bank.”
  - who: cockerel
    card: fourth-husband
    text: >-
      He says that she will have meant it for the best. The cockerel opens his beak, and you hold it
      shut.
  - who: imp
    card: idle-tormentor
    text: Your imp tried for this place, but the other boy was thought the more promising.
  - who: goat
    card: walking-whale
    text: >-
      The goat says that it is partial to salt itself, and that if you have any it would keep well
      out in the sun.
  - who: grandmother
    card: book-worm
    when: [not as wilkin]
    text: >-
      Grandmother is looking under W. She goes down the page twice, and says that the light is bad.
  - who: cockerel
    card: half-taken
    text: >-
      The miller calls down that he always gave full measure. The cockerel crows, and he slips an
      inch.
  - who: goat
    card: obliging-mountain
    text: >-
      The goat begins to remark on how early the leaves are coming down this year, and chooses each
      word with care.
  - who: imp
    card: obliging-mountain
    text: >-
      The imp has thought of something wicked to say, four letters long. He stuffs his tail in his
      mouth.
  - who: cockerel
    card: saint-collects
    text: >-
      “That one’s mine,” she says again, and the cockerel crows. She says that she has a wishbone
      somewhere that wants a partner.
  - who: goat
    card: twelfth-juror
    text: The goat says that it has been through this, and that one feels better once one knows.
  - who: grandmother
    card: last-dance
    text: >-
      Grandmother’s foot is going. She says that it is only the damp, and takes a tighter hold of
      your sleeve.
  - who: grandmother
    card: lazarus
    text: “Four days,” says Grandmother. “And they put him in a book.”
  - who: goat
    card: under-the-bell
    text: >-
      The goat puts its mouth to the rim, and says that it has been judged itself, and that the
      waiting was the worst.
  - who: imp
    card: little-antichrist
    text: “They’ve forgotten him,” the imp whispers. “It was in a drawer. Don’t say.”

deeds:
  - id: told-whale
    name: You told the whale that the sea was gone
    hidden: true
  - id: sent-whale
    name: You sent the whale to the sea
    hidden: true
