cards:
  - id: tooth-field
    name: Gnashing
    seen: >-
      A huge pair of jaws with red gums and no head gapes in the dark, and a tiny man runs from it.
    ambience: wind
    scene: |
      Teeth were provided for the gnashing in the outer darkness, and some have got out and bred. If
      a thing runs, they begin with the legs. If it keeps still, they only make sure that it has no
      food on it; there is a picnic over there, with its buckles.

      A wagon is passing, one field off. The biggest pair stops against your shin, opens, and waits.
    openings:
      - when: [legs-lost]
        scene: |
          Teeth were provided for the gnashing in the outer darkness, and some have got out and
          bred. If a thing runs, they begin with the legs. If it keeps still, they only make sure
          that it has no food on it; there is a picnic over there, with its buckles.

          A wagon is passing, one field off. The biggest pair goes to where your other shin should
          be, and closes on nothing, and comes round to the one that you have. It opens, and waits.
          There is only the one run left in you.
    last: >-
      Your own teeth chatter on the last hill before Highbench, and something in the ditch answers.
    choices:
      - label: Run for the wagon.
        do:
          - tell: >-
              They have the leg off at the knee as you go over the tailboard. The wagoner does not
              draw rein for twenty miles.
          - maim: leg
          - skip: 2
      - label: Throw them food.
        spends: [provisions]
        do:
          - tell: >-
              They are not particular. They fall on it, wrappings and all, and one gets a piece
              stuck between two molars. You leave it trying to reach the place with no tongue, and
              laugh until you have to sit down.
          - lower: fear
      - label: Stand perfectly still.
        do:
          - if: [cheese or salt or honey]
            then:
              - tell: >-
                  You do it beautifully. But they have found your pack, and a little seasoning is
                  all that they have been wanting, out there in the dark.
              - doom: You kept perfectly still, in smaller and smaller pieces.
                id: gnashed
            else:
              - if: [armour]
                then:
                  - tell: >-
                      They climb you until they come to something hard, and sigh, and settle to it. By
                      dawn your armour is a little heap of crumbs.
                  - lose: armour
                else:
                  - tell: >-
                      They go over you all night, closing very gently on each part, to learn it. Towards
                      dawn one tries itself in your mouth, and it fits.
                  - raise: fear
      - label: Wave money at the wagoner.
        spends: [5 coins]
        do:
          - tell: >-
              He backs up across the field, crunching, and takes you off by the collar. It is extra
              to sit down.
          - skip: 1

  - id: tear-wiper
    name: Every Tear
    seen: >-
      A weeping angel in an apron wrings a red cloth over a tub, and eyes drop out with the water.
    ambience: rain
    scene: |
      Every tear shall be wiped away. One angel was sent, with one cloth. It was white then.

      He has got as far as the Flood. He is so behind that he has had to stop being careful, and the
      grief comes off, all of it, but so does what it came out of. Those he has finished sit along
      the bank in the drizzle, quite at peace, smooth from the brow to the lip. He could do just the
      one side for you. He is crying himself, steadily, and has never had a hand free.
    openings:
      - when: [eyes-lost]
        scene: |
          Every tear shall be wiped away. One angel was sent, with one cloth. It was white then.

          He is so behind that he has had to stop being careful, and the grief comes off, all of it,
          but so does what it came out of. He could do just the one side, he says, and then sees
          that you have only the one side, and that you would be joining the smooth, quiet people
          along the bank. He is crying himself, steadily, and has never had a hand free.
    last: The rain at Highbench, when it runs into your mouth, is salt.
    choices:
      - label: Have one side wiped.
        do:
          - tell: >-
              It is like being a child with a dirty face. Things that you thought you would carry to
              the grave come away on the cloth, and so does the eye.
          - lower: any
          - lower: any
          - maim: eye
      - label: Take an end, and wring.
        do:
          - tell: >-
              It takes a day and a night, and what runs over your wrists is warm and very good for
              them. Every one of these was shed by somebody who thought that it could not be borne,
              and then got up and did the milking.
          - heal: 1
          - lower: fear
          - detour: 1
            fresh: true
      - label: Let him see your halo.
        needs: [halo]
        do:
          - tell: >-
              For a colleague he hunts out the one dry corner, and only dabs. Afterwards you take it
              from him, and do his.
          - lower: any
      - label: Buy him a new cloth.
        spends: [3 coins]
        do:
          - tell: >-
              It is only a yard of flannel from a pedlar. He holds it against his own face for a
              good while, and then does yours with the corner, carefully, as he used to.
          - lower: any

  - id: many-mansions
    name: Many Mansions
    seen: >-
      A pretty cottage with roses, shaped like a coffin. Its red door stands open on a quilted
      lining.
    ambience: room
    scene: |
      A place has been prepared for you. It is the last on the left.

      The step is worn to your tread. On the peg is a coat that you lost when you were twelve. Each
      room is a little smaller and more comfortable than the one before, down to the bedroom, which
      touches you on all sides. Visitors may stay a night. A sheep moved in next door, for good, and
      the latch has healed over.

      All down the street the other doors are shut, and behind each is a small, patient scratching.
    openings:
      - when: [elect or halo]
        scene: |
          The gate knows one of the saved, and swings open. There is bunting.

          The step is worn to your tread. Each room is a little smaller and more comfortable than
          the one before, down to the bedroom, which touches you on all sides. Visitors may stay a
          night, but you are no visitor. A man is just leaving with the inside latch in his bag.

          All down the street the other doors are shut, and behind each is a small, patient
          scratching.
    last: You find a key in your pocket at Highbench, warm, and drop it down the well.
    choices:
      - label: Try the bed.
        do:
          - if: [elect or halo]
            then:
              - tell: >-
                  “Welcome home,” says the house, and takes up the last half inch. It is perfectly
                  comfortable. You cannot even lift your chest to scream, and it is perfectly
                  comfortable.
              - doom: You went to your reward early, and are in it now.
                id: your-reward
            else:
              - tell: >-
                  It holds you like a nut in a shell, and by morning it has pressed out every ache
                  that it can reach. It is raining outside. The quilt suggests another five minutes.
              - heal: 2
              - cure: any
              - choose:
                  - label: Get up.
                    do:
                      - tell: >-
                          The door sticks a little as you leave, and then, after thinking, lets go.
                  - label: Have five minutes.
                    do:
                      - tell: >-
                          You have never been so free of care. When you wake, the lining has begun
                          to grow into your back, and you leave some of each behind.
                      - lower: any
                      - wound: 1
                        inward: true
      - label: Sleep in the road.
        do:
          - if: [coffin-lid]
            then:
              - tell: >-
                  Your lid keeps off the wet. It was made for somebody else and galls you in four
                  places, and you sleep on it with deep thankfulness.
            else:
              - tell: >-
                  You rest, but the damp comes up through the cobbles. Each time you cough, a lamp
                  is lit upstairs, and someone turns down the bed.
              - catch: grave-cough
          - heal: 1

  - id: first-judged
    name: Aaron Abbot
    seen: A bald man, half of whose face is red and smoking, holds up a huge ear trumpet.
    ambience: wind
    scene: |
      One case was heard before the court rose, and it was his. He is a little deaf. There was a
      great voice, and everyone said “Ah,” and he did not like to ask them to repeat it.

      So he has bought an ear trumpet, and sits by the road, bleached down one side and scorched
      down the other. He sold eels. He has been through it all again and again, and it comes out so
      nearly even: there was a thing that he did for a widow, and a thing that he did to one. You
      were not there, by any chance? You did not happen to hear?
    openings:
      - when: [juror]
        scene: |
          “You’re on the jury,” says the man with the ear trumpet. “I can always tell. Were you
          there for mine?”

          His was the one case heard before the court rose. There was a great voice, and everyone
          said “Ah,” and he did not like to ask them to repeat it. He is bleached down one side and
          scorched down the other. He sold eels. It comes out so nearly even: there was a thing that
          he did for a widow, and a thing that he did to one.
    last: Before going in at Highbench, you borrow a straw and clean out both your ears.
    choices:
      - label: Tell him that he was saved.
        do:
          - tell: He weeps down the white side, and makes you take something from his purse.
          - coins: 2
          - if: [cockerel]
            then:
              - tell: >-
                  Then your cockerel crows. It may only mean that you do not know, but Aaron takes
                  it the other way, and breaks the stool over you.
              - wound: 1
            else:
              - tell: When you look back he has sat down again. He is asking the next person.
      - label: Tell him that he was damned.
        do:
          - tell: “Oh, thank you,” he says, and goes to sleep on the spot.
          - if: [cockerel]
            then:
              - tell: The cockerel crows, but into the deaf side.
          - tell: >-
              When he wakes he has the fare down to find, and only the halo that he had bought in
              case.
          - choose:
              - label: Buy it from him.
                spends: [2 coins]
                do:
                  - tell: It has never been worn. He asks if he will want a coat.
                  - gain: halo
              - label: Tell him that he will not be needing it.
                do:
                  - tell: >-
                      He sees that, and hands it over, and sets off to walk. He thanks you again
                      from the corner.
                  - gain: halo
                  - raise: guilt
              - label: Admit that you do not know.
                do:
                  - tell: “No,” he says. “No. Well, it was a lovely sleep.”
      - label: Give him a ruling.
        needs: [juror or king]
        do:
          - tell: >-
              You find, by the power vested in you, that he was about average. He has you say it
              into his good ear, pays the costs, and goes off to see about some eels.
          - coins: 2

  - id: pit-lid
    name: The Bottomless Pit
    seen: A man in red balances on planks across a great round pit choked with rubbish.
    ambience: crypt
    scene: |
      Six parishes have been tipping their rubbish into it, and last spring, to the distress of the
      clergy, it was full.

      There are planks across now. A board gives the load: ONE PERSON AND ONE FRIEND. NO FURNITURE.
      NO HEAVY BLEEDING. A mile down, with a tick, a bedstead shifts.
    openings:
      - when: [4 wounds]
        scene: |
          Six parishes have been tipping their rubbish into it, and last spring, to the distress of
          the clergy, it was full.

          There are planks across now. You stand at the edge, dripping from four places, and one
          drop goes down between the boards. The whole heap settles a foot. The carters take off
          their hats, and ask if you would not rather go round by the edge.
      - when: [2 companions]
        scene: |
          Six parishes have been tipping their rubbish into it, and last spring, to the distress of
          the clergy, it was full.

          There are planks across now, rated for one person and one friend. The carters count your
          party, and count it again, and begin moving their horses back. A mile down, with a tick, a
          bedstead shifts.
    last: >-
      You tread on the flagstones of Highbench as if they too might be only the top of something.
    choices:
      - label: Walk across.
        do:
          - if: [4 wounds or 2 companions or coffin-lid]
            then:
              - tell: >-
                  It wanted only a drip, or a few more pounds, and you have obliged. Everything sets
                  off together, and a chair keeps pace with you for the first year.
              - doom: You found out that it had only been jammed.
                id: only-jammed
            else:
              - tell: >-
                  It creaks like a basket, and holds. In the middle is a penny that nobody else has
                  cared to stop for. Ten feet down, on a mangle, is a good iron hat.
              - coins: 1
              - choose:
                  - label: Climb down for it.
                    do:
                      - tell: >-
                          The mangle goes, and you come up by way of a harrow, with the hat in your
                          teeth. You listen for some time, but the mangle does not land.
                      - wound: 1
                        inward: true
                      - gain: kettle-hat
                  - label: Keep walking.
                    do:
                      - tell: Behind you, with no fuss, the hat goes out of sight.
      - label: Pick over the edge.
        do:
          - tell: You find a good iron hat, and empty it. You should have washed before you ate.
          - gain: kettle-hat
          - catch: flux
      - label: Pay the carters to take you round.
        spends: [4 coins]
        do:
          - tell: They charge by the head, and tell you who has gone in.

  - id: dry-bones
    name: As One Man
    seen: >-
      A giant built of many skeletons lifts a banner, with a burning sword in its ribs and one small
      red skull on top. A tiny traveller stands between its feet.
    ambience: wind
    scene: |
      The whole battle went into the one pit, and when the trumpet blew there was no sorting them.
      It stands sixty feet high. Its knees are made of knees. Somewhere in the chest a sword is
      still burning, and the two sides are still, very slowly, killing each other.

      The only skull that would go on top was the drummer’s, who was nine. He has to do the talking.
      “They say we need more men,” he calls down. “They say a hand would do. Please, they won’t stop
      unless a king tells them. Please, is it nearly time to go home?”
    openings:
      - when: [met war]
        scene: |
          You have met War, and this is something that he left out in the rain. It all went into one
          pit, and rose as one, sixty feet high. Somewhere in the chest a sword is still burning,
          and the two sides are still, very slowly, killing each other.

          The only skull that would go on top was the drummer’s, who was nine. He has to do the
          talking. “They say we need more men,” he calls down. “They say a hand would do. Please,
          they won’t stop unless a king tells them. Please, is it nearly time to go home?”
    last: A drum, badly played, keeps you in step for the last mile.
    choices:
      - label: Trade it a hand for the sword.
        do:
          - tell: >-
              A dozen others take it by the fingers and twist it off, and the sword is let down to
              you. By the time the stump is tied, your hand is up in the ribs, strangling a
              sergeant.
          - maim: hand
          - gain: fire-sword
      - label: Fight it.
        do:
          - if: [weapons]
            then:
              - tell: >-
                  You knock out one ankle, and two armies come down, with their back pay and the
                  burning sword. You look for the small skull, and put it under a hedge, out of the
                  wind.
              - coins: 2
              - gain: fire-sword
            else:
              - tell: >-
                  It kicks you across the field with most of a company of archers. “Sorry,” calls
                  the drummer. “That wasn’t me.”
              - wound: 1
      - label: Tell them that the war is over.
        needs: [king]
        do:
          - tell: >-
              They do not ask which king. They climb down off one another and set out in all
              directions, leaving you the coffin lid that they had for a shield. The last and
              smallest is running.
          - gain: coffin-lid
      - label: Pay off a company.
        spends: [3 coins]
        do:
          - tell: >-
              It is the first pay that they have seen. The left shin marches away, singing, and lets
              fall a helmet; the rest stands on one leg, and the drummer calls down to ask if there
              is any more.
          - gain: kettle-hat

  - id: healing-leaves
    name: For the Nations
    seen: One shining red leaf hangs from a bare tree, and many hands reach up for it.
    ambience: woods
    scene: |
      The leaves were for the healing of the nations, one each, but people had bad backs. A man ate
      Portugal, and has had to have two holes cut in his hat. The last is Flanders.

      A woman has walked from there with a box, and held off the crowd for two years, waiting for it
      to drop. She has just fallen asleep.
    openings:
      - when: [3 wounds or 2 diseases]
        scene: |
          You can smell it from the road, and everything that is wrong with you leans towards it.

          The leaves were for the healing of the nations, one each, but people had bad backs. A man
          ate Portugal, and has had to have two holes cut in his hat. The last is Flanders.

          A woman has walked from there with a box, and held off the crowd for two years, waiting
          for it to drop. She has just fallen asleep.
    last: >-
      A dead leaf blows across the yard at Highbench, and you have run after it before you can
      think.
    choices:
      - label: Eat the leaf.
        do:
          - if: [goat-mark]
            then:
              - tell: >-
                  Enough health for half a million people goes down your throat. Your horns, having
                  had the good of it, take a full turn. She is smiling in her sleep, and you know
                  just what you have done.
              - heal: 3
              - cure: any
              - raise: guilt
            else:
              - tell: >-
                  Enough health for half a million people goes down your throat, and what you cannot
                  use comes out at your forehead, in two points. She is smiling in her sleep. You
                  close the box, so that she can hope a moment longer.
              - curse: goat-mark
              - heal: 3
              - cure: any
      - label: Chew some bark, and watch for her.
        do:
          - if: [wounds]
            then:
              - tell: The bark does a little good.
            else:
              - tell: The bark finds nothing to do, but it keeps you awake.
          - tell: >-
              She sleeps the clock round, and at the dead of night the leaf lets go, and comes down
              into your lap.
          - heal: 1
          - detour: 1
            fresh: true
          - choose:
              - label: Put it in her box.
                do:
                  - tell: >-
                      She wakes with a cry, and looks at the twig, and then you show her. She says
                      something in Flemish, and holds your sleeve against her face.
              - label: Nibble the edge first.
                do:
                  - tell: >-
                      It is only a little off the coast. You feel wonderful, and she never notices,
                      and that spring something happens to Ostend.
                  - heal: 2
                  - raise: guilt

  - id: scapegoat
    name: The Carrier
    seen: >-
      A white goat stands in snow with bent knees under a huge red bundle, in which weeping faces
      show.
    ambience: wind
    scene: |
      Every year they put their sins on it and drove it out, and nobody said where to set them down.
      Whoever lifts a bundle off takes over the account with Hell.

      “Is that for me?” it says. “No, no, there’s room.”
    openings:
      - when: [sided-with-goats after sided-with-sheep]
        scene: |
          “You stood up for us,” it says. “I heard. I would bow, but I should not get up again.”

          Every year they put their sins on it and drove it out, and nobody said where to set them
          down. Whoever lifts a bundle off takes over the account with Hell.

          It asks if there is anything that it can take for you. There’s room.
    last: For some way the road to Highbench is marked with small hoofprints, a foot deep.
    choices:
      - label: Put yours on top.
        needs: [curses]
        spends: [3 coins]
        do:
          - tell: >-
              Its knees go, and it gets them back, one at a time, while you drop your money in the
              bell. “That’s hardly a sin at all,” it whispers. “Fancy carrying that so far.”
          - lift: any
      - label: Take a bundle on yourself.
        gentle: true
        do:
          - tell: >-
              It is somebody’s perjury, with the interest. But it was the one that held the rest,
              and they all go bounding down the hill. You have never felt so innocent.
          - if: [owed]
            then:
              - tell: >-
                  Hell has your note already, and merely adds a line; but the thing is as heavy as a
                  font.
              - wound: 1
                inward: true
            else:
              - tell: The account is yours now.
              - curse: owed
          - if: [goat]
            then:
              - tell: >-
                  The goat stands a while, rising slightly. Yours shows it how to eat a thistle, and
                  it goes off to find another.
            else:
              - tell: The goat stands a while, rising slightly, and then follows you.
              - gain: goat
          - lower: guilt
      - label: Say that you can manage.
        do:
          - tell: >-
              “If you’re sure,” it says. It is too wide to pass, and you follow it at its own pace
              until the lane opens out.
          - detour: 1
            fresh: true

  - id: writing-hand
    name: The Hand
    seen: >-
      A huge hand comes out of a cloud and scores red tally marks on a wall, above a startled king.
    ambience: wind
    scene: |
      It has not been asked to a feast since Belshazzar’s, and numbers travellers’ days on the back
      of a barn. What it writes comes true, and it has never been good at sums. By the wall is a
      pair of empty boots, whose owner was down in the records as dead.

      The finger is worn to the quick. It has put your name.
    openings:
      - when: [written-dead]
        scene: |
          It has not been asked to a feast since Belshazzar’s, and numbers travellers’ days on the
          back of a barn. What it writes comes true.

          It has put your name, and looked you up, and found that you are dead. So it has written a
          nought, and under that the days that you have had since, and a take-away sign. Your toes
          feel vague.
    last: You reach Highbench with at least one day in hand.
    choices:
      - label: Wait, and read the answer.
        do:
          - if: [written-dead]
            then:
              - tell: >-
                  It stops, and rubs something out with its thumb, and you feel your feet go. Then
                  it draws a neat, round figure, and rules a line.
              - doom: You came to nought, with nothing to carry.
                id: came-to-nought
            else:
              - tell: >-
                  It is a fair-sized number, and you are pleased. Then, as you watch, it crosses out
                  the last figure and puts one less, and moves along the wall to keep up with you.
              - raise: fear
      - label: Jog it.
        do:
          - tell: >-
              It swats you against the barn, and loses its place. It copies your days back in any
              order, and leaves out a nasty one.
          - wound: 1
          - skip: 2
          - shuffle
      - label: Give it your feather for a pen.
        spends: [feather]
        do:
          - tell: >-
              It holds the sore finger out straight, and writes a whole line without bleeding. The
              first thing that it does in its best script is to rule through anything that it has
              against you.
          - lift: any
      - label: Buy it a stick of chalk.
        spends: [3 coins]
        do:
          - tell: >-
              It had not known that there was such a thing. In its pleasure it forgets you
              altogether, and does a horse.

  - id: four-winds
    name: Holding the Wind
    seen: >-
      A swollen sack floats with a goose's head poking from its neck, and a small angel hangs on to
      its red cord.
    ambience: wind
    scene: |
      The north wind fought for the first year. Then it went quiet, and now it has begun to swell.
      There were geese in it, the angel says, and some sailors.

      It is aimed along your road. Would you hold it while he wipes his nose?
    openings:
      - when: [hindered-porters after helped-porters]
        scene: |
          The angel on the cord has had your description from the other Porters, but he is in no
          position to be particular.

          The north wind fought for the first year. Then it went quiet, and now it has begun to
          swell. There were geese in it, the angel says, and some sailors.

          It is aimed along your road. Would you hold it while he wipes his nose?
      - when: [helped-porters]
        scene: |
          “You’re the one who lends a hand,” says the angel on the cord. “It’s all round the
          Porters.”

          The north wind fought for the first year. Then it went quiet, and now it has begun to
          swell. There were geese in it, the angel says, and some sailors.

          It is aimed along your road. Would you hold it while he wipes his nose?
    last: The smell is still in your coat at Highbench, where the pigeons move along the roof.
    choices:
      - label: Hold it, for a consideration.
        do:
          - tell: >-
              It is soft, and something inside rolls over and presses its face to yours through the
              sacking. You breathe in at the wrong moment. He finds you a couple of coins, and says
              that the cough is how it started with him. Then he wonders if you could keep hold
              while he has his dinner.
          - catch: grave-cough
          - coins: 2
          - choose:
              - label: Keep hold.
                do:
                  - tell: >-
                      He is gone for an hour, and it drags you twice round the field and through a
                      hedge. He has brought you back the cheese.
                  - wound: 1
                  - gain: cheese
              - label: Hand it back.
                do:
                  - tell: >-
                      He says that it was worth asking. It has been seven years since he had both
                      hands round a bowl.
      - label: Untie the cord, and be blown there.
        do:
          - tell: >-
              Seven winters come out at once, rotten. You land many miles on, through the roof of a
              byre, with a goose’s ribs round your neck.
          - if: [weapons or armour or relics or provisions or companions]
            then:
              - tell: >-
                  Not all that went up with you has come down. You stand in the yard a good while,
                  looking at the sky.
          - skip: 4
          - wound: 1
          - lose: any
            robbery: true
      - label: Let out a little.
        needs: [sickle or fire-sword]
        do:
          - tell: >-
              You make a nick, and spread your coat. It bears you over two valleys at the height of
              a hedge, on one long, low note that you hope nobody thinks is you.
          - skip: 2

  - id: unicorn-late
    name: Missed the Boat
    seen: A unicorn kneels in a wood, dripping, and the tip of its horn is red.
    ambience: woods
    scene: |
      It is not kneeling to you. It is bringing up water, as it has done every few minutes since it
      rose.

      They were told Thursday. They came down to the ark on the Wednesday night, to be early, the
      two of them and the foal, and it was already out in the bay. It swam behind for nineteen days.
      It could see people at the rail, and goats, and poultry. It held the foal up on its horn for
      as long as that was any
      use.

      It wipes its mouth on the moss, and gets to its feet. “You have his ears,” it says.
    openings:
      - when: [walked ark-again]
        scene: |
          It is not kneeling to you. It is bringing up water, as it has done every few minutes since
          it rose.

          They were told Thursday. They came down on the Wednesday night, to be early, the two of
          them and the foal, and the ark was already out in the bay. It swam behind for nineteen
          days. There were goats at the rail, and poultry. It held the foal up on its horn for as
          long as that was any use.

          It gets to its feet, and smells the pitch on your coat. “You have been to see him,” it
          says. “Did he ask?”
    last: >-
      There is a ford below Highbench, only ankle deep, and it takes you a long time to go into it.
    choices:
      - label: Say that you are sorry, for all of you.
        do:
          - tell: >-
              You open your coat. It sets the point against your shoulder, and looks at you, and
              leans. “Nobody has ever said,” it says.
          - wound: 1
            inward: true
          - lower: guilt
          - tell: It asks if you would come down to the water, and help it to look.
          - choose:
              - label: Go and look.
                gentle: true
                do:
                  - tell: >-
                      You walk the shore together for two days, turning over weed. It has always
                      known. But it had not had anybody to not find it with, and it touches you once
                      with the horn before it goes.
                  - detour: 2
                    fresh: true
                  - heal: 1
                  - cure: any
              - label: Say that you have to get on.
                do:
                  - tell: “Yes,” it says. “They had to get on.”
      - label: Offer it honey.
        spends: [honey]
        do:
          - tell: >-
              For a moment it cannot taste the Flood. It lays the horn on you, and does what it was
              made for, and then asks if it might take the rest away for someone.
          - cure: any
          - heal: 2
      - label: Say that it was Noah’s fault.
        do:
          - if: [goat or cockerel, no hard-heart]
            then:
              - tell: >-
                  It has begun to nod, when it sees what is travelling with you. “They had room for
                  that,” it says. It is a very long horn, and there is time to feel the twist in it.
              - doom: You were held up out of the water for as long as that was any use.
                id: held-up
            else:
              - if: [weapons or armour or relics or provisions or companions]
                then:
                  - tell: >-
                      “There was room,” it agrees. It sweeps everything that came with you into the
                      brook, holds it under, and asks you to watch, and see what floats.
                else:
                  - tell: >-
                      “There was room,” it agrees. It looks you over for something to hold under, so
                      that you will know what it is like, and is sorry to find that you have
                      nothing.
              - lose: any

  - id: wages-of-sin
    name: Pay Day
    seen: A skeleton clerk in spectacles spreads red coins over a table, with a scythe behind him.
    ambience: room
    scene: |
      The wages of sin is death, but there has been a run on it, and they are paying in cash. The
      rate is a penny, or five to the cursed.

      Many people add a murder or two, on account. The clerk keeps one of the old wages in a drawer,
      for claims shown up as lies. He has only had to use it once, on a man who came with poultry.
    openings:
      - when: [cockerel]
        scene: |
          The wages of sin is death, but there has been a run on it, and they are paying in cash.
          The rate is a penny, or five to the cursed.

          Many people add a murder or two, on account. The clerk keeps one of the old wages in a
          drawer, for claims shown up as lies. The man ahead of you says “Arson,” and something goes
          off on your pack, and the drawer opens and shuts. The clerk has the man swept up, and
          says, “Next.”
    last: Your accounts are in order, and it makes you uneasy right up to the courthouse door.
    choices:
      - label: Claim what you have earned.
        do:
          - if: [curses]
            then:
              - tell: >-
                  He looks you over, says that it is a pleasure to meet a craftsman, and counts out
                  five. Each coin has a face on it, and you know them all.
              - coins: 5
              - raise: guilt
            else:
              - tell: >-
                  It takes you until noon to say, and comes to a penny. He asks if you have thought
                  of some other line of work.
              - coins: 1
      - label: Add a few murders.
        do:
          - if: [cockerel]
            then:
              - tell: >-
                  You have got as far as the second nun when your cockerel crows. The clerk sighs,
                  and feels for a small key.
              - doom: You were paid in full, in the old money.
                id: old-money
            else:
              - if: [owed]
                then:
                  - tell: >-
                      He finds that Hell has your note already, and stops most of it at source. The
                      rest is yours on condition that you think about whom.
                  - coins: 2
                  - raise: guilt
                else:
                  - tell: >-
                      He pays without looking up. The slip says that they may be done at your
                      convenience, and that failing this, you will be called for.
                  - coins: 4
                  - curse: owed
      - label: Pay some back.
        needs: [curses]
        spends: [6 coins]
        do:
          - tell: >-
              Nobody ever has, and he must send for the form. He finds one of your sins, breathes on
              it, and rubs it out with his cuff.
          - lift: any

  - id: bethesda
    name: Troubling the Water
    seen: A brawny one-legged man swings towards a pool on sharpened red crutches.
    ambience: marsh
    scene: |
      Once a day an angel tries the water, and the first one in is cured. You have never seen such
      cripples. They have shoulders like bullocks; they sleep in a crouch; there is a man with one
      leg who can do the ten yards in a breath, and has sharpened his crutches.

      At the back, on a mat, lies a girl who has been here since she was three. She has never been
      nearer than the second step. She likes to watch, she says, and she knows all their times.

      A shadow comes over the pool.
    openings:
      - when: [legs-lost]
        scene: |
          They look at your stump as wrestlers look at a newcomer. Once a day an angel tries the
          water, and the first one in is cured, and they have been in training for years. There is a
          man who can do the ten yards in a breath, and has sharpened his crutches.

          At the back, on a mat, lies a girl who has been here since she was three. She has never
          been nearer than the second step. She likes to watch, she says, and she knows all their
          times.

          A shadow comes over the pool.
    last: >-
      A bell rings as you come into the yard at Highbench, and you have elbowed an old man before
      you know it.
    choices:
      - label: Race for it.
        do:
          - tell: >-
              You win by a chin, and come up cleansed, with a full count of legs. The cure is over
              by the time that the other sixty land on you.
          - restore: leg
          - cure: any
          - wound: 1
      - label: Pick up the girl, and throw.
        gentle: true
        do:
          - tell: >-
              She weighs no more than the mat. There is a splash, and a hush, and then she stands
              up, with the water at her waist, and is taller than anyone had thought.
          - lower: guilt
      - label: Trip the leader.
        do:
          - tell: >-
              They all go down in a heap, and you walk in over them, and it is like being made new.
              Only then do you see who had got to the third step, on her elbows. “Well done,” she
              says.
          - heal: 3
          - raise: guilt
      - label: Pay the field to be slow.
        spends: [5 coins]
        do:
          - tell: >-
              Sixty cripples are taken with cramp. You have the steps to yourself, and the water is
              still moving, and the girl is watching to see your time.
          - choose:
              - label: Go in.
                do:
                  - tell: >-
                      It is like being poured into a mould. “Eleven,” she says. “That’s not bad.”
                  - restore: leg
                  - cure: any
                  - heal: 1
              - label: Wait for her.
                gentle: true
                do:
                  - tell: >-
                      She does it on her elbows, and it takes a quarter of an hour, and sixty men
                      lie groaning with one eye open, willing her on. Then she stands up.
                  - lower: guilt
                  - lower: despair

  - id: methuselah
    name: Nearly a Thousand
    seen: >-
      A tiny old face tops a beard that fills the room, with a skull and a sickle caught in it. One
      hand holds a red candle.
    ambience: room
    scene: |
      Do the years in the grave count? If so, he was a thousand long ago and nobody came; if not, he
      doubts that the world will last.

      So Methuselah has decided that it is today. He has asked everyone. He holds the candle, there
      being nothing sweet to stick it in, and keeps glancing at the door behind you. The beard stirs
      about your knees. Whole harvests have been lost in it, with the tools.
    openings:
      - when: [honey]
        scene: |
          Do the years in the grave count? If so, he was a thousand long ago and nobody came; if
          not, he doubts that the world will last.

          So Methuselah has decided that it is today. He has asked everyone, and you are who has
          come. He holds the candle, there being nothing sweet to stick it in, and is being very
          good about not smelling your pack. The beard stirs about your knees. Whole harvests have
          been lost in it, with the tools.
    last: On the last hill you work out how old you will be next, and find that you want to be.
    choices:
      - label: Stick the candle in your honey.
        spends: [honey]
        do:
          - tell: >-
              You sing. It takes him five breaths to blow it out, and he tells you his wish, which
              is for another one; then he gives you the birthday money that he had from Enoch.
          - coins: 2
          - lower: despair
      - label: Search the beard.
        do:
          - tell: >-
              You go in past an owl and a side of bacon, and the hairs go over you, feeling for
              something, or somebody, to keep.
          - if: [sickle]
            then:
              - tell: >-
                  You have a sickle, and lay about you with it until they think better. At the far
                  end is a reaper who has no more use for his wages.
              - coins: 1
            else:
              - lose: any
                robbery: true
              - tell: At the far end is a sickle, with the reaper still attached.
              - gain: sickle
          - tell: When you come out he asks if you are one of the guests.
      - label: Send out for a bun.
        spends: [2 coins]
        do:
          - tell: >-
              He makes it last an hour, and gives you the half with the currant. He says that it is
              the best that he has had since the six hundreds.
          - heal: 1

  - id: ushers-door
    name: Back Shortly
    seen: >-
      An empty red chair stands in a bright room beyond an open door, with a quill lying on a book
      in front.
    ambience: room
    scene: |
      The court has a back door, and it comes out wherever it likes.

      Inside, the benches go up out of sight, all empty. There is a plain chair, pushed back, and
      from where you stand you can feel that it is still warm. Notes may be left, for twopence.

      Nobody would know if you tried it. There is a notice to jurors and crowned heads: WHOEVER
      SITS, PRESIDES. The whole room is leaning, slightly, towards the chair.
    openings:
      - when: [juror]
        scene: |
          The court has a back door, and it comes out wherever it likes.

          Inside, the benches go up out of sight, all empty. There is a plain chair, pushed back,
          and from where you stand you can feel that it is still warm. Notes may be left, for
          twopence.

          You are sworn, and the room knows it. A pen has stood up in the inkwell. The chair has
          turned a little your way, and is being made to your measure, and there is nothing on it
          anywhere to get up by.
    last: >-
      You go round to the front of Highbench like anybody else. It looks smaller from the outside.
    choices:
      - label: Sit in the chair.
        do:
          - if: [juror or king]
            then:
              - tell: >-
                  At once you know about every sparrow. Far below, a door opens, and an usher says
                  with a sob of relief, “All rise,” and you hear them do it, all of them, everyone
                  who ever lived.
              - doom: >-
                  You were taken to be in charge, and have not yet been able to decide the second
                  case.
                id: in-charge
            else:
              - tell: >-
                  For one breath you can see everybody, and why they did it, and you love them, and
                  it has still got to be done. You come to yourself in the road, screaming.
              - raise: fear
              - tell: Merely to have touched it has made you king of somewhere.
              - gain: king
      - label: Leave a note, and the fee.
        spends: [2 coins]
        do:
          - tell: >-
              You drop the fee in the box, and lay your question on the desk. There is a crumb
              there, and a ring where a cup stood, and the book is open at a place: somebody means
              to come back.
          - remember: left-note
          - lower: despair
      - label: Wait on the step, with your own light.
        needs: [halo or fire-sword]
        do:
          - tell: >-
              Nobody comes. But by that light you can see a worn place on the floor, behind the
              chair, where someone has walked up and down for a long time, not wanting to do it.
          - lower: fear
      - label: Shut the door, and go round.
        do:
          - tell: >-
              It clicks. When you look again it is a hedge, and the road that you were on is on the
              other side of it.
          - detour: 1
            fresh: true

remarks:
  - who: grandmother
    card: tooth-field
    text: >-
      Grandmother looks over the whole field, and tries one or two, but they are none of them hers.
  - who: imp
    card: tear-wiper
    text: The imp says that it is only the drizzle, and that anyway his sort are not on the list.
  - who: goat
    card: many-mansions
    text: “I am told that ours is draughty,” says the goat, “but one can get out of the bed.”
  - who: imp
    card: first-judged
    text: >-
      The imp says that they have never had him down below. But then they are very behind with the
      post.
  - who: imp
    card: pit-lid
    text: The imp says that his bedroom is under there. He wondered why it had got so dark.
  - who: grandmother
    card: dry-bones
    text: >-
      “Nine,” says Grandmother. “And out in this.” She is looking round for whoever is in charge.
  - who: goat
    card: healing-leaves
    text: >-
      The goat has never wanted anything so much as that leaf. It asks if you would mind holding its
      beard.
  - who: goat
    card: scapegoat
    text: Your goat says that this is its cousin, who was always the obliging one. It cannot look.
  - who: grandmother
    card: writing-hand
    when: [written-dead]
    text: “Don’t stand there and let it finish, Wilkin,” says Grandmother. “Not with your papers.”
  - who: goat
    card: writing-hand
    text: The goat has checked the working, and wonders whether one ought to mention the seven.
  - who: cockerel
    card: four-winds
    text: >-
      “It’s quite safe,” says the angel. The cockerel crows, and from inside the sack, faintly, so
      does something else.
  - who: goat
    card: unicorn-late
    text: “We were on the lower deck,” says the goat, very low. “We were told that it was the wind.”
  - who: cockerel
    card: unicorn-late
    text: At the word poultry, the cockerel gets round behind your pack. His tail shows.
  - who: imp
    card: wages-of-sin
    text: >-
      The imp puts in for everything that he has ever done. The clerk adds it up, and says that he
      owes them a halfpenny.
  - who: grandmother
    card: bethesda
    text: >-
      Grandmother has sat down by the girl, and is doing her hair, so that it will be out of her
      eyes if she ever needs to run.
  - who: grandmother
    card: methuselah
    text: >-
      Grandmother asks how old he is, and says that it is no age, and that he should get that cut.
  - who: imp
    card: ushers-door
    text: The imp will not come past the mat. He asks you to tell him afterwards if it looked cross.
