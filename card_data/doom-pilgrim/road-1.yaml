cards:
  - id: held-breath
    name: The Seventh Trumpeter
    seen: A staring angel, both cheeks blown out, holds a red trumpet to his lips.
    scene: |
      Six trumpets have sounded. The seventh finishes everything, and the angel who has it had just
      filled his lungs when the court rose. He has not been told to blow, or that he may breathe
      out.

      The trumpet sags with pilgrims’ pennies. His wings are fenced off with hurdles, because he is
      ticklish. A moth walks across one feather, and all along the valley the hills go faint, and
      come back.
    last: You take the last mile to Highbench very softly, and hold in a sneeze the whole way.
    choices:
      - label: Strain your back holding up the trumpet.
        gentle: true
        do:
          - tell: >-
              It is like getting under a church. Something tears beneath your ribs, but for an hour
              he can let his arms hang, and when you crawl out he has moulted you a feather.
          - wound: 1
            inward: true
          - gain: feather
          - remember: helped-porters
      - label: Reach down the trumpet for the pennies.
        do:
          - tell: >-
              You go in to the waist. Beyond the pennies, a few inches from your fingers, is the
              note, and it knows you are there.
          - coins: 3
          - raise: fear
      - label: Climb the hurdles and pluck a feather.
        do:
          - tell: >-
              It comes out with a squeak. A shudder runs up the wing, the corner of his mouth begins
              to lift, and every bird in the shire stops singing.
          - gain: feather
          - choose:
              - label: Leave it at one.
                do:
                  - tell: >-
                      He masters it, though a vein bursts in his eye. You have risked every child
                      alive for something to put in your hat.
                  - raise: guilt
              - label: Beg his pardon, and fan him until it passes.
                do:
                  - tell: >-
                      It takes days. Somewhere in the course of them you see how hard he is trying,
                      and that he likes the world too.
                  - detour: 2
                    fresh: true
                  - lower: fear
              - label: He is shaking all over. Take another.
                do:
                  - tell: You choose a little downy one, from under the arm.
                  - doom: You made an angel laugh, and that was the end of the world.
      - label: Stop the trumpet with a cheese.
        spends: [cheese]
        do:
          - tell: >-
              It fits as though made for the purpose. With a look of wild gratitude he tilts his
              head, and two pennies roll out past the rind.
          - lower: fear
          - coins: 2
          - remember: hindered-porters

  - id: right-hand
    name: At the Right Hand
    seen: A fat, mild sheep with a halo and a red ear tag gazes out from among daisies.
    scene: |
      The sheep were sorted to the right, and told that they are saved whatever they do. Since then
      they have been finding out what they like.

      The grass is knee high and untouched. A ewe comes to the stile, wet to the eyes, chewing with
      teeth that were never meant for it. Anyone may join, she says, for a fee. She studies your
      forehead. They are fondest of anything with a trace of goat.
    last: All the way up to Highbench you hear small hooves behind you, stopping when you stop.
    choices:
      - label: Walk through the flock.
        do:
          - if: [goat-mark]
            then:
              - tell: >-
                  A lamb smells the buds on your brow and calls its mother. They close in without
                  hurry, warm and soft on every side, and lower their heads.
              - doom: You were grazed, from a Friday to the Sunday week.
            else:
              - if: [elect]
                then:
                  - tell: >-
                      They see the tag in your ear and make room. One noses a purse towards you,
                      saying that they can never finish the hard bits.
                  - coins: 2
                else:
                  - tell: >-
                      You are nearly across when one leans over and tries a mouthful of you. The
                      rest watch her face to see what you are like.
                  - wound: 1
      - label: Pay the fee, go on all fours, and bleat.
        do:
          - tell: They take the fee out of whatever you have, and correct your accent.
          - coins: -2
          - if: [elect]
            then:
              - tell: You were a member already. They mention this afterwards.
            else:
              - tell: >-
                  Then a ram punches a tag through your ear, and you are better than other people.
              - gain: elect
          - remember: sided-with-sheep
      - label: Give them your goat.
        spends: [goat]
        do:
          - tell: >-
              You are tagged and paid on the spot. The goat says that it quite understands, and that
              you had better walk on now, and perhaps hum.
          - gain: elect
          - coins: 3
          - raise: guilt
          - remember: sided-with-sheep
      - label: Lay about you.
        needs: [weapons]
        do:
          - tell: >-
              It had not occurred to them that the saved could be hit. They scatter, leaving a
              cheese and most of a shepherd.
          - gain: cheese
          - remember: sided-with-goats

  - id: three-husbands
    name: A Full Bed
    seen: >-
      A stout woman in a horned headdress sits up under a red quilt, holding a bottle, among three
      skeletons in nightcaps.
    scene: |
      “Till death, I said. I was very clear.”

      Dame Sib has buried three husbands out of this house, and on Doomsday they all came home and
      got into bed. Their feet are like bags of spoons. She wants a stranger to rule on whose wife
      she is, though the men hold the purse, and she has a coffin lid within reach in case you rule
      badly. A living suitor would settle it too. She pinches your arm, and asks if you are fond of
      mushrooms. Two of the husbands try to catch your eye.
    last: Having sat as judge yourself, you have some idea why a court might not hurry back.
    choices:
      - label: Rule that death parted them, and go unpaid.
        do:
          - tell: >-
              The husbands turn their faces to the wall, one after another, and take the purse with
              them. Sib lets out a long breath.
          - remember: freed-sib
          - if: [juror]
            then:
              - tell: >-
                  Coming from a juror, though, it is law. She shakes the costs out of them herself,
                  and throws in a jug.
              - gain: ale
              - coins: 2
      - label: Rule for the men with the purse, and duck.
        do:
          - tell: >-
              The husbands press a penny on you. You are still thanking them when the lid arrives,
              edge first. She does not want it back.
          - coins: 1
          - wound: 1
          - gain: coffin-lid
      - label: Offer to marry her yourself.
        do:
          - tell: >-
              She counts out the earnest money and packs you a cheese. She will send word of the
              day; meanwhile she runs a string round your head, for the nightcap.
          - coins: 3
          - gain: cheese
          - remember: promised-sib
      - label: Let Grandmother speak to them.
        needs: [grandmother]
        do:
          - tell: >-
              Grandmother knew all their mothers. Within a minute they are out in the yard with
              their boots in their hands, and have left the purse on the pillow.
          - coins: 3
          - remember: freed-sib

  - id: war-at-grass
    name: War, at Grass
    seen: >-
      A huge horned helm on armoured shoulders, seen from below, with a red hen sitting between the
      horns.
    scene: |
      It is hard to get men to fight over a world that is being pulled down. War has gone in for
      poultry. He scatters the husks in two heaps, so that the hens will have to take sides. They
      share.

      “You wouldn’t have a grievance?” he says. “It needn’t be just. I’d hardly hit you at all.” He
      has nothing to put in his letters to the other three riders.
    last: Behind you two hens fall out at last, and a great glad shout follows you to Highbench.
    choices:
      - label: Insult him, as a kindness, and take the blow.
        gentle: true
        do:
          - tell: >-
              You say that his eggs are small. When you come round he is kneeling over you, radiant,
              pressing on you a new helmet and a day’s pay.
          - wound: 1
          - gain: kettle-hat
          - coins: 1
          - remember: served-rider
      - label: Carry a lie to the next farm.
        do:
          - tell: >-
              It is only a little one, about a boundary stone, and he pays well for it. By evening
              there is smoke over the hedge, and a woman calling one name over and over.
          - coins: 3
          - raise: guilt
          - remember: served-rider
      - label: Turn the other cheek.
        do:
          - tell: >-
              He stares at it. “That was uncalled for,” he says, and goes indoors to write to his
              friends.
          - remember: crossed-rider
      - label: Offer him a bout.
        needs: [weapons]
        do:
          - tell: >-
              He disarms you forty times, crying out with pleasure at your footwork, and awards you
              the spoils. You have faced War, and been asked to stay for an egg.
          - gain: kettle-hat
          - lower: fear
          - remember: served-rider

  - id: sextons-inn
    name: The Sexton’s Inn
    seen: >-
      An open grave seen from above, made up with a pillow and a red blanket, with a spade in the
      grass beside it.
    scene: |
      A penny for gravel, nothing for clay. The clay gets on the chest.

      With all his graves standing empty, the sexton lets them by the night. He asks your name and
      runs a thumb down the burial register. Now and then he gets a guest who is written down as
      dead, and he does like the book and the ground to agree.
    last: >-
      There is still churchyard earth in the creases of your neck when the roofs of Highbench show.
    choices:
      - label: Pay a penny for a dry one.
        spends: [1 coins]
        do:
          - if: [written-dead]
            then:
              - tell: >-
                  His thumb stops, but he takes your penny and wishes you good night. You are woken
                  by something light and cold, scattered across your face.
              - doom: You were tucked in with a spade, in one of the better rooms.
            else:
              - tell: >-
                  Out of the wind, with a neat oblong of night above you, you sleep as you have not
                  since the cradle. If this is all it is, you think, it is not so bad.
              - heal: 2
              - lower: fear
      - label: Take the free one, in the clay.
        do:
          - if: [written-dead]
            then:
              - tell: >-
                  He finds you in the book, and says nothing until you are down. The sides are too
                  slick to climb, and he is a beautiful worker.
              - doom: You stayed on at the sexton’s, and were no trouble.
            else:
              - tell: >-
                  The clay fits itself to every ache and draws it out. In the morning you cough, and
                  there is a small root in your hand.
              - heal: 2
              - catch: grave-cough
      - label: Lose a night digging for him instead.
        do:
          - tell: >-
              He is putting in a new wing. Your wage is a penny and the spade, for he has never seen
              such square corners from an amateur.
          - gain: spade
          - coins: 1
          - detour: 1
            fresh: true

  - id: hellmouth
    name: The Picket
    seen: >-
      A monstrous fish-like head with a red tongue, its jaws propped open by a beam, and three tiny
      devils at a brazier on its lip.
    scene: |
      Hell is paid by the soul, on delivery, and there have been no deliveries. The devils have
      downed forks.

      Your road goes in at the mouth and out at a gill. The pickets cannot stop you, Brother, they
      can only ask you to think of their little ones. But they would not cross if they owed the firm
      anything. The under-manager is in there with the ledger, and he needs just one soul to say
      that he is open.
    last: Your clothes smell of cold brimstone all the way up the last hill.
    choices:
      - label: Cross the picket.
        do:
          - if: [owed]
            then:
              - tell: >-
                  Far down the throat a candle is lit, and someone comes hurrying up with your note
                  in his hand. Behind you he has already had the beam knocked out.
              - doom: >-
                  You were signed for in good condition, and were the only one they had to work on.
            else:
              - tell: >-
                  The under-manager pays you a penny for your custom. You walk for an hour past rows
                  of things under dust sheets, and one of them is just your height.
              - raise: fear
              - coins: 1
              - remember: broke-strike
      - label: Stand with them, and pay into the fund.
        do:
          - tell: >-
              You give what you can spare, if anything, and learn the song. They are so moved that
              they give you an apprentice, whom they can no longer feed.
          - coins: -2
          - gain: imp
          - remember: joined-strike
      - label: Climb round by the teeth.
        do:
          - if: [joined-strike or imp]
            then:
              - if: [imp]
                then:
                  - tell: >-
                      Your imp was born just behind that molar and knows every foothold. He shows
                      you where pennies lodge.
                else:
                  - tell: >-
                      They know you for a friend of the cause, and hold a ladder. One slips you a
                      penny of strike pay.
              - coins: 1
            else:
              - tell: >-
                  They have not been used lately, but they have been kept sharp. The pickets watch
                  you slip with a kind of homesickness.
              - wound: 1

  - id: sea-in-hiding
    name: No More Sea
    seen: A great curling wave rises from a village well, with a red fish in its crest.
    scene: |
      There are gulls on the church, sixty miles inland, and the well runs over twice a day.

      “I’m a spring,” it says, in a voice with wrecks in it. The sea was to be abolished, and there
      is a reward. It will wash the hurts of anyone who keeps quiet, though it would know an
      informer by the taste. As a drink it scours the sick and sickens the sound.
    last: A single gull follows you to Highbench, trying to look like a pigeon.
    choices:
      - label: Bathe, and swear silence.
        do:
          - tell: >-
              You give your word and let yourself down the rope. The water closes round you and
              tastes your skin.
          - remember: hid-sea
          - if: [sold-sea]
            then:
              - tell: >-
                  “It was you,” it says. Four thousand fathoms stand up in a shaft one yard wide,
                  and you are beaten on every stone of it.
              - wound: 3
            else:
              - tell: >-
                  It rocks you, miles deep, as it used to rock whole fleets. You come up mended,
                  with your pockets full of salt.
              - heal: 2
              - gain: salt
      - label: Drink it as physic.
        do:
          - if: [diseases]
            then:
              - tell: >-
                  It goes through you like a spring tide through a cottage. The sickness is carried
                  out with the furniture.
              - cure: any
            else:
              - tell: >-
                  For a moment you are vast and cold and afraid of nothing. Then the tide turns, and
                  you run for the ditch.
              - lower: fear
              - catch: flux
      - label: Report it to the reeve.
        do:
          - tell: >-
              He counts out the reward without looking at you. As you leave, the well is trying to
              keep perfectly still, and it is nearly high water.
          - coins: 4
          - raise: guilt
          - remember: sold-sea

  - id: fallen-star
    name: A Star in the Turnips
    seen: >-
      A great star with a red eye stands stuck by one point in a ploughed field, with little stars
      round its foot.
    scene: |
      She came down on the first night and has been dying in the turnip field ever since. She is
      about as wide as a cartwheel. Once she could see everything, and it is all still in there, too
      bright to look at.

      This week she has littered. Five of them lie in the furrow, hot as horseshoes, blindly trying
      to rise. The farmer has brought a wet sack. He is not a hard man, but he has a thatched roof,
      and they will keep on climbing things and crying at the sky.
    last: There is no light over Highbench when you reach it, and you remember where one used to be.
    choices:
      - label: Pick one up bare-handed.
        do:
          - tell: >-
              You hear your palm before you feel it. The little thing burrows into your coat, and
              its mother dims herself so that it will not look back.
          - gain: star
          - wound: 1
            inward: true
      - label: Lift one out on iron.
        needs: [spade or kettle-hat]
        do:
          - tell: >-
              It rolls aboard and ticks there, cooling. The farmer finds you a penny. He wishes more
              people came by.
          - gain: star
          - coins: 1
      - label: Put an eye to the mother, and look.
        do:
          - tell: >-
              You see the whole world from a long way up, with all its fields green, and it was
              worth the trouble. The eye runs down your cheek. She pushes her smallest against your
              foot.
          - maim: eye
          - lower: despair
          - gain: star
      - label: Hold the sack for him.
        do:
          - tell: >-
              He pays you at the pond. They stay alight under water much longer than either of you
              expected.
          - coins: 2
          - raise: guilt

  - id: left-overs
    name: Left Over
    seen: >-
      A market stall with a striped awning, hung with arms and legs like hams, the largest leg in a
      red stocking.
    scene: |
      “Legs! Lovely legs! Who’s short?”

      The dead rose in the dark, in a hurry, and a good deal was left on the grass. The stallholder
      fits while you wait. Under the trestle is a tub of odds, free, in which something is
      scratching something else. She also buys.
    last: Whoever it all belonged to at first, what is under your coat gets you to Highbench.
    choices:
      - label: Buy a part.
        spends: [2 coins]
        do:
          - tell: She bites your money, threads a needle, and asks what it is to be.
          - choose:
              - label: A leg.
                do:
                  - tell: >-
                      She finds a carter’s, hardly walked on. Wherever you have a vacancy she will
                      fill it; otherwise you have paid to be kicked.
                  - restore: leg
              - label: A hand.
                do:
                  - tell: >-
                      It was a nun’s, she thinks, or a strangler’s. It feels its way down your
                      sleeves, and stays if there is room.
                  - restore: hand
              - label: Patches.
                do:
                  - tell: >-
                      She goes over you like an old sheet, and darns whatever lets the light
                      through. One piece has part of an anchor on it.
                  - heal: 2
      - label: Rummage in the free tub.
        do:
          - tell: >-
              You need not rummage; whatever you lack climbs up and takes hold. It is all in working
              order, and so is the itch that comes with it.
          - restore: leg
          - restore: hand
          - heal: 1
          - catch: scab
      - label: Sell her something.
        do:
          - tell: She clears the block with her forearm and names three prices.
          - choose:
              - label: A leg.
                do:
                  - tell: >-
                      It takes her two strokes. It is sold before you have finished screaming, and
                      you watch it leave the market under somebody else.
                  - maim: leg
                  - coins: 5
              - label: A strip of skin.
                do:
                  - tell: >-
                      She takes it from the back, where you were not using it, and pays by the inch.
                  - wound: 1
                    inward: true
                  - coins: 2
              - label: Only hair.
                do:
                  - tell: >-
                      It goes to a bald skeleton, who stands a long while at the horse trough,
                      turning his head this way and that.
                  - coins: 1

  - id: the-queue
    name: The Queue
    seen: >-
      A line of skeletons winds back to the skyline from a bored one in a red hat, who rests his jaw
      on his hand.
    scene: |
      Everyone who ever died is waiting to be judged, in order of name, and your road goes through
      the Margarets. They have elbows like billhooks, and give way only to the armed or the properly
      dead.

      One old woman needs her place minded. Behind her is a living man who stopped to wait for a
      gap. He had about given up hope anyway. He has started answering to Margaret.
    last: >-
      The living, it turns out, may go round to the front, and you walk up to Highbench past a great
      many stares.
    choices:
      - label: Push through.
        do:
          - if: [weapons or written-dead]
            then:
              - if: [weapons]
                then:
                  - tell: >-
                      They look at what you are carrying and remember how brittle they are. In the
                      scramble a penny drops out of an eye socket.
                else:
                  - tell: >-
                      They can tell that you are down as dead, and suppose that you are looking for
                      your letter. One lends you the penny off her eye.
              - coins: 1
            else:
              - tell: >-
                  The word goes up the line in six hundred languages that somebody is pushing in.
                  You come out on the far side like a cheese off a grater.
              - wound: 1
      - label: Wait for a gap.
        do:
          - if: [2 despair]
            then:
              - tell: >-
                  You try to think what was so urgent, and it will not come. Towards evening there
                  is a little shuffling sound, from a long way ahead.
              - doom: The queue moved up one, and you moved with it.
            else:
              - tell: >-
                  Standing there all day, you have time to notice how many of them are carried, and
                  how small. Someone leaves you the lid she was sitting on.
              - raise: despair
              - gain: coffin-lid
      - label: Mind the old woman’s place, however long.
        gentle: true
        do:
          - if: [grandmother]
            then:
              - tell: >-
                  She and Grandmother were girls together. They go off to look at the Marys, and are
                  four days about it. They bring you back a lid to sit on.
              - gain: coffin-lid
            else:
              - tell: >-
                  She is gone four days. “I never cared for queues,” she says, and takes your arm.
                  “How you’ve grown, Wilkin.”
              - gain: grandmother
          - detour: 2
            fresh: true
      - label: Have yourself waved across.
        needs: [juror or grandmother]
        do:
          - if: [grandmother]
            then:
              - tell: >-
                  Grandmother says “Excuse me,” and forty centuries step back. An abbess slips you a
                  penny for being a good child.
            else:
              - tell: >-
                  At the word juror they part like barley. A hand tucks a penny into your belt, and
                  whispers a surname.
          - coins: 1

  - id: wolf-and-lamb
    name: The Peaceable Kingdom
    seen: >-
      Under a flowering tree a gaunt wolf with a red tongue lies curled round a plump lamb, both
      gazing out.
    scene: |
      The wolf lay down with the lamb, as he was told, and he has not got up. You can count his
      spine from the road. She sleeps with her throat across his paws, and he holds his head to one
      side so that he will not drip on her.

      “I have been good,” he whispers. “Will you tell them?” Nothing was said about pilgrims. There
      is an iron hat under his ribs that he does not want to talk about. He would so like to be
      touched, though not near the mouth, and not by anyone who is bleeding much.
    last: >-
      Two things go up to Highbench with you: the question, and the news that the wolf has been
      good.
    choices:
      - label: Stroke him.
        do:
          - if: [3 wounds]
            then:
              - tell: >-
                  He shuts his eyes and leans into your arm, and then he smells how open you are.
                  “Oh, no,” he says.
              - doom: He wept the whole time, and was careful not to wake the lamb.
            else:
              - tell: >-
                  He sighs, and you feel what it is to keep faith so long on nothing, and that it
                  can be done. Then he has your hand off at the wrist. He did not know that he was
                  going to.
              - maim: hand
              - lower: despair
              - lower: fear
      - label: Feed him.
        spends: [provisions]
        do:
          - tell: >-
              He takes it from you with just his lips, and makes it last. Afterwards he shows you
              where the other pilgrim’s purse is, and you feel cleaner than you have for miles.
          - lower: guilt
          - coins: 2
      - label: Tell him that it has been called off.
        do:
          - tell: >-
              The lamb wakes and says his name, not at all frightened. You pick up the hat while he
              is busy.
          - raise: guilt
          - gain: kettle-hat
      - label: Edge past.
        do:
          - if: [sickle or goat]
            then:
              - if: [goat]
                then:
                  - tell: >-
                      Your goat walks on the wolf’s side, and asks after his health. It is a long
                      while since anyone put themselves between you and anything.
                else:
                  - tell: >-
                      He sees Death’s own sickle at your belt and looks at it with such longing that
                      it stops seeming a dreadful thing.
              - lower: fear
            else:
              - tell: >-
                  He does not get up. Only his neck moves, and he is begging your pardon before his
                  jaws have closed.
              - wound: 1

  - id: late-locust
    name: The Plague of Locust
    seen: >-
      A giant locust with a crown, a bearded man’s face and a red-tipped scorpion’s tail stands on
      bare stubble.
    scene: |
      “Have they been? A lot of them, with a noise like chariots?”

      He overslept, and still has five months of torment to deliver. He could put it all in one leg,
      which would not be a leg afterwards. He could spread it. Or do you know of some out-of-the-way
      place that has been missed?
    last: You reach Highbench in good time, having seen what comes of lying in.
    choices:
      - label: Take it all in the leg, for his purse.
        do:
          - tell: >-
              Five months go in just above the knee. The leg turns black and drops off in its
              stocking, and he parts with his travelling money.
          - maim: leg
          - coins: 5
      - label: Have it spread thinly.
        do:
          - tell: >-
              He does your gums, your eyelids and between your toes, consulting a list. It comes to
              about a fortnight. He will round it up.
          - wound: 1
            inward: true
      - label: Direct him to your own parish.
        do:
          - tell: >-
              You tell him about the short cut by the mill, and he tips you. The whirring dies away
              towards home. It is about the hour when they let the children out.
          - raise: guilt
          - coins: 2
      - label: Offer him something that will not feel it.
        needs: [coffin-lid or kettle-hat]
        do:
          - tell: >-
              He stings your armour until he is empty, and asks if that was unbearable. You say that
              it was. He pays you for the testimonial, and you never think quite so much of plagues
              again.
          - coins: 2
          - lower: fear

  - id: somebodys-grandmother
    name: Out Without a Hat
    seen: A skeleton in a shawl and red mittens bursts from a snowdrift with both arms raised.
    scene: |
      She has you by the ears before you can run. “Wilkin,” she says. “Out without a hat.”

      She went to look for him one night when it came on to snow. That was two hundred years ago, by
      the cut of the shawl, and on Doomsday she got up and went on looking. She has brought a spade
      for the drifts, a coffin lid to pull him home on, and her savings in case he has got into
      trouble. There are a great many relations to show him to. She feels your face all over with
      her mittens. “You’ve got so thin,” she says.
    last: >-
      It snows again below Highbench, and you catch yourself looking along the ditches for a small
      boy.
    choices:
      - label: Be Wilkin, and go round the relations.
        do:
          - if: [grandmother]
            then:
              - tell: >-
                  The grandmother you have already says that there is some mistake. They compare
                  Wilkins until dawn, and agree to have an arm each.
            else:
              - tell: >-
                  There are thirty of them, in five parishes, and every one can see that you are
                  not. Each in turn looks at her, and then says how well you are looking.
              - detour: 2
                fresh: true
          - gain: grandmother
      - label: Be Wilkin as far as her savings.
        do:
          - tell: >-
              You take the money and the lid, and tell her to wait there while you fetch your hat.
              She says that she will not stir.
          - coins: 3
          - gain: coffin-lid
          - raise: guilt
      - label: Tell her the truth.
        do:
          - tell: >-
              “No,” she says at last. “He’d be bigger by now, wouldn’t he?” She hands you the spade,
              and lies back down in the drift, and pulls some over her.
          - raise: despair
          - gain: spade
      - label: Hand her your food, and let her feed you.
        gentle: true
        spends: [provisions]
        do:
          - tell: >-
              She gives it back a little at a time, blowing on it with no breath. Nothing has done
              you so much good in years, and when you get up she has hold of your sleeve. A Wilkin
              cannot have too many grandmothers.
          - gain: grandmother
          - heal: 2

  - id: soul-scales
    name: Fair Weight
    seen: >-
      A great pair of scales under arches, with a red cheese in the low pan and a tiny naked soul in
      the high one.
    scene: |
      Saint Michael was not using his scales, so the dairywife has them. Whatever is on your
      conscience she will scrape off and pay for in cheese; it makes an excellent rind.

      That hole in the flagstones was a gentleman with two curses. One she can manage. Her hand
      stays near the cheese wire.
    last: Whatever they do to you in court, the scales are out on loan.
    choices:
      - label: Step on.
        do:
          - if: [2 curses]
            then:
              - tell: >-
                  The other pan hits the rafters. You see the dairywife’s face, then her clogs, then
                  a small square of light.
              - doom: You were weighed, and have not yet finished going down.
            else:
              - if: [guilt]
                then:
                  - tell: >-
                      She finds the place at once and takes it off with a butter pat, in one grey
                      curl. “That’s been on a good while,” she says, and wraps your cheese.
                  - lower: guilt
                  - gain: cheese
                else:
                  - tell: >-
                      The beam hardly stirs. “Come back when you’ve lived a bit,” she says, and pays
                      a penny for your time.
                  - coins: 1
      - label: Step on, and cheat.
        needs: [feather or imp]
        do:
          - if: [feather]
            then:
              - tell: >-
                  With the feather up your shirt you weigh less than a christened baby. No curse can
                  be on anyone so light, so she corrects the record and gives you a cheese.
            else:
              - tell: >-
                  Your imp hangs from the other pan, purple with effort. You are found spotless,
                  with whatever follows from that in law, and given a cheese.
          - gain: cheese
          - lift: any
      - label: Steal a cheese.
        do:
          - tell: >-
              You get it as far as the door. She can throw a loop of that wire twelve feet, and
              takes the price off whatever it meets, to the ounce.
          - gain: cheese
          - wound: 1
      - label: Buy one.
        spends: [1 coins]
        do:
          - tell: >-
              She cuts you a mild one, from a curate. The rind tastes faintly of a neighbour’s wife.
          - gain: cheese

  - id: wormwood-ale
    name: The Wormwood Arms
    seen: >-
      A fist holds a huge tankard marked with a skull, and a red comet plunges into the froth, where
      small faces float.
    scene: |
      A star called Wormwood fell in the brook, and it has been the making of the alewife. Each pot
      takes away one memory. She keeps them in crocks, and on slow nights has a spoonful of
      somebody’s wedding.

      It is a penny a pot, or there is the slate, which is hot to the touch. The brew could do with
      another star.
    last: >-
      On the hill to Highbench you say your question over and over, to be sure that it is still
      there.
    choices:
      - label: Pay for a pot and a jug.
        spends: [1 coins]
        do:
          - tell: >-
              You think of the worst thing, and swallow. She corks it quickly, with a look of pity,
              and you wonder what is the matter with her.
          - lower: any
          - gain: ale
      - label: Drink on the slate.
        do:
          - tell: >-
              You drink until nothing hurts, and take a jug for the road. Your name comes up on the
              slate by itself, and sinks through it, downward.
          - lower: any
          - heal: 1
          - gain: ale
          - curse: owed
      - label: Sit by the fire, and stay sober.
        do:
          - tell: >-
              An old man asks if you are his child. He asks so nicely that you stay the night, and
              in the morning he asks again.
          - detour: 1
            fresh: true
      - label: Drop your star in the vat.
        spends: [star]
        do:
          - tell: >-
              It paddles round twice and goes to sleep on the bottom, glowing. She pays like a
              bishop, and the first draught tastes of June.
          - coins: 4
          - gain: ale
          - heal: 1
