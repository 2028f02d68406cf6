cards:
  - id: pestilence-calls
    name: Pestilence Takes Them Back
    meets: [pestilence]
    seen: A beaked figure in a black hat holds a birdcage with a red, clawed creature in it.
    ambience: wind
    scene: |
      “Quinsy! Quinsy, Quinsy! Come on, then!”

      Pestilence let them all off the lead on the last day, and now he goes from door to door with a
      saucer. Some have been living rough in people, and must be pulled out backwards. He would pay
      to board one with a kind stomach. A small, crusty stray is sniffing your ankle; the rest reach
      through the bars at whatever goes by.
    openings:
      - when: [crossed-rider]
        scene: |
          “Quinsy! Quinsy, Quinsy! Come on, then!” He sees you, and stops. “We had a letter about
          you,” he tells the cage.

          Pestilence let them all off the lead on the last day, and now he goes from door to door
          with a saucer. Some have been living rough in people, and must be pulled out backwards. He
          would pay to board one with a kind stomach. A small, crusty stray is sniffing your ankle;
          the rest reach through the bars at whatever goes by.
      - when: [diseases]
        scene: |
          “Quinsy! Quinsy, Quinsy! Come on, then!”

          Pestilence let them all off the lead on the last day, and now he goes from door to door
          with a saucer. Something inside you hears the saucer, and sits up. It would have to be
          pulled out backwards. He would pay to board one with a kind stomach. A small, crusty stray
          is sniffing your ankle; the rest reach through the bars at whatever goes by.
    last: Whenever you clear your throat on that last day, a hopeful voice far behind calls a name.
    choices:
      - label: Let him pull yours out.
        needs: [diseases]
        do:
          - tell: >-
              He kneels and chirrups at your navel. What answers comes up by way of the throat, with
              its claws out, and he tells it how it has grown.
          - cure: any
          - cure: any
          - wound: 1
            inward: true
          - remember: served-rider
      - label: Buy a saucer of cream, and coax one out.
        needs: [diseases]
        spends: [3 coins]
        do:
          - tell: >-
              It takes all afternoon. It comes down your nose a leg at a time, without a scratch,
              and he says that you have a way with them.
          - cure: any
          - remember: served-rider
      - label: Foster one.
        do:
          - if: [flux]
            then:
              - tell: You have one of the litter already, he says, and they do better in pairs.
          - tell: >-
              She is called Flux, and wants taking out about every half hour. He pays her board in
              advance and goes off without looking round, his beak trembling.
          - catch: flux
          - coins: 2
          - remember: served-rider
      - label: Stamp on the stray, for the parish bounty.
        do:
          - tell: >-
              It pops. “He was only being friendly,” says Pestilence, and gathers what he can into a
              handkerchief, to show the other riders.
          - coins: 2
          - remember: crossed-rider
      - label: Hold your breath and hurry by.
        do:
          - if: [served-rider, no crossed-rider]
            then:
              - tell: >-
                  He knows you from a letter, and calls them all to heel. As you pass he whistles,
                  and anything that was living on your skin jumps down.
              - heal: 1
            else:
              - if: [weapons or armour or relics or provisions or companions]
                then:
                  - tell: >-
                      Dozens of little wet hands go over you. Something of yours is in a cage now,
                      being licked.
                else:
                  - tell: >-
                      Dozens of little wet hands go over you, and go back in empty. One of them pats
                      you.
              - lose: any

  - id: death-mows
    name: Death, Discharged
    meets: [death]
    seen: A skeleton in a straw hat swings a great scythe through tall hay, under a big red sun.
    ambience: woods
    scene: |
      There shall be no more Death, they said, and gave him until noon to clear his things. He does
      piecework now. The path runs through the hay, where he cuts at about the height of a knee.

      The other three riders write, and tell him who has been kind and who rude. He has had no
      letter about you. He cannot be expected to look out for strangers, he says, whetting the
      blade. Here and there in the swathe is a stocking.
    openings:
      - when: [crossed-rider]
        scene: |
          There shall be no more Death, they said, and gave him until noon to clear his things. He
          does piecework now. The path runs through the hay, where he cuts at about the height of a
          knee.

          One of the other riders has written to him, and the letter is stuck in his hatband. You
          can read your own name, underlined. He has never had an accident, he says, whetting the
          blade. He supposes that it would be quite easy. He asks if you were thinking of taking the
          path.
      - when: [served-rider]
        scene: |
          There shall be no more Death, they said, and gave him until noon to clear his things. He
          does piecework now. The path runs through the hay, where he cuts at about the height of a
          knee.

          The other riders write, and he has a letter in his hatband that has been folded and
          unfolded a good deal. He looks from it to you, and raises the hat. He is not used to being
          pleased to see people, or to its being safe for them, and he moves a little to one side of
          the path.
    last: >-
      He calls after you that he will see you later. You pick out hayseed all the way to the court.
    choices:
      - label: Walk through the hay.
        do:
          - if: [crossed-rider]
            then:
              - tell: >-
                  He asks your name, and takes down a letter, and checks the spelling. Then he goes
                  back to work, a good deal nearer than he was.
              - doom: It was brought in as an accident at harvest.
                id: harvest-accident
            else:
              - if: [served-rider]
                then:
                  - tell: >-
                      The blade stops against your stocking. “You’re the one who was so nice,” he
                      says, and makes you take his spare.
                  - gain: sickle
                else:
                  - tell: >-
                      You feel only a coolness, and take another step, and it is not there. He lays
                      it in the swathe with the rest.
                  - maim: leg
      - label: Bind sheaves behind him.
        do:
          - tell: >-
              He pays you with his spare sickle. All day you have watched that stroke, which misses
              nothing, not a harebell, not a nest, and you know now just how it will feel.
          - gain: sickle
          - raise: fear
          - remember: served-rider
          - choose:
              - label: Wish him good night.
                do:
                  - tell: >-
                      “Good night,” he says. It is what he always used to say, and you both notice.
              - label: Ask him about someone you lost.
                do:
                  - tell: >-
                      He remembers at once. She was worried about the washing, he says, and then she
                      was not. He lays a hand on your chest to show you where it went quiet, and the
                      cold stays in.
                  - lower: fear
                  - lower: despair
                  - catch: grave-cough
      - label: Wait under the hedge for winter.
        do:
          - tell: >-
              The wet gets into your lungs about All Hallows. But when the frost comes he goes
              indoors, and you can cut straight across the marshes.
          - catch: grave-cough
          - skip: 2
      - label: Mow beside him.
        needs: [sickle]
        do:
          - tell: >-
              He shortens his stroke to suit yours, and at noon you share the shade and the wages.
              He turns out to be shy, and to remember everyone.
          - coins: 2
          - lower: fear
          - remember: served-rider

  - id: moon-on-a-cart
    name: This Side Up
    meets: [porters]
    seen: >-
      A huge red crescent moon with a sleeping face is roped to a little cart with a broken wheel.
    ambience: marsh
    scene: |
      Every puddle for a mile is leaning the same way. One of Heaven’s Porters was taking the moon
      into store when the wheel went. He cannot lift the cart alone, or hand her over to anyone
      without a badge. Where the ropes have chafed she smells of cheese.

      She has not woken. She thinks that she is still going over, and that people are looking up.
    openings:
      - when: [met porters, hindered-porters]
        scene: |
          Every puddle for a mile is leaning the same way. A Porter was taking the moon into store
          when the wheel went. He has heard about you from another gang, and goes and stands in
          front of the knots. But he cannot lift the cart alone, or hand her over to anyone without
          a badge. Where the ropes have chafed she smells of cheese.

          She has not woken. She thinks that she is still going over, and that people are looking
          up.
      - when: [met porters]
        scene: |
          Every puddle for a mile is leaning the same way. Another Porter was taking the moon into
          store when the wheel went, and his mates have told him to look out for you. He cannot lift
          the cart alone, or hand her over to anyone without a badge. Where the ropes have chafed
          she smells of cheese.

          She has not woken. She thinks that she is still going over, and that people are looking
          up.
    last: >-
      The ditchwater is still leaning as you come up to Highbench, and so, a little, are you.
    choices:
      - label: Put your shoulder to the wheel.
        do:
          - tell: >-
              The cart comes up, drops back on you, and comes up. The Porter pays you, and adds a
              small star that had got in among the packing.
          - wound: 1
          - coins: 1
          - gain: star
          - remember: helped-porters
      - label: Loosen the ropes.
        do:
          - tell: >-
              She slides up through the branches, still asleep, and all over the shire the dogs go
              mad with joy.
          - lower: despair
          - if: [helped-porters, no hindered-porters]
            then:
              - tell: >-
                  The Porter had heard that you were one of the helpful ones. He does not say
                  anything; he just starts coiling the rope.
              - raise: guilt
            else:
              - tell: You have to lie in a culvert until he has finished looking for you.
              - detour: 1
                fresh: true
          - remember: hindered-porters
      - label: Pare off some rind.
        do:
          - if: [sickle]
            then:
              - tell: >-
                  The sickle is just her shape, and takes a long curl without waking her. There is
                  enough to keep and some to sell.
              - gain: cheese
              - coins: 2
            else:
              - tell: >-
                  You have to use your nails, and a good piece comes away. She murmurs, and the
                  ditch stands on end. Underneath it is softer, and would fetch a price.
              - gain: cheese
              - raise: fear
              - choose:
                  - label: Stop, before she wakes.
                    do:
                      - tell: >-
                          When you look back from the hedge, an eye the size of a millpond is just
                          closing.
                  - label: Dig in to the elbow.
                    do:
                      - tell: >-
                          A carter buys it on the spot. But the eye has opened, and she has seen the
                          cart, and the ropes, and that nobody is looking up.
                      - coins: 3
                      - raise: guilt
      - label: Show a feather, and sign for her.
        needs: [feather]
        do:
          - tell: >-
              He is too thankful to look closely, and hands over the carriage money as well. You
              leave her in a barn, under some sacks.
          - coins: 2
          - remember: hindered-porters

  - id: sheep-dip
    name: Whiter Than Snow
    meets: [sheep]
    seen: >-
      A red shepherd’s crook holds a man under a reedy river, with only his legs and the splash
      showing.
    ambience: river
    scene: |
      The wash is lye and hyssop, and takes off anything: sin, sickness, freckles. A ewe decides
      when you have had enough. She is chatting.

      Members of the flock have a shallow end. The man who is under now once gave a goat a turnip.
      Downstream, at the ford, goes everything that has come off everyone.
    openings:
      - when: [sided-with-goats]
        scene: |
          The wash is lye and hyssop, and takes off anything: sin, sickness, freckles. A ewe decides
          when you have had enough. She is chatting.

          Members of the flock have a shallow end. The man who is under now once gave a goat a
          turnip, and he has been there since Monday. The ewe breaks off to say that they have heard
          what you did for the goats, and that she will take you next, herself. Downstream, at the
          ford, goes everything that has come off everyone.
      - when: [met sheep]
        scene: |
          The wash is lye and hyssop, and takes off anything: sin, sickness, freckles. A ewe decides
          when you have had enough. You know her from the home pasture, though she has wiped her
          mouth. She is chatting.

          Members of the flock have a shallow end. The man who is under now once gave a goat a
          turnip. Downstream, at the ford, goes everything that has come off everyone.
    last: The smell of wet wool goes with you up to Highbench, and gets there slightly first.
    choices:
      - label: Go under.
        do:
          - if: [sided-with-goats or goat]
            then:
              - tell: >-
                  The ewe picks a coarse black hair off your sleeve and looks at it. The crook
                  settles on your neck, and through the water you hear her start on a long story.
              - doom: You came out perfectly spotless, a week later, at the weir.
                id: spotless
            else:
              - tell: >-
                  You have breathed in twice before she nods. Whatever was on you or in you has been
                  well scoured, along with the inside of your chest.
              - lift: any
              - cure: any
              - wound: 1
                inward: true
      - label: Go in at the members’ end.
        needs: [elect or sided-with-sheep after sided-with-goats]
        do:
          - tell: >-
              It has been warmed. A lamb does your back, and any little blemish floats off towards
              the people who are fording.
          - lift: any
          - cure: any
      - label: Take a turn with the crook.
        do:
          - tell: >-
              It is like holding a rod with a big fish on. The ewe has turned her back to finish her
              story.
          - choose:
              - label: Hold him until she says.
                do:
                  - tell: >-
                      Then it is like holding a rod. The ewe says that you have a gift, and sees to
                      your wages.
                  - coins: 2
                  - if: [no elect]
                    then:
                      - tell: She does your ear herself.
                      - gain: elect
                  - raise: guilt
                  - remember: sided-with-sheep
              - label: Let him up.
                do:
                  - tell: >-
                      He goes over the far bank on all fours, as white as a peeled stick. The ram
                      who saw it takes a long run.
                  - wound: 1
                  - remember: sided-with-goats
      - label: Ford downstream, in what came off.
        do:
          - if: [armour]
            then:
              - tell: You hold your armour before you like a prow, and the scum parts.
            else:
              - tell: >-
                  It closes round your waist, warm as broth. Something that a tanner was glad to
                  lose takes a liking to you.
              - catch: scab
          - tell: The water underneath has just enough virtue left to close a cut.
          - heal: 1
      - label: Tip the ewe to keep her mind on it.
        needs: [diseases or curses]
        spends: [8 coins]
        do:
          - tell: >-
              She counts ten, aloud, and has you out. Whatever came off you goes away downstream, to
              look for someone at the ford.
          - lift: any
          - cure: any

  - id: sibs-wedding
    name: Room for One More
    meets: [sib]
    seen: >-
      A broad, smiling bride in a horned headdress holds out a red two-handled cup under a garlanded
      church door.
    ambience: room
    scene: |
      The groom has died during the banns. Dame Sib is vexed: he was told not to touch the cup until
      afterwards. But the feast is paid for, and she looks along the pews.

      A stranger need only sip from the weak side. The groom had the side where the gilt is eaten
      away, which she keeps for her own. Her brothers have moved in front of the door, in case of
      impediments.
    openings:
      - when: [promised-sib]
        scene: |
          The groom has died during the banns. You had not known that there was one ahead of you.
          But the feast is paid for, and Sib looks along the pews, and her whole face lights up. She
          has your nightcap with her.

          The cup has a weak side, for strangers, and a side where the gilt is eaten away. She is
          turning it in her hands as she comes. Her brothers have moved in front of the door, in
          case of impediments.
      - when: [ruled-for-husbands]
        scene: |
          “Three husbands, you said I had,” says Sib, “so one more can’t hurt.” She looks at the
          place where the lid caught you. But this groom has died during the banns, and the feast is
          paid for.

          A stranger need only sip from the weak side. The groom had the side where the gilt is
          eaten away, which she keeps for her own. Her brothers have moved in front of the door, in
          case of impediments.
      - when: [met sib, freed-sib]
        scene: |
          “It’s all thanks to you,” says Sib. She was a free woman for nearly a week. Now the groom
          has died during the banns, though he was told not to touch the cup until afterwards, and
          the feast is paid for.

          A stranger need only sip from the weak side. The groom had the side where the gilt is
          eaten away, which she keeps for her own. Her brothers have moved in front of the door, in
          case of impediments.
      - when: [met sib]
        scene: |
          The groom has died during the banns. Sib nods to you, as an old acquaintance. She is
          vexed: he was told not to touch the cup until afterwards. But the feast is paid for, and
          she looks along the pews.

          A stranger need only sip from the weak side. The groom had the side where the gilt is
          eaten away, which she keeps for her own. Her brothers have moved in front of the door, in
          case of impediments.
      - when: [walked fourth-husband]
        scene: |
          The groom has died during the banns. So this is the pond man’s Sib, and she is managing.
          She is vexed: he was told not to touch the cup until afterwards. But the feast is paid
          for, and she looks along the pews.

          A stranger need only sip from the weak side. The groom had the side where the gilt is
          eaten away, which she keeps for her own. Her brothers have moved in front of the door, in
          case of impediments.
    last: There are rose petals in your hair at Highbench, and you go thirsty past the pump.
    choices:
      - label: Stand in, and drink.
        do:
          - if: [promised-sib]
            then:
              - tell: >-
                  “My own intended,” says Sib, and gives you the other side. She holds your head in
                  her lap through the responses, and wipes your chin, and says yours for you.
              - doom: You were dearly beloved for about a quarter of an hour.
                id: dearly-beloved
            else:
              - tell: >-
                  It tastes of mushrooms, and your bowels know it at once. She pays you for your
                  trouble, and is so taken with how you bear up that she puts you down for next
                  time.
              - catch: flux
              - coins: 2
              - remember: promised-sib
      - label: Declare an impediment.
        do:
          - if: [freed-sib or juror]
            then:
              - tell: >-
                  You are known to have some standing in these matters, and the priest shuts his
                  book. The next man in the pew, who had felt her eye on him, gives you his purse
                  and his jug.
              - coins: 2
              - gain: ale
            else:
              - tell: >-
                  You say that the groom is dead. It is thought to be in poor taste, and the
                  brothers take you behind the yew.
              - wound: 1
      - label: Bury the groom, and ask nothing.
        do:
          - tell: >-
              There is a row ready dug, and a spade that you may keep. He sits up as you finish, and
              asks if you could lend him the fare to anywhere.
          - gain: spade
          - choose:
              - label: Give him the fare.
                spends: [2 coins]
                do:
                  - tell: >-
                      He goes over the wall in his wedding shoes. It does you good to see somebody
                      get away.
                  - lower: despair
              - label: Pat him down again.
                do:
                  - tell: >-
                      He says that he quite sees that. You have reached the lych-gate when Sib comes
                      out with the nightcap, calling him in.
      - label: Let your goat at the cup.
        needs: [goat]
        do:
          - tell: >-
              The goat drains it, and asks who her herbalist is. Sib laughs until she has to sit
              down on the groom, calls the whole thing off, and sends you away with a share of the
              feast.
          - coins: 2
          - gain: ale
          - remember: freed-sib

  - id: hell-frozen
    name: The Lake, Frozen Over
    meets: [devils]
    seen: >-
      A red devil skates on one leg between tall frozen flames, and faces stare up from under the
      ice.
    ambience: wind
    scene: |
      With the stokers on strike, Hell has frozen over, and everything promised for that day has
      fallen due. Along the shore, grim women are marrying men they once laughed at.

      A devil glides up with a list. It seems that you said something, one Lammas, about when you
      would pay for a pig. He will take threepence for the strike fund, or your note. You might run,
      but the flames have edges, and out in the middle is a hole, where a man tried it with his
      savings on him.
    openings:
      - when: [4 coins]
        scene: |
          With the stokers on strike, Hell has frozen over, and everything promised for that day has
          fallen due. A devil glides up with a list. It seems that you said something, one Lammas,
          about when you would pay for a pig.

          He will take threepence for the strike fund, or your note. You might run. But you have
          only set one foot on the ice, on the side where your purse hangs, and a crack has gone off
          from it to the far bank.
      - when: [broke-strike]
        scene: |
          With the stokers on strike, Hell has frozen over, and everything promised for that day has
          fallen due. Along the shore, grim women are marrying men they once laughed at.

          A devil glides up with a list, and calls you Blackleg. It seems that you said something,
          one Lammas, about when you would pay for a pig. He will take threepence for the strike
          fund, or your note. You might run, but the flames have edges, and out in the middle is a
          hole, where a man tried it with his savings on him.
      - when: [met devils]
        scene: |
          The brothers told you that the strike would bite. Hell has frozen over, and everything
          promised for that day has fallen due. Along the shore, grim women are marrying men they
          once laughed at.

          A devil glides up with a list. It seems that you said something, one Lammas, about when
          you would pay for a pig. He will take threepence for the strike fund, or your note. You
          might run, but the flames have edges, and out in the middle is a hole, where a man tried
          it with his savings on him.
    last: You climb to Highbench with numb feet, resolved to be more careful what you say.
    choices:
      - label: Keep your word.
        spends: [3 coins]
        do:
          - tell: You count it out, and he strikes out the pig.
          - if: [broke-strike]
            then:
              - tell: It will go to the brothers, he says, but it does not make you one.
            else:
              - tell: It will all go to the brothers, he says, and calls you one.
              - remember: joined-strike
      - label: Give him your note.
        do:
          - if: [owed]
            then:
              - tell: He has one of yours already, and pins them together.
              - curse: owed
            else:
              - tell: You sign. He is sorry about the terms.
              - curse: owed
          - if: [broke-strike]
            then:
              - tell: The brothers will borrow against you, and enjoy it.
            else:
              - tell: >-
                  The brothers can borrow against you, and will think of you as one of themselves.
              - remember: joined-strike
      - label: Run for the far bank.
        do:
          - if: [4 coins]
            then:
              - tell: >-
                  You chink as you run. There is a long, musical crack, and the faces move aside to
                  make room.
              - doom: The ice would have borne you, but not your savings.
                id: through-the-ice
            else:
              - tell: >-
                  You take the last bend too fast, and slide along a flame. You had not known that
                  one could be so sharp.
              - wound: 1
      - label: Relight it with your star.
        spends: [star]
        do:
          - tell: >-
              It goes down through the ice like a coal through lard, and the lake catches with a
              thud. The management pays handsomely, and you warm yourself right through before the
              screaming starts up again.
          - coins: 4
          - heal: 1
          - remember: broke-strike
      - label: Go across in style.
        needs: [coffin-lid or imp]
        do:
          - if: [coffin-lid]
            then:
              - tell: >-
                  You lie down on the lid and push off. Miles go by in a blue roar, and somebody is
                  whooping, and it is you.
            else:
              - tell: >-
                  Your imp learned to slide here, and tows you by the sleeve for miles. It is the
                  first thing he has been good at, and he keeps looking round to see if you have
                  noticed.
          - skip: 2
          - lower: despair

  - id: dry-admiral
    name: The Admiral of the Dust
    meets: [admiral]
    seen: >-
      Two skeletons push a high-castled ship with a torn red sail along on cartwheels, over cracked
      ground.
    ambience: wind
    scene: |
      “Have you seen a large body of water? Grey or green. Restless manner.”

      The Admiral holds the warrant for the sea’s arrest, and a crew of the drowned to push. They
      cannot think where it has got to. Every morning they come back to the wheels, dripping, with
      fresh shrimps in their hair. He is going your way, and there is room in the hold, where the
      air is mostly mildew.
    openings:
      - when: [sold-sea]
        scene: |
          “Have you seen a large body of water? We had word from a reeve, but it was a very small
          well, and there was only a herring in it.”

          The Admiral holds the warrant for the sea’s arrest, and a crew of the drowned to push.
          They cannot think where it has got to. Every morning they come back to the wheels,
          dripping, with fresh shrimps in their hair. He is going your way, and there is room in the
          hold, where the air is mostly mildew.
      - when: [sent-whale]
        scene: |
          “Have you seen a large body of water? Or a whale? One went by at a great pace, singing,
          and we could not keep up.”

          The Admiral holds the warrant for the sea’s arrest, and a crew of the drowned to push.
          They cannot think where it has got to. Every morning they come back to the wheels,
          dripping, with fresh shrimps in their hair. He is going your way, and there is room in the
          hold, where the air is mostly mildew.
      - when: [met sea]
        scene: |
          “Have you seen a large body of water? Grey or green. Restless manner.” You have, and you
          stand so as to hide the weed on your boot.

          The Admiral holds the warrant for the sea’s arrest, and a crew of the drowned to push.
          They cannot think where it has got to. Every morning they come back to the wheels,
          dripping, with fresh shrimps in their hair. He is going your way, and there is room in the
          hold, where the air is mostly mildew.
      - when: [told-whale]
        scene: |
          “Have you seen a large body of water? Grey or green. Restless manner.”

          The Admiral holds the warrant for the sea’s arrest, and a crew of the drowned to push.
          They cannot think where it has got to. Every morning they come back to the wheels,
          dripping, with fresh shrimps in their hair. He has passed a whale lying by its crutches,
          and could get nothing out of it. He is going your way, and there is room in the hold,
          where the air is mostly mildew.
    last: >-
      A cry of “Land ho!” comes faintly over the fields as you reach Highbench, as it does every few
      minutes.
    choices:
      - label: Push for a day’s pay.
        do:
          - tell: >-
              He tacks, so you end further back than you began. You draw a seaman’s penny, and
              scrape a good pound of salt off the man next to you.
          - detour: 1
            fresh: true
          - coins: 1
          - gain: salt
      - label: Tell him to follow the drips.
        do:
          - tell: >-
              He looks at the ground, then at his crew, and hands over the reward and the hat off
              his head. The drowned have stopped singing; it was all the home they had.
          - coins: 3
          - gain: kettle-hat
          - remember: sold-sea
          - if: [hid-sea]
            then:
              - if: [hard-heart]
                then:
                  - tell: >-
                      You had sworn to keep that secret. Even your heart, such as it is, turns over.
                  - raise: guilt
                else:
                  - tell: >-
                      You had sworn to keep that secret. You wait to feel it, and there is only a
                      knock, like a stone in a bucket.
                  - curse: hard-heart
              - forget: hid-sea
      - label: Lay a false trail of salt.
        spends: [salt]
        do:
          - tell: >-
              He tastes it, cries “She’s making for the hills!” and flings you his purse. As the
              ship grinds round, a cold, soft hand squeezes yours.
          - coins: 2
          - if: [sold-sea]
            then:
              - tell: He tears up the reeve’s letter. You have taken back what you sold.
              - forget: sold-sea
          - remember: hid-sea
      - label: Ride in the hold.
        do:
          - tell: >-
              You lie in the dark on something spongy while the miles bump by. When you climb out,
              it has taken root in your chest.
          - skip: 2
          - catch: grave-cough
      - label: Take a cabin.
        spends: [4 coins]
        do:
          - tell: >-
              It has a window, and a cot that swings. A drowned boy stands outside all night and
              throws a bucket at the glass, so that you will feel you are getting somewhere.
          - skip: 2

  - id: thief-in-the-night
    name: Like a Thief in the Night
    seen: >-
      A masked, bearded man with a halo and a red sack climbs through a lit window, one hand raised
      in blessing.
    ambience: room
    scene: |
      It is written that the Lord will come as a thief in the night, so in this village they leave
      the shutters open and kneel. He has been coming twice a week.

      You know him: it is Hob Tolley, who stole lead. But people have wept on his feet, and he has
      stopped hooking the beard over his ears, and it stays on. Lately he has been plucking out eyes
      that offend him. The family who took you in have five between the four of them. He steps down
      from the sill, feeling for the spoon, and says softly, “Who do you say that I am?”
    openings:
      - when: [halo]
        scene: |
          It is written that the Lord will come as a thief in the night, so in this village they
          leave the shutters open and kneel. He has been coming twice a week.

          You know him: it is Hob Tolley, who stole lead, and a halo like yours. But people have
          wept on his feet, and the false beard has begun to stay on by itself. Lately he has been
          plucking out eyes that offend him. The family who took you in have five between the four
          of them. He steps down from the sill, feeling for the spoon, and says softly, “Who do you
          say that I am?”
    last: You go on to Highbench before it is light, wondering how you will know the real one.
    choices:
      - label: Kneel with the household, and be robbed.
        do:
          - tell: >-
              He goes through all that came in with you, for whatever might keep you out of Heaven.
              The youngest child whispers that you are lucky, he is in a loving mood.
          - coins: -3
            robbery: true
          - lose: any
            robbery: true
      - label: Say that he is Hob Tolley.
        do:
          - if: [weapons]
            then:
              - tell: >-
                  He looks at what you are holding, and for a moment Hob looks out, terrified, like
                  a man at an upstairs window in a fire. He drops the takings and runs.
              - coins: 3
            else:
              - tell: “I forgive you,” he says. The family hold you down, and he uses the spoon.
              - maim: eye
      - label: Hold the sack, as an apostle.
        do:
          - tell: >-
              You do nine houses, and your share is some silver and a spade. Towards dawn he tells
              you that you are going to betray him, and feels in his sleeve.
          - coins: 2
          - gain: spade
          - choose:
              - label: Swear that you never will.
                do:
                  - if: [cockerel]
                    then:
                      - tell: >-
                          The cockerel crows, on the stroke. Hob is so pleased to have it all come
                          out right that he only stabs you a little.
                    else:
                      - tell: He says that they all say that, and stabs you to be beforehand.
                  - wound: 1
              - label: Kiss him, and shout for the watch.
                do:
                  - tell: >-
                      They take him up the hill, and he does not struggle, and there are three
                      crosses ready. He looks at you as he goes by. You had been quite sure that it
                      was Hob.
                  - raise: guilt
      - label: Shine your star on him.
        needs: [star]
        do:
          - tell: >-
              It shows a small man with glue on his chin. There is a long silence, and then the
              mother gets up off her knees and reaches for the poker, and you help yourself from the
              sack.
          - coins: 3
          - lower: fear

  - id: needles-eye
    name: The Needle
    seen: >-
      A camel in a red saddlecloth is stuck halfway through the eye of a giant upright needle, on a
      bare plain.
    ambience: wind
    scene: |
      If one camel can be got through, say the lawyers of the rich, the principle is established. It
      has been in there since Lent, and pushers are well paid.

      There is no other way past their wall. The poor squeeze by all day, at the cost of some skin.
      A gauge hangs on a nail, for purses: three coins will pass, and no more. The camel has long
      eyelashes, and has stopped making any noise.
    openings:
      - when: [4 coins]
        scene: |
          If one camel can be got through, say the lawyers of the rich, the principle is
          established. It has been in there since Lent, and pushers are well paid.

          There is no other way past their wall. The poor squeeze by all day, but the lawyers have
          heard you chink, and hurry over with a gauge. A purse of three coins will pass it, and
          yours will not. They beg you to try the needle anyway, as a test case. The camel has long
          eyelashes, and has stopped making any noise.
    last: Highbench has a door of the ordinary width, and you are surprised how glad you are.
    choices:
      - label: Squeeze past the camel.
        do:
          - if: [4 coins]
            then:
              - tell: >-
                  Your head goes through, and your shoulders, and then your purse comes up against
                  the steel. The camel breathes in.
              - doom: You were wedged for good, and are often cited by the other side.
                id: wedged
            else:
              - tell: >-
                  You go through stripped, and leave a ribbon of skin on the rim. The lawyers
                  measure you, ask what you are worth, and lose interest.
              - wound: 1
                inward: true
      - label: Push the camel.
        do:
          - tell: >-
              Something gives, inside it, and it goes forward an inch. The gentlemen cheer and pay
              up, and the camel turns its head to see who that was. They will double it for the
              hump.
          - coins: 2
          - raise: guilt
          - choose:
              - label: Say that you have done enough.
                do:
                  - tell: They let you through by the gate. There was a gate.
              - label: Take a run at the hump.
                do:
                  - tell: >-
                      It goes through, in a sense. The principle is established, and the back half
                      kicks you as it falls.
                  - coins: 2
                  - wound: 1
      - label: Pull it back out, however long it takes.
        gentle: true
        do:
          - tell: >-
              You are at it all night with a tub of goose grease. It stands a while with a waist
              like a wasp’s, then lays its chin on the top of your head, and breathes.
          - detour: 1
            fresh: true
          - lower: guilt
          - lower: despair
      - label: Give away your purse first.
        needs: [3 coins]
        spends: [all coins]
        do:
          - tell: >-
              The beggars leave you the string. You go through like a thread, and anything else that
              was clinging to you is left on the other side.
          - lift: any

  - id: still-hanging
    name: Until Dead
    seen: A hanged man in a red noose lifts one hand against a barred sky, with a crow on his head.
    ambience: wind
    scene: |
      “Good evening,” says the hanged man, and dies. A minute later he rises again. “Going far?”

      He was turned off the ladder at the very moment of the Resurrection, and neither thing has
      been able to get the better of the other. He has a fine view of the road, and sells it for
      twopence. The takings are in his pocket. What he would really like is for someone to take the
      rope for five minutes. The living make such a fuss. “It’s not the dying,” he says, “it’s the,”
      and you wait.
    openings:
      - when: [written-dead]
        scene: |
          “Good evening,” says the hanged man, and dies. A minute later he rises again. “Going far?”

          He was turned off the ladder at the very moment of the Resurrection, and neither thing has
          been able to get the better of the other. He has a fine view of the road, and sells it for
          twopence. The takings are in his pocket. What he would really like is for someone to take
          the rope for five minutes; he can tell that you are dead on paper, and you would hardly
          feel it. “It’s not the dying,” he says, “it’s the,” and you wait.
    last: All the way to Highbench you keep finding that you have stopped in the middle of.
    choices:
      - label: Pay to hear what is ahead.
        spends: [2 coins]
        do:
          - tell: >-
              “Whatever you do, don’t,” he says; and later, “by the left of the.” By dark it adds up
              to a short cut, and it is a comfort to know.
          - skip: 2
          - lower: fear
      - label: Take his turn while he stretches his legs.
        do:
          - if: [written-dead]
            then:
              - tell: >-
                  Being dead on paper, you find it quite good for the back. He returns with money
                  from somewhere, gives you all of it, and puts his head in again like a man going
                  to work.
            else:
              - tell: >-
                  It is a very long five minutes, and something in your throat will never be the
                  same. He does come back, to his own surprise, and gives you what he has taken for
                  the view.
              - wound: 1
                inward: true
          - coins: 2
      - label: Cut him down.
        needs: [sickle]
        do:
          - tell: >-
              He lands alive, and stays so, and finishes fifty sentences at once. He gives you his
              purse.
          - coins: 2
          - if: [no juror]
            then:
              - tell: >-
                  You may have his summons too: he had been called for the jury, and would rather
                  not see a court again.
              - gain: juror
      - label: Go through his pockets while he is dead.
        do:
          - tell: You time it nicely, and get the purse.
          - coins: 2
          - if: [imp]
            then:
              - tell: >-
                  Your imp suggests the boots, and there is more in them. It is his first real
                  temptation, and he has to go and sit down.
              - coins: 2
            else:
              - tell: >-
                  Then you glance up. He has been back for some time, and has been watching you from
                  the place where he goes, and not all of it has drained out of his face.
              - raise: fear

  - id: wheel-of-eyes
    name: The Mill That Watches
    seen: >-
      A great mill-wheel rimmed with staring eyes, the largest red, turns in a race with small wings
      at its hub.
    ambience: river
    scene: |
      One of the four wheels of the Throne came off in the confusion, and a fuller put a pin through
      it. The pin is under great strain.

      There is no stream; he pipes its own tears round to the top. They will heal anything, if you
      can bear to know what they are about. Ripe eyes may be picked, but they remember.
    openings:
      - when: [eyes-lost]
        scene: |
          One of the four wheels of the Throne came off in the confusion, and a fuller put a pin
          through it. The pin is under great strain.

          There is no stream; he pipes its own tears round to the top. They will heal anything, if
          you can bear to know what they are about. Every eye that comes over the top looks at your
          empty socket. The ripe ones may be picked, but they remember.
      - when: [met porters]
        scene: |
          One of the four wheels of the Throne came off in the confusion, and is on the Porters’
          list as missing. A fuller has put a pin through it. The pin is under great strain.

          There is no stream; he pipes its own tears round to the top. They will heal anything, if
          you can bear to know what they are about. Ripe eyes may be picked, but they remember.
    last: At Highbench there is one deep rut across the yard, and grass has not grown in it.
    choices:
      - label: Pick an eye.
        needs: [eyes-lost]
        do:
          - tell: >-
              It comes away like a plum, and settles in the socket. It sees very well, but whenever
              you shut it, it goes on looking at the Throne.
          - restore: eye
          - raise: fear
      - label: Wash in its tears.
        do:
          - tell: >-
              They do your body nothing but good. But now you know that it called and called, and
              that they heard, and went on with three.
          - heal: 2
          - cure: any
          - raise: despair
      - label: Knock out the axle pin.
        do:
          - tell: >-
              The pin flies out at you like a crossbow bolt. The wheel rolls up the hill, and on up
              where the hill stops, with every eye wide open, and one feather drifts back. That is
              one thing off the Porters’ list.
          - wound: 1
          - gain: feather
          - remember: helped-porters
      - label: Wipe its eyes with your feather.
        gentle: true
        needs: [feather]
        do:
          - tell: >-
              It knows the smell, and all the lids close at once. For a little while it thinks that
              it is home, and in its sleep it mends whatever you lack, as it used to do for anyone.
          - restore: eye
          - heal: 2
      - label: Buy a bottle from the fuller, strained.
        needs: [wounds]
        spends: [4 coins]
        do:
          - tell: >-
              He has put it through flannel three times, to get the meaning out. It is slower so,
              and you feel only that you have forgotten somebody’s birthday.
          - heal: 2

  - id: risen-in-the-pig
    name: The Alderman
    seen: >-
      An enormous sow in a red chain of office stands by a wattle fence, with a man’s face pressing
      out of her flank.
    ambience: marsh
    scene: |
      The sow ate the alderman on the Monday, and on the Tuesday he rose where he was. The town has
      never been so well run. Petitions are heard at either end: hers is catching, and his is slow
      unless you are somebody.

      “I have money,” whispers the face. “I can hear her thinking. You could reach me through the
      mouth. She hardly ever bites.”
    openings:
      - when: [king]
        scene: |
          The sow ate the alderman on the Monday, and on the Tuesday he rose where he was. The town
          has never been so well run. Petitions are heard at either end: hers is catching, and his
          is slow unless you are somebody.

          The sow gives you the nod of one ruler to another. “I have money, sire,” whispers the
          face. “I can hear her thinking. You could reach me through the mouth. She hardly ever
          bites.”
    last: Having some experience of petitioning, you look for the court’s better end.
    choices:
      - label: Cut him out.
        needs: [weapons]
        do:
          - tell: >-
              He steps out, pays you, and by nightfall has put a tax on wells. The townspeople stand
              round the sow with their hats off; she had been going to build a school.
          - coins: 3
          - raise: guilt
      - label: Reach in for him.
        do:
          - tell: >-
              You feel his fingers, and they take hold. So, gently, does she. “Pull,” he says.
              “Never mind her. Pull!”
          - choose:
              - label: Pull.
                do:
                  - tell: >-
                      She closes the session. Your hand stays in local government, and by way of
                      damages he votes you a purse.
                  - maim: hand
                  - coins: 4
                  - if: [no juror]
                    then:
                      - tell: He throws in a seat on a jury.
                      - gain: juror
              - label: Shake him off, while she is still considering.
                do:
                  - tell: >-
                      You get your arm back, with the minutes of the meeting printed in it. His ring
                      has come away in your fingers, and you can hear him calling you a thief all
                      down the street.
                  - wound: 1
                  - coins: 1
      - label: Petition the sow end, and root with her.
        do:
          - tell: >-
              You go along the ditch together, and she hears you out as no one else has. She grants
              you a spade, seeing that you have no snout to speak of, and you get the itch without
              asking.
          - gain: spade
          - catch: scab
      - label: Petition the alderman end.
        do:
          - if: [elect or juror]
            then:
              - tell: >-
                  He is always glad to oblige a person of rank. There is a rumbling, and the clerk
                  rinses two coins and hands them to you.
              - coins: 2
            else:
              - tell: >-
                  You are referred to the other end, which refers you back. After some days you are
                  given a penny out of the poor rate.
              - detour: 2
                fresh: true
              - coins: 1

  - id: doom-painter
    name: From the Life
    seen: A grinning painter lifts a red-tipped brush to a tall canvas showing one screaming face.
    ambience: crypt
    scene: |
      He is painting the Doom for the church wall, and he whistles. He used to copy what happened.
      Then he gave a woman a sixth finger by a slip of the brush, and met her afterwards.

      There is one gap among the saved, who are done in white lead, laid on the sitter. For the
      damned he pays. The horns take one sitting, and the rest another; nobody has called for the
      finished ones. In the background, very small, is the whole shire.
    openings:
      - when: [goat-mark]
        scene: |
          He is painting the Doom for the church wall, and he whistles. He used to copy what
          happened. Then he gave a woman a sixth finger by a slip of the brush, and met her
          afterwards.

          He sees your horns, and stops whistling. Somebody has saved him a sitting, he says; he
          could finish you today. Along the bottom are the ones that he has finished, and their
          shoes are under the easel. There is also a gap among the saved, who are done in white
          lead, laid on the sitter. In the background, very small, is the whole shire.
    last: >-
      The door of Highbench is just as he painted it, down to the small figure standing in front.
    choices:
      - label: Sit for the damned.
        do:
          - tell: He pays beforehand, and asks you to open your mouth a little wider.
          - coins: 3
          - if: [goat-mark]
            then:
              - tell: >-
                  “Oh, you’ve been started,” he says, and reaches for the red. You find that you
                  cannot close your mouth, and that your feet are getting warm.
              - doom: >-
                  It was a perfect likeness, and people said that the scream followed them round the
                  church.
                id: perfect-likeness
            else:
              - tell: >-
                  Two flicks of the brush, and you feel them break the skin. He says to call again
                  any time.
              - curse: goat-mark
      - label: Sit for the saved, in white lead.
        do:
          - if: [elect]
            then:
              - tell: >-
                  He coats you to the hairline, and says that it is a treat to have a real one. He
                  pays the model’s rate.
              - coins: 2
            else:
              - tell: He coats you to the hairline and paints a tag on your ear, which stays.
              - gain: elect
          - tell: >-
              Your gums turn blue and your belly knots, and you see why the blessed all have that
              look.
          - wound: 1
            inward: true
      - label: Search the background for a short cut.
        do:
          - tell: >-
              There is one, behind a lime kiln. You trace it back to your own roof; he has caught
              the nettles beautifully, coming out of all the doors.
          - raise: despair
          - skip: 2
      - label: Paint yourself out with your feather.
        needs: [feather]
        do:
          - tell: >-
              You find yourself low down on the left, and put a bush there. Whatever had hold of you
              in the picture is left holding the bush.
          - lift: any
      - label: Commission a flattering portrait.
        needs: [eyes-lost or hands-lost or legs-lost]
        spends: [8 coins]
        do:
          - tell: >-
              He does you kneeling in the corner, as a donor, with everything that you set out with.
              It itches as it dries.
          - restore: eye
          - restore: hand
          - restore: leg

  - id: one-furrow
    name: The Woman Who Sowed
    seen: One huge ear of wheat grows from the eye of a skull, with a red poppy beside it.
    ambience: wind
    scene: |
      She did not send to ask. She had one grain, from the seam of an apron, and no ground that
      would take it, and her husband said that he was not using his head.

      He has lain still since March so as not to disturb the roots. He can feel them, he says, going
      down through where he kept the names of the cows. She sits by him with her hook, keeping off
      the birds. It is the only crop in the shire, and it has not rained, and she has no more places
      on her arms. You had forgotten that it was so green.
    openings:
      - when: [2 despair]
        scene: |
          She did not send to ask. She had one grain, from the seam of an apron, and no ground that
          would take it, and her husband said that he was not using his head.

          He has lain still since March so as not to disturb the roots. He can feel them, he says,
          going down through where he kept the names of the cows. She sits by him with her hook,
          keeping off the birds. It has not rained, and she has no more places on her arms. You had
          settled it that nothing would ever grow again, and this is very awkward.
    last: Whatever the court may say, you have seen it done once, by two people who had no leave.
    choices:
      - label: Give it some of your blood.
        gentle: true
        do:
          - tell: >-
              She shows you where to cut. The stalk lifts while you watch, no more than a hair, and
              the skull says, “Oh, that’s better,” and the three of you sit on until dark.
          - wound: 1
            inward: true
          - lower: despair
          - lower: guilt
          - remember: saw-wheat
      - label: Give it your ale.
        spends: [ale]
        do:
          - tell: >-
              It drinks, and forgets that the world has ended, and puts out a second shoot. She
              makes you up a bed beside it, and you sleep the night through to the sound of it
              growing.
          - heal: 2
          - lower: any
          - remember: saw-wheat
      - label: Eat it.
        do:
          - tell: >-
              She has turned to shout at a rook. You have the stalk between your fingers, and it is
              warm, and the skull says, “Who’s that? Is that rain?”
          - choose:
              - label: Bite.
                do:
                  - tell: >-
                      It is one mouthful, milky and sweet, and all the strength of the earth is in
                      it. She does not cry out. “Annis,” says the skull, “why has it gone light?”
                  - remember: ate-wheat
                  - heal: 3
                  - if: [hard-heart]
                    then:
                      - tell: You had thought that there was nothing left in you to mind.
                      - raise: guilt
                    else:
                      - curse: hard-heart
              - label: Let go, and say that it looks like rain.
                do:
                  - if: [cockerel]
                    then:
                      - tell: The cockerel crows, and she turns, and sees where your hand is.
                    else:
                      - tell: She has turned round, and sees where your hand is.
                  - tell: >-
                      She uses the hook, once, and then binds it up for you. She has thought of it
                      herself, most nights.
                  - wound: 1
      - label: Ask her what the use is.
        do:
          - tell: >-
              One ear, you say, and all those mouths; you work it out for her in the dust. She can
              find nothing wrong with the sum, and neither can you. She holds out the hook, handle
              first.
          - raise: despair
          - gain: sickle
      - label: Pay a carter to bring water.
        spends: [4 coins]
        do:
          - tell: >-
              It is one barrel, and green, but she rolls down her sleeves. The skull asks what that
              noise is, and she says that it is nothing, she has a cold.
          - lower: despair
          - remember: saw-wheat

  - id: pearly-gate
    name: Heaven, Two Miles Early
    seen: >-
      A shining turreted gate with red doors stands on a bank of cloud, with rays behind it and
      wooden props at one side.
    ambience: wind
    scene: |
      You had not expected it so soon, or so near the road. There is a harp, and behind the harp a
      steady sound of chopping.

      “Come in, good and faithful servant,” says Saint Peter, who has forearms like a butcher’s.
      Pilgrims are to leave their clothes on the pile and wash thoroughly. Some of the shoes are
      very small. The town beyond is known for its pies.
    openings:
      - when: [elect]
        scene: |
          You had not expected it so soon, or so near the road. There is a harp, and behind the harp
          a steady sound of chopping.

          “One of the flock,” says Saint Peter, who has forearms like a butcher’s. He reads your
          tag, and guesses your weight. Pilgrims are to leave their clothes on the pile and wash
          thoroughly. Some of the shoes are very small. The town beyond is known for its pies.
    last: >-
      Highbench has no rays and no harp, and smells of nothing but ink, and you could kiss the step.
    choices:
      - label: Go up to the gate.
        do:
          - tell: >-
              He has a tub ready, with bay leaves in it. Through the crack of the doors you can see
              white tiles, and a drain.
          - choose:
              - label: Wash, and enter into bliss.
                do:
                  - tell: >-
                      It is lovely to be clean. An angel in a leather apron asks you to look up at
                      the glory, a little higher, so.
                  - doom: You made forty, with a pastry cross on each.
                    id: made-into-pies
              - label: Snatch the plate, and run.
                do:
                  - tell: >-
                      Saint Peter swings the keys. One of them has an edge, and it lands, but you
                      are over the clouds before he can try the other.
                  - wound: 1
                  - coins: 2
              - label: Leave a pledge, and say that you will be back.
                do:
                  - tell: >-
                      You say that you must just forgive somebody first. He looks over your goods
                      and your company for something to be sure of you by, and gives your arm a last
                      regretful squeeze.
                  - if: [cockerel]
                    then:
                      - tell: The cockerel crows all the way down the steps.
                  - lose: any
      - label: Look round the back.
        do:
          - tell: >-
              You take some coins from the sorting table and a scoop of salt from the barrels. You
              should not have lifted the cloth on the last barrel; they had all been so happy, and
              it has kept.
          - raise: fear
          - coins: 2
          - gain: salt
      - label: Take the long way.
        do:
          - tell: >-
              It adds days, and the wind is from the town. You will never tell anyone how your mouth
              watered.
          - detour: 2
            fresh: true
      - label: Demand to inspect it.
        needs: [elect or juror]
        do:
          - tell: >-
              At the sight of your credentials the harp stops dead. Saint Peter hopes that a purse
              and a pie will see things right; you take the purse, and say that you would prefer
              cheese.
          - coins: 2
          - gain: cheese
      - label: Buy a safe-conduct from the harpist.
        spends: [2 coins]
        do:
          - tell: >-
              She chalks SPOILED on your back, and you walk through the town at noon. Nobody so much
              as pinches you.

remarks:
  - who: grandmother
    card: pestilence-calls
    text: >-
      Grandmother knows the spotted one. It had her youngest. She looks at it until it goes to the
      back of the cage.
  - who: grandmother
    card: death-mows
    text: >-
      “I had bread in, that night,” says Grandmother. Death says that he remembers, and that he went
      back through the snow and took it out for her.
  - who: cockerel
    card: moon-on-a-cart
    text: The cockerel used to work opposite her. He walks by on the far side, very quietly.
  - who: goat
    card: sheep-dip
    text: >-
      “I shall go round by the bridge,” says the goat. “I would not mention me.” It looks unhappily
      at your sleeve, where it has been leaning.
  - who: goat
    card: sibs-wedding
    text: >-
      The goat has had a sniff of the cup from three pews back. It says that it has eaten worse for
      pleasure.
  - who: cockerel
    card: sibs-wedding
    text: Sib says that she has never felt like this before. The cockerel is put out of the church.
  - who: imp
    card: hell-frozen
    when: [4 coins]
    text: >-
      The imp weighs your purse in both arms. Three it would bear, he says. He has seen it bear
      three.
  - who: grandmother
    card: hell-frozen
    text: >-
      “I always said that I’d sit down when this happened,” says Grandmother, and does, for a
      moment.
  - who: cockerel
    card: dry-admiral
    text: >-
      The crew say that they have not seen it, sir. The cockerel crows, and the Admiral asks who
      brought a gull aboard.
  - who: cockerel
    card: thief-in-the-night
    text: You look to the cockerel. But the man has only asked a question.
  - who: grandmother
    card: thief-in-the-night
    text: “I knew his mother,” says Grandmother, “and there was no star.”
  - who: imp
    card: needles-eye
    when: [4 coins]
    text: >-
      The imp says that you should keep every penny. Then he says that he is only supposed to say
      that.
  - who: goat
    card: still-hanging
    text: The goat waits for the end of every sentence, and will not be hurried away.
  - who: imp
    card: wheel-of-eyes
    text: The imp was always told that it would see him if he was good. He hides in your hood.
  - who: cockerel
    card: risen-in-the-pig
    text: The cockerel crows at “hardly ever”.
  - who: goat
    card: doom-painter
    text: >-
      The goat finds itself on the left, in the flames. It says that he has been kind about the
      beard.
  - who: goat
    card: one-furrow
    text: >-
      The goat looks at the wheat for a long moment. Then it goes and stands with its face to the
      hedge until you are ready to leave.
  - who: cockerel
    card: pearly-gate
    text: The cockerel crows at “Saint”, and again at “Peter”. His family knew the man.
  - who: grandmother
    card: pearly-gate
    text: “That’s never pork,” says Grandmother. “Don’t you get in any bath, Wilkin.”
