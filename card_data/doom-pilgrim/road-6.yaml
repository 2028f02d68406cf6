cards:
  - id: tooth-field
    name: Gnashing
    seen: >-
      A huge pair of jaws with red gums and no head gapes in the dark, and a tiny man runs from it.
    scene: |
      Teeth were provided for the gnashing in the outer darkness, and some have got out and bred. If
      a thing runs, they begin with the legs.

      A wagon is passing, one field off. The biggest pair stops against your shin, opens, and waits.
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
              They fall on it, and on each other, and one gets something stuck between two molars.
              You leave it trying to reach the place with no tongue, and laugh until you have to sit
              down.
          - lower: fear
      - label: Stand perfectly still.
        do:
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

  - id: tear-wiper
    name: Every Tear
    seen: >-
      A weeping angel in an apron wrings a red cloth over a tub, and eyes drop out with the water.
    scene: |
      Every tear shall be wiped away. One angel was sent, with one cloth. It was white then.

      He has got as far as the Flood. He is so behind that he has had to stop being careful, and the
      grief comes off, all of it, but so does what it came out of. Those he has finished sit along
      the bank in the drizzle, quite at peace, smooth from the brow to the lip. He could do just the
      one side for you. He is crying himself, steadily, and has never had a hand free.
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

  - id: many-mansions
    name: Many Mansions
    seen: >-
      A pretty cottage with roses, shaped like a coffin. Its red door stands open on a quilted
      lining.
    scene: |
      A place has been prepared for you. It is the last on the left.

      The step is worn to your tread. On the peg is a coat that you lost when you were twelve. Each
      room is a little smaller and more comfortable than the one before, down to the bedroom, which
      touches you on all sides. Visitors may stay a night. For the saved, with the tag in the ear,
      it is ready now, and they will not be needing the latch.

      All down the street the other doors are shut, and behind each is a small, patient scratching.
    last: You find a key in your pocket at Highbench, warm, and drop it down the well.
    choices:
      - label: Try the bed.
        do:
          - if: [elect]
            then:
              - tell: >-
                  “Welcome home,” says the house, and takes up the last half inch. It is perfectly
                  comfortable. You cannot even lift your chest to scream, and it is perfectly
                  comfortable.
              - doom: You went to your reward early, and are in it now.
            else:
              - tell: >-
                  It holds you like a nut in a shell, and by morning nothing ails you. The door
                  sticks a little as you leave, and then, after thinking, lets go.
              - heal: 2
              - cure: any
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
    scene: |
      One case was heard before the court rose, and it was his. He is a little deaf. There was a
      great voice, and everyone said “Ah,” and he did not like to ask them to repeat it.

      So he has bought an ear trumpet, and sits outside, bleached down one side and scorched down
      the other. He sold eels. He has been through it all again and again, and it comes out so
      nearly even: there was a thing that he did for a widow, and a thing that he did to one. You
      were not there, by any chance? You did not happen to hear?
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
          - tell: >-
              “Oh, thank you,” he says, and goes to sleep on the spot. When he wakes he gives you
              the halo that he had bought in case, and you let him have what you can towards the
              fare down.
          - gain: halo
          - coins: -2
      - label: Give him a ruling.
        needs: [juror or king]
        do:
          - tell: >-
              You find, by the power vested in you, that he was about average. He has you say it
              into his good ear, pays the costs, and goes off to see about some eels.
          - coins: 3

  - id: pit-lid
    name: The Bottomless Pit
    seen: A man in red balances on planks across a great round pit choked with rubbish.
    scene: |
      Six parishes have been tipping their rubbish into it, and last spring, to the distress of the
      clergy, it was full.

      There are planks across now. The carters call them safe, though not for a party of three, nor
      for anyone dripping from four wounds. A mile down, with a tick, a bedstead shifts.
    last: >-
      You tread on the flagstones of Highbench as if they too might be only the top of something.
    choices:
      - label: Walk across.
        do:
          - if: [4 wounds or 2 companions]
            then:
              - tell: >-
                  It wanted only a drip, or a few more feet, and you have obliged. Everything sets
                  off together, and a chair keeps pace with you for the first year.
              - doom: You found out that it had only been jammed.
            else:
              - tell: >-
                  It creaks like a basket, and holds. In the middle is a penny that nobody else has
                  cared to stop for.
              - coins: 1
      - label: Pick over the edge.
        do:
          - tell: You find a good iron hat, and empty it. You should have washed before you ate.
          - gain: kettle-hat
          - catch: flux

  - id: dry-bones
    name: As One Man
    seen: >-
      A giant built of many skeletons lifts a club, topped by one small red skull. A tiny traveller
      stands between its feet.
    scene: |
      The whole battle went into the one pit, and when the trumpet blew there was no sorting them.
      It stands sixty feet high. Its knees are made of knees. Somewhere in the chest a sword is
      still burning, and the two sides are still, very slowly, killing each other.

      The only skull that would go on top was the drummer’s, who was nine. He has to do the talking.
      “They say we need more men,” he calls down. “They say a hand would do. Please, they won’t stop
      unless a king tells them. Please, is it nearly time to go home?”
    last: A drum, badly played, keeps you in step for the last mile.
    choices:
      - label: Trade it a hand for the sword.
        do:
          - tell: >-
              A dozen others take it by the fingers and twist it off, and the sword is let down to
              you. By the time you have tied the stump, your hand is up in the ribs, strangling a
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
              - coins: 3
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

  - id: healing-leaves
    name: For the Nations
    seen: One shining red leaf hangs from a bare tree, and many hands reach up for it.
    scene: |
      The leaves were for the healing of the nations, one each, but people had bad backs. The last
      is Flanders.

      A woman has walked from there with a box, and held off the crowd for two years, waiting for it
      to drop. She has just fallen asleep.
    last: >-
      A dead leaf blows across the yard at Highbench, and you have run after it before you can
      think.
    choices:
      - label: Eat the leaf.
        do:
          - tell: >-
              Enough health for half a million people goes down your throat, and what you cannot use
              comes out at your forehead, in two points. She is smiling in her sleep. You close the
              box, so that she can hope a moment longer.
          - heal: 3
          - cure: any
          - curse: goat-mark
      - label: Chew some bark, and watch for her.
        do:
          - tell: >-
              The bark does a little good. She sleeps the clock round, and wakes with a cry, and it
              is still there; she says something in Flemish, and holds your sleeve against her face.
          - heal: 1
          - detour: 1
            fresh: true

  - id: scapegoat
    name: The Carrier
    seen: >-
      A white goat stands in snow with bent knees under a huge red bundle, in which weeping faces
      show.
    scene: |
      Every year they put their sins on it and drove it out, and nobody said where to set them down.
      Whoever lifts a bundle off takes over the account with Hell.

      “Is that for me?” it says. “No, no, there’s room.”
    last: For some way the road to Highbench is marked with small hoofprints, a foot deep.
    choices:
      - label: Put yours on top.
        do:
          - tell: >-
              Its knees go, and it gets them back, one at a time, while you feel in your purse for
              anything to put in the bell. “That’s hardly a sin at all,” it whispers. “Fancy
              carrying that so far.”
          - lift: any
          - coins: -2
      - label: Take a bundle on yourself.
        gentle: true
        do:
          - tell: >-
              It is somebody’s perjury, with the interest, and it is yours now. But it was the one
              that held the rest, and they all go bounding down the hill. The goat stands a while,
              rising slightly, and then follows you. You have never felt so innocent.
          - curse: owed
          - gain: goat
          - lower: guilt

  - id: writing-hand
    name: The Hand
    seen: >-
      A huge hand comes out of a cloud and scores red tally marks on a wall, above a startled king.
    scene: |
      It has not been asked to a feast since Belshazzar’s, and numbers travellers’ days on the back
      of a barn. What it writes comes true, and it has never been good at sums. For anyone written
      down dead it must take something from nothing.

      The finger is worn to the quick. It has put your name.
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

  - id: four-winds
    name: Holding the Wind
    seen: >-
      A swollen sack floats with a goose's head poking from its neck, and a small angel hangs on to
      its red cord.
    scene: |
      The north wind fought for the first year. Then it went quiet, and now it has begun to swell.
      There were geese in it, the angel says, and some sailors.

      It is aimed along your road. Would you hold it while he wipes his nose?
    last: The smell is still in your coat at Highbench, where it gets you a bench to yourself.
    choices:
      - label: Hold it, for a consideration.
        do:
          - tell: >-
              It is soft, and something inside rolls over and presses its face to yours through the
              sacking. You breathe in at the wrong moment. He finds you a couple of coins, and says
              that the cough is how it started with him.
          - catch: grave-cough
          - coins: 2
      - label: Untie the cord, and be blown there.
        do:
          - tell: >-
              Seven winters come out at once, rotten. You land many miles on, through the roof of a
              byre, with a goose’s ribs round your neck and no certainty about your luggage.
          - skip: 4
          - wound: 1
          - lose: any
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
    scene: |
      It is not kneeling to you. It is bringing up water, as it has done every few minutes since it
      rose.

      They were told Thursday. They came down to the ark on the Wednesday night, to be early, the
      two of them and the foal, and it was already out in the bay. It swam behind for nineteen days.
      It could see people at the rail. It held the foal up on its horn for as long as that was any
      use.

      It wipes its mouth on the moss, and gets to its feet. “You have his ears,” it says.
    last: >-
      There is a ford below Highbench, only ankle deep, and it takes you a long time to go into it.
    choices:
      - label: Say that you are sorry, for all of you.
        do:
          - tell: >-
              You open your coat. It puts the horn through your shoulder, slowly, looking at you.
              “Nobody has ever said,” it says.
          - wound: 1
            inward: true
          - lower: guilt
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
          - tell: >-
              “There was room,” it agrees. It hooks the pack off your back, holds it under in the
              brook, and asks you to watch, and see what floats.
          - lose: any

  - id: wages-of-sin
    name: Pay Day
    seen: A skeleton clerk in spectacles spreads red coins over a table, with a scythe behind him.
    scene: |
      The wages of sin is death, but there has been a run on it, and they are paying in cash. The
      rate is a penny, or five with a curse.

      Many people add a murder or two, on account. The clerk keeps one of the old wages in a drawer,
      for claims shown up as lies. He asks if that is poultry he can hear.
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
            else:
              - tell: >-
                  He pays without looking up. The slip says that they may be done at your
                  convenience, and that failing this, you will be called for.
              - coins: 4
              - curse: owed

  - id: bethesda
    name: Troubling the Water
    seen: A brawny one-legged man swings towards a pool on sharpened red crutches.
    scene: |
      Once a day an angel tries the water, and the first one in is cured. You have never seen such
      cripples. They have shoulders like bullocks; they sleep in a crouch; there is a man with one
      leg who can do the ten yards in a breath, and has sharpened his crutches.

      At the back, on a mat, lies a girl who has been here since she was three. She has never been
      nearer than the second step. She likes to watch, she says, and she knows all their times.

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

  - id: methuselah
    name: Nearly a Thousand
    seen: >-
      A tiny old face tops a beard that fills the room, with a skull and a sickle caught in it. One
      hand holds a red candle.
    scene: |
      Do the years in the grave count? If so, he was a thousand long ago and nobody came; if not, he
      doubts that the world will last.

      So Methuselah has decided that it is today. He has asked everyone. He holds the candle, there
      being nothing sweet to stick it in, and keeps glancing at the door behind you. The beard stirs
      about your knees. Whole harvests have been lost in it, with the tools.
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
              You go in past an owl and a side of bacon, and come on a sickle with the reaper still
              attached. Getting out, you feel the hairs going through your pack, and keeping
              whatever they like. He asks if you are one of the guests.
          - gain: sickle
          - lose: any

  - id: ushers-door
    name: Back Shortly
    seen: >-
      An empty red chair stands in a bright room beyond an open door, with a quill lying on a book
      in front.
    scene: |
      The court has a back door, and it comes out wherever it likes.

      Inside, the benches go up out of sight, all empty. There is a plain chair, pushed back, and
      from where you stand you can feel that it is still warm. Notes may be left, for a fee.

      Nobody would know. Only, a sworn juror who sat there would be held to have taken over. The
      whole room is leaning, slightly, towards the chair.
    last: >-
      You go round to the front of Highbench like anybody else, and never mention that you have seen
      inside.
    choices:
      - label: Sit in the chair.
        do:
          - if: [juror]
            then:
              - tell: >-
                  At once you know about every sparrow. Far below, a door opens, and an usher says
                  with a sob of relief, “All rise,” and you hear them do it, all of them, everyone
                  who ever lived.
              - doom: >-
                  You were taken to be in charge, and have not yet been able to decide the second
                  case.
            else:
              - tell: >-
                  For one breath you can see everybody, and why they did it, and you love them, and
                  it has still got to be done. You come to yourself in the road, screaming. Merely
                  to have touched it has made you king of somewhere.
              - raise: fear
              - gain: king
      - label: Leave a note, and the fee.
        do:
          - tell: >-
              You put what you have towards the fee, and lay your question on the desk. There is a
              crumb there, and a ring where a cup stood, and the book is open at a place: somebody
              means to come back.
          - coins: -2
          - lower: despair
      - label: Wait on the step, with your own light.
        needs: [halo or fire-sword]
        do:
          - tell: >-
              Nobody comes. But by that light you can see a worn place on the floor, behind the
              chair, where someone has walked up and down for a long time, not wanting to do it.
          - lower: fear
