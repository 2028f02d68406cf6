cards:
  - id: halo-quoits
    name: Seconds
    seen: A grinning man points up at four haloes stacked over his head, the lowest of them red.
    ambience: wind
    scene: |
      One is made for everybody, at birth. The pedlar buys up those that were not called for, and
      asks twopence. Inside each rim is scratched the day on which it stopped being needed.

      Yours he will let go free. People so seldom enjoy it.
    openings:
      - when: [halo]
        scene: |
          A man with a tray looks above your head, and says that he would know that one anywhere.

          One is made for everybody, at birth. The pedlar buys up those that were not called for,
          and asks twopence. Inside each rim is scratched the day on which it stopped being needed.

          Yours he will let go free. People so seldom enjoy it.
    last: >-
      From there to Highbench you look at the air above people’s heads, and think what would have
      suited them.
    choices:
      - label: Buy a stranger’s.
        spends: [2 coins]
        do:
          - tell: >-
              It was a hermit’s, who got within a day of it and then was proud. It slips over one
              ear, but you can read by it.
          - gain: halo
      - label: Look for your own.
        do:
          - tell: >-
              It is near the bottom, and very small. You had always supposed that it was what you
              said at your father’s burying, but the date is years before that, some summer
              afternoon, and you cannot remember it at all.
          - gain: halo
          - raise: despair
          - tell: >-
              The pedlar says that he can have the date filed off, though it takes some of you with
              it.
          - choose:
              - label: Pay for the filing.
                spends: [3 coins]
                do:
                  - tell: >-
                      It comes off like rust. Whatever you did that afternoon, you have now only
                      very nearly done it.
                  - lower: despair
              - label: Do it yourself, with a stone.
                do:
                  - tell: >-
                      You feel each stroke somewhere under the ribs. By dark the rim is smooth, and
                      you are spitting pink.
                  - wound: 1
                    inward: true
                  - lower: despair
              - label: Wear it as it is.
                do:
                  - tell: >-
                      It sits on your crown like a thimble. You keep trying to think what the
                      weather was.

  - id: peters-cock
    name: The Third Crow
    seen: >-
      A cockerel with a red comb stands on a post with its beak tied shut, above a crowd with
      pitchforks.
    ambience: woods
    scene: |
      Its forefather crowed at Saint Peter, and the family has never got over being right. It
      hatched in a village where people had been happy.

      It crowed at “Lovely broth.” It crowed at “I was at my sister’s,” and at “He has your nose.”
      Then it got on the sill of a sickroom, where a man was telling his wife that she looked better
      today, and that was when they fetched the string. Will you take it away? It flies at a bad
      conscience, but they are sure that you have none. The string creaks.
    openings:
      - when: [cockerel]
        scene: |
          The bird on the post is your own cockerel’s brother, and the village has had enough of the
          family. It crowed at “Lovely broth,” and at “He has your nose.” Then a man told his sick
          wife that she looked better today, and that was when they fetched the string.

          They have seen what is on your pack. Somebody has gone for more string.
    last: >-
      You rehearse your errand on the way to Highbench, and for once leave out the part where you
      volunteered.
    choices:
      - label: Untie it and take it with you.
        do:
          - if: [cockerel]
            then:
              - tell: >-
                  “We never meant it any harm,” says the village, and both birds go off together.
                  Theirs flies away over the roofs, and you leave under a shower of turnips, one of
                  which is a cheese.
              - wound: 1
              - gain: cheese
            else:
              - tell: >-
                  You tuck it under your arm, and somebody asks if you have anything on your mind.
                  You say no.
              - gain: cockerel
              - if: [guilt]
                then:
                  - tell: >-
                      It crows until the slates rattle, and comes at your face with both spurs. Then
                      it settles down, having got the measure of you.
                  - wound: 1
                else:
                  - tell: >-
                      It draws breath, and looks at you, and lets the breath out again. It will
                      wait.
      - label: Wring its neck.
        do:
          - if: [coins]
            then:
              - tell: >-
                  It makes a strengthening broth. The village reasons that you must have had a great
                  deal to hide, and fines you a penny.
            else:
              - tell: >-
                  It makes a strengthening broth. The village reasons that you must have had a great
                  deal to hide, and would fine you if you had anything.
          - tell: Then everyone turns to everyone else and says that they never minded.
          - if: [cockerel]
            then:
              - tell: Your own bird lets that go by. He is looking at the pot.
          - heal: 1
          - coins: -1
            robbery: true

  - id: lion-hive
    name: Out of the Strong
    seen: A roaring lion on a plain, with red honeycomb where its ribs should be.
    ambience: wind
    scene: |
      The roar is bees. They moved in when Samson had finished with him, and he rose around them.

      The honey mends anything, and a boy sits by with pots, at fourpence. Or you hold the jaws
      apart with one hand and reach in with the other; it cannot be done with fewer.
    openings:
      - when: [hands-lost]
        scene: |
          The roar is bees. They moved in when Samson had finished with him, and he rose around
          them.

          The honey mends anything, and a boy sits by with pots, at fourpence. Or people help
          themselves, holding the jaws apart with one hand and reaching in with the other. He looks
          at your sleeve, and at the lion, and moves his pots out of the way of the splashing.
    last: One bee comes with you as far as Highbench, and goes in ahead of you, by the keyhole.
    choices:
      - label: Reach in.
        do:
          - tell: >-
              You go in to the shoulder, past the slow, sticky heart, and break off a comb. The
              first lick goes through you like a warm needle, looking for things to sew.
          - gain: honey
          - heal: 2
          - if: [hands-lost]
            then:
              - tell: >-
                  But you have nothing to hold the jaws with, and a bee goes up his nose. He takes
                  your other hand off at the wrist.
              - maim: hand
            else:
              - tell: >-
                  The lion draws a whole breath. Further in, behind the heart, you can feel the old
                  dark comb that the queen sits on.
              - choose:
                  - label: Go in for that too.
                    do:
                      - tell: >-
                          She is at home. You get it out, with an arm like a bolster, and sell it to
                          the boy before you faint.
                      - wound: 2
                        inward: true
                      - coins: 4
                  - label: Take your arm back.
                    do:
                      - if: [coins]
                        then:
                          - tell: >-
                              He lies down to enjoy the room, and the boy charges you a penny for
                              the use of the lion.
                        else:
                          - tell: >-
                              He lies down to enjoy the room. It is a penny for the use of the lion,
                              says the boy, and looks in your purse, and says that you can owe it to
                              the lion.
                      - coins: -1
                        robbery: true
      - label: Smoke them out.
        needs: [fire-sword]
        do:
          - tell: >-
              You lay the blade in wet grass, and the swarm goes off like a brown blanket. While you
              eat your fill he tries his own voice, and it is a small, rusty mew.
          - gain: honey
          - heal: 2
      - label: Keep well clear.
        do:
          - tell: >-
              The bees work the country for three miles round, and you have to go outside that. The
              roar never gets any fainter.
          - detour: 1
            fresh: true
      - label: Buy a pot.
        spends: [4 coins]
        do:
          - tell: The boy counts the money with what fingers he has.
          - gain: honey

  - id: the-meek
    name: The Meek
    seen: Rows of smiling people bow their heads, caps in hand, and one holds a red cudgel.
    ambience: woods
    scene: |
      They are so sorry to trouble you. It is only that they have inherited the earth, and you seem
      to be standing on it. It is twopence, if that is convenient.

      They had a king through here at Easter, and a lady who was only an honorary something. They
      would not like you to
      think that they enjoyed it, and one of them moves to stand in front of the tree.
    openings:
      - when: [titles]
        scene: |
          They are so sorry to trouble you. It is only that they have inherited the earth, and you
          seem to be standing on it. It is twopence, if that is convenient.

          Then one of them notices who you are, and it goes back through the rows in a whisper. They
          had a great personage through here at Easter, who would neither pay nor beg pardon. They
          would not like you to think that they enjoyed it. The children have been sent to the brook
          with baskets, and are coming back slowly, bent double.
    last: A stooping little man holds the last gate open for you, and you thank him several times.
    choices:
      - label: Pay the rent.
        spends: [2 coins]
        do:
          - tell: >-
              They give you a receipt for two square feet, to be carried about with you. Wherever
              you are now, you have a right to be there, and it steadies the knees.
          - lower: fear
      - label: Stand your ground.
        do:
          - if: [titles]
            then:
              - tell: >-
                  “Oh dear,” says someone, “it’s one of the mighty.” They all kneel, and you think
                  that it is homage until you see them picking up the stones.
              - doom: >-
                  You were put down from your seat, with many apologies, over the course of an
                  afternoon.
                id: put-down
                name: Put Down
            else:
              - tell: >-
                  “Our ground,” one murmurs, “sorry.” They take turns with the cudgel, each begging
                  the other to go first. You are still upright at the end, which is news to you.
              - wound: 1
              - lower: fear
      - label: Apologise.
        do:
          - tell: >-
              They are afraid that it was not quite low enough. They show you how, with a foot on
              your neck, and in two or three days you have it.
          - detour: 2
            fresh: true

  - id: crown-heap
    name: Cast Down
    seen: A heap of crowns seen from above, with a rat on top wearing a red one.
    ambience: wind
    scene: |
      When the kings heard that each must answer for his whole people, they all remembered that they
      had only been minding it for a cousin. Every crown has its debts tied on, smelling of sulphur.

      The rat has been King of France since Candlemas. It looks dreadfully tired.
    openings:
      - when: [king]
        scene: |
          They are all here but yours. When the kings heard that each must answer for his whole
          people, they remembered that they had only been minding it for a cousin. Every crown has
          its debts tied on, smelling of sulphur.

          The rat has been King of France since Candlemas. It nods to you, as one who knows what it
          is.
    last: >-
      A ditcher with a white band of skin round his forehead shows you the way to Highbench, and
      calls himself we.
    choices:
      - label: Put one on.
        do:
          - if: [king]
            then:
              - tell: >-
                  It will not stay on top of the other, and the two countries are at war before you
                  can catch it. You come out of the peace with an indemnity, and a parting blow from
                  each side.
              - wound: 1
              - coins: 2
            else:
              - if: [owed]
                then:
                  - tell: >-
                      You never catch the name of the country. Hell looks into its war loan, finds
                      that it has you already, and sends a man to take the interest out of your
                      back.
                  - gain: king
                  - wound: 1
                else:
                  - tell: >-
                      You never catch the name of the country. It has a mountain, a saint, and a war
                      loan from Hell, which is now yours.
                  - gain: king
                  - curse: owed
      - label: Prise out a stone.
        do:
          - tell: >-
              The heap shifts, and Castile comes down on you, points first. The ruby is glass, like
              all the others, but there is twopence worth of solder behind it.
          - coins: 2
          - wound: 1
      - label: Melt one down.
        needs: [fire-sword]
        do:
          - tell: >-
              The debts go up first, and the rest runs into the ruts in handy drops. Somewhere a
              small nation looks up from its work, feeling that it has stopped raining.
          - coins: 3
      - label: Buy one that is free of debt.
        needs: [no king]
        spends: [5 coins]
        do:
          - tell: >-
              The rat drags out a tin one. The country is an acre of shingle, and has never been
              able to borrow.
          - gain: king

  - id: glass-sea
    name: The Sea of Glass
    seen: >-
      A man with a staff stands on cracked glass, and his reflection is a skeleton in a red coat.
    ambience: wind
    scene: |
      A mile out, you notice that the footsteps against your soles are not keeping time.

      Down there the trial is over. It has your coat on, and has had your sentence. It hides from
      bright light, and only wants you to look. A man passes you, going the other way, very light on
      his feet. Under him somebody is beating on the glass.
    openings:
      - when: [2 guilt]
        scene: |
          A mile out, you notice that the footsteps against your soles are not keeping time.

          Down there the trial is over. It has your coat on, and has had your sentence. It hides
          from bright light, and only wants you to look. You have so much on your conscience that
          the glass sags where you stand, and you can no longer think of any reason why it should be
          the one underneath. Nor can it. It has begun doing up the buttons.
    last: It has rained at Highbench, and there are eight puddles between you and the door.
    choices:
      - label: Look down.
        do:
          - if: [2 guilt]
            then:
              - tell: >-
                  It mouths the things that you have done, and you nod. There is no splash, only a
                  turning over, like a page. You watch your own heels go away, lightly, towards the
                  shore.
              - doom: Someone very like you went home to Nether Stubble, and your mother never knew.
                id: underneath
            else:
              - tell: >-
                  It opens the coat and shows you. You ask what that was for, and it tells you, and
                  you had thought that nobody was hurt by that.
              - raise: guilt
      - label: Cross blindfold.
        do:
          - tell: >-
              You come down hard among the broken edges. Underneath, you can hear it licking the
              place, in hope.
          - wound: 1
      - label: Dazzle it.
        needs: [star or halo]
        do:
          - if: [star]
            then:
              - tell: >-
                  You roll the star ahead of you, and the thing throws up its arms. It cowers just
                  as you do, and it is hard to go on dreading anything so familiar.
            else:
              - tell: >-
                  It sees the halo, and stops dead. It had not known that there was a chance of
                  that; you leave it standing there, and do not hear it follow.
          - lower: fear

  - id: frog-sermon
    name: Three Unclean Spirits
    seen: A frog climbs out of the mouth of a bishop in a red mitre.
    ambience: crypt
    scene: |
      The bishop was no preacher until the frogs got in. One does the text, one the terrors, and the
      little one does mothers.

      But they have spawned. The big one looks over the congregation for somebody damp. There would
      be a stipend. The last curate had been eating salt herring, and they are still finding him.
    openings:
      - when: [flux]
        scene: |
          The bishop was no preacher until the frogs got in. One does the text, one the terrors, and
          the little one does mothers.

          But they have spawned. The big one looks over the congregation for somebody damp, and
          stops at you, who have been in and out of the reeds all morning. It has seldom seen a
          living so well prepared. There would be a stipend. The last curate had been eating salt
          herring, and they are still finding him.
      - when: [salt]
        scene: |
          The bishop was no preacher until the frogs got in. One does the text, one the terrors, and
          the little one does mothers.

          But they have spawned. The big one looks over the congregation for somebody damp. There
          would be a stipend. The last curate had been eating salt herring, and they are still
          finding him. You wet your lips, and taste your pack on them.
    last: >-
      You clear your throat at the door of Highbench, and wait a moment to be sure that it was you.
    choices:
      - label: Open wide.
        do:
          - if: [salt]
            then:
              - tell: >-
                  The spawn goes down, and meets all the salt that has worked out of your pack and
                  into you. It comes back up with everything that it could get hold of, preaching.
              - doom: It is agreed to have been the best sermon that the parish ever saw.
                id: salted-spawn
            else:
              - tell: >-
                  It is only a curate, and slips down like an oyster. You preach once, magnificently,
                  and take the collection; then he decides that he prefers the crypt, and you are never
                  long out of the reeds.
              - catch: flux
              - coins: 3
      - label: Call out that it is only frogs.
        do:
          - tell: >-
              They know that it is frogs. They have had more comfort from frogs than they ever had
              from him, and they go for you with eel spears. Afterwards the little one does mothers
              over you, and you see what they mean.
          - wound: 1
          - lower: any
      - label: Loose your cockerel.
        needs: [cockerel]
        do:
          - tell: >-
              He crows at every clause, and then it dawns on him what is speaking. Three pecks, and
              the see is vacant, with nobody minding the plate.
          - coins: 2
      - label: Pay for the little one to do yours.
        spends: [3 coins]
        do:
          - tell: >-
              It has her cough, and her way of saying your name as if it were two things that you
              had done. It says that she has kept your dinner hot.
          - lower: any

  - id: hundredweight-hail
    name: One Hailstone
    seen: >-
      A huge ball of ice knocks the red spire off a church, and three people crawl in the snow
      below.
    ambience: wind
    scene: |
      The great hail is being eked out: one stone a day, at noon, on whatever is most prominent. It
      had the steeple, then the squire, then a man who was good at bowls.

      Now people go on all fours, agreeing with each other, though the slush gets on the chest, with
      nothing to lie on and nobody to lie against. They pray for a visit from a saint, or anybody
      with a title. Your shadow is getting short.
    openings:
      - when: [halo or king]
        scene: |
          The great hail is being eked out: one stone a day, at noon, on whatever is most prominent.
          It had the steeple, then the squire, then a man who was good at bowls.

          Now people go on all fours, though the slush gets on the chest, with nothing to lie on and
          nobody to lie against. But they have seen what you have on your head, and one by one they
          are getting up, and stretching, and moving well away from you. Somebody has brought out a
          chair, to watch. Your shadow is getting short.
    last: Nobody in particular arrives at Highbench, a little after noon, and is thankful to be so.
    choices:
      - label: Stride on.
        do:
          - if: [halo or titles]
            then:
              - tell: >-
                  Everyone is looking at you with such gratitude. You are still acknowledging it
                  when your shadow begins to grow again, on all sides, perfectly round.
              - doom: You were the most distinguished person in the parish until twelve o’clock.
                id: twelve-oclock
            else:
              - tell: >-
                  It takes a weathercock instead. A splinter knocks you flat, and you lie there
                  somewhat offended.
              - wound: 1
      - label: Crawl.
        do:
          - if: [armour or companions]
            then:
              - if: [armour]
                then:
                  - tell: >-
                      You sledge along on your armour, dry as a beetle. At that height you cannot
                      miss the penny that was driven out of the squire.
                else:
                  - tell: >-
                      You go huddled together, keeping each other warm, and pass for one low animal.
                      A woman gives you a penny for setting an example.
              - coins: 1
            else:
              - tell: >-
                  It is a mile, with your chest in the melt. You get up on the far side with a
                  rattle in it, and take care that it is no louder than anyone else’s.
              - catch: grave-cough
      - label: Pull down your iron hat.
        needs: [kettle-hat]
        do:
          - tell: >-
              From above you are a pot. The stone falls elsewhere, and somebody absently drops a
              penny on your brim.
          - coins: 1
      - label: Hire a tall man to walk ahead.
        spends: [4 coins]
        do:
          - tell: >-
              He has been doing it for a month, and puts it down to a lack of character. Today it
              takes a weathercock.

  - id: foolish-virgins
    name: Five Lamps
    seen: >-
      An old bride with a red flame in her mouth holds an unlit lamp, and four more brides stand
      behind her.
    ambience: room
    scene: |
      They ran out of oil on the one night that it mattered. It will not happen again. They have
      bought up every drop in the shire, and all the tallow, and have begun on travellers.

      They dare not burn any. So they wait in the dark, in five yellowed dresses, for the bridegroom
      to come by a second time. One has been keeping a spark in her mouth. “Is that him?” she says,
      round it. “Is it?”
    openings:
      - when: [promised-sib]
        scene: |
          They ran out of oil on the one night that it mattered. It will not happen again. They have
          bought up every drop in the shire, and all the tallow, and have begun on travellers.

          They wait in the dark, in five yellowed dresses, for the bridegroom to come by a second
          time. One has been keeping a spark in her mouth, and by it she looks you over. “It’s not
          him,” she says, round it. “This one’s spoken for. It’s one of Sib’s.” They sigh, and ask
          what you weigh.
    last: A man in wedding clothes stops you below Highbench, to ask if he has come too far.
    choices:
      - label: Sell them your fat.
        do:
          - tell: >-
              They draw it off with a warm quill, and are scrupulous about the measure. It comes to
              an eggcup, and the eldest says that now they very nearly have enough.
          - wound: 1
            inward: true
          - coins: 2
          - tell: She wonders, with the quill still warm, if you could manage another.
          - choose:
              - label: Let them go deeper.
                do:
                  - tell: >-
                      That fills it. They stand round the lamp, and nobody can bear to light it, and
                      they pay you over the rate to go away before they do.
                  - wound: 1
                    inward: true
                  - coins: 3
              - label: Button your coat.
                do:
                  - tell: They quite understand. They have been nearly there before.
      - label: Show them a light that needs no oil.
        needs: [star or fire-sword]
        do:
          - tell: >-
              They see one another for the first time in years, and there is a silence. Then one
              says, “You look lovely,” and they all say it, and they load you with money and the
              honey from the wedding breakfast.
          - gain: honey
          - coins: 2
      - label: Keep your fat, and say that he is not coming.
        do:
          - if: [coins]
            then:
              - tell: >-
                  They ask if he looked round at all. They cling to you, weeping, and help
                  themselves to something towards more oil, until you say that it may have been
                  somebody else.
            else:
              - tell: >-
                  They ask if he looked round at all. They cling to you, weeping, and wring out your
                  empty purse for the grease, until you say that it may have been somebody else.
          - if: [cockerel]
            then:
              - tell: The cockerel crows, and they all cry “Midnight!” and run to the road.
          - coins: -2
            robbery: true

  - id: half-hour
    name: Silence in Heaven
    seen: A gentle face, with one finger laid to its red lips.
    ambience: silence
    scene: |
      There was silence in Heaven for about half an hour, and then it had to be put somewhere. It
      lies in this valley, with a face at the near end.

      The brook is gone, and the bed is dry and clean. There are nests, with no birds; a cart, with
      no squeak and no wheel; a shawl, still folded round the shape of something that woke up
      hungry. A cough would do it, or a cock crowing. The mother is sitting beside the shawl. She
      has been there for years, and she has not made a sound.
    openings:
      - when: [grave-cough]
        scene: |
          There was silence in Heaven for about half an hour, and then it had to be put somewhere.
          It lies in this valley, with a face at the near end.

          The brook is gone. There are nests, with no birds; a shawl, still folded round the shape
          of something that woke up hungry. The mother has sat beside it for years, and has not made
          a sound. She hears the earth shift in your chest, and shakes her head at you, and points
          to the hills, and goes on pointing.
    last: >-
      The noise of Highbench comes to meet you, doors and feet and quarrels, and you stand and let
      it.
    choices:
      - label: Go through on tiptoe.
        do:
          - if: [cockerel or grave-cough]
            then:
              - if: [cockerel]
                then:
                  - tell: >-
                      Halfway over, you give the woman a look that says you know how she feels. You
                      feel the cockerel fill his chest.
                else:
                  - tell: >-
                      Halfway over, a crumb of earth shifts in your chest. You hold it for twelve
                      steps. The face has turned, and is bending down, so kindly.
              - doom: You were hushed.
                id: hushed
            else:
              - tell: It lays its ear against you and listens, and your heart has the sense to wait.
              - if: [fear]
                then:
                  - tell: >-
                      When you come out, the thing that has been gibbering at the back of your head
                      is quieter by a voice.
                else:
                  - tell: On the far side you go to hum, and one of your tunes is gone.
              - lower: fear
      - label: Go round by the hills.
        do:
          - tell: >-
              It is three days, and you sing the whole way, badly. From the ridge you can see her,
              and she lifts one hand, slowly, so that the sleeve will not rustle.
          - detour: 2
            fresh: true
      - label: Pay the shepherd to show you the tunnel.
        spends: [3 coins]
        do:
          - tell: >-
              He takes the coins one at a time, in a sock. You pass underneath her, and neither of
              you says anything at the other end.

  - id: winepress
    name: The Winepress
    seen: A giant foot drips red above a vat, from which small hands reach up.
    ambience: crypt
    scene: |
      Up. You can count six. Down.

      When the grapes ran out, the vintners had the road diverted through the vat. Sober, and with
      both legs, you might cross in five; otherwise there is the drain, where things catch at your
      pack.

      Up. There is a hat stuck to the heel.
    openings:
      - when: [legs-lost]
        scene: |
          Up. You can count six. Down.

          When the grapes ran out, the vintners had the road diverted through the vat. People with
          both legs cross in five. The vintners have watched you come up the lane, and one has been
          counting, and he goes to chalk your name on a barrel. There is also the drain, where
          things catch at your pack.

          Up. There is a hat stuck to the heel.
      - when: [ale]
        scene: |
          Up. You can count six. Down.

          When the grapes ran out, the vintners had the road diverted through the vat. Sober, and
          with both legs, you might cross in five. But your jug of ale has been weeping down your
          neck all morning, and twice now you have lost count at four. There is also the drain,
          where things catch at your pack.

          Up. There is a hat stuck to the heel.
    last: On the courthouse stairs you are still counting sixes.
    choices:
      - label: Dash across.
        do:
          - if: [legs-lost or ale]
            then:
              - tell: >-
                  You are doing wonderfully, considering. You have got to the very middle by six.
              - doom: You were a thin year, with a short finish.
                id: thin-year
            else:
              - tell: >-
                  The little toe catches you going out. A vintner hands you a jug, and says that it
                  is only ale; they do not drink the other themselves.
              - wound: 1
              - gain: ale
              - tell: Up. Just behind you, on the boards, somebody’s purse is lying in the wet.
              - choose:
                  - label: Go back for it.
                    do:
                      - tell: Four, five. You have it, and the heel has you, a glancing one.
                      - wound: 1
                      - coins: 3
                  - label: Let it lie.
                    do:
                      - tell: Down. It is a very wide, thin purse.
      - label: Tickle the foot.
        needs: [feather]
        do:
          - tell: >-
              It goes up, and stays up, rubbing itself on the other shin, and thunder giggles in the
              clouds. You stroll over and choose a jug.
          - gain: ale
      - label: Wade the drain.
        do:
          - if: [weapons or armour or relics or provisions or companions]
            then:
              - tell: >-
                  It is warm. Something feels about in the dark and makes its choice, and you let
                  it, because it has a ring on.
            else:
              - tell: It is warm. Something with a ring on goes through your empty pack, and sighs.
          - lose: any
      - label: Pay the vintners to stop for lunch.
        spends: [3 coins]
        do:
          - tell: >-
              They put a prop under the instep. You walk across beneath it, and it drips on you, and
              the toes work.

  - id: jobs-comfort
    name: Job
    seen: A bearded man covered in red boils sits in a black heap among flies, pointing at his knee.
    ambience: marsh
    scene: |
      “Call that a blister?”

      Job has gone back to the dunghill, where he was somebody. Whatever you have had, he has had it
      longer and in a worse place, and people come away wonderfully cheered, and scratching. He has
      a speech about the camels.

      He got it all back, you know, twice over: new sheep, new oxen, ten new children. Everyone
      always tells him what a happy ending it was. Along the foot of the heap, where he can see
      them, he has set out ten small stones, and those are for the first ones.
    openings:
      - when: [hands-lost or legs-lost or eyes-lost]
        scene: |
          Job looks at what you have lost, and is put out. He says that it is easy to get sympathy
          with something showy, and that you should try it all over, in boils.

          He has gone back to the dunghill, where he was somebody. People come away wonderfully
          cheered, and scratching.

          He got it all back, you know, twice over: new sheep, new oxen, ten new children. Everyone
          always tells him what a happy ending it was. Along the foot of the heap, where he can see
          them, he has set out ten small stones, and those are for the first ones.
      - when: [scab]
        scene: |
          “Call that a scab?”

          Job has gone back to the dunghill, where he was somebody. Whatever you have had, he has
          had it longer and in a worse place, and people come away wonderfully cheered, and
          scratching. He has a speech about the camels.

          He got it all back, you know, twice over: new sheep, new oxen, ten new children. Everyone
          always tells him what a happy ending it was. Along the foot of the heap, where he can see
          them, he has set out ten small stones, and those are for the first ones.
    last: >-
      You had meant to tell them at Highbench what you have been through, but on reflection you will
      just ask the question.
    choices:
      - label: Tell him your troubles.
        do:
          - tell: >-
              He lets you get halfway, and then lifts his shirt. Your own griefs seem rather showy
              after that, and you are so moved that you borrow his potsherd.
          - lower: any
          - catch: scab
      - label: Ask about the stones, and listen.
        gentle: true
        do:
          - tell: >-
              It is not in the book, what they were called. He takes all night over it, and the
              youngest could whistle through a grass, and in the morning you both feel that
              something has been put straight.
          - lower: guilt
          - lower: despair
          - detour: 1
            fresh: true
      - label: Share your ale.
        spends: [ale]
        do:
          - tell: >-
              He holds his cup a long while, and pours it back into yours, as he would rather keep
              what he has. You drink for two, and wake on the warm dung much eased.
          - lower: any
          - heal: 1
      - label: Give him your honey.
        spends: [honey]
        do:
          - tell: >-
              He hunts for something wrong with it, and finds a hair, and even so has to admit that
              it is good. If he can, so can you. He shows you how to lie so that nothing hurts.
          - lower: despair
          - heal: 1

  - id: ark-again
    name: Just in Case
    seen: >-
      An ark with a red roof is propped on a peak. Two giraffes rise from it, one of them a
      skeleton.
    ambience: wind
    scene: |
      He was promised that it would not be water next time, but Noah has heard a lot of promises.

      The trouble is pairs. He has one of nearly everything, not counting the dead giraffe, and goes
      round at night introducing them. He will buy any creature that might make a match, and part
      with a few that never will. Low down on the outside of the door are the marks of fingernails.
      He has hung a sack over as many as it will cover.
    openings:
      - when: [walked unicorn-late]
        scene: |
          You have met somebody who was told Thursday, and you look at the door first. Low down on
          the outside are the marks of fingernails, and one long score, as from a horn. Noah has
          hung a sack over as many as it will cover.

          He is taking no chances this time. The trouble is pairs. He will buy any creature that
          might make a match, and part with a few that never will.
    last: A drop falls on your neck in sight of the court, and far behind you a hammer goes faster.
    choices:
      - label: Give him a companion.
        spends: [companions]
        do:
          - tell: >-
              He walks round your friend twice, and thinks that there may be a chance with the
              heron. You get five coins, of a king who drowned. The door shuts very well.
          - coins: 5
      - label: Take an odd one off his hands.
        do:
          - tell: >-
              He brings out two that have been upsetting the others. It is twopence, for the hay.
          - choose:
              - label: The goat.
                needs: [no goat]
                spends: [2 coins]
                do:
                  - tell: >-
                      It has refused every wife that he offered, not thinking it fair to marry with
                      its prospects. It asks if it may carry anything.
                  - gain: goat
              - label: The bird.
                needs: [no cockerel]
                spends: [2 coins]
                do:
                  - tell: >-
                      “I did all I could for those people,” says Noah, handing him over, and the
                      cockerel crows. “Every night,” says Noah. “Take him.”
                  - gain: cockerel
              - label: Neither, thank you.
                do:
                  - tell: >-
                      He says that you are quite right, and that it does not do to get fond of them.
                      He looks at the sky.
      - label: Show him what you have, for his list.
        needs: [cheese or goat]
        do:
          - if: [goat]
            then:
              - tell: >-
                  He has your goat stand by his, and they discuss the weather. It is the nearest
                  thing to a courtship that he has had in years, and he pays you for the hour.
            else:
              - tell: >-
                  He watches the cheese for some time, and sees it move. There are two mites in it,
                  and he buys them both.
          - coins: 2

  - id: lots-wife
    name: Looking Back
    seen: >-
      A black stag puts out a red tongue to lick a veiled white woman, who is crumbling into cubes.
    ambience: rain
    scene: |
      The deer have had her fingers and most of one hip. She does not mind that. But the rain has
      turned her a little on her base, and she can no longer quite see it.

      She had two married daughters in that city. It is still there, she says, it is always there,
      just behind whoever is walking away; you can feel the warmth on your neck. Would you look, and
      tell her if anyone has come out? Use an eye that you can spare. The last to oblige her was a
      salt pedlar. That is him, with the deer round him.
    openings:
      - when: [salt]
        scene: |
          The deer have had her fingers and most of one hip. She does not mind that. But the rain
          has turned her a little on her base, and she can no longer quite see it.

          She had two married daughters in that city. It is always there, she says, just behind
          whoever is walking away. Would you look, and tell her if anyone has come out? It costs
          most people only an eye. But the salt in your pack has begun to creak, and to put out
          small white ferns through the seams, and the deer have left her and are standing round
          you.
    last: The back of your neck stays warm from there to Highbench.
    choices:
      - label: Look behind you, for her sake.
        do:
          - if: [salt]
            then:
              - tell: >-
                  There is a blue door, and it is just opening. The whiteness starts in your pack
                  and spreads like frost through a cloth, and you have your mouth open to tell her.
              - doom: >-
                  You stood beside her with the news on your tongue, until the deer had that too.
                id: news-on-your-tongue
            else:
              - tell: >-
                  A street, on fire, and two women on a roof, shading their eyes to see if their
                  mother got away. You tell her that they are all right, and she blesses you. Your
                  eye has set hard, and drops into your palm.
              - if: [cockerel]
                then:
                  - tell: >-
                      The cockerel crows. “Is it morning there?” she says, and you say that it is.
              - maim: eye
              - gain: salt
              - lower: guilt
      - label: Chip a piece off, and walk on.
        do:
          - tell: >-
              You take it from the cheek, where there is a ridge built up. “Was that a no?” she
              says, behind you. “I can’t see if you’ve gone.”
          - gain: salt
          - raise: guilt

  - id: babel-down
    name: The Short Way
    seen: A tower of arches spirals up into cloud, and a red hod falls from it, spilling bricks.
    ambience: wind
    scene: |
      The tower leans a good way towards Highbench, and you can drop off the top and save days. The
      toll is one word a step: there go gusset and aunt. A man sits at the bottom who went up in a
      fright, saying his errand over and over. He thinks that it began with a noise.

      The road goes underneath, where the builders are still dropping things.
    openings:
      - when: [2 fear]
        scene: |
          The tower leans a good way towards Highbench, and you can drop off the top and save days.
          The toll is one word a step, whichever is uppermost. You have been so frightened that for
          miles you have had only three in your head. You try the bottom stair, and for a moment
          cannot think what it is that one does with seed.

          The road goes underneath, where the builders are still dropping things.
    last: You reach Highbench, and lift the thing on the door that you lift, and let it go.
    choices:
      - label: Climb.
        do:
          - if: [2 fear]
            then:
              - tell: >-
                  You hold tight to the question, and say it at every step. Should we sow, should
                  we, should. It is a lovely view.
              - doom: >-
                  You got to the court in excellent time, and stood there, and they called the next.
                id: called-the-next
            else:
              - if: [weapons or armour or relics or provisions or companions]
                then:
                  - tell: >-
                      It saves you a world of walking. At the bottom you find something with you
                      that you have no name for, and you leave it on a wall, in case it is wanted.
                else:
                  - tell: >-
                      It saves you a world of walking. At the bottom you take stock, and are
                      thankful to own nothing that needs a name.
              - skip: 4
              - lose: any
                robbery: true
      - label: Pass underneath.
        do:
          - tell: >-
              Someone overhead cries out a word from the language that everyone once spoke, so
              lovely that you will be glad of it all your life. It means brick.
          - wound: 1
          - lower: despair
      - label: Go up in the builders’ hoist.
        spends: [7 coins]
        do:
          - tell: >-
              The fare is shown on fingers. You are swung out over two parishes and tipped off with
              a load of sand, with every word that you came with.
          - skip: 2

remarks:
  - who: imp
    card: halo-quoits
    text: >-
      The imp asks, for a friend, whether one is really made for everybody. The pedlar holds up
      something like a curtain ring, and the imp is quiet for miles.
  - who: goat
    card: peters-cock
    text: >-
      The goat says that it has always tried to be truthful, but has found that one can generally be
      looking at a hedge instead.
  - who: grandmother
    card: lion-hive
    when: [hands-lost]
    text: “You’ve only the one left, Wilkin,” says Grandmother. “Ask the boy.”
  - who: cockerel
    card: the-meek
    text: >-
      “We don’t like to ask,” they say. The cockerel crows, and they all beg his pardon, and
      somebody writes him down.
  - who: imp
    card: crown-heap
    text: >-
      The imp reads a few of the labels and turns pale. “That’s compound,” he says. “Even we don’t
      like doing that.”
  - who: goat
    card: glass-sea
    text: >-
      The goat has looked down, and says that it is much what it had been led to expect, and that
      you should keep your eyes on the shore.
  - who: grandmother
    card: frog-sermon
    text: >-
      Grandmother listens to the little one doing mothers. “It’s left out the ironing,” she says.
  - who: imp
    card: hundredweight-hail
    when: [halo or king]
    text: >-
      “Stand up tall,” urges the imp, for wickedness, and then pulls you down by the ear. “No,
      don’t, not in that.”
  - who: cockerel
    card: foolish-virgins
    text: >-
      “He said that he would be straight back,” says the eldest. The cockerel opens his beak, and
      shuts it. He did say so.
  - who: cockerel
    card: half-hour
    text: >-
      The cockerel looks at the valley, and at you. He has never in his life been able to promise
      anything, and he does not now.
  - who: goat
    card: winepress
    when: [legs-lost]
    text: >-
      “I make you nine,” says the goat, “and that was downhill. I do not mind a drain, if you do
      not.”
  - who: imp
    card: jobs-comfort
    text: >-
      The imp has got behind your leg. “We did that for a bet,” he whispers. “It’s on the wall at
      school.”
  - who: grandmother
    card: ark-again
    text: >-
      Noah asks Grandmother if she has ever thought of marrying again. She tells him to wipe his
      feet, in his own ark, and he does.
  - who: goat
    card: lots-wife
    text: The goat has had one lick, without thinking, and has been apologising to her ever since.
  - who: grandmother
    card: babel-down
    when: [2 fear]
    text: >-
      “Think about turnips on the way up, Wilkin,” says Grandmother. “No, you can’t, can you? Not in
      that state. We’ll go underneath.”
