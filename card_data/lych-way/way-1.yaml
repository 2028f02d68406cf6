cards:
  - id: nailed-door
    name: The Nailed Door
    seen: >-
      Planks are nailed across a door. Fingers reach out under it, and a yellow stain runs out
      beside them over the snow. Annis stands at the corner of the wall.
    ambience: wind
    scene: |
      The nails in this byre door are still bright. A woman’s fingers come out underneath and feel
      along the sill for snow. They have had all that they can reach, in a neat half circle.

      “I’m better now,” she says. “I only want a drink. I’ll go straight back in after.”

      You have heard those words, in that order. Behind you the bare feet leave the road and start
      across the yard.
    openings:
      - when: [denied-door after owned-door]
        scene: |
          You have been telling it differently of late, and here is a byre door, with the planks put
          on just as you put them. A woman’s fingers come out underneath and feel along the sill for
          snow.

          “I’m better now,” she says. “I only want a drink. I’ll go straight back in after.”

          Behind you the bare feet start across the yard.
    last: There is a splinter of that door under your thumbnail, and you leave it in.
    choices:
      - label: Draw the nails.
        do:
          - tell: >-
              It is slow work, and the feet come on. She is not better. She crawls out over you and
              eats snow, and then sees smoke from the next farm, where her sister has five children,
              and begins to crawl that way.
          - lower: paces
          - choose:
              - label: Hold her in your lap until it is over.
                do:
                  - if: [unclean]
                    then:
                      - tell: >-
                          It takes until moonset, and you tell her about the other door. The pest has
                          no use for those who carry the clapper, and you get up with nothing worse
                          than a wet coat, having done it properly once.
                    else:
                      - tell: >-
                          It takes until moonset, and she breathes in your face while you tell her
                          about the other door. So this is all that it would have been. By morning
                          there is a lump under your arm.
                      - catch: pest
                  - lower: shame
                  - remember: owned-door
              - label: Put her back, and use the same holes.
                do:
                  - tell: >-
                      She goes in quietly, since she promised. You are quicker at it the second
                      time.
                  - raise: shame
      - label: Push snow to where she can reach.
        gentle: true
        do:
          - if: [cold-hand]
            then:
              - tell: >-
                  She takes hold of your wrist instead, and finds it colder than the snow, and puts
                  it in her mouth. The feet come nearer while you kneel there. You can feel the
                  sores on her tongue for days.
              - catch: ague
            else:
              - tell: >-
                  She takes hold of your wrist instead. You kneel and let her, with the feet coming
                  nearer, and cannot tell at what point she dies, because the grip does not change.
                  The marks stay white.
              - curse: cold-hand
          - lower: paces
      - label: Slide the poppy under the door.
        spends: [poppy]
        do:
          - tell: >-
              “All of it?” she says, and you say yes. You wait, and let the feet come on. Before she
              sleeps she pushes out the two pennies that she was keeping for her eyes.
          - coins: 2
          - lower: shame
          - lower: paces
      - label: Say that you are just going to the well.
        do:
          - if: [dry-eyed]
            then:
              - tell: >-
                  “Thank you,” she says. The feet hurry after you, for they have heard that before,
                  and you listen to them as you might to rain.
            else:
              - tell: >-
                  “Thank you,” she says. It comes out in the same bright voice as last time, and the
                  feet hurry after you, towards the well. You wait to feel it. You are still waiting
                  at the next hill.
              - curse: dry-eyed
          - lower: paces

  - id: four-nails
    name: Four Nails
    seen: >-
      A gaunt man in profile, with nails between his lips, raises a hammer. A long yellow nail is in
      his other fist.
    ambience: wind
    scene: |
      The man who shuts up houses for the parish takes the nails out of his mouth to speak. He has
      been looking at your thumbnail, which is black, and has half grown out.

      “Martinmas, about,” he says. “You miss when they start talking. I’ve done two hundred and six,
      but never my own. How many did you use?”

      It was four. He has a door to do here, and it is quiet inside so far.
    openings:
      - when: [sin-eater]
        scene: |
          The man who shuts up houses for the parish takes the nails out of his mouth. He knows what
          you eat, and has been hoping that one of you would come by. He has done two hundred and
          six doors.

          Then he sees your black thumbnail. “Oh,” he says. “You’ve one of your own. How many did
          you use?”

          It was four. He has a door to do here, and it is quiet inside so far.
    last: You count the nails in every door on the last mile, and none has so few as four.
    choices:
      - label: Tell him.
        do:
          - tell: >-
              “Four wouldn’t hold a goat,” he says. “She could have pushed that out. She stopped in
              because you told her to.” He sees what he has done, and goes through his bag for
              something to give you. There is a knife, and a penny. He ties his own neckcloth round
              the thumb.
          - heal: 1
          - remember: owned-door
          - gain: peat-knife
          - coins: 1
      - label: Say that you shut it in a gate.
        do:
          - tell: >-
              “That’s what I’d say.” He gives you the penny that the parish allows for mourners. At
              the word gate the feet stopped, and it is some time before they follow.
          - remember: denied-door
          - coins: 1
          - raise: paces
      - label: Hold the plank for him.
        do:
          - tell: >-
              He halves the fee. At the third nail an old man wakes inside, and asks politely who is
              there.
          - coins: 2
          - choose:
              - label: Keep your weight on the plank.
                do:
                  - tell: >-
                      He asks several times. Afterwards the shutter gives you the peat knife from
                      the porch, which they will not be needing, and says that you have a steady
                      hand.
                  - gain: peat-knife
                  - raise: shame
              - label: Answer him, and stay while he talks.
                do:
                  - tell: >-
                      He wants somebody to know that the brown hen lays away, under the elder. You
                      tell him about your own door. It is dark when he leaves off, and the feet have
                      drawn in to listen.
                  - remember: owned-door
                  - lower: paces
      - label: Eat his two hundred and six.
        needs: [sin-eater]
        do:
          - tell: >-
              He lays a crust on the hammer, and you swallow it, and know what each of them said. He
              pays you all that he has. He is asleep on the step before you have stood up.
          - coins: 5
          - gain: peat-knife
          - raise: dread

  - id: the-cup
    name: The Cup
    seen: >-
      From the bottom of a well, a ring of stones rises to a round of sky. A white hare sits at the
      rim, and a hand reaches for a bucket of yellow water.
    ambience: crypt
    scene: |
      This well is kept for those who died thirsty. The custom is to fill the horn cup, which is
      bitten all round, and hold it out behind you.

      There is one cupful. Where a drop falls, a chilblain closes.

      The feet have stopped. She always stood quite still when she wanted something.
    openings:
      - when: [under 3 paces]
        scene: |
          This well is kept for those who died thirsty. The custom is to fill the horn cup and hold
          it out behind you. There is one cupful in the bucket, and where a drop falls on your
          knuckle a chilblain closes.

          She is so near that you hear her mouth come open. It makes the sound of a boot drawn out
          of mud.
    last: Your sleeve is still wet from the well, and you hold that arm away from the wind.
    choices:
      - label: Drink it yourself.
        do:
          - tell: >-
              It goes to every sore place. You had meant to do it quietly, but you are so dry that
              you gulp, and she has to listen to all of it. She is slow to follow you afterwards.
          - cure: any
          - heal: 2
          - raise: paces
      - label: Hold it out behind you.
        gentle: true
        do:
          - tell: >-
              The custom is also to tell the well who kept the water from them, and you do. She comes
              up and takes the weight of it. You hear the water go in, and then you hear it pattering
              on the ground, from several places. The cup is put back in your hand with a little left,
              as she was taught.
          - remember: owned-door
          - lower: shame
          - lower: paces
          - choose:
              - label: Drink after her.
                do:
                  - tell: >-
                      There is grit in it. It mends you, and you stand with your mouth where hers
                      was, and want very much to see her.
                  - heal: 2
                  - cure: any
                  - raise: longing
              - label: Wash with it, and hang up the cup.
                do:
                  - tell: >-
                      It does one wrist, and part of your neck. Behind you the chain goes on rattling;
                      she would like some more.
                  - heal: 1
      - label: Pay the well, and draw again for two.
        spends: [1 coins]
        do:
          - tell: >-
              The penny is a long time falling, and the bucket comes up full. You leave it on the
              ground for her. You drink with your back turned, and it is nearly like a meal.
          - heal: 1
          - lower: any
      - label: Sharpen it with vinegar, and wash all over.
        spends: [vinegar]
        do:
          - tell: >-
              It scalds like lye, and what runs off you is grey. You used to do her neck on
              Saturdays, and she used to scream the house down.
          - cure: any
          - heal: 2
          - lower: any

  - id: own-house
    name: Aldersyke
    seen: >-
      A thatched cottage lies deep in snow under a huge yellow moon. Footprints lead to the door,
      and a hooded figure waits outside.
    ambience: wind
    scene: |
      It is your house. It is not where you left it, and the thatch has been mended. Inside,
      somebody is going up to the loft, counting the stairs aloud, with breath.

      One line of tracks goes in at the door, and a burnt-out candle lies on the step. By the wall
      stands a dead old man in a shroud, drifted to the thighs. He has been waiting for whoever that
      was.

      “Is that you?” Annis calls. “I’ve laid the table.”

      The feet behind you have not stopped.
    openings:
      - when: [she-remembers]
        scene: |
          After so many weeks, here is your own gate, and the thatch has been mended. Inside,
          somebody is counting the stairs aloud, with breath. A dead old man waits by the wall.

          One line of tracks goes before you. The boots were worn through, like yours. They keep to
          the far side of the road, meaning to pass, and then bend in at the door.

          “Is that you?” Annis calls. “I’ve laid the table.” The feet behind you have not stopped.
      - when: [no candle]
        scene: |
          You smell your own hearth before you see it. The house is not where you left it, and the
          thatch has been mended. By moonlight, one line of tracks goes in at the door. A dead old
          man stands by the wall, drifted to the thighs, waiting for whoever that was.

          “Is that you?” Annis calls from inside, with breath. “You’ve let your light go out. Come
          in, I’ve laid the table.”

          The feet behind you have not stopped.
    last: You go the last mile with your shoulders up, in case she should call again.
    choices:
      - label: Go up to the door.
        do:
          - tell: >-
              The latch has your own string on it. She is just the other side, and says that the
              tooth has come out, and that she has had such a horrid dream about the byre. Warm air
              comes through the keyhole. It comes and goes.
          - choose:
              - label: Lift the latch.
                do:
                  - tell: >-
                      It is very warm inside, and wet, and there are no stairs. The voice goes on
                      for a while after it has no more need to.
                  - doom: You went home, and she waited by the wall with the old man.
                    id: went-home
                    name: Home
              - label: Tell her that it was no dream.
                do:
                  - tell: >-
                      You say it all, down to the water. “But I forgive you,” says the voice at
                      once, and that is how you know. You get away down the path, and would give
                      anything to have been stupider.
                  - remember: owned-door
                  - raise: longing
              - label: Tell her yes, it was a dream.
                do:
                  - tell: >-
                      You have a lovely talk. When you go to leave, your palm has grown to the door,
                      and you leave the skin there. The one behind you heard every word, and hangs
                      back.
                  - remember: denied-door
                  - wound: 1
                    inward: true
                  - raise: paces
      - label: Walk past.
        do:
          - if: [she-remembers]
            then:
              - tell: >-
                  You fix your eyes on the road, and are proud of how steadily you go. But your legs
                  have come a very long way, and have turned in at this gate every night of their
                  lives. You hear the latch drop behind you.
              - doom: >-
                  You meant to walk past, and she went on up the road a little way without you.
                id: meant-to-pass
                name: Worn Boots
            else:
              - if: [grim]
                then:
                  - tell: >-
                      The dog takes your sleeve in his teeth and leads you by, well out in the
                      field. He has left a furrow of piss in the snow, and he does not let go for a
                      mile.
                else:
                  - tell: >-
                      She calls, and then she cries, and then she begins asking for water. You go as
                      fast as you can. It carries a very long way over snow, and by the end you are
                      saying it with her.
                  - raise: longing
                  - raise: paces
      - label: Put your candle to the thatch.
        needs: [candle]
        do:
          - tell: >-
              It takes a good deal of candle. The thatch draws back from the flame, and the whole
              house screams in her voice until the roof is in. A piece of the wall falls on you, and
              it has veins.
          - lower: candle
          - wound: 1
      - label: Set her shoes on the step.
        needs: [her-shoes]
        do:
          - tell: >-
              You say that she may come out and try them on. There is a long silence. “I haven’t got
              feet yet,” says the voice, and you find that you can pick them up and go.

  - id: tallow-wife
    name: The Tallow Wife
    meets: [chandlers]
    seen: >-
      An old woman lifts four dripping candles from a vat of yellow tallow. White moths fly round
      her.
    ambience: fire
    scene: |
      The Chandlers render the standing dead, and theirs is the only light for sale in Skeld. This
      one does the dipping. She keeps each person separate, which is against the rule.

      “That’s Wat Hird, he spits. That’s the two Askew sisters.” At the end of the rack hangs one
      very white and thin. She does not say who that is, and she has not let it get dusty.

      “I like them to go to somebody who’ll use the name.”
    openings:
      - when: [spoiled-vats]
        scene: |
          “You’re the one that’s been losing us stock,” says the old woman at the dipping vat, and
          goes on dipping. “I shan’t shout.”

          She keeps each person separate, which is against the Chandlers’ rule. “That’s Wat Hird, he
          spits. That’s the two Askew sisters.” At the end of the rack hangs one very white and
          thin. She does not say who that is, and she has not let it get dusty.
      - when: [met chandlers]
        scene: |
          You know the Chandlers’ smell by now, and follow it to a shed where an old woman does
          their dipping. She keeps each person separate, which the others would not like.

          “That’s Wat Hird, he spits. That’s the two Askew sisters.” At the end of the rack hangs
          one very white and thin. She does not say who that is, and she has not let it get dusty.
    last: You say over the names from the rack as you walk, so that somebody has.
    choices:
      - label: Buy the Askew sisters.
        spends: [1 coins]
        do:
          - tell: >-
              She lights the elder for you, and wraps the younger in a rag. They kept bees, she
              says, and never spent a night apart.
          - raise: candle
            by: 2
          - gain: tallow
          - remember: dealt-with-chandlers
      - label: Beg the scrapings of the vat.
        do:
          - tell: >-
              She runs her thumb round the rim and gives you what comes. “That’s a bit of
              everybody,” she says. “Just say, good people.”
          - lower: dread
          - gain: tallow
      - label: Ask who the white one is.
        do:
          - tell: >-
              “That’s our Peter. He was four. He’d see you a long way, they burn so clear.” She
              takes him down. She has been trying since harvest, and cannot light him, and cannot
              die while he is hanging there.
          - choose:
              - label: Light him, and carry him off.
                do:
                  - tell: >-
                      You can see every stone in the road. There is a smell of the top of a child’s
                      head, and you catch yourself being glad of how long he is lasting.
                  - raise: candle
                    by: 5
                  - raise: shame
                  - remember: dealt-with-chandlers
              - label: Light him, and sit with her until he is out.
                gentle: true
                do:
                  - tell: >-
                      It takes most of the night, and Annis comes up close to see. The old woman
                      tells him to mind the draught. In the morning she gives you Wat Hird for
                      nothing, and lets the fire go out under the vat.
                  - gain: tallow
                  - lower: any
                  - lower: paces
                  - remember: spoiled-vats

  - id: standing-stock
    name: Standing Stock
    meets: [chandlers]
    seen: >-
      The dead stand packed behind a hurdle, with snow on their heads, under a yellow lamp on a
      mast. Two white moths circle it. Annis stands outside the bars.
    ambience: wind
    scene: |
      The Chandlers keep a lamp on a mast, and the dead walk into the fold by themselves. There are
      some hundreds, packed so that the snow lies level on their heads. Candle ends litter the foot
      of the mast.

      One in the middle has a drover’s coat, and a living man’s colour still. He was a good
      customer, and had the smoke of their wives and children in it. They are not looking at the
      lamp, and he is about a foot wide.

      Behind you, the feet turn towards the better light.
    openings:
      - when: [met chandlers]
        scene: |
          So this is where the Chandlers get it. A lamp burns on a mast, with candle ends all round
          its foot, and some hundreds of the dead have walked into the fold beneath.

          One in the middle has a drover’s coat, and a living man’s colour still. He was a good
          customer, and had the smoke of their wives and children in it. They are not looking at the
          lamp, and he is about a foot wide.

          Behind you, the feet turn towards the better light.
    last: For a long way you can smell the fold on your sleeves.
    choices:
      - label: Push in, and let down the lamp.
        do:
          - if: [dealt-with-chandlers]
            then:
              - tell: >-
                  You are half way to the mast when the snow slides off all their heads together.
                  They have smelt whom you have been dealing in. They only want to be near, and
                  those at the back want it as much as those in front.
              - doom: You were loved to the thickness of a hurdle, and the Chandlers had you both.
                id: pressed-in-fold
                name: A Good Customer
            else:
              - if: [armour]
                then:
                  - tell: >-
                      You go through them sideways, and feel something give. You get the lamp down and
                      under your coat, and every face comes round to the glow. A small cold shoulder
                      is already against your hip.
                else:
                  - tell: >-
                      You go through them sideways, and a rib cracks. You get the lamp down and under
                      your coat, and every face comes round to the glow. A small cold shoulder is
                      already against your hip.
              - wound: 1
              - lower: paces
              - choose:
                  - label: Keep it alight, and fight your way out.
                    do:
                      - tell: >-
                          You come over the wall with a fist of good tallow, and a hundred of them
                          press after it until the stones fall on your back.
                      - raise: candle
                        by: 3
                      - wound: 1
                  - label: Drown it in the snow.
                    do:
                      - tell: >-
                          In the dark they remember who they were following. They go off by every
                          road, hundreds of them, each to some house, and you think of the people
                          who had just begun to sleep.
                      - remember: spoiled-vats
      - label: Stand in the gap, and keep her out.
        do:
          - tell: >-
              She walks into your back, and goes on walking. You brace yourself there until the lamp
              is put out at dawn, with her forehead working against your spine. It is softer by
              morning.
          - raise: dread
          - lower: paces
      - label: Ring the bell, and walk in among them.
        needs: [hand-bell]
        do:
          - tell: >-
              They stand like a wood. You gather candle ends, cut the halyard and walk out, ringing,
              and only one pair of feet comes to the sound.
          - raise: candle
            by: 3
          - lower: paces
          - remember: spoiled-vats
      - label: Pay the foldsman to hood the lamp.
        spends: [2 coins]
        do:
          - tell: >-
              He gives you a candle end and a count of fifty. “Nice little one,” he says, looking
              past you, as she hurries to catch up. “If you change your mind.”
          - raise: candle
          - lower: paces
          - remember: dealt-with-chandlers

  - id: by-weight
    name: By Weight
    meets: [chandlers]
    seen: >-
      A man in a fur cap holds up a steelyard, with a child’s shoe at one end and a bunch of candles
      at the other. Two crows perch on the beam, and two white moths rest on his coat.
    ambience: wind
    scene: |
      The Chandlers’ buyer gets down from his cart and touches his cap to you. He unhooks a
      steelyard, and looks past you for some time with his lips moving.

      “Three stone one,” he says, “and losing every mile. It does seem a waste.” His two men have
      strolled round behind. He is sorry, but he cannot go back with nothing, and he does not mind
      whose it is. He has a clean block, and pays in candles.
    openings:
      - when: [spoiled-vats after dealt-with-chandlers]
        scene: |
          The Chandlers’ buyer has you written down. He reads out what you have cost the trade, in
          pounds and ounces, and says that he bears no grudge. Then he looks past you, with his lips
          moving.

          “Three stone one. That would about clear it.” His two men have strolled round behind. He
          does not mind whose it is, and he will still pay in candles.
      - when: [met chandlers]
        scene: |
          “You have met some of our people,” says the Chandlers’ buyer, and touches his cap. “They
          mentioned the little girl. Three stone one, I should say, and losing every mile.”

          His two men have strolled round behind. He is sorry, but he cannot go back with nothing,
          and he does not mind whose it is. He has a clean block, and pays in candles.
    last: Three stone one. She was four stone at harvest, and you used to complain of carrying her.
    choices:
      - label: Lay your own arm on the block.
        do:
          - if: [hands-lost]
            then:
              - tell: >-
                  He looks at your other sleeve, and asks twice if you are sure. He lights the
                  candle himself, and then does not know where to put it, and tucks twopence into
                  your coat.
            else:
              - tell: >-
                  He asks which you use less. It is very well done, and seared, and he shows you the
                  beam so that you can see it is fair. He throws in twopence for the bone.
          - maim: hand
          - raise: candle
            by: 3
          - coins: 2
          - remember: dealt-with-chandlers
      - label: Sell him only a little of her.
        do:
          - tell: >-
              You keep your face to the cart. She makes no sound, of course; there is just the one
              small knock, low down. She follows further off afterwards, and something is wrong with
              her balance.
          - raise: shame
          - raise: candle
            by: 3
          - raise: paces
          - remember: dealt-with-chandlers
          - remember: drove-her-back
      - label: Stand between them and her.
        do:
          - if: [unclean]
            then:
              - tell: >-
                  You shake the clapper, and spit on your palm, and hold it out. One leper would
                  spoil a whole vat. He begs your pardon from the other side of the cart.
            else:
              - if: [weapons]
                then:
                  - tell: >-
                      You swing at the sound of them, backwards, and hit something that swears. One
                      blow comes back before he calls them off, for they are paid by the day.
                  - wound: 1
                else:
                  - tell: >-
                      They use the weights. You keep your back to her and get up each time, until he
                      looks at the sky and says that it is not worth the bruising.
                  - wound: 2
      - label: Make up the weight with tallow.
        spends: [tallow]
        do:
          - tell: >-
              He smells it, and says that he remembers her, a miller’s wife. It is short, but he
              keeps his thumb on the hook for you, and gives you a penny and a light.
          - coins: 1
          - raise: candle

  - id: wick-spinner
    name: The Wick Spinner
    meets: [chandlers]
    seen: >-
      A spinning wheel stands under curtains of long hair, and a face that hangs upside down. A girl
      holds up a yellow lantern, and white moths fly to it.
    ambience: room
    scene: |
      Hair goes on growing, and the Chandlers have found that it makes the best wick. They stand the
      women in the loft and let it down between the boards. A girl spins it below, day and night,
      with a horn lantern by her. When she draws a thread, a heel shifts overhead.

      She has not spoken to anyone since Advent. “That’s my mam,” she says, of a grey hank. “I do
      her gently.”
    openings:
      - when: [met chandlers]
        scene: |
          You had not thought to ask the Chandlers what the wicks were. They stand the dead women in
          a loft, and let their hair down between the boards as it grows. A girl spins it below,
          with a horn lantern by her. When she draws a thread, a heel shifts overhead.

          “That’s my mam,” she says, of a grey hank. “I do her gently.”
    last: You find a long grey hair on your sleeve, and carry it to the end.
    choices:
      - label: Take the wheel, and let her sleep.
        gentle: true
        do:
          - tell: >-
              She is asleep before she has lain down. You spin until cockcrow, while the feet come
              slowly up to the door. She makes you take a candle, and the lantern too, for she says
              that she would rather not see.
          - lower: shame
          - gain: horn-lantern
          - raise: candle
          - lower: paces
      - label: Sell her your own hair.
        do:
          - tell: >-
              Living hair is worth two candles. She takes a hank from underneath, and holds it
              against her cheek a moment before she spins it, because it is warm.
          - raise: candle
            by: 2
          - remember: dealt-with-chandlers
      - label: Buy the lantern.
        spends: [2 coins]
        do:
          - tell: >-
              She leaves the candle in it. She is saving up to buy her mother, and with your two she
              has five. As you go, the wheel starts again in the dark.
          - gain: horn-lantern
          - raise: candle
            by: 2
          - remember: dealt-with-chandlers
      - label: Go up the ladder.
        do:
          - tell: >-
              There are thirty, bent double, with their heads to the boards. The loft door is only
              pegged. “They’ll put me up there instead,” the girl says from below. She does not say
              not to.
          - choose:
              - label: Cut them loose.
                do:
                  - tell: >-
                      They step out of the loft door one after another, and get up, and go. The girl
                      gives you the lantern and every candle in the place. Then she sits down, and
                      begins to comb out her own hair.
                  - gain: horn-lantern
                  - raise: candle
                    by: 3
                  - raise: shame
                  - remember: spoiled-vats
              - label: Come down again.
                do:
                  - tell: >-
                      She asks how her mam looked, and you say peaceful. She gives you a candle for
                      it.
                  - raise: candle

  - id: ferry-of-hair
    name: The Ferry
    seen: >-
      A hooded ferryman hauls his boat along a rope of plaited hair. Two crows perch on the post,
      and a yellow stain lies on the black water.
    ambience: river
    scene: |
      The fare is a lock of hair, pulled, with the root. The ferryman plaits it into the rope, which
      is as thick as a thigh and every colour. In midstream it dips under, and there you can see it
      being handled.

      “They like to know who’s crossing,” he says. “Yours can walk the bottom. They all do.”

      There is a ford upstream, chest deep, with the wind blowing down it.
    last: You pull your hood over your hair whenever you come near water, and the sea is close.
    choices:
      - label: Pay with your own hair.
        do:
          - if: [beloved]
            then:
              - tell: >-
                  They know you already. They come up the rope so thickly that the boat ships water,
                  and one gets a fistful of the rest of your hair and keeps it, with what it grew
                  on.
              - wound: 1
            else:
              - tell: >-
                  As your lock goes under, you feel it taken between a finger and thumb, and passed
                  along, and put to a mouth. All down the bank, things that were facing the river
                  turn to face you. She is a long time crossing.
              - curse: beloved
          - raise: paces
      - label: Reach behind you for some of hers.
        do:
          - tell: >-
              You wait for her, and feel for it. It comes with no pulling at all, and a piece the
              size of a penny comes with it, and gets under your nails. She keeps her distance on
              the other side.
          - catch: wound-rot
          - remember: drove-her-back
          - raise: paces
      - label: Offer him money instead.
        spends: [2 coins]
        do:
          - tell: >-
              He lays the pennies on his own eyelids to try the fit, and takes you over like that.
              The rope is quiet. You wait on the far side until the water parts, a little below the
              landing.
      - label: Wade the ford.
        do:
          - if: [pony]
            then:
              - tell: >-
                  The pony has worked in flooded levels, and takes you over on her back. Twice she
                  lifts her feet high over something.
            else:
              - tell: >-
                  The bottom is soft and has buttons on it. You come out shaking, and do not stop.
              - catch: ague
              - if: [candle, no horn-lantern]
                then:
                  - tell: The wind has run half an inch of candle down your arm.
                  - lower: candle

  - id: pit-pony
    name: Day’s End
    seen: >-
      A gaunt white pony, blindfolded, comes out of a black mine mouth. A tub in front of her is
      heaped with yellow coins and a skull.
    ambience: crypt
    scene: |
      The lead miners went down together in the second summer, to be away from it, and took it with
      them. Every evening the pony still brings up the tub. She stands at the tip for as long as it
      used to take, and goes back.

      Somebody is still filling it. Tonight there are candle stubs, a boot, some pennies, and a
      lower jaw. The collar has worn down to the bone of her shoulder.
    openings:
      - when: [pony]
        scene: |
          Your pony stops at a mine mouth, and calls. Another comes up out of it, as blind as she
          is, hauling a tub. The miners down there have been dead since the second summer, but
          somebody is still filling it, with candle stubs, pennies, and a lower jaw.

          The two stand with their necks crossed. The collar is all that is holding the other one
          up.
    last: Somewhere under the hill, a shift is waiting for the tub.
    choices:
      - label: Unbuckle the collar.
        do:
          - if: [pony]
            then:
              - tell: >-
                  She lies down at once, and it is over before you have the strap out of the buckle.
                  Yours stands by her a while. You find that you have been crying in the ordinary
                  way, about a horse.
              - lower: any
            else:
              - tell: >-
                  It comes away with a sucking noise. She leans into the place where it was, and
                  nearly falls. Then she puts her nose between your shoulders, and when you walk,
                  she walks.
              - gain: pony
              - lower: any
      - label: Take the pennies, and let her go back.
        do:
          - tell: >-
              They are wet, and each has a lash or two stuck to it. She feels the tub lighten and
              turns round gladly. She thinks that the men have come back to work.
          - coins: 3
      - label: Follow her down.
        needs: [candle]
        do:
          - tell: >-
              A dozen men sit along the level, passing things to the tub. They ran out of ore long
              ago, and have been sending up whatever else they had. One is working at his own wrist.
              They all lean towards your light.
          - choose:
              - label: Leave them a piece of your candle.
                do:
                  - tell: >-
                      They stop, and sit looking at it, like men at their dinner. The nearest lets
                      the week’s wages slide out of his lap.
                  - lower: candle
                  - coins: 4
                  - lower: dread
              - label: Take the candles from their hats.
                do:
                  - tell: >-
                      There is a good lump, all told. Going up, you hear them begin again in the
                      dark, and the wrist give.
                  - gain: tallow
                  - coins: 2
                  - raise: dread

  - id: leech-pool
    name: The Leech Pool
    seen: >-
      Two bare legs, one lifted from dark water, are hung with fat black leeches. A white hare
      watches from the bank.
    ambience: marsh
    scene: |
      They draw whatever is bad, the leech-wife says, and are not particular. She came here herself
      with a fever, and three sons to take to Lastholm. She is very well now.

      Three tall shapes stand in the alders. She has been wondering whose they are.
    last: You go over what you remember of her, as one feels for a purse.
    choices:
      - label: Stand in the pool until they drop off.
        do:
          - tell: >-
              They come up you like a stocking. The ache of the road goes out of you, and then you
              feel them find something further in, and begin on that. You could still pull them off.
          - heal: 1
          - cure: any
          - choose:
              - label: Let them have it.
                do:
                  - if: [dry-eyed]
                    then:
                      - tell: >-
                          There is little left there, and they make up the meal with blood. You walk
                          off light-headed, at a great pace.
                    else:
                      - tell: >-
                          It was something about a hayfield, and a weight on your shoulders, and
                          heels drumming. It does not seem much. You walk off briskly, and forget to
                          listen for the feet.
                      - curse: dry-eyed
                  - lower: longing
                    by: 2
                  - heal: 1
                  - raise: paces
              - label: Tear them off.
                do:
                  - tell: >-
                      You save the hayfield, and her on your shoulders, drumming her heels. It is so
                      fresh from being fought for that you can feel her hands in your hair.
                  - raise: longing
      - label: Buy three, and place them yourself.
        spends: [1 coins]
        do:
          - tell: Three take only some black blood, and the name of a dog that you once had.
          - cure: any
          - heal: 1
      - label: Put in one arm, and count twenty.
        do:
          - tell: >-
              The arm comes out white and easy. You try her name, her age and the colour of her hair,
              and they are all there. There used to be a fourth thing that you tried.
          - lower: longing
          - heal: 2
      - label: Tell her whose they are.
        do:
          - tell: >-
              She laughs, and then looks again at the tallest one’s ears. She gives you her takings
              to hold, and walks into the pool up to the neck. You wait a long while, with the feet
              drawing in. When she comes out she asks what you are holding, and says that it is not
              hers.
          - coins: 2
          - lower: paces

  - id: thin-ice
    name: Keeping Pace
    seen: >-
      A tarn, cut through. Under a yellow moon a walker nears a hole in the ice, and the dead lie
      along its underside. On the bottom stand a white horse and the man who led it.
    ambience: wind
    scene: |
      The way round the tarn is all night, in the wind. The way over is clear as a window, and the
      parish has been putting its dead in here. They lie along the underside, and when you take a
      step, they move a hand.

      Half way out is a hole, newly skinned over. Through it you can see a man in a mail shirt,
      standing on the bottom, and a horse, and a woman with a month’s victuals on her back.
    openings:
      - when: [under 2 paces]
        scene: |
          The way round the tarn is all night, in the wind. The way over is clear as a window, with
          the parish dead lying along the underside. Half way out, through a hole newly skinned
          over, you can see a man in mail standing on the bottom, and a horse, and a woman with a
          full pack.

          You try it with one foot. It might bear one. She is so close that it will have to bear you
          both on the same yard.
    last: On the last mile you are still listening to what you tread on.
    choices:
      - label: Walk straight across.
        do:
          - if: [rusted-mail or pony or 3 provisions or under 2 paces]
            then:
              - tell: >-
                  It would have borne you alone, with nothing on your back and nobody at your heel.
                  A slab tips up, lets you by, and shuts. They make room.
              - doom: You kept pace with her from underneath, as far as the other shore.
                id: under-ice
                name: Under the Ice
            else:
              - tell: >-
                  They come with you, a shoal of them, palm under foot. Near the far side one leg
                  goes through, and is held, and stroked, and by the time that you have it back it
                  is white to the knee and will never be anything else.
              - maim: leg
              - raise: paces
      - label: Cross on your belly.
        do:
          - tell: >-
              You spread yourself thin, and leave whatever follows you to find its own way. A woman
              slides along beneath you for the whole half mile, an inch from your mouth. Wherever
              your breath clouds the ice, she puts her lips to the place.
          - raise: dread
      - label: Go round by the shore.
        do:
          - if: [horn-lantern, candle]
            then:
              - tell: >-
                  The wind leans on the horn all night and cannot get in. She takes the short way,
                  over the ice, and is nearer in the morning.
            else:
              - tell: >-
                  The wind goes through you all night, and eats any light that you have. She takes
                  the short way, over the ice, and is nearer in the morning.
              - lower: candle
              - catch: ague
          - lower: paces
      - label: Go where Col steps.
        needs: [col]
        do:
          - tell: >-
              He has crossed it before, and feels out the thick ice with his heels. At one place he
              stops, and looks down, and lifts his hand a little to somebody.

  - id: patient-wolves
    name: Followers
    seen: >-
      Wolves walk in file along a snow ridge, between tall black trunks, and one passes close. Three
      crows perch on a branch above them.
    ambience: woods
    scene: |
      The wolves have learnt that a walker on this road means two meals, and that the second does
      not run. They have been with you since noon, sitting down when you do.

      You pass what is left of a man who went back at them in a sheepskin. Another has been opened
      through the coat, just where he kept his loaf. Then you hear cloth tear behind you, and her
      step falter, and go on.
    openings:
      - when: [no candle]
        scene: |
          Without a flame, the wolves walk near enough to warm you. They have learnt that a walker
          means two meals, and that the second does not run.

          You stumble over a man who went back at them in a sheepskin. Another has been opened
          through the coat, and there are crumbs in the hole. Then you hear cloth tear behind you,
          and her step falter, and go on.
    last: The wolves sit down in a row where the trees end, and wait for the next.
    choices:
      - label: Walk backwards into them.
        do:
          - if: [arval-bread or sheepskin]
            then:
              - tell: >-
                  They leave her at once. They had been making do, and you smell of a farm at supper
                  time.
              - doom: They ate the warm one first, and she stood by until it was her turn.
                id: warm-one-first
                name: The Warm One First
            else:
              - if: [grim or weapons]
                then:
                  - tell: >-
                      They are not used to a meal that has help. One opens your calf, and then there
                      is a yelp, and they draw off. Something small leans against your back.
                  - wound: 1
                else:
                  - tell: >-
                      You kick and shout at what you cannot turn to see. They take what they can
                      reach and leave you the rest. Something small leans against your back.
                  - wound: 2
              - lower: paces
      - label: Keep walking, and let them have a little.
        do:
          - if: [grim]
            then:
              - tell: >-
                  You call the dog to heel, and he comes, looking back. It sounds like somebody
                  pulling up leeks. She keeps trying to follow, with them hanging on, and falls
                  further back. Then one gets her down.
            else:
              - tell: >-
                  It sounds like somebody pulling up leeks. She keeps trying to follow, with them
                  hanging on, and falls further back. Then one gets her down.
          - raise: paces
          - choose:
              - label: Put out your hand behind you, and call them.
                do:
                  - tell: >-
                      They prefer it fresh. While they quarrel over it you hear her get up, in two
                      or three attempts.
                  - maim: hand
              - label: Wait until they find that she is bad.
                do:
                  - tell: >-
                      It does not take long, and you hear one being sick. What gets up and follows
                      you is lighter, and there is a click in it now.
                  - raise: dread
                  - remember: drove-her-back
      - label: Fire a dead pine.
        needs: [2 candle]
        do:
          - tell: >-
              It takes much candle, and goes up all at once, and a bough comes down on your neck. By
              its light you see the shadows of nine wolves leaving, and one other, with its arms
              held out to the warm.
          - lower: candle
            by: 2
          - wound: 1
      - label: Throw them the funeral bread.
        spends: [arval-bread]
        do:
          - tell: >-
              They were somebody’s dogs, some of them, or their mothers were. They stop for bread.
              One has sat down and lifted a paw.

  - id: lych-gate
    name: The Resting Stone
    seen: >-
      A roofed gate stands alone on a snowy moor, hung with bells and shoes. A bowl on the stone
      beneath it is full of yellow. Far off, figures stand in pairs.
    ambience: wind
    scene: |
      A roofed gate, with no wall and no church. This is as far as many got. They hung up their
      bells, and sat down on the coffin stone, and turned round.

      Somebody has left a loaf, today. Out on the moor they stand about in pairs.
    openings:
      - when: [2 longing]
        scene: |
          You know what the gate is for as soon as you see it, alone on the moor with its roof on.
          People hang up their bells and their bread here, and sit on the coffin stone, and turn
          round. The stone is worn into a shallow swirl by their doing it.

          Out in the heather they stand about in pairs. They look as though they had stopped being
          tired.
    last: You did not turn round at the gate, and so there is the rest to do.
    choices:
      - label: Take down a bell.
        do:
          - tell: >-
              The handle is bound with a child’s garter. It speaks once as it comes off the nail,
              and all over the moor the pairs stop swaying.
          - lower: dread
          - gain: hand-bell
      - label: Take the loaf, and what is under it.
        do:
          - tell: >-
              It is still faintly warm, and there are two pennies beneath. You see that one of the
              nearest pair is breathing. He nods to you to go on, have it.
          - gain: arval-bread
          - coins: 2
      - label: Sit on the stone for a moment.
        do:
          - if: [bearer]
            then:
              - tell: >-
                  It was cut for your guild, and has a hollow for the low shoulder. You lie in it as
                  long as the rule allows, and get up straighter, and take the Bearer’s due from the
                  rafters.
              - heal: 1
              - gain: hand-bell
              - gain: arval-bread
            else:
              - tell: >-
                  It is the first seat that has ever fitted you. You put the loaf in your lap and a
                  bell beside you. The feet come up the path, and your body has begun to go round by
                  itself.
              - gain: hand-bell
              - gain: arval-bread
              - lower: paces
              - choose:
                  - label: Stay until you can smell her hair.
                    do:
                      - tell: >-
                          Under the rest, it is still there. You are eased as if you had slept, and
                          you get up on the very last breath that you could have.
                      - heal: 1
                      - raise: longing
                  - label: Tell her to get back.
                    do:
                      - tell: >-
                          You use the voice that you kept for the fire and the millrace. She does as
                          she is told.
                      - remember: drove-her-back
                      - raise: paces
                        by: 2
      - label: Hang up the doll.
        spends: [rag-doll]
        do:
          - tell: >-
              You hang it low, and take a bell and the loaf in exchange. For a good while there is a
              small regular sound behind you, of somebody patting it to make it swing.
          - gain: hand-bell
          - gain: arval-bread
          - lower: any
          - raise: paces

  - id: lime-kiln
    name: The Kiln
    seen: >-
      A squat stone kiln sends a great column of white smoke into the night, with faces in it. A
      white hare sits in the foreground, and Annis stands on the path.
    ambience: fire
    scene: |
      The lime-burners will lay you on the kiln ledge for nothing, and sweat out whatever you have.
      They have no eyebrows, and are very gentle.

      They burn a layer of stone and a layer of what people bring them. It does not stop the dead,
      they say, but it makes them smaller. The wall that you would lie against is ticking, and all
      round the kiln the white dust is creeping, slowly, towards the road.
    last: There is white dust in your seams, and it all lies on the side towards somebody’s home.
    choices:
      - label: Lie on the ledge.
        do:
          - tell: >-
              The sweat runs out of you brown. You wake mended, to hear the feet going up the
              charging ramp, towards the glow. A burner looks at you, with his rake in his hand, and
              waits to be told.
          - heal: 2
          - cure: any
          - lower: paces
          - choose:
              - label: Call her down.
                do:
                  - tell: >-
                      You call at once, and she turns to the voice. You had thought that you might
                      not.
                  - remember: spoke-to-her
                  - lower: shame
              - label: Lie still a moment longer.
                do:
                  - tell: >-
                      It is only a moment. Then you shout, and he hooks her back from the lip,
                      smoking. He does not say anything, and he does not look up when you go.
      - label: Have them pack your hurts with lime.
        do:
          - if: [no wounds]
            then:
              - tell: >-
                  They can find only your heels, which have split, and they hold you down with a
                  hurdle. It eats down to what is sound, and you scream so that she comes hurrying, as
                  she did when you scalded your foot.
            else:
              - tell: >-
                  They hold you down with a hurdle. It eats down to what is sound, and you scream so
                  that she comes hurrying, as she did when you scalded your foot.
          - cure: any
          - heal: 1
          - lower: paces
      - label: Pay one to mind her while you sleep.
        spends: [2 coins]
        do:
          - tell: >-
              He sits with a lamp at the foot of the ramp, a little nearer than you would like. Half
              asleep, you hear him telling her about his own, and asking if she has seen them.
          - heal: 2
          - cure: any
          - lower: dread
          - lower: paces

remarks:
  - who: col
    card: own-house
    text: >-
      Col looks at the house, and then past your shoulder, and at the house again. He takes hold of
      your belt.
  - who: grim
    card: nailed-door
    text: >-
      The dog lies down along the sill and lets the fingers find his ear. He knows what it is to be
      shut in.
  - who: col
    card: by-weight
    text: >-
      Col has moved so as to stand between her and the scales. The buyer’s lips move again, briefly.
  - who: pony
    card: thin-ice
    text: The pony sets one hoof on the ice, listens to it, and takes it off again.
  - who: grim
    card: patient-wolves
    text: The dog drops back, unbidden, until you can hear his claws keeping time with her.
  - who: col
    card: the-cup
    text: Col looks past you at her mouth, and swallows, and goes on swallowing.
  - who: pony
    card: lime-kiln
    text: The dust has started up the pony’s legs. She stamps, and it starts again.
