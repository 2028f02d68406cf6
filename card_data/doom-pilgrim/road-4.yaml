cards:
  - id: judges-soup
    name: The First Course
    meets: [cook]
    seen: >-
      A ladder leans against a steaming tureen as big as a house, with a red ladle hanging beside
      it.
    ambience: fire
    scene: |
      The court will sit again after dinner, and dinner begins with soup. This is the soup. It is
      scalding.

      “It’s very nearly right,” the cook calls down. It was very nearly right last year. If anyone
      were to drink some, she would have to top it up and simmer it all over again; whereas if some
      busybody took a bowl on ahead, there would be no stopping things. Her four children are
      playing shops at the foot of the ladder. She looks at them, and tastes it, and says that it
      wants a little longer.
    openings:
      - when: [sped-dinner after delayed-dinner]
        scene: |
          The court will sit again after dinner, and dinner begins with soup. This is the soup. It
          is scalding.

          “Somebody has been hurrying things,” the cook calls down. She has had two footmen here
          since breakfast. If anyone were to drink some, she would have to top it up and simmer it
          all over again; if a bowl went on ahead, that would be that. Her four children are playing
          shops at the foot of the ladder. She has put them in their good clothes.
    last: >-
      A smell of leeks follows you up to Highbench, where the ushers lift their heads and look
      afraid.
    choices:
      - label: Sup, and stay for a second helping.
        do:
          - tell: >-
              There is a whole autumn in it, and you feel it go to the places that need it. She
              keeps you until morning, filling your bowl, and then looks at the level and says
              happily that this has put her back months.
          - heal: 2
          - detour: 1
            fresh: true
          - remember: delayed-dinner
      - label: Carry a bowl on ahead, for the tip.
        do:
          - tell: >-
              A footman buys it from you at the crossroads, with some of your skin floating in it.
              Behind you the cook has come down the ladder, and is calling the children in.
          - wound: 1
            inward: true
          - coins: 3
          - remember: sped-dinner
      - label: Tip in your salt.
        spends: [salt]
        do:
          - tell: >-
              “Ruined,” she says, and kisses you. It will all have to be begun again. She poultices
              you with the barley, and slips you a pot that was meant for the pudding.
          - gain: honey
          - heal: 1
          - remember: delayed-dinner
      - label: Buy mud pies at the children’s shop.
        spends: [3 coins]
        do:
          - tell: >-
              They are a penny each, and the smallest gives you a snail in change. The cook says
              nothing, but lets down a can on a string, with the thick from the bottom.
          - heal: 2

  - id: fatted-calf
    name: The Fatted Calf
    seen: >-
      A calf as round as a barrel, in a red garland, fills a barn door. A boot hangs from its mouth.
    ambience: room
    scene: |
      Orders were to fatten it for the Judge’s second course, and no order has come to stop. There
      used to be three cowmen. A drover’s fee is nailed up, unclaimed.

      The calf knows what it is for. The boot in its mouth is a footman’s, who came to ask how soon
      it would be ready. From deep inside it a man’s voice says, “Coom up, then. Good girl.”
    openings:
      - when: [sped-dinner]
        scene: |
          Orders were to fatten it for the Judge’s second course, and no order has come to stop.
          There used to be three cowmen. A drover’s fee is nailed up, unclaimed.

          The calf knows what it is for. It smells the Judge’s kitchen on you from across the yard,
          and stops chewing, and lets fall the boot of the last person who tried to hurry things.
          From deep inside it a man’s voice says, “Shove up, lads.”
    last: >-
      Two scullions are rolling a dish across the yard at Highbench, and it takes some time to go
      by.
    choices:
      - label: Drive it to table.
        do:
          - if: [sped-dinner]
            then:
              - tell: >-
                  It snuffs the kitchen on your clothes, and lows, and takes your whole arm in its
                  warm mouth. You had not known that anything could pull like that. The cowmen move
                  up.
              - doom: You came to table after all, as the stuffing.
                id: the-stuffing
            else:
              - tell: >-
                  You get it as far as the next barn, and earn the fee. On the way it leans on you,
                  out of affection, and you hear something crack.
              - wound: 1
              - coins: 2
              - tell: It yawns. A long way down, a cowman is holding up his arms.
              - choose:
                  - label: Go in after him.
                    do:
                      - tell: >-
                          You get him by the collar, and the calf closes its mouth to think. He
                          comes out white as tripe, looks at the sky, and says that it is smaller
                          than he remembered. You have got somebody out of something.
                      - wound: 1
                      - lower: despair
                  - label: Take your fee and go.
                    do:
                      - tell: “That’s all right,” he calls. “I expect you’re busy.”
      - label: Take down the wall and let it out.
        do:
          - tell: >-
              That is two days’ work. It rolls away over the water meadows, kicking up its tiny
              heels, and the second course will now have to be caught.
          - detour: 2
            fresh: true
          - remember: delayed-dinner
      - label: Carve.
        needs: [fire-sword]
        do:
          - tell: >-
              The slice comes away ready roasted, and there is so much calf that the news never
              reaches the front. You dine like a prodigal, and spit out a button.
          - heal: 2

  - id: lost-spoon
    name: The Spoon
    seen: >-
      A man in a red cap rows a giant spoon over dark water, with two passengers and a line of
      washing.
    ambience: river
    scene: |
      The Judge’s table is laid, all but one spoon, and nothing can be served until it turns up. A
      steward has been dragging the river for it, with a reward under his arm that lights up the
      reeds.

      It is moored behind the willows. A man and his wife have lived in the bowl since their village
      went under, with her mother. They have put up a shelf. “It’s a boat,” says the man, and their
      cockerel crows. “We’ve always had it.” The cockerel crows. On the far bank, the light has
      stopped moving.
    openings:
      - when: [delayed-dinner after sped-dinner]
        scene: |
          “You’re the one who’s been holding up the dinner,” whispers a man in the willows. “Thank
          God.”

          Nothing can be served until the Judge’s spoon turns up, and he has been living in the bowl
          since his village went under, with his wife and her mother. They have put up a shelf.
          “It’s a boat,” he says, and their cockerel crows. On the far bank a steward is dragging
          the river, with a reward under his arm that lights up the reeds. The light has stopped
          moving.
    last: >-
      Through a window at Highbench you can see a white cloth a furlong long, and a footman
      counting.
    choices:
      - label: Call the steward over.
        do:
          - tell: >-
              He tips them out, gives it a rub with his cuff, and hands you the reward, which is a
              halo. It shows you the three of them very clearly, standing in the river, holding the
              shelf.
          - gain: halo
          - raise: guilt
          - remember: sped-dinner
      - label: Help to hide it, at your own expense.
        spends: [2 coins]
        do:
          - tell: Your money goes on tar, and by dusk it might be any old boat.
          - if: [cockerel]
            then:
              - tell: >-
                  They beg you to take their bird, but yours will not hear of it. The old mother
                  dresses your hurts, or where you are likely to get some, with what is left in the
                  bucket.
              - heal: 1
            else:
              - tell: They beg you to take the bird. They say that they will miss him, and he crows.
              - gain: cockerel
          - remember: delayed-dinner
      - label: Go round by the bridge, and see nothing.
        do:
          - tell: >-
              It is a long way to the bridge. You take care not to notice whether the light has
              moved.
          - detour: 1
            fresh: true

  - id: the-taster
    name: The Taster
    seen: >-
      A weeping face with the mouth stretched wide, and on the tongue one red berry marked with a
      skull.
    ambience: woods
    scene: |
      The Judge’s taster has come to the grapes of wrath, and has tried one. He used to keep doves,
      he says, and he went home that night and saw what was the matter with them.

      He will pay a deputy. The first only had his heart turned. The second came with both a cough
      and the flux, and is still on the ceiling. If you refuse he must search your pack. He keeps
      his mouth open, so as not to grind his teeth.
    openings:
      - when: [delayed-dinner]
        scene: |
          The Judge’s taster has come to the grapes of wrath, and has tried one. He used to keep
          doves, he says, and he went home that night and saw what was the matter with them.

          “Somebody has been holding up this dinner,” he says, and looks at you, and snips the air
          with the grape scissors. He might overlook it in a deputy. The first only had his heart
          turned. The second came with both a cough and the flux, and is still on the ceiling.
    last: Vines line the last mile to Highbench, and every grape on them is clenched.
    choices:
      - label: Taste it for him.
        do:
          - if: [2 diseases]
            then:
              - tell: >-
                  It bursts, and your ailments, which had been rubbing along together, each find out
                  what the other has been doing. You are the ground that they fight on.
              - doom: You were sent back to the kitchen with a note that the grapes were ready.
                id: grapes-were-ready
            else:
              - if: [hard-heart]
                then:
                  - tell: >-
                      It goes down to your heart, and rolls about on it, and can find no way in. He
                      pays you, with something like respect.
                  - coins: 2
                else:
                  - tell: >-
                      It is sharp, and then everything is beautifully clear: they all deserve it,
                      every one, even the little ones. You count your fee twice.
                  - curse: hard-heart
                  - coins: 3
      - label: Refuse.
        do:
          - if: [delayed-dinner]
            then:
              - tell: >-
                  “I know you,” he says. “You’re why it’s late.” He does it with the grape scissors,
                  without raising his voice.
              - wound: 2
            else:
              - if: [provisions]
                then:
                  - tell: >-
                      He goes through your pack for anything eatable, and whatever he finds he
                      tastes until it is gone. Then he tells you what is wrong with your face.
                else:
                  - tell: >-
                      He goes through your pack for anything eatable, and there is nothing, and he
                      bites the strap. Then he tells you what is wrong with your face.
              - lose: provisions
      - label: Dip it in honey.
        spends: [honey]
        do:
          - tell: >-
              It goes down as no more than disappointment. He passes the dish as fit, pays you, and
              asks if you know of anyone with a pair of doves to sell.
          - coins: 3
          - remember: sped-dinner
      - label: Pay a boy to taste it.
        spends: [3 coins]
        do:
          - tell: >-
              The boy says that it is quite nice, and goes off to have a word with his little
              sister. The taster passes the dish as fit, and is so nearly pleased that he lets you
              have the cheese course.
          - gain: cheese
          - remember: sped-dinner

  - id: seven-years-gone
    name: Overdue
    meets: [unborn]
    seen: >-
      A hugely pregnant woman stands in profile, with a wide-awake child curled in the red round of
      her belly.
    ambience: room
    scene: |
      She was due on the Wednesday. The child heard the trumpets, and stopped where it was, and no
      child has been born anywhere since.

      It has its second teeth now. She has taught it its prayers and the names of the colours, and
      has knitted for each size it would have been. She does not complain, except that she would
      like to see its face. Whenever a traveller calls, it has the same question.

      You lay your ear against her. There is a sound like a mill a long way off, and then a small,
      hoarse, reasonable voice. “Is it worth it?” it says. “Mother says so, but she would.”
    openings:
      - when: [met unborn]
        scene: |
          One of the stork’s bundles got further than the rest. Its mother was due on the Wednesday,
          but it heard the trumpets.

          It has its second teeth now. She has taught it its prayers and the names of the colours,
          and has knitted for each size it would have been. She does not complain, except that she
          would like to see its face. Whenever a traveller calls, it has the same question.

          You lay your ear against her. “You’ve been to the chimney,” says a small, hoarse,
          reasonable voice. “They’re all waiting to see what I do. Is it worth it? Mother says so,
          but she would.”
    last: You set out with one question, and now there are two.
    choices:
      - label: Say that it is.
        do:
          - if: [despair]
            then:
              - tell: >-
                  You speak warmly of apples, and do not believe a word. “All right,” it says. “If
                  you promise.”
              - if: [cockerel]
                then:
                  - tell: >-
                      You are holding the cockerel’s beak shut. You can feel it going on inside him.
              - raise: guilt
            else:
              - tell: >-
                  You tell it about getting warm after being cold, and find that you mean it.
                  Something turns over, slowly, head downward. The woman gropes behind her and gives
                  you the honey that she was saving for the christening.
              - gain: honey
          - remember: coaxed-child
      - label: Tell it everything that you have seen.
        do:
          - tell: >-
              “Thank you,” it says, “I thought so.” You had put in your own part too, and are the
              lighter for it. She has already begun unpicking a sleeve, to make it longer, and there
              is not going to be enough.
          - lower: guilt
          - remember: warned-child
          - choose:
              - label: Leave her money for wool.
                spends: [2 coins]
                do:
                  - tell: She asks the child which colour, and it chooses red, for the sound.
              - label: Give her the lining of your coat.
                do:
                  - tell: It makes a sleeve and a half. The wind finds the place that same night.
                  - wound: 1
                    inward: true
              - label: Let yourself out.
                do:
                  - tell: You can hear the needles from the gate, going on with nothing on them.
                  - raise: despair

  - id: stork-loft
    name: Undelivered
    meets: [unborn]
    seen: A stork with a red beak stands on a chimney, hung all over with bundles.
    ambience: wind
    scene: |
      They keep being sent, and no house will take them in. They do not grow, or cry. They turn in
      the wind, each with a label, and you know some of the names.

      The stork’s beak is a yard long and she has stopped giving warnings. In the dusk of the loft
      she goes for anything that glimmers; one bundle has boots, and a lantern. She goes along the
      row
      all day, turning them, like eggs.
    openings:
      - when: [warned-child]
        scene: |
          They keep being sent, and no house will take them in. They do not grow, or cry. They turn
          in the wind, each with a label, and you know some of the names.

          “Not worth it,” one murmurs, and the next takes it up. It is what you told the child who
          was overdue, in your own words. The stork’s beak is a yard long. She does not know yet who
          began it, but they would know your step, and she is listening. In that dusk she goes for
          anything that glimmers.
      - when: [met unborn]
        scene: |
          They keep being sent, and no house will take them in. They do not grow, or cry. They turn
          in the wind, each with a label, and you know some of the names.

          Word has come from the child who was overdue that somebody spoke well of the place, and
          one bundle has put out a foot to try the air. The stork has not been told. Her beak is a
          yard long, and she has stopped giving warnings. In the dusk of the loft she goes for
          anything that glimmers; one bundle has boots, and a lantern.
    last: By the last milestone you are carrying your pack in front, with a hand behind its head.
    choices:
      - label: Take one down, to deliver.
        do:
          - tell: >-
              She has struck before she understands. You leave it at the house on the label and wait
              behind the hedge. Towards dark the door opens, about the width of a face, and then
              wider.
          - wound: 1
          - lower: despair
          - remember: coaxed-child
      - label: Steal past underneath.
        do:
          - if: [halo or star or fire-sword]
            then:
              - tell: >-
                  You had forgotten that you shine. She sees something small and warm going by
                  without a label, and she has it wrapped and hung before it can explain.
              - doom: You are turned twice a day, and no house will take you in.
                id: hung-with-the-rest
            else:
              - if: [warned-child]
                then:
                  - tell: >-
                      One of the bundles knows your step, and says drowsily, “That’s who told us.” She
                      takes the eye as she would a frog.
                  - maim: eye
                else:
                  - tell: >-
                      You go on your belly, an inch at a time, and it takes until the next day. Small
                      cold heels brush along your back.
                  - detour: 1
                    fresh: true
      - label: Let Grandmother see to it.
        needs: [grandmother]
        do:
          - tell: >-
              Grandmother tucks in a foot, tells the stork to put her head under her wing this
              minute, and goes along the rows, humming.
          - if: [cockerel]
            then:
              - tell: You had not known that you remembered the tune.
              - lower: fear
            else:
              - tell: One bundle turns out to be a cockerel, wrongly addressed.
              - gain: cockerel

  - id: idle-midwife
    name: The Midwife
    seen: An old woman in spectacles and a frilled cap cradles a bearded man in red swaddling.
    ambience: room
    scene: |
      There being no babies, she does grown people. She made the thing herself, from a dozen cows’
      stomachs and a horse collar, and every few minutes it tightens.

      Head first is best, and is threepence. Feet first is free, and sets the legs right, but things
      get left behind. She is too short-sighted to check you for iron hats. The last one in a hat is
      that lump, there.
    openings:
      - when: [coaxed-child]
        scene: |
          The midwife has had a feeling in her thumbs since the day that you spoke up for being
          born. Meanwhile she does grown people, in a thing made from a dozen cows’ stomachs and a
          horse collar. Every few minutes it tightens.

          Head first is best, and is threepence. Feet first is free, and sets the legs right, but
          things get left behind. She is too short-sighted to check you for iron hats. The last one
          in a hat is that lump, there.
    last: Creased and blinking, you come out at the top of the road, and everything seems very loud.
    choices:
      - label: Go head first.
        spends: [3 coins]
        do:
          - if: [kettle-hat]
            then:
              - tell: >-
                  The brim goes through the collar, and turns, and will not go on or back. It is
                  warm and dark, and it tightens. A long way off, someone is telling you that you
                  are doing very well.
              - doom: You were expected daily for some years.
                id: expected-daily
            else:
              - tell: >-
                  It takes from noon to cockcrow, and she holds you up by the heel and slaps you.
                  You are pink and new all over, and she says that you have your father’s look of
                  having been overcharged.
              - heal: 2
              - cure: any
      - label: Go feet first.
        do:
          - if: [weapons or armour or relics or provisions or companions]
            then:
              - tell: >-
                  She reaches in, feels about for two ankles, and pulls until she has them. Whatever
                  went in with you may still be in there; she says that it generally comes away by
                  itself.
            else:
              - tell: >-
                  She reaches in, feels about for two ankles, and pulls until she has them. She has
                  never had one bring so little into the world.
          - restore: leg
          - lose: any
            robbery: true
      - label: Tell her that a real one may be coming.
        needs: [coaxed-child]
        do:
          - tell: >-
              She sits down on the flour bin. Then she gets out the good linen, which has been seven
              years in lavender, and practises on you until she has run out of you.
          - heal: 3

  - id: other-pilgrim
    name: The Man from Over Stubble
    meets: [odo]
    seen: A pilgrim in red boots, crusted with badges, strides along with his nose in the air.
    ambience: woods
    scene: |
      Over Stubble has a taller spire than your parish, and it too has sent someone. Odo did not
      draw a straw; he was begged. He has the question in Latin.

      At the fork he bets you twopence that he will be there first, and goes behind a bush, still
      talking. The signpost is loose.
    openings:
      - when: [sank-odo]
        scene: |
          Odo is at the fork, scraping bog out of his badges. There is the print of your heel on his
          hat.

          “After you,” he says. He stays where he can see your feet. When at last he must go behind
          a bush, he takes his purse with him, and calls out that he has noted which way the
          signpost is pointing. It is loose.
      - when: [helped-odo]
        scene: |
          “There you are,” says Odo, who has been waiting at the fork since yesterday, by chance. He
          has new boots, and has got the question into Latin. He does not refer to last time, but he
          has cut the bread for two.

          He bets you twopence that he will be there first, and goes behind a bush, still talking.
          The signpost is loose.
      - when: [met odo]
        scene: |
          It is Odo again, in new boots, and facing the right way. He has no recollection of your
          last meeting, and asks you not to have any either. He has got the question into Latin.

          At the fork he bets you twopence that he will be there first, and goes behind a bush,
          still talking. The signpost is loose.
      - when: [walked odos-shrine]
        scene: |
          So this is the rest of the Blessed Odo, in a new pair. Over Stubble has a taller spire
          than your parish, and he did not draw a straw; he was begged. He has the question in
          Latin.

          At the fork he bets you twopence that he will be there first, and goes behind a bush,
          still talking. The signpost is loose.
    last: >-
      There is a fresh print of an excellent boot in the mud below Highbench, and you tread on it.
    choices:
      - label: Share his road and his supper.
        do:
          - if: [sank-odo]
            then:
              - tell: >-
                  He makes you walk in front, by a much longer way, and sleeps sitting up. On the
                  second night you say that you are sorry. He says that you put your weight on the
                  wrong foot; but he moves a little, so that you get some of the fire.
              - lower: guilt
              - detour: 2
                fresh: true
              - remember: helped-odo
            else:
              - tell: >-
                  He knows a better way, which is much longer, and corrects your breathing. At night
                  he passes you his honey and asks, with his back turned, whether you ever think
                  that they only wanted him out of the village.
              - gain: honey
              - detour: 2
                fresh: true
              - remember: helped-odo
      - label: Turn the signpost.
        do:
          - if: [sank-odo]
            then:
              - tell: >-
                  He has been watching through the bush. He takes the other road, and gives you his
                  staff across the shins in passing, as the book recommends.
              - wound: 1
              - remember: tricked-odo
            else:
              - tell: >-
                  He strides off towards the marshes, remarking that he would have known it without
                  the sign. He has left the stakes with you, as he can tell an honest face.
              - coins: 2
              - remember: tricked-odo
      - label: Buy a look at his map.
        spends: [4 coins]
        do:
          - tell: >-
              He holds it for you, with his thumb over the best part. Even so it saves you a valley.
          - skip: 1

  - id: odo-in-the-bog
    name: A Hat on the Moss
    meets: [odo]
    seen: >-
      A broad hat with a red band lies on a bog, and one finger is raised out of the mud beside it.
    ambience: marsh
    scene: |
      “Not like that,” says the hat.

      Under it is Odo, the pilgrim from the next parish, who has read a book on bogs. He is exactly
      one stride out, and in your way. There is a causeway, a long way round, and a turf-cutter with
      a rope for hire.
    openings:
      - when: [tricked-odo]
        scene: |
          “I followed the signpost,” says the hat.

          Under it is Odo, who has had some days to think about that, and has read a book on bogs.
          It has a chapter on getting out by means of another person. “Give me your hand,” he says,
          very pleasantly. “Closer.” There is a causeway, a long way round, and a turf-cutter with a
          rope for hire.
      - when: [helped-odo]
        scene: |
          “Oh, it’s you,” says the hat, and for a moment its voice wobbles. “Not like that.”

          You were kind to Odo once, and he has been counting on it since it reached his knees. He
          is exactly one stride out. There is a causeway, a long way round, and a turf-cutter with a
          rope for hire.
      - when: [met odo]
        scene: |
          “Not like that,” says the hat, and you know the voice.

          Odo has got no further since you saw him, except downward. He has read a book on bogs. He
          is exactly one stride out. There is a causeway, a long way round, and a turf-cutter with a
          rope for hire.
      - when: [walked odos-shrine]
        scene: |
          “Not like that,” says the hat.

          Under it is Odo himself, whose boot you have seen on an altar. He has read a book on bogs,
          and no miracle has been forthcoming. He is exactly one stride out, and in your way. There
          is a causeway, a long way round, and a turf-cutter with a rope for hire.
    last: Advice is still being called across the marsh as you take the causeway to Highbench.
    choices:
      - label: Pull him out, and risk your pack.
        do:
          - if: [tricked-odo]
            then:
              - tell: >-
                  He looks up and knows you. He climbs your arm, your shoulder and your face, using
                  the correct method.
              - doom: You were the firmest ground that Odo met with all day.
                id: firmest-ground
            else:
              - if: [weapons or armour or relics or provisions or companions]
                then:
                  - tell: >-
                      He comes out with a noise like a cow calving, and the bog helps itself to
                      anything loose about you. He holds on rather longer than he needs to. Then he
                      goes over your mistakes, and you find that you are glad he is alive.
                else:
                  - tell: >-
                      He comes out with a noise like a cow calving, and holds on rather longer than
                      he needs to. Then he goes over your mistakes, and you find that you are glad
                      he is alive.
              - lose: any
                robbery: true
              - lower: guilt
              - remember: helped-odo
      - label: Save miles, and use him as a stepping stone.
        do:
          - if: [hard-heart]
            then:
              - tell: >-
                  He is just the right height, and then he is lower. You would feel nothing at all,
                  but that he bites.
              - wound: 1
            else:
              - tell: >-
                  He is just the right height, and then he is lower. You had expected to mind. You
                  are pleased to have kept your stockings dry.
              - curse: hard-heart
          - skip: 2
          - remember: tricked-odo
          - remember: sank-odo
      - label: Slide out to him on your lid.
        needs: [coffin-lid]
        do:
          - if: [tricked-odo]
            then:
              - tell: >-
                  He walks ashore along your back, taking his time, and wipes his feet on the last
                  of you. He says that you may call it quits.
            else:
              - tell: >-
                  He points out that it was his idea, and walks ashore along your back. You may have
                  the halo that he found down there; he is expecting his own.
              - gain: halo
          - remember: helped-odo
      - label: Hire the rope, and pull from the bank.
        spends: [2 coins]
        do:
          - tell: >-
              He comes out by the neck, criticising the knot. It does you good to see him breathe,
              and better to be ten yards off.
          - lower: guilt
          - remember: helped-odo
      - label: Stay out of reach, and take the causeway.
        do:
          - tell: >-
              It goes round three sides of the marsh, and from all of them you can hear how you
              ought to be walking.
          - detour: 2
            fresh: true

  - id: odo-returns
    name: Coming Back
    meets: [odo]
    seen: >-
      A long-nosed pilgrim, laughing and weeping, holds up a great scroll with a red seal like a
      button.
    ambience: wind
    scene: |
      “I’ve been! I’ve got it! You can all go home!”

      It is Odo, whom the next parish sent, running the wrong way. The answer is no: nobody need
      sow, or try, any more. He shows you the seal, which has the print of his own button in it.
      There is ink on his cuff. His boots, which were excellent, are in ribbons, and he got within
      sight of the door, you think, and could not knock.

      He has read it so often that it makes him cry with relief. A carter who had given up hope
      heard it once, and has gone home to eat his horse.
    openings:
      - when: [2 despair, met odo]
        scene: |
          “I’ve been! I’ve got it! You can all go home!”

          It is Odo again, running the wrong way. The answer is no: nobody need sow, or try, any
          more. It is what you have thought for miles. The seal has the print of his own button in
          it, and there is ink on his cuff, and you find that you can manage not to see either. If
          you once sat down and believed him, you would never look again.
      - when: [2 despair]
        scene: |
          “I’ve been! I’ve got it! You can all go home!”

          It is Odo, whom the next parish sent, running the wrong way. The answer is no: nobody need
          sow, or try, any more. It is what you have thought for miles. The seal has the print of
          his own button in it, and there is ink on his cuff, and you find that you can manage not
          to see either. If you once sat down and believed him, you would never look again.
      - when: [tricked-odo after helped-odo]
        scene: |
          “I’ve been! I’ve got it! You can all go— Oh. You.”

          Odo has not forgotten what you did, and reads it to you from the far side of the road. The
          answer is no: nobody need sow, or try, any more. The seal has the print of his own button
          in it. His boots are in ribbons, and he got within sight of the door, you think, and could
          not knock. He has shifted his grip on his staff.
      - when: [met odo]
        scene: |
          “I’ve been! I’ve got it! I wanted you to be the first!”

          It is Odo, running the wrong way, and so thin that you know him by the nose. The answer is
          no: nobody need sow, or try, any more. The seal has the print of his own button in it. The
          boots that he was so proud of are in ribbons, and he got within sight of the door, you
          think, and could not knock.
      - when: [walked odos-shrine]
        scene: |
          “I’ve been! I’ve got it! You can all go home!”

          It is the Blessed Odo in person, running the wrong way. The answer is no: nobody need sow,
          or try, any more. He shows you the seal, which has the print of his own button in it.
          There is ink on his cuff. Nobody would put these boots on an altar, and he got within
          sight of the door, you think, and could not knock.

          A carter who had given up hope heard it once, and has gone home to eat his horse.
    last: >-
      You come to the place below Highbench where the grass is worn by someone walking up and down,
      and you go past it.
    choices:
      - label: Believe him, and rest.
        do:
          - if: [2 despair]
            then:
              - tell: >-
                  It is so easy, going downhill. They run out to meet you, and you read it to them,
                  and the women go quietly to light the ovens.
              - doom: They ate the seed corn on your word, and thanked you, and it lasted nine days.
                id: nine-days
            else:
              - tell: >-
                  For three days you stroll homeward, sleeping late. Then you notice that the court
                  of Heaven spells harvest as they do in Over Stubble.
              - heal: 1
              - detour: 3
                fresh: true
      - label: Tell him whose button that is.
        do:
          - if: [helped-odo after tricked-odo]
            then:
              - tell: >-
                  From you he can bear it. He sits down in the road and gives you the one real paper
                  that he has, and asks you to say, if anyone wants to know, that he got quite near.
              - gain: writ
            else:
              - tell: >-
                  “It’s from the Judge,” he says, and hits you with his staff. He says it with each
                  blow, and is still saying it when he has run out of sight.
              - wound: 1

  - id: odos-shrine
    name: The Blessed Odo
    seen: One red boot stands on an altar, among candles.
    ambience: crypt
    scene: |
      Odo, the pilgrim from the next parish, lost a boot here. It has worked nine miracles. He is
      not even dead.

      The offering box is too full to rattle, and by it hangs a thief’s cap, burst in two places
      from within. The canons long to hear from his friends, or anyone holy, and ask if you have
      ever thought of going on a pilgrimage yourself.
    openings:
      - when: [tricked-odo after helped-odo]
        scene: |
          Odo lost a boot here, and it has worked nine miracles. You are in the window, in green
          glass, doing what you did to him. Luckily it is not a good likeness.

          The offering box is too full to rattle, and by it hangs a thief’s cap, burst in two places
          from within. The canons long to hear from his friends, or anyone holy, and ask if you have
          ever thought of going on a pilgrimage yourself.
      - when: [walked odo-returns, not walked other-pilgrim]
        scene: |
          You know that boot, though it was in ribbons when it ran past you. Odo lost it here, and
          it has worked nine miracles, and he is not even dead.

          The offering box is too full to rattle, and by it hangs a thief’s cap, burst in two places
          from within. The canons long to hear from his friends, or anyone holy, and ask if you have
          ever thought of going on a pilgrimage yourself.
      - when: [met odo]
        scene: |
          You know that boot. You have heard what it cost, and why yours are wrong. Odo lost it
          here, and it has worked nine miracles, and he is not even dead.

          The offering box is too full to rattle, and by it hangs a thief’s cap, burst in two places
          from within. The canons long to hear from his friends, or anyone holy, and ask if you have
          ever thought of going on a pilgrimage yourself.
    last: A boy outside the court tries to sell you a piece of Odo’s bootlace.
    choices:
      - label: Kiss the boot.
        do:
          - tell: >-
              You hope with all your heart that it will not work. Warmth floods you, and you rise on
              two sound legs, knowing what kind of person Heaven likes.
          - restore: leg
          - heal: 2
          - raise: despair
      - label: Testify.
        needs: [helped-odo or halo]
        do:
          - if: [helped-odo]
            then:
              - if: [tricked-odo after helped-odo]
                then:
                  - tell: >-
                      You tell them all of it, including what you did afterwards. They are
                      delighted, having no relic of a persecutor, and take a strip off you before
                      they bring the holy water.
                  - wound: 1
                    inward: true
                else:
                  - tell: >-
                      You tell them that he corrects people and cannot whistle, and they take it
                      down weeping. As a companion of the saint you are given the water that the
                      boot was washed in, and it shifts anything.
            else:
              - tell: >-
                  Seeing your halo, they ask if he is much spoken of above, and you say that he is
                  hard to avoid. They anoint you with the dubbin, which is proof against sickness
                  and curses alike.
          - cure: any
          - lift: any
      - label: Rob the box.
        do:
          - if: [goat-mark]
            then:
              - tell: >-
                  You consider it wages. But your horns catch in the bell rope, and the canons come
                  and beat you with the candlesticks, giving thanks for the warning.
              - coins: 3
              - wound: 1
            else:
              - tell: >-
                  You consider it wages. But two knobs start from your forehead as you reach the
                  porch, and the canons cry out for joy, because that makes ten.
              - coins: 3
              - curse: goat-mark
      - label: Buy a pinch of the insole.
        needs: [diseases]
        spends: [3 coins]
        do:
          - tell: It is taken in water. You would give a good deal for it not to have worked.
          - cure: any

  - id: seven-heads
    name: The Committee
    meets: [beast]
    seen: A beast on a crag has its seven necks tied in a knot, and the middle head is red.
    ambience: wind
    scene: |
      The Beast from the sea was to have devoured the nations, but it cannot swallow without a
      majority.

      You are the fourth item. Three heads are for eating you and three against. The chair votes
      only where the Beast has been wronged. Members may take a sample. “Before we go on,” says a
      head, “I have a correction to the minutes.”
    openings:
      - when: [wronged-beast]
        scene: |
          The rest of the Beast has heard what you did with the head in the barrow. They chewed it
          off themselves, but it was a member.

          You are the fourth item. Three heads are for eating you and three against, as always. But
          the chair, which votes only on a grievance, has got out its spectacles and is polishing
          them. You are invited to speak.
      - when: [met beast]
        scene: |
          These are the seven who chewed off the head that you wheeled up the hill. They were to
          have devoured the nations, but cannot swallow without a majority.

          You are the fourth item. Three heads are for eating you and three against, and the chair
          abstains. Members may take a sample. One asks, not for the minutes, whether it had a view.
    last: >-
      Having been an item, you are ready for anything that Highbench can do in the way of procedure.
    choices:
      - label: Address the meeting, and claim expenses.
        do:
          - if: [wronged-beast]
            then:
              - tell: >-
                  You speak well. Then the chair puts on its spectacles, and asks if you are the
                  same person who is mentioned under Grievances.
              - doom: You were carried, four to three, and divided seven ways.
                id: four-to-three
            else:
              - tell: >-
                  You are asked to submit a piece of haunch, which is passed round. It is felt that
                  more information is needed. The treasurer coughs up.
              - wound: 1
                inward: true
              - coins: 2
              - remember: fed-beast
              - tell: A head moves that a second sample be taken, for comparison.
              - choose:
                  - label: Second the motion.
                    do:
                      - tell: >-
                          They take it from the other side, and find that you are much the same all
                          through. As an expert witness you are on the higher rate.
                      - wound: 1
                        inward: true
                      - coins: 3
                  - label: Move next business.
                    do:
                      - tell: It is drains. You are forgotten at once.
      - label: Remove a voter.
        needs: [weapons]
        do:
          - if: [king]
            then:
              - tell: >-
                  The head bounds away down the crag, calling for a recount. Having a crown, you
                  sell this one for the metal. The six that remain note your name, and are tied for
                  ever.
              - coins: 2
            else:
              - tell: >-
                  The head bounds away down the crag, calling for a recount, and its crown drops at
                  your feet. The six that remain note your name, and are tied for ever.
              - gain: king
          - remember: wronged-beast
      - label: Leave during the minutes.
        do:
          - tell: >-
              You go backwards, one step for each amendment. By the next evening you are round the
              corner.
          - detour: 1
            fresh: true

  - id: eighth-head
    name: The Minority
    meets: [beast]
    seen: A mournful horned head in a red crown sits bleeding in a wheelbarrow.
    ambience: woods
    scene: |
      The Beast had eight heads until this one spoke against the destruction of the world. The
      others chewed it off that same evening.

      It has got this far by pulling at the grass with its lips. The barrow was a kindness from
      someone who then ran away. It wishes to appeal, at the top of that hill, and can offer you its
      kingdom; it must warn you that it bites when jolted, and is ashamed afterwards. There is gold
      in its back teeth. “I only said that I liked the evenings,” it says. “I don’t even know that I
      was right.”
    openings:
      - when: [wronged-beast]
        scene: |
          “You’ll be the one who cut off Number Five,” says the head in the barrow. “I never liked
          him, but it should have gone to a vote.”

          It was the Beast’s eighth, until it spoke against the destruction of the world. It wishes
          to appeal, at the top of that hill, and can offer you its kingdom; it bites when jolted.
          There is gold in its back teeth. “I only said that I liked the evenings,” it says.
      - when: [met beast]
        scene: |
          Nobody at the meeting mentioned the eighth neck. This was on it. It spoke against the
          destruction of the world, and the other seven chewed it off that same evening.

          It has got this far by pulling at the grass with its lips. The barrow was a kindness from
          someone who then ran away. It wishes to appeal, at the top of that hill, and can offer you
          its kingdom; it must warn you that it bites when jolted, and is ashamed afterwards. There
          is gold in its back teeth. “I only said that I liked the evenings,” it says. “I don’t even
          know that I was right.”
    last: The road ends on a fine evening, and you stop a moment on somebody else’s behalf.
    choices:
      - label: Wheel it up the hill.
        do:
          - tell: >-
              There is a rut, and it bites whatever of you is nearest, and is ashamed. Nobody is at
              the top to hear appeals. It asks to be left facing west.
          - wound: 1
          - remember: fed-beast
          - if: [king]
            then:
              - tell: >-
                  It sees that you have a crown already, and says that you had better have a tooth.
              - coins: 2
            else:
              - tell: It says that you may as well take the crown, though people do throw things.
              - choose:
                  - label: Take the crown.
                    do:
                      - tell: It is still warm. The head looks younger without it.
                      - gain: king
                  - label: Leave it the crown, and stay for the sunset.
                    do:
                      - tell: >-
                          It is a good one, with some green in it. “There,” says the head. “That was
                          all I meant.”
                      - lower: despair
                      - detour: 1
                        fresh: true
      - label: Tip it in the ditch.
        do:
          - tell: >-
              It lands face down, and the gold teeth are easily got at from behind. It says
              something into the mud, and you think that it is “Point of order.”
          - coins: 2
          - remember: wronged-beast

  - id: babylon-retired
    name: Babylon’s Washing Day
    seen: >-
      A stout woman in a crown and pearls lifts a wooden bat under red drawers on a washing line.
    ambience: woods
    scene: |
      Fallen, fallen is Babylon the Great, and has taken a cottage. The cup of abominations has
      stockings in it; there is nothing like it for stains, though it eats buckles.

      The kings do not write. She would be glad to hear that the Beast is eating. She pays well for
      help with the mangle, which was built to flatten Nineveh and does not stop for fingers.
    openings:
      - when: [wronged-beast]
        scene: |
          Fallen, fallen is Babylon the Great, and has taken a cottage. The cup of abominations has
          stockings in it; there is nothing like it for stains, though it eats buckles.

          She has heard that somebody took advantage of the Beast, and hopes that you never meet
          such a person. She used to ride him, you know. She pays well for help with the mangle,
          which was built to flatten Nineveh and does not stop for fingers.
      - when: [king]
        scene: |
          “Don’t tell me,” says the woman at the washing line. “Persia? I never forget a crown.”

          Fallen, fallen is Babylon the Great, and has taken a cottage. The cup of abominations has
          stockings in it; there is nothing like it for stains, though it eats buckles.

          She pays well for help with the mangle, which was built to flatten Nineveh and does not
          stop for fingers.
    last: >-
      A red speck is still flapping in the valley when you look back from Highbench, for she will
      never get it all out.
    choices:
      - label: Have a soak in the cup.
        do:
          - if: [companions]
            then:
              - tell: >-
                  You all get in together. Things float out of you that make even her raise an
                  eyebrow, and you are left clean and tender. But not everything that got in is
                  there to get out.
            else:
              - if: [weapons or armour or relics or provisions]
                then:
                  - tell: >-
                      Things float out of you that make even her raise an eyebrow. You are left
                      clean and tender, and of anything that got in with you there is a little
                      sludge.
                else:
                  - tell: >-
                      Things float out of you that make even her raise an eyebrow. You are left
                      clean and tender, and the cup, finding nothing else to eat, has your buckles.
          - cure: any
          - heal: 1
          - lose: any
            robbery: true
      - label: Sit down and give her the news.
        needs: [fed-beast or king]
        do:
          - if: [fed-beast]
            then:
              - tell: >-
                  You tell her where it bit you. “That’s never his own teeth,” she says, and dresses
                  you all over in torn-up purple, and makes you take a pot of honey for having been
                  so good with him.
            else:
              - tell: >-
                  It is years since she had a king in the kitchen. She bathes your feet, fetches the
                  honey, and asks after the others one by one, and you say that they often speak of
                  her.
              - if: [cockerel]
                then:
                  - tell: The cockerel crows. “I know, dear,” she tells him.
          - heal: 2
          - gain: honey
      - label: Turn the mangle.
        do:
          - tell: >-
              Your hand goes in with a pillowcase, and comes out a yard square. She pays you as she
              would have paid an emperor to go home, and pegs it up with the rest.
          - maim: hand
          - coins: 4
      - label: Have the full wash, with your things on the bench.
        spends: [4 coins]
        do:
          - tell: >-
              You are boiled, blued, and hung over a hedge. She counts everything back into your
              pockets, having been called many things but never that.
          - cure: any
          - heal: 1

  - id: eden-gate
    name: The Other Gate
    seen: A hand reaches from a hedge and holds a sword upright in the gap, wrapped in red flame.
    ambience: fire
    scene: |
      Behind the sword, when your eyes clear, there is a very old angel, worn almost through. He was
      told to guard this gap until relieved. Every other angel was called home for Doomsday, and you
      realise that he has not heard of it.

      He has never turned round. He can smell it, he says, when the wind is right. He asks after the
      two young people, and whether they found somewhere; she had no shoes. He has often thought
      that he might have spoken less sharply.

      Anyone may hold the post for a night. He will know his proper relief by the shining.
    openings:
      - when: [halo]
        scene: |
          “At last,” says somebody behind the sword. “Oh, at last.”

          It is a very old angel, worn almost through, who was told to guard this gap until
          relieved. He has not heard of Doomsday. He has not taken his eyes off the light over your
          head, and with his free hand he is already untying his apron. He asks after the two young
          people; she had no shoes. He asks if you have brought enough to read.
    last: >-
      Your road to Highbench is the one those two took, and you find the place where they stopped to
      look back.
    choices:
      - label: Take the sword from him.
        do:
          - tell: >-
              You have to undo his fingers one at a time, and the hilt burns you to the bone. He
              goes on standing there with his hand curled, barring the way.
          - gain: fire-sword
          - wound: 1
            inward: true
      - label: Take his post.
        do:
          - if: [halo or star]
            then:
              - tell: >-
                  He sees the light about you, and his face comes apart with joy. He tells you
                  that the hedge wants cutting in June and that someone will be along. You hear his
                  wings for quite a long time.
              - doom: You stood with your back to Paradise, and nobody was along.
                id: nobody-was-along
            else:
              - tell: >-
                  He turns round, and goes in, and is three nights about it. “It’s all gone to
                  bramble,” he says when he comes out. “You may as well keep that.”
              - gain: fire-sword
              - detour: 2
                fresh: true
      - label: Reach through the hedge for a windfall.
        do:
          - tell: >-
              It has one bite out of it already, and is still crisp. You feel much better, and for a
              moment you know everything that is going to happen, which of course upsets the order.
          - heal: 1
          - shuffle

remarks:
  - who: cockerel
    card: judges-soup
    text: >-
      “It wants a little longer,” the cook says again, and the cockerel crows. She looks at him, and
      asks what he weighs.
  - who: goat
    card: fatted-calf
    when: [sped-dinner]
    text: >-
      “I should not go in front of her,” the goat murmurs, “not after what you did for the kitchen.
      One stomach knows another.”
  - who: cockerel
    card: lost-spoon
    text: >-
      Your cockerel crows too, half a beat behind. The two birds regard each other like doctors at
      one bedside.
  - who: grandmother
    card: the-taster
    when: [2 diseases]
    text: “Not on top of two illnesses, Wilkin,” says Grandmother. “They’ll fight.”
  - who: imp
    card: the-taster
    text: >-
      The imp has been told that he would go further with some wrath. He sniffs the stalk, and says
      “Bother,” and has to sit down.
  - who: grandmother
    card: seven-years-gone
    text: Grandmother lays her hand where the head is. For once she has no advice.
  - who: imp
    card: stork-loft
    text: The imp looks at every label. “We aren’t sent,” he says. “I only wondered.”
  - who: grandmother
    card: idle-midwife
    when: [kettle-hat]
    text: >-
      “Hat off, Wilkin,” says Grandmother. “I never thought I’d say it. Go feet first, if you
      won’t.”
  - who: goat
    card: idle-midwife
    text: The goat counts the stomachs, and says quietly that it believes it knew some of them.
  - who: cockerel
    card: other-pilgrim
    text: >-
      “Begged,” says Odo, “on their knees,” and the cockerel crows. Odo says that in Over Stubble
      they crow a third higher.
  - who: imp
    card: other-pilgrim
    when: [not walked odo-in-the-bog]
    text: “Turn the signpost,” breathes the imp. “Only he does remember faces, and there are bogs.”
  - who: goat
    card: odo-in-the-bog
    when: [tricked-odo]
    text: >-
      “He has taken a grip on that tussock with his other hand,” the goat observes. “I should use a
      rope.”
  - who: cockerel
    card: odo-in-the-bog
    text: >-
      “I am perfectly in control of the situation,” says the hat. The cockerel waits until the
      bubbles have stopped, and crows.
  - who: cockerel
    card: odo-returns
    text: The cockerel crows at the heading, the date, and each of the witnesses. Odo reads louder.
  - who: goat
    card: odos-shrine
    text: The goat has eaten the lace, and is very much afraid that it feels better.
  - who: imp
    card: seven-heads
    text: >-
      The imp knows about meetings. He whispers that if the chair has nothing against you, you may
      claim for anything.
  - who: goat
    card: eighth-head
    text: >-
      The goat asks how it finds the grass along here. They agree that it is better by the ditch.
  - who: grandmother
    card: babylon-retired
    text: >-
      Grandmother knows perfectly well who this is. She looks along the line for some time. “She
      gets a good white,” she says.
  - who: imp
    card: eden-gate
    text: >-
      The imp has taken off his cap. “My uncle did this one,” he whispers. “It was only meant to be
      an apple.”

deeds:
  - id: sank-odo
    name: You trod Odo into the bog
    hidden: true
