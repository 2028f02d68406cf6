cards:
  - id: pestilence-calls
    name: Pestilence Takes Them Back
    seen: A beaked figure in a black hat holds a birdcage with a red, clawed creature in it.
    scene: |
      “Quinsy! Quinsy, Quinsy! Come on, then!”

      Pestilence let them all off the lead on the last day, and now he goes from door to door with a
      saucer. Some have been living rough in people, and must be pulled out backwards. He would pay
      to board one with a kind stomach. A small, crusty stray is sniffing your ankle; the rest reach
      through the bars at whatever goes by.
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
      - label: Foster one.
        do:
          - tell: >-
              She is called Flux, and wants taking out about every half hour. He pays her board in
              advance and goes off without looking round, his beak trembling.
          - catch: flux
          - coins: 3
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
          - if: [served-rider]
            then:
              - tell: >-
                  He knows you from a letter, and calls them all to heel. As you pass he whistles at
                  your bandages, and anything living in them jumps down.
              - heal: 1
            else:
              - tell: >-
                  Dozens of little wet hands go over you. If you had anything worth taking, it is in
                  a cage now, being licked.
              - lose: any

  - id: death-mows
    name: Death, Discharged
    seen: A skeleton in a straw hat swings a great scythe through tall hay, under a big red sun.
    scene: |
      There shall be no more Death, they said, and gave him until noon to clear his things. He does
      piecework now. The path runs through the hay, where he cuts at about the height of a knee.

      The other three riders write, and tell him who has been kind and who rude. He has never had an
      accident, he says, whetting the blade; but he has been thinking about the sort of person he
      might have one with.
    last: He did say that he would see you later. You pick out hayseed all the way to the court.
    choices:
      - label: Walk through the hay.
        do:
          - if: [crossed-rider]
            then:
              - tell: >-
                  He asks your name, and takes down a letter, and checks the spelling. Then he goes
                  back to work, a good deal nearer than he was.
              - doom: It was brought in as an accident at harvest.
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
          - coins: 3
          - lower: fear
          - remember: served-rider

  - id: moon-on-a-cart
    name: This Side Up
    seen: >-
      A huge red crescent moon with a sleeping face is roped to a little cart with a broken wheel.
    scene: |
      Every puddle for a mile is leaning the same way. One of Heaven’s Porters was taking the moon
      into store when the wheel went. He cannot lift the cart alone, or hand her over to anyone
      without a badge. Where the ropes have chafed she smells of cheese.

      She has not woken. She thinks that she is still going over, and that people are looking up.
    last: >-
      You find the last of the way to Highbench by feel, with the ditchwater tugging the other way.
    choices:
      - label: Put your shoulder to the wheel.
        do:
          - tell: >-
              The cart comes up, drops back on you, and comes up. The Porter pays you, and adds a
              small star that had got in among the packing.
          - wound: 1
          - coins: 2
          - gain: star
          - remember: helped-porters
      - label: Loosen the ropes.
        do:
          - tell: >-
              She slides up through the branches, still asleep, and all over the shire the dogs go
              mad with joy.
          - lower: despair
          - remember: hindered-porters
          - if: [helped-porters]
            then:
              - tell: >-
                  The Porter had heard that you were one of the helpful ones. He does not say
                  anything; he just starts coiling the rope.
              - raise: guilt
            else:
              - tell: You have to lie in a culvert until he has finished looking for you.
              - detour: 1
                fresh: true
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
                  You have to use your nails. When you look up, with your arms full, an eye the size
                  of a millpond is open.
              - gain: cheese
              - raise: fear
      - label: Show a feather, and sign for her.
        needs: [feather]
        do:
          - tell: >-
              He is too thankful to look closely, and hands over the carriage money as well. You
              leave her in a barn, under some sacks.
          - coins: 3
          - remember: hindered-porters

  - id: sheep-dip
    name: Whiter Than Snow
    seen: >-
      A red shepherd’s crook holds a man under a reedy river, with only his legs and the splash
      showing.
    scene: |
      The wash is lye and hyssop, and takes off anything: sin, sickness, freckles. A ewe decides
      when you have had enough. She is chatting.

      Members of the flock have a shallow end. Friends of the goats are given as long as it takes.
      Downstream, at the ford, goes everything that has come off everyone.
    last: The smell of wet wool goes with you up to Highbench, and gets there slightly first.
    choices:
      - label: Go under.
        do:
          - if: [sided-with-goats]
            then:
              - tell: >-
                  The ewe picks a coarse black hair off your sleeve and looks at it. The crook
                  settles on your neck, and through the water you hear her start on a long story.
              - doom: You came out perfectly spotless, a week later, at the weir.
            else:
              - tell: >-
                  You have breathed in twice before she nods. Whatever was on you or in you has been
                  well scoured, along with the inside of your chest.
              - lift: any
              - cure: any
              - wound: 1
                inward: true
      - label: Go in at the members’ end.
        needs: [elect or sided-with-sheep]
        do:
          - tell: >-
              It has been warmed. A lamb does your back, and any little blemish floats off towards
              the people who are fording.
          - lift: any
          - cure: any
      - label: Take a turn with the crook.
        do:
          - tell: >-
              It is like holding a rod with a big fish on, and then like holding a rod. The ewe says
              that you have a gift, and sees to your wages and your tag.
          - coins: 2
          - gain: elect
          - raise: guilt
          - remember: sided-with-sheep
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

  - id: sibs-wedding
    name: Room for One More
    seen: >-
      A broad, smiling bride in a horned headdress holds out a red two-handled cup under a garlanded
      church door.
    scene: |
      The groom has died during the banns. Dame Sib is vexed: he was told not to touch the cup until
      afterwards. But the feast is paid for, and she looks along the pews.

      A stranger need only sip from the weak side. The side where the gilt is eaten away is for
      anyone who has already given her their promise. Her brothers have moved in front of the door,
      in case of impediments.
    last: There are rose petals in your hair at Highbench, and you decline a drink from the usher.
    choices:
      - label: Stand in, and drink.
        do:
          - if: [promised-sib]
            then:
              - tell: >-
                  “Why, it’s my own intended,” says Sib, and turns the cup round. She holds your
                  head in her lap through the responses, and wipes your chin, and says yours for
                  you.
              - doom: You were dearly beloved for about a quarter of an hour.
            else:
              - tell: >-
                  It tastes of mushrooms, and your bowels know it at once. She pays you for your
                  trouble, and is so taken with how you bear up that she puts you down for next
                  time.
              - catch: flux
              - coins: 3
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
              feels in your purse for the fare, to get as far away as he can.
          - gain: spade
          - coins: -1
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
    seen: >-
      A red devil skates on one leg between tall frozen flames, and faces stare up from under the
      ice.
    scene: |
      With the stokers on strike, Hell has frozen over, and everything promised for that day has
      fallen due. Along the shore, grim women are marrying men they once laughed at.

      A devil glides up with a list. It seems that you said something, one Lammas, about when you
      would pay for a pig. He will take threepence for the strike fund, or your note. You might run,
      but the flames have edges, and the ice would never bear a purse with seven coins in it.
    last: You climb to Highbench with numb feet, resolved to be more careful what you say.
    choices:
      - label: Keep your word.
        do:
          - if: [coins]
            then:
              - tell: >-
                  You pay as far as you are able, and he strikes out the pig. It will all go to the
                  brothers, he says, and calls you one.
              - coins: -3
            else:
              - tell: >-
                  Having no money, you sign. He is sorry about the terms, but the brothers can
                  borrow against you, and will think of you as one of themselves.
              - curse: owed
          - remember: joined-strike
      - label: Run for the far bank.
        do:
          - if: [7 coins]
            then:
              - tell: >-
                  You chink as you run. There is a long, musical crack, and the faces move aside to
                  make room.
              - doom: The ice would have borne you, but not your savings.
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
          - coins: 5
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
    seen: >-
      Two skeletons push a high-castled ship with a torn red sail along on cartwheels, over cracked
      ground.
    scene: |
      “Have you seen a large body of water? Grey or green. Restless manner.”

      The Admiral holds the warrant for the sea’s arrest, and a crew of the drowned to push. They
      cannot think where it has got to. Every morning they come back to the wheels, dripping, with
      fresh shrimps in their hair. He is going your way, and there is room in the hold, where the
      air is mostly mildew.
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
              - tell: >-
                  You had sworn to keep that secret. You wait to feel it, and there is only a knock,
                  like a stone in a bucket.
              - curse: hard-heart
      - label: Lay a false trail of salt.
        spends: [salt]
        do:
          - tell: >-
              He tastes it, cries “She’s making for the hills!” and flings you his purse. As the
              ship grinds round, a cold, soft hand squeezes yours.
          - coins: 3
          - remember: hid-sea
      - label: Ride in the hold.
        do:
          - tell: >-
              You lie in the dark on something spongy while the miles bump by. When you climb out,
              it has taken root in your chest.
          - skip: 2
          - catch: grave-cough

  - id: thief-in-the-night
    name: Like a Thief in the Night
    seen: >-
      A masked, bearded man with a halo and a red sack climbs through a lit window, one hand raised
      in blessing.
    scene: |
      It is written that the Lord will come as a thief in the night, so in this village they leave
      the shutters open and kneel. He has been coming twice a week.

      You know him: it is Hob Tolley, who stole lead. But people have wept on his feet, and he has
      stopped hooking the beard over his ears, and it stays on. Lately he has been plucking out eyes
      that offend him. The family who took you in have five between the four of them. He steps down
      from the sill, with the spoon in his hand, and says softly, “Who do you say that I am?”
    last: You go on to Highbench before it is light, wondering how you will know the real one.
    choices:
      - label: Kneel with the household, and be robbed.
        do:
          - tell: >-
              He goes through your things and relieves you of whatever might keep you out of Heaven.
              The youngest child whispers that you are lucky, he is in a loving mood.
          - coins: -3
          - lose: any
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
              You do nine houses, and your share is some silver and a spade. At cockcrow he tells
              you that you are going to betray him, and stabs you to be beforehand.
          - coins: 2
          - gain: spade
          - wound: 1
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
    scene: |
      If one camel can be got through, say the lawyers of the rich, the principle is established. It
      has been in there since Lent, and pushers are well paid.

      There is no other way past their wall. A person with under six coins, and some skin to spare,
      might squeeze by. The camel has long eyelashes, and has stopped making any noise.
    last: Highbench has a door of the ordinary width, and you are surprised how glad you are.
    choices:
      - label: Squeeze past the camel.
        do:
          - if: [6 coins]
            then:
              - tell: >-
                  Your head goes through, and your shoulders, and then your purse comes up against
                  the steel. The camel breathes in.
              - doom: You were wedged for good, and are often cited by the other side.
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
              up, and the camel turns its head to see who that was.
          - coins: 3
          - raise: guilt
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
        do:
          - tell: >-
              The beggars take what they can carry, or sympathise. You go through like a thread, and
              anything else that was clinging to you is left on the other side.
          - coins: -9
          - lift: any

  - id: still-hanging
    name: Until Dead
    seen: A hanged man in a red noose lifts one hand against a barred sky, with a crow on his head.
    scene: |
      “Good evening,” says the hanged man, and dies. A minute later he rises again. “Going far?”

      He was turned off the ladder at the very moment of the Resurrection, and neither thing has
      been able to get the better of the other. He has a fine view of the road, and sells it for a
      penny. The takings are in his pocket. What he would really like is for someone to take the
      rope for five minutes; it is no hardship if you are dead already, even on paper. “It’s not the
      dying,” he says, “it’s the,” and you wait.
    last: “Give my regards to,” he calls, and you have reached Highbench without learning whom.
    choices:
      - label: Pay to hear what is ahead.
        spends: [1 coins]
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
          - coins: 3
      - label: Cut him down.
        needs: [sickle]
        do:
          - tell: >-
              He lands alive, and stays so, and finishes fifty sentences at once. He gives you his
              purse and his summons: he had been called for the jury, and would rather not see a
              court again.
          - coins: 2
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
    scene: |
      One of the four wheels of the Throne came off in the confusion, and a fuller put a pin through
      it. The pin is under great strain.

      There is no stream; that is all its own. The tears will heal anything, if you can bear to know
      what they are about. Ripe eyes may be picked, but they remember.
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
              where the hill stops, with every eye wide open, and one feather drifts back.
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

  - id: risen-in-the-pig
    name: The Alderman
    seen: >-
      An enormous sow in a red chain of office stands by a wattle fence, with a man’s face pressing
      out of her flank.
    scene: |
      The sow ate the alderman on the Monday, and on the Tuesday he rose where he was. The town has
      never been so well run. Petitions are heard at either end: hers is catching, and his is slow
      unless you are somebody.

      “I have money,” whispers the face. “I can hear her thinking. You could reach me through the
      mouth. She hardly ever bites.”
    last: Having some experience of petitioning, you look for the court’s better end.
    choices:
      - label: Cut him out.
        needs: [weapons]
        do:
          - tell: >-
              He steps out, pays you, and by nightfall has put a tax on wells. The townspeople stand
              round the sow with their hats off; she had been going to build a school.
          - coins: 4
          - raise: guilt
      - label: Reach in for him.
        do:
          - tell: >-
              You feel his fingers, and then she closes the session. Your hand stays in local
              government; by way of damages, he votes you a purse and a seat on a jury.
          - maim: hand
          - gain: juror
          - coins: 3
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
                  rinses three coins and hands them to you.
              - coins: 3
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
    scene: |
      He is painting the Doom for the church wall, and he whistles. He used to copy what happened.
      Then he gave a woman a sixth finger by a slip of the brush, and met her afterwards.

      There is one gap among the saved, who are done in white lead, laid on the sitter. For the
      damned he pays. He only puts in the horns at a first sitting; if you have those already, he
      can finish you today. In the background, very small, is the whole shire.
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
            else:
              - tell: >-
                  Two flicks of the brush, and you feel them break the skin. He says to call again
                  any time.
              - curse: goat-mark
      - label: Sit for the saved, in white lead.
        do:
          - tell: >-
              He coats you to the hairline and paints a tag on your ear, which stays. Your gums turn
              blue and your belly knots, and you see why the blessed all have that look.
          - gain: elect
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

  - id: one-furrow
    name: The Woman Who Sowed
    seen: One huge ear of wheat grows from the eye of a skull, with a red poppy beside it.
    scene: |
      She did not send to ask. She had one grain, from the seam of an apron, and no ground that
      would take it, and her husband said that he was not using his head.

      He has lain still since March so as not to disturb the roots. He can feel them, he says, going
      down through where he kept the names of the cows. She sits by him with her hook, keeping off
      the birds. It is the only crop in the shire, and it has not rained, and she has no more places
      on her arms. You had forgotten that it was so green.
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
              It is one mouthful, milky and sweet, and all the strength of the earth is in it. She
              does not cry out. “Annis,” says the skull, “why has it gone light?”
          - heal: 3
          - curse: hard-heart
      - label: Ask her what the use is.
        do:
          - tell: >-
              One ear, you say, and all those mouths; you work it out for her in the dust. She can
              find nothing wrong with the sum, and neither can you. She holds out the hook, handle
              first.
          - raise: despair
          - gain: sickle

  - id: pearly-gate
    name: Heaven, Two Miles Early
    seen: >-
      A shining turreted gate with red doors stands on a bank of cloud, with rays behind it and
      wooden props at one side.
    scene: |
      You had not expected it so soon, or so near the road. There is a harp, and behind the harp a
      steady sound of chopping.

      “Come in, good and faithful servant,” says Saint Peter, who has forearms like a butcher’s.
      Pilgrims are to leave their clothes on the pile and wash thoroughly. Some of the shoes are
      very small. The town beyond is known for its pies.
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
                      You say that you must just forgive somebody first. He keeps whatever he
                      fancies of yours, to be sure of you, and gives your arm a last regretful
                      squeeze.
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
          - coins: 3
          - gain: cheese
