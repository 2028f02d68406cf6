cards:
  - id: held-breath
    name: The Seventh Trumpeter
    seen: A staring angel, both cheeks blown out, holds a red trumpet to his lips.
    ambience: silence
    scene: |
      Six trumpets have sounded. The seventh finishes everything, and the angel who has it had just
      filled his lungs when the court rose. He has not been told to blow, or that he may breathe
      out.

      The trumpet sags with pilgrims’ pennies. His wings are fenced off with hurdles, because he is
      ticklish. A moth walks across one feather, and all along the valley the hills go faint, and
      come back.
    openings:
      - when: [feather]
        scene: |
          Six trumpets have sounded. The seventh finishes everything, and the angel who has it had
          just filled his lungs when the court rose. He has not been told to blow, or that he may
          breathe out.

          The trumpet sags with pilgrims’ pennies. His wings are fenced off with hurdles, because he
          is ticklish. The feather in your pack strains towards them, and he watches it come. All
          along the valley the hills go faint.
    last: You take the last mile to Highbench very softly, and hold in a sneeze the whole way.
    choices:
      - label: Strain your back holding up the trumpet.
        gentle: true
        do:
          - tell: >-
              It is like getting under a church. Something tears beneath your ribs, but for an hour
              he can let his arms hang, and when you crawl out he has moulted you a feather. The
              other Porters will hear of it.
          - wound: 1
            inward: true
          - gain: feather
          - remember: helped-porters
      - label: Reach down the trumpet for the pennies.
        do:
          - tell: >-
              You go in to the waist. Beyond the pennies, a few inches from your fingers, is the
              note, and it knows you are there.
          - coins: 2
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
                    id: angel-laughed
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
    meets: [sheep]
    seen: A fat, mild sheep with a halo and a red ear tag gazes out from among daisies.
    ambience: woods
    scene: |
      The sheep were sorted to the right, and told that they are saved whatever they do. Since then
      they have been finding out what they like.

      The grass is knee high and untouched. A ewe comes to the stile, wet to the eyes, chewing with
      teeth that were never meant for it. Anyone may join, she says, for twopence. She studies your
      forehead. The stile is made of horns, some of them very small, with a little human scalp
      attached.
    openings:
      - when: [goat-mark]
        scene: |
          This is the home pasture of the sheep, who are saved whatever they do, and have been
          finding out what they like. The grass is knee high and untouched.

          A ewe comes to the stile, wet to the eyes. It is twopence to join, she says, but she says
          it to the buds on your brow, and has to swallow. Behind her, one after another, four
          hundred heads come up.
      - when: [elect]
        scene: |
          “One of ours,” says the ewe at the stile, reading your ear. She is wet to the eyes.

          This is the home pasture. The saved may do as they like here, and you had not realised
          what they would like. The grass is knee high and untouched. She hopes that you will stay
          to dinner, and asks if you have brought anyone.
      - when: [met sheep]
        scene: |
          You have had dealings with the sheep, but you have not seen them at home. They are saved
          whatever they do, and this is where they do it.

          The grass is knee high and untouched. A ewe comes to the stile, wet to the eyes, chewing
          with teeth that were never meant for it. Anyone may join, she says, for twopence. She
          studies your forehead. The stile is made of horns, some of them very small, with a little
          human scalp attached.
    last: All the way up to Highbench you hear small hooves behind you, stopping when you stop.
    choices:
      - label: Walk through the flock.
        do:
          - if: [goat-mark or goat]
            then:
              - tell: >-
                  A lamb smells the goat on you and calls its mother. They close in without
                  hurry, warm and soft on every side, and lower their heads.
              - doom: You were grazed, from a Friday to the Sunday week.
                id: grazed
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
        needs: [no elect]
        spends: [2 coins]
        do:
          - tell: They bite both coins, and correct your accent.
          - if: [goat-mark]
            then:
              - tell: For members, they are prepared to call those curls.
          - tell: Then a ram punches a tag through your ear, and you are better than other people.
          - gain: elect
          - remember: sided-with-sheep
      - label: Give them your goat.
        spends: [goat]
        do:
          - if: [elect]
            then:
              - tell: They pay you on the spot, at the members’ rate.
            else:
              - tell: You are tagged and paid on the spot.
              - gain: elect
          - tell: >-
              The goat says that it quite understands, and that you had better walk on now, and
              perhaps hum.
          - coins: 3
          - raise: guilt
          - remember: sided-with-sheep
      - label: Lay about you.
        needs: [weapons]
        do:
          - tell: >-
              It had not occurred to them that the saved could be hit. They scatter, leaving a
              cheese and most of a shepherd. Far off to the left, some goats are trying not to be
              pleased.
          - gain: cheese
          - remember: sided-with-goats
      - label: Creep round outside the wall.
        do:
          - tell: >-
              It is a large pasture, and they keep pace with you on the other side for two days. You
              can hear them not grazing.
          - detour: 2
            fresh: true

  - id: three-husbands
    name: A Full Bed
    meets: [sib]
    seen: >-
      A stout woman in a horned headdress sits up under a red quilt, holding a bottle, among three
      skeletons in nightcaps.
    ambience: room
    scene: |
      “Till death, I said. I was very clear.”

      Dame Sib has buried three husbands out of this house, and on Doomsday they all came home and
      got into bed. Their feet are like bags of spoons. She wants a stranger to rule on whose wife
      she is, though the men hold the purse, and she has a coffin lid within reach in case you rule
      badly. A living suitor would settle it too. She pinches your arm, and asks if you are fond of
      mushrooms. Two of the husbands try to catch your eye.
    openings:
      - when: [promised-sib]
        scene: |
          “You’re early,” says Sib. “I haven’t aired your side.”

          So this is the bed that you are promised to. Three husbands are in it already, home since
          Doomsday, with feet like bags of spoons. As one of the family, you can settle whose wife
          she is. The men hold the purse, and she has a coffin lid within reach. The nearest husband
          moves over a little, and pats the place.
      - when: [met sib]
        scene: |
          “You were at my wedding,” says Sib. “Well, this is what comes of them.”

          She is at home, in bed, with three earlier husbands who came back on Doomsday. Their feet
          are like bags of spoons. She wants a ruling on whose wife she is, though the men hold the
          purse, and she has a coffin lid within reach. A living suitor would settle it too. She
          asks if you are fond of mushrooms, and two of the husbands try to catch your eye.
      - when: [walked fourth-husband]
        scene: |
          “Till death, I said. I was very clear.”

          The shutters hang crooked, so this is Dame Sib, of whom you heard at the pond. Three more
          husbands came home on Doomsday and got into bed. Their feet are like bags of spoons. She
          wants a stranger to rule on whose wife she is, though the men hold the purse, and she has
          a coffin lid within reach in case you rule badly. A living suitor would settle it too. She
          pinches your arm, and asks if you are fond of mushrooms. Two of the husbands try to catch
          your eye.
    last: >-
      Having seen what people want ruled on, you have some idea why a court might not hurry back.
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
          - remember: ruled-for-husbands
      - label: Offer to marry her yourself.
        needs: [no promised-sib]
        do:
          - tell: >-
              She counts out the earnest money and packs you a cheese. She will send word of the
              day; meanwhile she runs a string round your head, for the nightcap.
          - coins: 2
          - gain: cheese
          - remember: promised-sib
          - choose:
              - label: Stay to supper, since she has gone to the trouble.
                do:
                  - tell: >-
                      It is the best meal that you ever ate, and she watches it all go down with one
                      finger on your pulse. “That’s about a third of the dose,” she says fondly, and
                      gives you something for the doctor.
                  - heal: 1
                  - coins: 1
                  - catch: flux
              - label: Say that you never eat before a wedding.
                do:
                  - if: [cockerel]
                    then:
                      - tell: The cockerel crows, and you say that it is a new rule.
                  - tell: >-
                      “The second one said that,” says Sib. The second one nods. You sleep in a
                      ditch a good way off, and wake at every toadstool.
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
    meets: [war]
    seen: >-
      A huge horned helm on armoured shoulders, seen from below, with a red hen sitting between the
      horns.
    ambience: woods
    scene: |
      It is hard to get men to fight over a world that is being pulled down. War has gone in for
      poultry. He scatters the husks in two heaps, so that the hens will have to take sides. They
      share.

      “You wouldn’t have a grievance?” he says. “It needn’t be just. I’d hardly hit you at all.” He
      has nothing to put in his letters to the other three riders.
    openings:
      - when: [crossed-rider]
        scene: |
          War has gone in for poultry, there being no other work. He has had a letter about you from
          another of the four riders, and has read it to the hens.

          “It says here that you are rude,” he says, and his voice shakes with hope. “Is it true?
          Could you be, now? I’d hardly hit you at all.” He scatters the husks in two heaps, so that
          the hens will have to take sides. They share.
      - when: [served-rider]
        scene: |
          It is hard to get men to fight over a world that is being pulled down. War has gone in for
          poultry. He scatters the husks in two heaps, so that the hens will have to take sides.
          They share.

          “You wouldn’t have a grievance?” he says. “It needn’t be just. I’d hardly hit you at all.”
          One of the other riders has written that you are obliging, and he has had nothing to put
          in his reply.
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
          - if: [cockerel]
            then:
              - tell: You have to leave the cockerel with the hens.
          - tell: >-
              It is only a little one, about a boundary stone, and he pays well for it. The farmer
              hears you out, and takes down his billhook.
          - coins: 2
          - remember: served-rider
          - choose:
              - label: Walk on, and do not look round.
                do:
                  - tell: >-
                      By evening there is smoke over the hedge, and a woman calling one name over
                      and over.
                  - raise: guilt
              - label: Run after him, and own up.
                do:
                  - tell: >-
                      You get between them at the stone. The two families have never agreed on
                      anything before, and they take turns. War watches from the gate; it is not
                      what he ordered, but it is something.
                  - wound: 2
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
    ambience: woods
    scene: |
      Fivepence for the vault, a penny for gravel, nothing for clay. The clay gets on the chest.

      With all his graves standing empty, the sexton lets them by the night. He asks your name and
      runs a thumb down the burial register. He does like the book and the ground to agree. One room
      has been filled in, with a pair of shoes still outside it.
    openings:
      - when: [written-dead]
        scene: |
          Fivepence for the vault, a penny for gravel, nothing for clay. The clay gets on the chest.

          With all his graves standing empty, the sexton lets them by the night. He asks your name
          and runs a thumb down the burial register, and the thumb stops. He looks at the page, and
          at you, standing about on the grass. He does like the book and the ground to agree. “Any
          room you please,” he says, and does not put down the spade.
    last: >-
      There is still churchyard earth in the creases of your neck when the roofs of Highbench show.
    choices:
      - label: Take the squire’s vault, which bolts on the inside.
        spends: [5 coins]
        do:
          - tell: >-
              There is a lead blanket and a marble dog for your feet. Somebody tries the door once,
              about three, and sighs. You come out like a new pin.
          - heal: 2
          - cure: any
      - label: Pay a penny for a dry one.
        spends: [1 coins]
        do:
          - if: [written-dead]
            then:
              - tell: >-
                  He takes your penny and wishes you good night. You are woken by something light
                  and cold, scattered across your face.
              - doom: You were tucked in with a spade, in one of the better rooms.
                id: tucked-in
                name: Tucked In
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
                  He says nothing until you are down. The sides are too slick to climb, and he is a
                  beautiful worker.
              - doom: You stayed on at the sexton’s, and were no trouble.
                id: stayed-on
                name: No Trouble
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
    meets: [devils]
    seen: >-
      A monstrous fish-like head with a red tongue, its jaws propped open by a beam, and three tiny
      devils at a brazier on its lip.
    ambience: fire
    scene: |
      Hell is paid by the soul, on delivery, and there have been no deliveries. The devils have
      downed forks.

      Your road goes in at the mouth and out at a gill. The pickets cannot stop you, Brother, they
      can only ask you to think of their little ones. Far down the throat the under-manager is
      reading out the names of debtors, in case one should be passing. He needs just one soul to say
      that he is open.
    openings:
      - when: [owed, broke-strike]
        scene: |
          The devils are picketing the mouth of Hell, and they turn their backs on you. They know
          who has been working.

          Your road goes in at the mouth and out at a gill. Far down the throat the under-manager is
          reading out the names of debtors, and he has just read yours. He needs one soul to say
          that he is open. Not a picket lifts a finger to keep you out.
      - when: [owed]
        scene: |
          This is the mouth of Hell, and the devils’ picket. Your road goes in at the teeth and out
          at a gill.

          Far down the throat the under-manager is reading out the names of debtors. He needs just
          one soul to say that he is open. He reads yours, and stops, and sniffs. A picket takes you
          by the sleeve. “I’m not asking for the cause now, Brother,” he says.
      - when: [broke-strike]
        scene: |
          The singing stops as you come up. This is the mouth of Hell, where the strike began, and
          the pickets have your description, with the word BLACKLEG.

          Your road goes in at the mouth and out at a gill. The under-manager waves to you from
          inside. There is a fine, the steward tells the brazier, by which certain people might be
          Brothers again. Otherwise they can cross, as they are used to, or try the teeth.
      - when: [met devils]
        scene: |
          You have heard the devils’ side of it already: no souls, no wages. This is the picket
          itself, three of them and a brazier.

          Your road goes in at the mouth and out at a gill. The pickets cannot stop you, Brother,
          they can only ask you to think of their little ones. Far down the throat the under-manager
          is reading out the names of debtors, in case one should be passing. He needs just one soul
          to say that he is open.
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
                id: signed-for
            else:
              - tell: >-
                  The under-manager pays you a penny for your custom. You walk for an hour past rows
                  of things under dust sheets, and one of them is just your height.
              - raise: fear
              - coins: 1
              - remember: broke-strike
      - label: Stand with them, and pay into the fund.
        needs: [no broke-strike]
        spends: [2 coins]
        do:
          - tell: You drop your coins in the helmet, and learn the song.
          - if: [imp]
            then:
              - tell: >-
                  Your imp knows the descant. They put you both next to the brazier, and nothing in
                  Hell seems very dreadful afterwards.
              - lower: fear
            else:
              - tell: >-
                  They are so moved that they give you an apprentice, whom they can no longer feed.
              - gain: imp
          - remember: joined-strike
      - label: Pay a blackleg’s fine.
        needs: [broke-strike]
        spends: [4 coins]
        do:
          - tell: >-
              The steward counts it, and eats the page with your name on. They all turn round again,
              and somebody holds a ladder.
          - forget: broke-strike
          - remember: joined-strike
      - label: Climb round by the teeth.
        do:
          - if: [broke-strike]
            then:
              - if: [imp]
                then:
                  - tell: >-
                      Your imp knows every foothold, and is not allowed to tell you. He shuts his
                      eyes when you come to the sharp one.
                else:
                  - tell: >-
                      There is a ladder, and the pickets are sitting on it. They watch you slip, and
                      one of them asks to see it again.
              - wound: 1
            else:
              - if: [imp]
                then:
                  - tell: >-
                      Your imp was born just behind that molar and knows every foothold. He shows
                      you where pennies lodge.
                  - coins: 1
                else:
                  - if: [joined-strike]
                    then:
                      - tell: They know you for a friend of the cause, and hold a ladder.
                    else:
                      - tell: >-
                          They have not been used lately, but they have been kept sharp. The pickets
                          watch you slip with a kind of homesickness.
                      - wound: 1

  - id: sea-in-hiding
    name: No More Sea
    meets: [sea]
    seen: A great curling wave rises from a village well, with a red fish in its crest.
    ambience: tide
    scene: |
      There are gulls on the church, sixty miles inland, and the well runs over twice a day.

      “I’m a spring,” it says, in a voice with wrecks in it. The sea was to be abolished, and there
      is a reward. It will wash the hurts of anyone who keeps quiet. As a drink it scours the sick
      and sickens the sound.
    openings:
      - when: [sold-sea]
        scene: |
          There are gulls on the church, sixty miles inland, and the well runs over twice a day.

          “I’m a spring,” it says, in a voice with wrecks in it. So this is the rest of what you
          sold to the Admiral. Somebody has talked, says the sea, and it has tasted every bather
          since, to find out who. Its water mends hurts and scours the sick. Will you not come in?
          The reeve, across the green, pays for news too.
      - when: [hid-sea]
        scene: |
          There are gulls on the church, sixty miles inland, and the well runs over twice a day.

          “I’m a spring,” it begins, and then, “Oh, it’s you. My drowned told me about the salt.”
          The sea is safe while the Admiral is in the hills, though the reeve still has the reward.
          It would like to wash your hurts. As a drink it scours the sick and sickens the sound.
      - when: [met whale]
        scene: |
          There are gulls on the church, sixty miles inland, and the well runs over twice a day.

          “I’m a spring,” it says, in a voice with wrecks in it. Then it smells whale on you, and
          drops a fathom. The sea was to be abolished, and there is a reward; it could not have
          taken anything so large into hiding. It nearly asks something. It will wash the hurts of
          anyone who keeps quiet. As a drink it scours the sick and sickens the sound.
      - when: [met admiral]
        scene: |
          There are gulls on the church, sixty miles inland, and the well runs over twice a day.

          “I’m a spring,” it says, in a voice with wrecks in it. It is grey or green, with a
          restless manner, and you remember the Admiral’s reward. It will wash the hurts of anyone
          who keeps quiet. As a drink it scours the sick and sickens the sound.
    last: A single gull follows you to Highbench, trying to look like a pigeon.
    choices:
      - label: Bathe, and swear silence.
        do:
          - tell: >-
              You give your word and let yourself down the rope. The water closes round you and
              tastes your skin.
          - if: [sold-sea]
            then:
              - tell: >-
                  “It was you,” it says. Four thousand fathoms stand up in a shaft one yard wide,
                  and you are beaten on every stone of it.
              - wound: 3
            else:
              - if: [wounds]
                then:
                  - tell: >-
                      It rocks you, miles deep, as it used to rock whole fleets. You come up mended,
                      with your pockets full of salt.
                else:
                  - tell: >-
                      It rocks you, miles deep, as it used to rock whole fleets. It can find nothing
                      to mend, so it fills your pockets with salt.
              - heal: 2
              - gain: salt
              - remember: hid-sea
              - choose:
                  - label: Take hold of the rope.
                    do:
                      - tell: It lets you go a little at a time, as it does a beach.
                  - label: Go down again. Something glittered.
                    do:
                      - tell: >-
                          It is a galleon, with the table laid. You fill your fist, and then look
                          up, and the top of the well is the size of a seed. The sea had forgotten
                          that you need to breathe.
                      - coins: 3
                      - raise: fear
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
          - coins: 3
          - raise: guilt
          - remember: sold-sea
          - if: [hid-sea]
            then:
              - tell: It had thought that you were its friend.
              - forget: hid-sea

  - id: fallen-star
    name: A Star in the Turnips
    seen: >-
      A great star with a red eye stands stuck by one point in a ploughed field, with little stars
      round its foot.
    ambience: wind
    scene: |
      She came down on the first night and has been dying in the turnip field ever since. She is
      about as wide as a cartwheel. Once she could see everything, and it is all still in there, too
      bright to look at.

      This week she has littered. Five of them lie in the furrow, hot as horseshoes, blindly trying
      to rise. The farmer has brought a wet sack. He is not a hard man, but he has a thatched roof,
      and they will keep on climbing things and crying at the sky.
    openings:
      - when: [star]
        scene: |
          The star in your coat begins to struggle a field away.

          She came down on the first night and has been dying in the turnip field ever since. She is
          about as wide as a cartwheel. Once she could see everything, and it is all still in there,
          too bright to look at.

          She has a new litter, five of them, hot as horseshoes and blindly trying to rise. The
          farmer has brought a wet sack. He is not a hard man, but he has a thatched roof. He sees
          your coat glowing, and asks if you could manage two.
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
              It rolls aboard and ticks there, cooling. The farmer wishes that more people came by.
          - gain: star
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
      - label: Pay for a slate roof, so that he can keep them.
        spends: [6 coins]
        do:
          - tell: >-
              He hangs the sack on the fence to dry. That night there are four small lights on his
              ridge, jumping, and he brings you the fifth in a crock.
          - gain: star
          - lower: despair

  - id: left-overs
    name: Left Over
    seen: >-
      A market stall with a striped awning, hung with arms and legs like hams, the largest leg in a
      red stocking.
    ambience: wind
    scene: |
      “Legs! Lovely legs! Who’s short?”

      The dead rose in the dark, in a hurry, and a good deal was left on the grass. The stallholder
      fits while you wait. Under the trestle is a tub of odds, free, in which something is
      scratching something else. She also buys.
    openings:
      - when: [legs-lost or hands-lost or eyes-lost]
        scene: |
          “You’re short, dear. Don’t tell me, I can see from here.”

          The dead rose in the dark, in a hurry, and a good deal was left on the grass. The
          stallholder fits while you wait. Under the trestle is a tub of odds, free, in which
          something is scratching something else. She also buys.
    last: All the way up to Highbench you cannot help pricing the legs of the people in front.
    choices:
      - label: Buy a part.
        spends: [3 coins]
        do:
          - tell: She bites your money, threads a needle, and asks what it is to be.
          - choose:
              - label: A leg.
                needs: [legs-lost]
                do:
                  - tell: >-
                      She finds a carter’s, hardly walked on. It wants to stop at every alehouse,
                      but it reaches the ground.
                  - restore: leg
              - label: A hand.
                needs: [hands-lost]
                do:
                  - tell: >-
                      It was a nun’s, she thinks, or a strangler’s. It feels its way down your
                      sleeve, and finds the place.
                  - restore: hand
              - label: An eye, for twopence more.
                needs: [eyes-lost]
                spends: [2 coins]
                do:
                  - tell: It is brown, and was a shepherd’s. It keeps counting things.
                  - restore: eye
              - label: Patches.
                do:
                  - tell: >-
                      She goes over you like an old sheet, and darns whatever lets the light
                      through. One piece has part of an anchor on it.
                  - heal: 2
      - label: Rummage in the free tub.
        do:
          - tell: >-
              You need not rummage. It all climbs up and goes over you, looking for a vacancy, and
              what finds none drops off again. The itch stays.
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
    ambience: wind
    scene: |
      Everyone who ever died is waiting to be judged, in order of name, and your road goes through
      the Margarets. They have elbows like billhooks, and give way only to the armed or the properly
      dead.

      One old woman needs her place minded. Behind her is a living man who stopped to wait for a
      gap. He was very low when he came, and finds it restful. He has started answering to Margaret.
    openings:
      - when: [2 despair]
        scene: |
          Everyone who ever died is waiting to be judged, in order of name, and your road goes
          through the Margarets. They have elbows like billhooks, and give way only to the armed or
          the properly dead.

          One old woman needs her place minded. Behind her is a living man who stopped to wait for a
          gap, and has started answering to Margaret. He has just the look that you saw this morning
          in a puddle. He moves up, to leave a space your size, and it seems a long time since
          anything was so inviting.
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
                id: moved-up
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
              - tell: Grandmother says “Excuse me,” and forty centuries step back.
            else:
              - tell: >-
                  At the word juror they part like barley. All the way across, they whisper their
                  surnames.
      - label: Buy a place further up.
        spends: [5 coins]
        do:
          - tell: >-
              A Zachary deals in them. You are passed overhead from hand to hand, as far as the
              Edmunds, and set down with your coat brushed.
          - skip: 2

  - id: wolf-and-lamb
    name: The Peaceable Kingdom
    seen: >-
      Under a flowering tree a gaunt wolf with a red tongue lies curled round a plump lamb, both
      gazing out.
    ambience: woods
    scene: |
      The wolf lay down with the lamb, as he was told, and he has not got up. You can count his
      spine from the road. She sleeps with her throat across his paws, and he holds his head to one
      side so that he will not drip on her.

      “I have been good,” he whispers. “Will you tell them?” Nothing was said about pilgrims. There
      is an iron hat under his ribs that he does not want to talk about. He would so like to be
      touched. The hat’s owner touched him, bleeding, with a cheese in his pocket, and there is a
      glove left.
    openings:
      - when: [3 wounds]
        scene: |
          The wolf lay down with the lamb, as he was told, and he has not got up. You can count his
          spine from the road. She sleeps with her throat across his paws, and he holds his head to
          one side so that he will not drip on her.

          “I have been good,” he whispers. “Will you tell them?” Then the wind goes round, and
          brings him your wounds, and his whole skin moves. There is an iron hat under his ribs,
          with a bandage in it. He would so like to be touched. “Not today,” he says. “Please. Not
          as you are.”
    last: >-
      Two things go up to Highbench with you: the question, and what you are to say if they ask
      about the wolf.
    choices:
      - label: Stroke him.
        do:
          - if: [3 wounds or cheese]
            then:
              - tell: >-
                  He shuts his eyes and leans into your arm, and then he smells what you have about you.
                  “Oh, no,” he says.
              - doom: He wept the whole time, and was careful not to wake the lamb.
                id: wolf-wept
            else:
              - tell: >-
                  He sighs, and you feel what it is to keep faith so long on nothing, and that it
                  can be done. Then he turns his head, and your hand is lying along his teeth.
                  “That’s enough now,” he says thickly.
              - choose:
                  - label: Snatch your hand away.
                    do:
                      - tell: >-
                          It is the snatching that does it. He only catches the sleeve, and some of
                          what is in it, and he puts that down again and looks at it.
                      - wound: 1
                  - label: Trust him, and leave it there.
                    do:
                      - tell: >-
                          He holds out for as long as it takes to say a paternoster, and you will
                          never doubt again that things can be borne. Then he has it off at the
                          wrist. He did not know that he was going to.
                      - maim: hand
                      - lower: despair
                      - lower: fear
      - label: Feed him.
        spends: [provisions]
        do:
          - tell: >-
              It is not what a wolf would choose. He takes it from you with just his lips, and makes
              it last. Afterwards he shows you where the other pilgrim’s purse is, and you feel
              cleaner than you have for miles.
          - lower: guilt
          - coins: 2
      - label: Tell him that it has been called off.
        do:
          - if: [cockerel]
            then:
              - tell: The cockerel crows. The wolf has heard him, and decides that he has not.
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
                      He sees the sickle at your belt and looks at it with such longing that it
                      stops seeming a dreadful thing.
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
    ambience: wind
    scene: |
      “Have they been? A lot of them, with a noise like chariots?”

      He overslept, and still has five months of torment to deliver. He could put it all in one leg,
      which would not be a leg afterwards. He could spread it. Or do you know of some out-of-the-way
      place that has been missed?

      He has had no breakfast. There is a pedlar’s hat in the road, and a rind.
    openings:
      - when: [legs-lost, cheese or honey]
        scene: |
          “Have they been? A lot of them, with a noise like chariots?”

          He overslept, and still has five months of torment to deliver. He could put it all in one
          leg, though he sees that it is your last. He could spread it, working round by way of your
          pack. Or do you know of some out-of-the-way place that has been missed?

          He has had no breakfast, and his feelers keep drifting over your shoulder. There is a
          pedlar’s hat in the road, and a rind.
      - when: [legs-lost]
        scene: |
          “Have they been? A lot of them, with a noise like chariots?”

          He overslept, and still has five months of torment to deliver. He could put it all in one
          leg, though he sees that it is your last, and does not like to press you. He could spread
          it. Or do you know of some out-of-the-way place that has been missed?

          He has had no breakfast. There is a pedlar’s hat in the road, and a rind.
      - when: [cheese or honey]
        scene: |
          “Have they been? A lot of them, with a noise like chariots?”

          He overslept, and still has five months of torment to deliver. He could put it all in one
          leg, which would not be a leg afterwards. He could spread it, working round by way of your
          pack. Or do you know of some out-of-the-way place that has been missed?

          He has had no breakfast, and his feelers keep drifting over your shoulder. There is a
          pedlar’s hat in the road, and a rind.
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
          - if: [cheese or honey]
            then:
              - tell: >-
                  He has got as far as your pack when he smells what is in it. He does try. He says
                  afterwards that he could not tell where it left off.
              - doom: You were eaten on the way to your own dinner.
                id: eaten-through
            else:
              - tell: >-
                  He does your gums, your eyelids and between your toes, consulting a list. It comes to
                  about a fortnight. He will round it up.
              - wound: 1
                inward: true
      - label: Direct him to your own parish.
        do:
          - tell: >-
              You tell him about the short cut by the mill, and he tips you. He opens his wings. It
              will be about the hour when they let the children out.
          - coins: 2
          - choose:
              - label: Let him go.
                do:
                  - tell: >-
                      The whirring dies away towards home. You gave very clear directions.
                  - remember: sent-locust
                  - raise: guilt
              - label: Catch hold of his tail.
                do:
                  - tell: >-
                      There is only one place to hold it by. He has let go a good two months before
                      he notices, and then there is not enough left to be worth the journey.
                  - wound: 2
                    inward: true
      - label: Offer him something that will not feel it.
        needs: [coffin-lid or kettle-hat]
        do:
          - tell: >-
              He stings your armour until he is empty, and asks if that was unbearable. You say that
              it was.
          - if: [cockerel]
            then:
              - tell: The cockerel crows, and you say that he feels it too.
          - tell: >-
              He pays you for the testimonial, and you never think quite so much of plagues again.
          - coins: 2
          - lower: fear

  - id: somebodys-grandmother
    name: Out Without a Hat
    seen: A skeleton in a shawl and red mittens bursts from a snowdrift with both arms raised.
    ambience: wind
    scene: |
      She has you by the ears before you can run. “Wilkin,” she says. “Out without a hat.”

      She went to look for him one night when it came on to snow. That was two hundred years ago, by
      the cut of the shawl, and on Doomsday she got up and went on looking. She has brought a spade
      for the drifts, a coffin lid to pull him home on, and her savings in case he has got into
      trouble. There are a great many relations to show him to. She feels your face all over with
      her mittens. “You’ve got so thin,” she says.
    openings:
      - when: [grandmother]
        scene: |
          Something comes up out of the snowdrift and has you by the ears. “Wilkin,” it says.

          “I beg your pardon,” says Grandmother.

          This one went to look for her boy two hundred years ago, when it came on to snow. She has
          a spade for the drifts, a coffin lid to pull him home on, and her savings in case he has
          got into trouble. They look at each other’s shawls. It was a very common name.
      - when: [lost-grandmother]
        scene: |
          She has you by the ears before you can run. “Wilkin,” she says, and you have begun to
          explain about last time before you see that it is a different shawl. It was a very common
          name.

          This one too went to look for him when it came on to snow, two hundred years ago. She has
          brought a spade for the drifts, a coffin lid to pull him home on, and her savings in case
          he has got into trouble. There are a great many relations to show him to. “You’ve got so
          thin,” she says.
      - when: [kettle-hat]
        scene: |
          She has you by the ears before you can run. “Wilkin,” she says. “Call that a hat? That’s a
          pot.”

          She went to look for him one night when it came on to snow. That was two hundred years
          ago, by the cut of the shawl, and on Doomsday she got up and went on looking. She has
          brought a spade for the drifts, a coffin lid to pull him home on, and her savings in case
          he has got into trouble. There are a great many relations to show him to. She feels your
          face all over with her mittens. “You’ve got so thin,” she says.
    last: >-
      It snows again below Highbench, and you catch yourself looking along the ditches for a small
      boy.
    choices:
      - label: Be Wilkin, and go round the relations.
        do:
          - if: [grandmother]
            then:
              - tell: >-
                  They compare Wilkins until dawn, and yours has the better claim, by a mole. The
                  other is very good about it. She gives you the lid, and asks which way the drifts
                  are deepest.
              - gain: coffin-lid
            else:
              - tell: >-
                  There are thirty of them, in five parishes, and every one can see that you are
                  not. Each in turn looks at her, and then says how well you are looking.
              - detour: 2
                fresh: true
              - gain: grandmother
      - label: Be Wilkin as far as her savings.
        do:
          - if: [kettle-hat]
            then:
              - tell: >-
                  You take the money and the lid, and tell her to wait there while you fetch a
                  proper hat. She says that she will not stir.
            else:
              - tell: >-
                  You take the money and the lid, and tell her to wait there while you fetch your
                  hat. She says that she will not stir.
          - if: [grandmother]
            then:
              - tell: Your own grandmother does not call you anything for a mile.
          - remember: left-her-waiting
          - coins: 2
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
              you so much good in years.
          - heal: 2
          - if: [grandmother]
            then:
              - tell: Your own grandmother lets her do the last spoonful, and looks at the view.
            else:
              - tell: When you get up she has hold of your sleeve.
              - gain: grandmother

  - id: soul-scales
    name: Fair Weight
    seen: >-
      A great pair of scales under arches, with a red cheese in the low pan and a tiny naked soul in
      the high one.
    ambience: crypt
    scene: |
      Saint Michael was not using his scales, so the dairywife has them. Whatever is on your
      conscience she will scrape off and pay for in cheese; it makes an excellent rind.

      There is a hole in the flagstones, the shape of a gentleman. He was twice cursed, and did not
      mention it. Her hand stays near the cheese wire.
    openings:
      - when: [2 curses]
        scene: |
          Saint Michael was not using his scales, so the dairywife has them. Whatever is on your
          conscience she will scrape off and pay for in cheese; it makes an excellent rind.

          The boards creak as you come in, and the beam begins to dip before you are near it. She
          looks at you, and at a hole in the flagstones, the shape of a gentleman, with a draught
          coming up it. “One curse I can manage,” she says. Her hand stays near the cheese wire.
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
                id: weighed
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
                  With the feather up your shirt you weigh less than a christened baby. Nothing can
                  stand against anyone so light, and she enters it so, and gives you a cheese.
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
        spends: [2 coins]
        do:
          - tell: >-
              She cuts you a mild one, from a curate. The rind tastes faintly of a neighbour’s wife.
          - gain: cheese
      - label: Pay her to cut deeper.
        needs: [curses]
        spends: [6 coins]
        do:
          - tell: >-
              She goes in with the wire, well below the rind, and draws out something blue and
              veined that you had taken for your character.
          - lift: any

  - id: wormwood-ale
    name: The Wormwood Arms
    seen: >-
      A fist holds a huge tankard marked with a skull, and a red comet plunges into the froth, where
      small faces float.
    ambience: room
    scene: |
      A star called Wormwood fell in the brook, and it has been the making of the alewife. Each pot
      takes away one memory. She keeps them in crocks, and on slow nights has a spoonful of
      somebody’s wedding.

      It is twopence a pot, or there is the slate, which is hot to the touch. The brew could do with
      another star.
    openings:
      - when: [ale]
        scene: |
          “The usual?” says the alewife. You have never been here in your life. She looks at the jug
          in your pack, which is one of hers.

          A star called Wormwood fell in her brook, and each pot takes away one memory. She keeps
          them in crocks, for slow nights. It is twopence a pot, or there is the slate, which is hot
          to the touch. The brew could do with another star.
    last: >-
      On the hill to Highbench you say your question over and over, to be sure that it is still
      there.
    choices:
      - label: Pay for a pot and a jug.
        spends: [2 coins]
        do:
          - tell: >-
              You think of the worst thing, and swallow. She corks it quickly, with a look of pity,
              and you wonder what is the matter with her.
          - lower: any
          - gain: ale
      - label: Drink on the slate.
        do:
          - tell: You drink until nothing hurts, and take a jug for the road.
          - lower: any
          - heal: 1
          - gain: ale
          - if: [owed]
            then:
              - tell: >-
                  Your name is on the slate already. It comes up a second time, underneath, and the
                  two sink together.
              - curse: owed
            else:
              - tell: Your name comes up on the slate by itself, and sinks through it, downward.
              - curse: owed
      - label: Sit by the fire, and stay sober.
        do:
          - tell: >-
              An old man asks if you are his child. He asks so nicely that you stay the night, and
              in the morning he asks again.
          - detour: 1
            fresh: true
          - choose:
              - label: Say yes again, and slip away.
                do:
                  - if: [cockerel]
                    then:
                      - tell: >-
                          The cockerel crows, but it is morning, and nobody thinks anything of it.
                  - tell: >-
                      He waves until you are out of sight, and then goes on waving, and wonders why.
              - label: Find his crock, and give him a spoonful.
                do:
                  - tell: >-
                      It was a girl, and it was the millrace. He knows now, and he knows that you
                      are not her. He thanks you, and gives you his jug; he does not mean to lose
                      her twice.
                  - gain: ale
                  - raise: despair
      - label: Drop your star in the vat.
        spends: [star]
        do:
          - tell: >-
              It paddles round twice and goes to sleep on the bottom, glowing. She pays like a
              bishop, and the first draught tastes of June.
          - coins: 4
          - gain: ale
          - heal: 1

remarks:
  - who: grandmother
    card: held-breath
    text: “He’ll stick like that,” says Grandmother. “One feather, Wilkin, if you must. Not two.”
  - who: cockerel
    card: held-breath
    text: The cockerel looks at the trumpet as one tradesman looks at another’s tools.
  - who: goat
    card: right-hand
    text: >-
      “I was at school with some of them,” says the goat. “I am sure that they would give you a fair
      price. I only mention it.”
  - who: cockerel
    card: three-husbands
    text: Sib says that all three went very naturally. The cockerel crows three times.
  - who: grandmother
    card: war-at-grass
    text: Grandmother says that he had both her brothers, and that his henhouse is a disgrace.
  - who: grandmother
    card: sextons-inn
    when: [no written-dead]
    text: >-
      Grandmother runs a finger round the clay one. “You’ll get a cough,” she says. “I had two
      hundred years of it.”
  - who: imp
    card: hellmouth
    text: >-
      The imp gets down inside your coat. His mother is the one with the placard, and he told her
      that he had a place with a bishop.
  - who: cockerel
    card: sea-in-hiding
    text: The cockerel crows down the well. “A large spring,” it says. He crows again.
  - who: imp
    card: fallen-star
    text: “Father came down the same way,” says the imp. “He doesn’t talk about it.”
  - who: grandmother
    card: left-overs
    text: Grandmother turns over a few shins, and asks if they are today’s.
  - who: goat
    card: left-overs
    text: The goat asks you, in a low voice, whether you are sure that it is all people.
  - who: cockerel
    card: the-queue
    text: >-
      Somebody says that it cannot be long now. The cockerel crows, and a groan goes back for miles.
  - who: goat
    card: wolf-and-lamb
    text: “If we are going by,” says the goat, “I will take the inside. I am mostly string.”
  - who: cockerel
    card: wolf-and-lamb
    text: You wait for the cockerel. But the wolf has been good.
  - who: imp
    card: late-locust
    text: The imp asks him how one gets into plagues, and whether it is all who you know.
  - who: cockerel
    card: somebodys-grandmother
    text: The cockerel waits to hear who you will say you are. You tuck his head under your arm.
  - who: imp
    card: soul-scales
    text: >-
      The imp has been studying the other pan. He thinks that he could hang from it, and that this
      would be cheating, and his eyes shine.
  - who: grandmother
    card: wormwood-ale
    text: >-
      Grandmother will wait outside. She has only the one thing left to remember, and she is not
      having it spilt.

deeds:
  - id: ruled-for-husbands
    name: You ruled for Sib’s husbands
    hidden: true
