cards:
  - id: old-woman-stream
    name: A Lift Across
    meets: [old-woman]
    seen: >-
      A small old woman in black sits by stepping stones with a rake. Across the river, a yellow
      dawn stands over the roofs of a village.
    ambience: river
    scene: |
      A lame old woman sits by the stepping stones with a rake and a broom. Over the water a cock
      crows, and somebody is calling children to breakfast by four different names.

      “I can’t cross by myself,” she says. “It’s only the rake, if I’m carried nicely.”

      A carter lies in the shallows, black to the fingertips. “He’d plague vinegar on him when he
      picked me up, and I took it unkindly. And that one” (there is another, further down) “had
      obliged me before, so I’d a hold of him when he changed his mind.”
    openings:
      - when: [turned-pest after carried-pest]
        scene: |
          “You put me to a deal of trouble,” says the Old Woman. She is sitting by stepping stones,
          and over the water somebody is calling children to breakfast.

          “You can make it up. It’s only the rake, if I’m carried nicely.”

          Two men lie in the shallows, black to the fingertips. One had plague vinegar on him when
          he picked her up, and she took it unkindly. The other had obliged her before, so she had a
          hold of him when he changed his mind.
      - when: [met old-woman]
        scene: |
          The Old Woman has got ahead of you, lame as she is, and has been stopped by a river. On
          the other side somebody is calling children to breakfast.

          “It’s you,” she says, and holds up her arms. “Only the rake, if I’m carried nicely.”

          Two men lie in the shallows, black to the fingertips. One had plague vinegar on him when
          he picked her up, and she took it unkindly. The other had obliged her before, so she had a
          hold of him when he changed his mind.
    last: You can still hear that woman calling, and you have the four names by heart.
    choices:
      - label: Take her on your back.
        do:
          - if: [vinegar]
            then:
              - if: [walked her-book]
                then:
                  - tell: >-
                      She puts her cheek to your neck. “Rue,” she says, “and wormwood. I give that to
                      people to see whether they’ll keep it by them.” You feel the broom go down your
                      back. You get as far as the fifth stone.
                else:
                  - tell: >-
                      She puts her cheek to your neck. “Rue,” she says, “and wormwood. And I thought
                      that we were getting on.” You feel the broom go down your back. You get as far
                      as the fifth stone.
              - doom: >-
                  You lay down in the shallows beside the carter, and Annis stood on the fourth
                  stone with the water going by.
                id: carried-vinegar
                name: The Fifth Stone
            else:
              - tell: >-
                  She weighs what a hen weighs. Halfway over, where the water runs deepest, she
                  tells you that Annis was no trouble at all.
              - choose:
                  - label: Set her down on the far bank.
                    do:
                      - tell: >-
                          She leaves the broom with the nettles, as she promised, and gives you a
                          penny. You are not out of earshot when the woman calls the children again,
                          and this time it is three names.
                      - remember: carried-pest
                      - coins: 1
                      - raise: shame
                  - label: Let go of her knees.
                    do:
                      - if: [carried-pest]
                        then:
                          - tell: >-
                              She does not fall. You have obliged her before, and she has had her
                              fingers in under your collarbones since then.
                          - doom: >-
                              You changed your mind in midstream, and she walked ashore along your
                              back.
                            id: changed-mind
                            name: A Hold of You
                        else:
                          - tell: >-
                              Her nails go down the side of your neck, and it begins to swell. The
                              river puts her out on the bank that she came from, and she wrings her
                              skirt and sits down to wait for the next.
                          - remember: turned-pest
                          - catch: pest
      - label: Say no, and cross alone.
        do:
          - tell: >-
              “No, well,” she says. “Mind the third stone.” It is the fourth that turns. You go in
              to the neck among the dead men, and come out shaking, and Annis is a long time finding
              the way over.
          - remember: turned-pest
          - catch: ague
          - if: [candle, no horn-lantern]
            then:
              - tell: The candle has to be pared down to dry wick.
              - lower: candle
          - raise: paces
      - label: Cross, and lever the stones over behind you.
        needs: [boat-hook or flail]
        do:
          - tell: >-
              Nobody will carry her over here before summer. She watches without rancour. Annis has
              to come along the bottom, and you stand with your back to the river until you hear it
              running out of her.
          - remember: turned-pest
          - raise: paces
            by: 2

  - id: the-broom
    name: Swept
    meets: [old-woman]
    seen: >-
      A stair climbs to a bright doorway, where a black skirt and a broom are at work. Yellow dust
      spills down the steps, past a limp arm. One crow sits against the light.
    ambience: room
    scene: |
      Every doorstep in this village has been swept, and every floor. The dead stand in their
      kitchens with their feet together, as people do to let a broom by.

      The only way through the snowed-up street is by the last house, in at the cellar and out by
      the loft. Somebody lame is sweeping the top of the stair. The dust comes down a step at a
      time, and there are eyelashes in it.
    openings:
      - when: [carried-pest after turned-pest]
        scene: |
          Every floor in this village has been swept, and the dead stand with their feet together,
          as people do to let a broom by. The street is snowed up, and the only way on is by the
          stair of the last house.

          “I’d not have got here before Easter but for you,” the Old Woman calls down. The dust
          comes a step at a time. There are eyelashes in it.
      - when: [met old-woman]
        scene: |
          You know that limp. The Old Woman has done the whole village, and the dead stand in their
          kitchens with their feet together, to let the broom by.

          The street is snowed up, and the only way on is by the stair of the last house. She is at
          the top of it. The dust comes down a step at a time, and there are eyelashes in it.
    last: >-
      There is dust in the seams of your sleeves, and you walk the last mile with your arms held
      out.
    choices:
      - label: Hold your breath, and climb.
        do:
          - if: [carried-pest after turned-pest]
            then:
              - tell: >-
                  She stands the broom against the wall until you are by, as she would for a
                  neighbour. Through the door you see the bed that she has just finished, and how
                  many were in it.
              - raise: shame
            else:
              - tell: >-
                  There are fourteen stairs, and you have breath for ten. Below you Annis starts up,
                  and stops on each one for as long as it takes to say a number.
              - catch: pest
          - raise: paces
      - label: Go over the roofs.
        do:
          - tell: >-
              The thatch has been swept too, down to the laths, and you go through it onto a loom.
              The weaver is standing beside it, and sways a little in the draught.
          - wound: 1
      - label: Ask her to leave one corner.
        gentle: true
        do:
          - tell: >-
              The sweeping stops. “There’s a baby in the meal chest,” she says. “They thought I’d
              not look. I can’t go away short, you know. I’d need something in the pan.”
          - choose:
              - label: Hold your hand out in front of the broom.
                do:
                  - tell: >-
                      It goes over once, lightly, and the hand goes with it, as a heap of ash would.
                      You take the baby to a shepherd’s wife over the hill. It roars all the way,
                      and is so warm.
                  - maim: hand
                  - lower: shame
                    by: 2
                  - remember: turned-pest
              - label: Stand aside.
                do:
                  - tell: >-
                      “Lift the lid for me as you go by,” she says, “my back’s bad.” You do, without
                      looking in. Out on the hill you try to cry, and it is like trying to move your
                      ears.
                  - remember: carried-pest
                  - if: [no dry-eyed]
                    then:
                      - curse: dry-eyed
                    else:
                      - raise: shame
      - label: Go up rattling your clapper.
        needs: [unclean]
        do:
          - tell: >-
              “That’s another’s work,” she says, and draws in her skirt so that it shall not touch
              you. You go out by the loft door as clean as you came.

  - id: her-book
    name: The Reckoning
    meets: [old-woman]
    seen: >-
      A hooded old woman bends over a great book of tally marks, with a finger on the page. A flask
      beside her glows yellow.
    ambience: room
    scene: |
      “My eyes are going,” says the old woman in the toll house. A rake and a broom stand behind
      her. “I did a whole street twice last week. Read me the next three, and you can have that
      bottle. I can’t abide it near me.”

      The book is all strokes, like a shepherd’s tally, but when you look at one you know who it is.
      She cannot go for anybody until they have been read.

      Some way back, a page has been turned down at Martinmas.
    openings:
      - when: [no candle]
        scene: |
          There is a book open in the toll house, and it can be seen without a light. It is all
          strokes, like a shepherd’s tally, and when you look at one you know who it is.

          “Read me the next three,” says a tired voice, beside a rake and a broom. “I can’t go for
          them until they’re read. There’s a bottle that I want rid of.”

          A page has been turned down at Martinmas.
      - when: [met old-woman]
        scene: |
          The Old Woman has her boots off, and her nose almost on a book. “You’ll do,” she says.
          “You’ve seen how I’m placed. I can’t go for them until they’re read, and my eyes are
          going. The next three, and you can have that bottle. I can’t abide it near me.”

          It is all strokes, like a shepherd’s tally, but when you look at one you know who it is. A
          page has been turned down at Martinmas.
    last: You catch yourself counting the fence posts in fives.
    choices:
      - label: Read her the next three.
        do:
          - tell: >-
              A cooper, a cooper’s wife, and a man who is at this moment mending a net. It takes no
              time at all. She gives you the vinegar, and a penny, and begins feeling about for her
              boots.
          - remember: carried-pest
          - gain: vinegar
          - coins: 1
      - label: Read her three who are dead already.
        do:
          - if: [turned-pest, no nameless]
            then:
              - tell: >-
                  “I’ve been crossed by you before,” she says, but she cannot prove it, and hands
                  over the bottle. Then she wets her thumb, finds a stroke near the end, and rubs at
                  it until it is a smear.
              - curse: nameless
            else:
              - tell: >-
                  You give her your mother, your father and the old priest. It is sixty miles, and
                  she sighs, and hands you the bottle. A man somewhere finishes mending a net.
          - remember: turned-pest
          - gain: vinegar
      - label: Turn back to Martinmas.
        do:
          - tell: >-
              There she is, third in a five. The stroke is in a different ink from the others.
              “That’s not one of mine,” the Old Woman says. “I only raked her. Do you want the
              rest?”
          - choose:
              - label: Ask for the rest.
                do:
                  - if: [knows-thirst]
                    then:
                      - tell: “You’ve had it already,” she says. “You only want telling that you’re wrong.”
                    else:
                      - tell: >-
                          “The swelling broke on the second night. She’d have been up by Advent,
                          with something to drink.”
                  - tell: She pushes the bottle across, and all the pennies in the toll box, and looks out of the window.
                  - remember: knows-thirst
                  - remember: owned-door
                  - raise: shame
                  - gain: vinegar
                  - coins: 3
              - label: Tell her that her eyes are bad.
                do:
                  - tell: >-
                      “They are,” she agrees. It is a comfort, and you take it, and the bottle too.
                      Outside, the feet have gone some way back down the road.
                  - remember: denied-door
                  - gain: vinegar
                  - raise: paces
      - label: Give her bread, and let her rest her eyes.
        spends: [arval-bread]
        do:
          - tell: >-
              She falls asleep with it in her cheek. You sit very still for a night, and in all
              Skeld nobody dies. In the morning she gives you the bottle and the toll house tallow.
          - gain: vinegar
          - gain: tallow
          - lower: any
          - lower: paces

  - id: rake-teeth
    name: Between the Teeth
    meets: [old-woman]
    seen: >-
      A rake as wide as a valley is drawn across tiny, snowy fields and roofs, leaving black
      furrows. A white hare sits on a crag in front.
    ambience: wind
    scene: |
      From the top of the pass you can see the marks, five black lines ruled across the dale,
      through fields and houses alike. Between the lines, chimneys are smoking.

      A lame old woman is picking the teeth of an ordinary hay rake. “It draws out as well,” she
      says. “Hurts, fevers. Lie down and I’ll go over you. Only it has to be wiped on something
      after.”
    openings:
      - when: [met old-woman]
        scene: |
          The Old Woman is at the top of the pass, picking the teeth of her rake. Below her five
          black lines are ruled across the dale, with chimneys smoking between them.

          “You look worse than when I saw you last,” she says. “It draws out as well, you know. Lie
          down and I’ll go over you. Only it has to be wiped on something after.”
    last: You find that you are keeping between the cart ruts, and not treading on the lines.
    choices:
      - label: Lie down.
        do:
          - tell: >-
              The teeth go in as far as the spine, without pain, and come out hung with something
              like frogspawn. She holds it away from her skirt. “Where do you want it?”
          - heal: 2
          - cure: any
          - choose:
              - label: Point to the dale.
                do:
                  - tell: >-
                      She reaches out, no further than you would to hang up a coat. Now there are
                      six lines. You had not noticed that chimney until it stopped.
                  - remember: carried-pest
                  - raise: shame
              - label: Point over your shoulder.
                do:
                  - tell: >-
                      “Well, it can’t harm her.” You hear it wiped off, one side and then the other.
                      When the feet follow again they go carefully, with a stiffness that you know,
                      for it was yours.
                  - remember: drove-her-back
                  - raise: paces
                    by: 2
              - label: Tell her to put half of it back.
                do:
                  - tell: >-
                      She flicks the one half into the snow, where it smokes. The other goes in
                      colder than it came out, and not in quite the same place.
                  - wound: 1
                    inward: true
      - label: Lie down, and give her the fleece to wipe it on.
        spends: [sheepskin]
        do:
          - tell: >-
              She goes over you twice, and cleans each tooth on the wool. The sheepskin draws up its
              four corners and lies panting in the road.
          - remember: wiped-rake
          - heal: 3
          - cure: any
      - label: Give her twopence to do it with her fingers.
        spends: [2 coins]
        do:
          - tell: >-
              She combs your hair from the roots, as for lice, and cracks what she finds between her
              nails. It takes an hour. The feet come up close, to have theirs done next.
          - heal: 1
          - lower: any
          - lower: paces
      - label: Go down between the lines.
        do:
          - tell: >-
              The clean strip is four yards wide, and goes through a kitchen. The half of the family
              who sit on that side give you soup, and do not look along the table.
          - cure: any
          - heal: 1

  - id: heaving-field
    name: The Field
    seen: >-
      A vast swollen hill has split down its side, with faces pressing through its turf and a tiny
      church tilting on top. A yellow ring hangs in the sky. One crow sits on a leaning cross.
    ambience: marsh
    scene: |
      They put four thousand into this field, when it was flat. The church is on top of it now. The
      turf is stretched so thin that you can see a knee slide by underneath, and every so often the
      whole hill tightens, and lets go, and a low noise comes out of the wells.

      The road goes over. Near the crown a man’s legs stick out of a split. He went up in mail,
      people say; or else he was the sin-eater, and they wanted back what he had of theirs.
    openings:
      - when: [forced-ground after eased-ground]
        scene: |
          The ground knows your tread, and flinches from it. Ahead it has swollen into a hill with a
          church on top, four thousand in one field, and the turf so thin that you can see a knee
          slide by underneath.

          The road goes over. Near the crown a man’s legs stick out of a split. He went up in mail,
          people say, or full of other men’s sins, or he had used the ground roughly, as you have.
    last: The road is level now, but you go on setting your feet down gently.
    choices:
      - label: Walk over the top.
        do:
          - if: [rusted-mail or sin-eater or forced-ground after eased-ground]
            then:
              - if: [sin-eater]
                then:
                  - tell: >-
                      All the way up, mouths follow your feet along the underside of the turf. They
                      can smell what you have eaten.
                else:
                  - if: [rusted-mail]
                    then:
                      - tell: >-
                          With the mail on, you sink a little deeper at each step.
              - tell: >-
                  At the crown it tightens under you, and this time it does not let go. The turf
                  parts without a sound. They are packed like herring, and warm, and they all move
                  over a little.
              - doom: You made four thousand and one, and she stood on the hill until it burst.
                id: field-opened
                name: Four Thousand and One
            else:
              - tell: >-
                  It is like walking on a cow. Near the church your leg goes through to the hip, and
                  something on the inside takes your foot in both hands, and holds it against its
                  face. The fingermarks stay.
              - if: [no cold-hand]
                then:
                  - curse: cold-hand
                else:
                  - raise: dread
      - label: Go round by the ditch.
        do:
          - tell: >-
              The ditch is where it drains. You wade to the waist for half a mile, on things that
              roll, and by morning every scratch on you has gone green.
          - catch: wound-rot
      - label: Put your shoulder to it, and rub, as you would for bloat.
        gentle: true
        do:
          - tell: >-
              You work at its flank until dark, while the feet come up. At last a year’s foul breath
              goes out through the church door, and you are in the way of it. The hill sinks by the
              height of a man, and lets you over.
          - remember: eased-ground
          - catch: ague
          - lower: paces
      - label: Lance it.
        needs: [peat-knife or boat-hook]
        do:
          - tell: >-
              You go in behind where the last rib would be, and stand clear. They come out all
              night, and get up, and stand about steaming. The ground lies so still afterwards that
              you pat it, and it is strewn with pennies.
          - remember: eased-ground
          - coins: 2
          - lower: paces

  - id: the-rammer
    name: The Rammer
    seen: >-
      A huge man lifts an iron-bound ram above hands that sprout from the ground. Two crows sit on a
      headstone, and Annis stands beneath them.
    ambience: wind
    scene: |
      The sexton here has kept every one of his down. He does it with a paviour’s ram, all night,
      wherever a hand shows, and has not slept since harvest. The yard is as hard as a plate.

      He looks past you, and measures. “That’s only a little one,” he says. “I could have her in for
      you in a dozen strokes. You could go home.”

      He is standing in the only gate. The feet come trustingly on.
    openings:
      - when: [under 3 paces]
        scene: |
          The sexton keeps his down with a paviour’s ram, all night, wherever a hand shows. He is
          standing in the only gate, and she is so close behind you that he does not have to move
          his eyes.

          “Step to the left,” he says kindly, and lifts it. “A dozen strokes, for a little one. You
          could go home.”
    last: You can hear the ram for miles, and find that you are walking in time.
    choices:
      - label: Stand aside for him.
        do:
          - tell: >-
              The feet go up to him, since you have let them. The first stroke sounds like a basket
              being trodden on. He spits on his hands.
          - choose:
              - label: Let him finish.
                do:
                  - tell: >-
                      It takes more than he said. You have gone a mile towards home, feeling nothing
                      but light, when you hear her behind you, coming faster than before, and lower
                      down.
                  - remember: forced-ground
                  - remember: drove-her-back
                  - raise: shame
                  - lower: paces
              - label: Reach back, and put your hand on her head.
                do:
                  - tell: >-
                      He cannot stop it once it is falling. He is very sorry, and finds you two
                      laths for a splint. She stays close after that, and for an instant you did
                      feel her hair.
                  - wound: 1
                  - lower: paces
      - label: Stay between them, and push past.
        do:
          - tell: >-
              He takes you for one of his, being so tired, and gives you a stroke on the shoulder
              before he hears you scream. She slips through the gate on your heels.
          - if: [bearer]
            then:
              - tell: It is the left shoulder, and that has had worse.
            else:
              - wound: 1
          - lower: paces
      - label: Take a turn with the ram, so that he can sleep.
        do:
          - tell: >-
              You soon learn to go for the wrists. The ground grunts at each stroke, and one small
              hand keeps coming up in the same place, and you know that she is drawing near to
              watch. He pays you a penny.
          - remember: forced-ground
          - coins: 1
          - raise: dread
          - lower: paces
      - label: Ring the hand bell.
        needs: [hand-bell]
        do:
          - tell: >-
              All over the yard the hands stop. He looks at them, and sits down, and is asleep
              before the ram has toppled. You go by still ringing, and she hurries in for supper.
          - lower: paces

  - id: earth-milk
    name: Beestings
    seen: >-
      Under a churchyard, the rock hangs down in a great veined udder. A hand milks it into a yellow
      pool on the ground, and a white hare sits at the brink.
    ambience: crypt
    scene: |
      The ground has been fed so much that it has come into milk. Under the road the rock hangs down
      in teats, hot and tight and veined, dripping into a basin.

      An old fox has been at it. He has the coat of a cub.
    openings:
      - when: [eased-ground after forced-ground]
        scene: |
          The ground has been calling for some miles, and it is you that it wants. It has been fed
          so much that it has come into milk. In a cleft under the road the rock hangs down in
          teats, hot and tight, and they begin to run when it hears your step.

          An old fox has been at the basin, and has the coat of a cub.
      - when: [no candle]
        scene: |
          You feel your way into a cleft for shelter, and the wall is hot, and has a vein in it. The
          ground has been fed so much that it has come into milk. Teats of stone hang all about your
          head, too tight to drip. Where one brushes a cut on your scalp, the cut closes.
    last: There is a sweetness at the back of your throat, and you know whom it is made of.
    choices:
      - label: Milk it, as you would a heifer.
        gentle: true
        do:
          - if: [cold-hand]
            then:
              - tell: >-
                  It shudders at your touch, and then bears it. By the second quarter the warmth has
                  got into the dead fingermarks, and they fill like dough. You drink what is on your
                  wrists.
              - lift: cold-hand
              - heal: 1
            else:
              - tell: >-
                  You lean your head on the rock and say the things that you used to say, and it
                  lets down. You drink your fill. The feet have come up behind you, where she always
                  stood with the cat’s dish.
              - cure: any
              - heal: 2
          - remember: eased-ground
          - lower: paces
      - label: Lap from the basin.
        do:
          - tell: >-
              It mends you as it goes down. For a moment you remember being a tanner, and a girl
              called Maud, and very many people’s last afternoons. There is more.
          - heal: 1
          - choose:
              - label: Drink until you come to Annis.
                do:
                  - tell: >-
                      She was three nights in the ground, and there is a taste of her near the
                      bottom. It is only the underside of your chin, seen from your lap, and being
                      perfectly safe. You get up whole.
                  - heal: 2
                  - cure: any
                  - raise: longing
              - label: Wipe your mouth.
                do:
                  - tell: >-
                      The tanner stays with you as far as the next hill, worrying about a hide that
                      he left in soak.
      - label: Cut a teat off, and catch what comes.
        needs: [peat-knife]
        do:
          - tell: >-
              The scream comes out of the hills on both sides, and Annis stops dead in the road. You
              drink from the stump. What clots on the blade is fat enough to burn.
          - remember: forced-ground
          - heal: 2
          - gain: tallow
          - raise: paces

  - id: open-grave
    name: Room
    seen: >-
      Seen from the bottom of a grave, earth walls rise to an oblong of stars and a yellow moon. A
      spade stands at the edge, and Annis looks in.
    ambience: wind
    scene: |
      Here is a grave that keeps. A dead thrush has been lying in it for days, by the look, and has
      not got up.

      It is too long for her. You know, without lying down, exactly whom it would fit. The spade
      stands ready, and the sides are smooth but for one place, where somebody who had shut his eyes
      for a moment tried to get out again. His fingernails are still there.

      It takes up the whole width of the ledge. On the far lip hangs a full wallet, whose owner
      jumped short.
    openings:
      - when: [3 wounds or 2 dread or 2 shame]
        scene: |
          You have been so tired, and here is a grave that keeps. A dead thrush is lying in it,
          quite still. It is too long for her, and just right for you.

          The sides are smooth but for one place, where somebody who had shut his eyes for a moment
          tried to get out again. His fingernails are still there.

          It takes up the whole width of the ledge, and it is out of the wind. On the far lip hangs
          a full wallet, whose owner jumped short.
    last: Your back goes on thinking about that grave.
    choices:
      - label: Climb down, and try it for size.
        do:
          - tell: >-
              Nothing hurts. It has taken the weight of every bone separately. The feet come up to
              the edge, and a few crumbs fall on your face, and a shadow with a topknot slides down
              the wall. In a moment she will lean over.
          - lower: paces
          - choose:
              - label: Shut them, so as not to see her.
                do:
                  - tell: >-
                      The sides lean in, without hurry. The last thing that you hear is the spade
                      falling over, as she tries to lift it.
                  - doom: The ground kept you, and she went on scratching at the place for years.
                    id: grave-kept
                    name: Kept
              - label: Roll on your face, and climb.
                do:
                  - tell: >-
                      It is far deeper going up. You leave your nails beside his, and all the rest
                      of the way your back remembers how it felt.
                  - wound: 1
                    inward: true
              - label: Hide your face, and put up an arm.
                do:
                  - tell: >-
                      The clay has closed over your knees when she finds your wrist. She pulls as
                      she used to on feast days, when you would not get up, with both heels dug in.
                      You lie on the ledge afterwards, and very nearly thank her to her face.
                  - raise: longing
      - label: Jump it.
        do:
          - if: [2 provisions]
            then:
              - tell: >-
                  It lengthens while you are in the air, by just the weight of what you have been
                  saving. You land on your back. It fits so well that you cannot bend an elbow.
              - doom: >-
                  You were buried with food for the journey, and she stood on the place.
                id: jumped-short
                name: Short
            else:
              - if: [legs-lost or rusted-mail]
                then:
                  - tell: >-
                      You have not the spring for it, as you are, and the far edge takes you under
                      the ribs. While you hang there she goes down one side and up the other.
                  - wound: 2
                else:
                  - tell: >-
                      It lengthens while you are in the air. You land on your chin and one knee, and
                      lie listening to her go down one side and up the other, without a pause.
                  - wound: 1
              - lower: paces
      - label: Fill it in.
        do:
          - tell: >-
              It takes three times the earth that came out, and gags on the last. You tread it down
              while she closes on you. That was the only bed in Skeld, and the dead for miles round
              lift their heads and turn towards who spoiled it.
          - remember: forced-ground
          - if: [no beloved]
            then:
              - curse: beloved
          - lower: paces
      - label: Give it something of hers to keep.
        spends: [rag-doll]
        id: doll
        do:
          - tell: >-
              It draws in to the length of the doll, and closes, and you walk over. She comes up
              quickly and stands on the place. It is the first funeral that you have managed.
          - remember: eased-ground
          - lower: any
          - lower: paces

  - id: backward-boy
    name: Heels First
    seen: >-
      A thin boy in a blanket stands in falling snow, looking past us and lifting one hand. He holds
      a yellow lantern, and his footprints run far away.
    ambience: wind
    scene: |
      A boy of twelve is coming along the road heels first. He took his mother to Lastholm in the
      autumn, a drover told you, and walked backwards the whole way so as to see her. He has not
      spoken since, or faced the way that he is going.

      He draws level, and his eyes go past you and settle at about the height of your ribs. He does
      not flinch. He lifts his fingers a little, as one child does to another.
    openings:
      - when: [col]
        scene: |
          Col stops, and you walk into him. There are tracks in the snow here, frozen since autumn:
          a boy’s, going backwards, and a barefoot woman’s following. He fits his heels into his
          own.

          At one place the woman’s prints come right up to the boy’s, toe to toe, and both are sunk
          deep. Something is hanging on the thorn there, where he left it.
    last: You try a few steps backwards yourself, with your eyes shut.
    choices:
      - label: Hold out your sleeve for him to take.
        do:
          - if: [col]
            then:
              - tell: >-
                  He takes it, and you bring him out of the old tracks one foot at a time. On the
                  thorn is his mother’s purse. He makes you have it.
              - coins: 2
            else:
              - tell: >-
                  He turns about in a wide curve, like a cart, and falls in at your side. From now
                  on there is a face that you can look at, with her in it.
              - gain: col
              - lower: longing
      - label: Ask him what she looks like.
        do:
          - tell: >-
              He considers how to do it. Then he asks you, with his eyebrows, whether you want it as
              it is.
          - choose:
              - label: Nod.
                do:
                  - tell: >-
                      He lets his jaw go over to one side, and puts a finger where the eye has got
                      to. Then he shows you that she is carrying her hem up, out of the wet, as you
                      taught her. You walk on together.
                  - raise: longing
                  - lower: dread
              - label: Shake your head.
                do:
                  - tell: >-
                      He makes a round face, and smiles with it, and wiggles a tooth. He holds it as
                      long as he can. She has stopped to watch, and you and he walk on together.
                  - raise: paces
          - if: [no col]
            then:
              - gain: col
      - label: Take him by the shoulders, and turn him round.
        do:
          - tell: >-
              He fights, and then he sees a road with nobody on it, and howls. It is the first sound
              out of him. He pushes all that he has at you, pennies and a lump of tallow, and goes
              away down the dale, face foremost, to whoever he has left.
          - if: [col]
            then:
              - lose: col
                robbery: true
          - coins: 2
          - gain: tallow
      - label: Give him the shoes, to put on her.
        spends: [her-shoes]
        do:
          - tell: >-
              He is gone behind you for a long time. He comes back wiping his hands, and takes your
              sleeve, and the step that follows you both has heels to it, until the mud has them off
              her.
          - lower: shame
            by: 2
          - if: [no col]
            then:
              - gain: col

  - id: vinegar-stone
    name: The Vinegar Stone
    seen: >-
      A yellow jug stands in the hollow of a tall black stone, under two white moths. In the snow
      before it lies a man stuck with arrows, and far behind are the roofs of a village.
    ambience: wind
    scene: |
      A jug of vinegar stands in a niche of the boundary stone. You drop your money in it and go back
      twenty steps, and somebody comes. They will sell tallow, or the vinegar itself.

      The village has not had one death. You can see its smoke, and along the wall, between the
      coping stones, the tips of six or seven bows. By the stone a man lies stuck with arrows. There
      are more beyond him, in clumps, where the snow is deeper.
    openings:
      - when: [pest]
        scene: |
          You keep your arm down over the swelling, and try to walk like somebody well. A jug of
          vinegar stands in a niche of the boundary stone, for the money. They have tallow to sell. A
          man lies before it, stuck with arrows.

          The village has not had one death. Along its wall are the tips of six or seven bows, and
          they move as you move.
    last: Your fingers smell of vinegar, and of a place where nobody has died.
    choices:
      - label: Put in a penny for the tallow.
        spends: [1 coins]
        do:
          - tell: >-
              It is mutton fat. You had forgotten that it could be. Somebody has pressed a sprig of
              rosemary into it, for whoever should come.
          - gain: tallow
          - raise: candle
      - label: Put in twopence for tallow and vinegar.
        spends: [2 coins]
        do:
          - tell: >-
              A woman comes out with tongs, and passes you dripping for your candle, in a ladle on a
              pole. She looks past you once. When you go up for the goods there is also a very small
              pair of mittens, which you leave.
          - gain: tallow
          - gain: vinegar
          - raise: candle
            by: 2
      - label: Call out that you have no money to spare, only news.
        do:
          - tell: >-
              A man’s voice asks after Aldersyke. His daughter married there, the one with the
              squint, and was expecting. You saw her in the autumn, standing in the beck.
          - choose:
              - label: Tell him that it was a boy.
                do:
                  - tell: >-
                      You hear it go from mouth to mouth along the wall, and then the bell. They
                      shout to you to take everything. He is going over to see them, he says, as
                      soon as it thaws.
                  - gain: tallow
                  - gain: vinegar
              - label: Tell him about the beck.
                do:
                  - tell: >-
                      One of the bows goes down behind the wall. After some time a different voice
                      says that you may have the tallow, and please to go away.
                  - gain: tallow
      - label: Fish out other people’s pennies.
        do:
          - if: [no candle or nameless or rusted-mail]
            then:
              - if: [no candle]
                then:
                  - tell: >-
                      They loose, but you have no light to aim at. You go off with the money and the
                      jug, and hear the arrows finding the small white mark behind you. It slows her.
                else:
                  - if: [nameless]
                    then:
                      - tell: >-
                          They loose, but cannot keep you in mind for as long as it takes to aim. You
                          go off with the money and the jug, and hear the arrows finding the small
                          white mark behind you. It slows her.
                    else:
                      - tell: >-
                          They loose, and the mail turns it. You go off with the money and the jug,
                          and hear the arrows finding the small white mark behind you. It slows her.
              - raise: paces
            else:
              - tell: >-
                  You have the money and the jug when the arrow arrives. It has been dipped in
                  vinegar, so that it should not give you anything.
              - wound: 1
          - coins: 3
          - gain: vinegar

  - id: lazar-house
    name: Saint Giles
    seen: >-
      Veiled figures stand along a cloister with their arms open. The nearest holds out a yellow
      bowl, and a white hare sits on the flags.
    ambience: crypt
    scene: |
      The pest went by the lazar house without stopping. They had the burial service read over them
      years ago, and it seems that it counted.

      They come down the cloister with their clappers going, from habit, and do not stop at the
      proper distance. One of them has begun to pick the burrs from your collar with the side of her
      wrist. You had forgotten what it is to be fussed over.

      “You’re perished,” she says. “There’s a bath hot. But you’d be one of us, after.”
    openings:
      - when: [unclean]
        scene: |
          They hear your clapper from the road, and answer it, all down the cloister, like frogs.
          The pest went by this house without stopping.

          Nobody asks where you got it. One of them has begun to pick the burrs from your collar
          with the side of her wrist, and another has gone to see about the bath. They have put out
          a stool in the yard for Annis.
    last: There is not one burr left in your collar, and you keep feeling the place.
    choices:
      - label: Let them bathe you.
        do:
          - tell: >-
              It takes five of them to make up two good hands. They do behind your ears. Afterwards
              you are dried and held, by one after another, while the feet cross the yard.
          - heal: 2
          - cure: any
          - lower: paces
          - if: [no unclean]
            then:
              - tell: The clapper is laid on top of your clothes.
              - gain: unclean
          - choose:
              - label: Stay the night, in the big bed.
                do:
                  - tell: >-
                      You sleep in the middle, and wake without having dreamed. Against your foot,
                      under the blanket, is a cold place where somebody else got in for a while.
                  - lower: any
                  - heal: 1
                  - lower: paces
              - label: Go while you still can.
                do:
                  - tell: >-
                      They stand at the gate and clap you out of sight. There is a patch on your
                      forearm where you cannot feel the wind.
      - label: Take the broth, from the end of a shovel.
        do:
          - tell: >-
              “Of course,” she says, and goes back to the proper distance, and they all put their
              arms down. It is good broth. You drink it from the side that you think they have not
              used.
          - cure: any
          - heal: 1
      - label: Put a penny in the dish, and ask for their prayers.
        spends: [1 coins]
        do:
          - tell: >-
              They say the office of the dead for you, cheerfully, by name. It is what was done for
              them. Whatever was looking for you hears it, and crosses you off.
          - lift: any
          - heal: 1
      - label: Break the funeral bread with them.
        spends: [arval-bread]
        do:
          - tell: >-
              None of them was let stay for their own. They make it go round them all, and tell you
              who came and who cried, and dress your feet at arm’s length with real linen.
          - heal: 2
          - lower: any

  - id: rat-king
    name: The Tithe Barn
    seen: >-
      Under the ribs of a great barn, rats pour from a heap over yellow spilt grain. Two crows sit
      on a beam against the bright gable.
    ambience: room
    scene: |
      Three years’ tithe is in this barn, with nobody left to eat it. The heap goes up to the tie
      beams. You have been looking at it for some moments before you see that the grain is only
      underneath.

      The rats have no fear at all. In the midst is one with forty bodies, knotted by the tails, which
      the rest are feeding. The drifts are over the hedges, and the only way on is through, from door
      to door. A loaf hangs from a beam on a string, and they have worn the wall smooth with jumping
      for it.
    openings:
      - when: [no candle]
        scene: |
          The drifts turn you in at the door of a great barn. It smells of grain, and seems to have
          a stream running through it. Then the stream goes over your feet, and it is warm.

          Somewhere in the midst a thing with forty voices is being fed. You can make out the far
          door, and against it, a loaf hanging on a string.
    last: Something small has been asleep in your hood since the barn, and you let it lie.
    choices:
      - label: Wade through, slowly.
        do:
          - if: [arval-bread]
            then:
              - tell: >-
                  They are sick of raw grain. They smell your bread, and go in by the sleeves to
                  find it, and do not notice where it leaves off.
              - lose: arval-bread
              - maim: hand
            else:
              - tell: >-
                  They let you by, and hardly bite. It is the fleas that leave them for you, in a
                  grey tide up to the thigh. Behind you they have found her feet, and she does not
                  know to kick.
              - catch: pest
              - raise: paces
      - label: Climb the heap for the loaf.
        do:
          - tell: >-
              You have it in your hand when the crust of the heap gives way, and you are in to the
              armpits, against the knot. All forty look round. One has your eyelid.
          - gain: arval-bread
          - choose:
              - label: Tear it off you.
                do:
                  - tell: >-
                      It is tied to the others, and they all come, and it does not let go of what it
                      has. You get to the far door with the loaf, and will sleep with that eye open.
                  - wound: 1
              - label: Keep still until it loses interest.
                do:
                  - tell: >-
                      They go over you thoroughly, and try a piece here and there. One puts its head
                      right into your mouth. By morning they have done, and the bites are already
                      soft.
                  - catch: wound-rot
      - label: Put your candle to the straw.
        needs: [candle]
        do:
          - tell: >-
              It costs you an inch of light to get it going. They leave by the door that you are
              standing in. You walk through at dawn on hot ash, and on all the bread that there was
              for next year.
          - lower: candle
          - wound: 1
          - raise: shame
      - label: Thresh a way across.
        needs: [flail]
        do:
          - tell: >-
              It is the same stroke, and the floor was made for it. You knock down the loaf in
              passing. She follows along the wet path that you have left.
          - gain: arval-bread

  - id: white-out
    name: The Third Set
    seen: >-
      Three lines of footprints cross an empty snowfield, one shod, one small and bare, and one very
      large. A tall shape stands far off, and a yellow sun hangs between two mock suns.
    ambience: wind
    scene: |
      You come on tracks in the whiteness, and are glad, until you know the patch on the heel.
      Yours, and hers behind. And behind hers a third set, long and narrow, that you have never
      heard.

      They go round again. On the next circuit you pass a woman sitting in a drift with her clothes
      folded beside her, smiling. She thought that she would wait for it to clear, and had a little
      poppy by her, to pass the time.
    openings:
      - when: [no candle]
        scene: |
          The snow gives a kind of light, enough to show you tracks. They are yours, with hers
          behind. Behind hers is a third set, long and narrow, that you have never heard.

          You are going in a ring. Each time round you pass a woman sitting in a drift with her
          clothes folded beside her. She thought that she would wait for it to clear, and had a
          little poppy by her, to pass the time.
    last: When the snow stops you listen for a long time, and can only make it two.
    choices:
      - label: Dig in, and wait for it to clear.
        do:
          - if: [sheepskin]
            then:
              - tell: >-
                  You lie in the fleece with your knees in your eyes. All night two sets of feet go
                  round the drift, and in the morning only the small ones follow you, rather close.
              - lower: paces
            else:
              - if: [poppy]
                then:
                  - tell: >-
                      You hold out until midnight, and then take one drop of the poppy, and stop
                      shivering. Then it turns quite mild, and then so warm that you take off your
                      things, and fold them.
                  - doom: >-
                      You were found in April, smiling, and the tracks that led away from you were a
                      small set and a long one, side by side.
                    id: snow-warm
                    name: Quite Mild
                else:
                  - tell: >-
                      You keep awake by biting your tongue. In the morning the sky is clear, and one
                      foot knocks on the ground like a mallet. You do not unwrap it.
                  - maim: leg
      - label: Leave the tracks, and walk into the wind.
        do:
          - if: [horn-lantern, candle]
            then:
              - tell: >-
                  The flame lies quiet behind the horn, and leans a little, always one way. You go
                  where it leans, with your face skinned by the ice, and strike a wall.
              - wound: 1
                inward: true
            else:
              - tell: >-
                  It is the one direction that you can be sure of. It takes the skin from your face
                  and whatever light you have to spare, and blows her back like washing.
              - wound: 1
                inward: true
              - lower: candle
                by: 2
              - raise: paces
                by: 2
      - label: Hurry on round, and come up behind the third.
        do:
          - tell: >-
              You gain on it. Soon there is an upright greyness ahead, wide enough to hide her. It
              walks stooping, with one arm out and down, as you did when she was learning.
          - choose:
              - label: Shout that she is yours.
                do:
                  - tell: >-
                      It straightens up for a long time. Then it steps aside, politely, and lets you
                      by, and takes a good look at you instead. Everything dead that you meet
                      afterwards seems to have been told.
                  - remember: spoke-to-her
                  - if: [no beloved]
                    then:
                      - curse: beloved
                    else:
                      - raise: dread
              - label: Walk in its prints, and keep quiet.
                do:
                  - tell: >-
                      It knows the way off the moor. You follow it following her, for six miles, and
                      see by the tracks that now and then it carries her. At the wall it turns off,
                      and you edge past her with your eyes shut.
                  - raise: shame

  - id: goose-girl
    name: Still Afraid
    seen: >-
      Three white geese stand before a gate with their necks stretched out, hissing. On a stone
      below is a pair of small shoes, full of yellow light.
    ambience: rain
    scene: |
      The feet have stopped. There are three geese in the gateway.

      She has been three times in the ground, and you can hear her shifting from one foot to the
      other.

      The girl who kept them has left her shoes on a low stone, out of the wet.
    openings:
      - when: [her-shoes]
        scene: |
          Three geese stand in a gateway, and the feet have stopped. She has been three times in the
          ground, and you can hear her shifting from one foot to the other.

          The girl who kept them has left her shoes on a low stone, with her wages in the toe. They
          are a better pair than the ones that you are carrying.
      - when: [6 paces]
        scene: |
          You are almost at the gate before you miss her. She has stopped a long way back, at the
          first place from which the geese could be seen.

          There are three of them, and nobody to mind them. The girl has left her shoes on a low
          stone, out of the wet. They are about the size.
    last: There is a goose feather on your sleeve, and you pick it off before she can see.
    choices:
      - label: Hold your coat out wide, as you used to.
        gentle: true
        do:
          - tell: >-
              You go through sideways, making a wall, and say that they are more frightened of her.
              She comes by in a rush, right up against the cloth. You catch up the shoes as you
              pass.
          - lower: shame
          - remember: spoke-to-her
          - lower: paces
          - lower: dread
          - if: [her-shoes]
            then:
              - tell: You keep the better pair, and the two pennies in the toe.
              - coins: 2
            else:
              - gain: her-shoes
      - label: Take the shoes, and walk on. She must learn.
        do:
          - tell: >-
              It is what you said when she was five. You are well up the lane when you hear them
              start on her, and then the hitching run.
          - raise: paces
            by: 2
          - if: [her-shoes]
            then:
              - tell: You keep the better pair, and the two pennies in the toe.
              - coins: 2
            else:
              - gain: her-shoes
      - label: Kill the gander.
        needs: [weapons]
        do:
          - tell: >-
              The rest make off. He is all fat, and you eat some and save some to burn. When she
              comes to the place she stops, and you hear one small, careful kick.
          - heal: 1
          - gain: tallow
          - if: [no her-shoes]
            then:
              - tell: You take the shoes as well.
              - gain: her-shoes
      - label: Show her the tooth, and say what a big girl she is.
        needs: [milk-tooth]
        do:
          - tell: >-
              You hold it up over your shoulder. There is a long pause. Then she walks through the
              geese by herself, at an ordinary pace, and you have nobody to tell.
          - remember: spoke-to-her
          - lower: any
          - if: [no her-shoes]
            then:
              - tell: You pick up the shoes, for a prize.
              - gain: her-shoes

  - id: flagellants
    name: The Brethren
    seen: >-
      A man in a tall pointed hood lays a scourge over his bare, scored back. More hoods stand
      beyond him, and three crows sit on a beam.
    ambience: wind
    scene: |
      The ring opens, and closes with you in it. They hold that one sin, never confessed, has brought
      all this on Skeld, and they have been through their own to the bone. You can see it, in places,
      when they breathe.

      “It may be yours,” the Master says, with hope.

      The last two strangers are on the cross behind him, in strips. One owned here to what he had
      denied further back. The other would not speak, and had shame in his face. Before them they had
      a sin-eater, who lasted a week.
    openings:
      - when: [denied-door]
        scene: |
          “We have heard of you,” the Master says, as the ring closes. “You are the one who says that
          it was nobody’s fault.”

          They hold that one sin, never confessed, has brought all this on Skeld, and have been
          through their own to the bone. The last two strangers are on the cross, in strips. One owned
          here to what he had denied further back. The other would not speak, and had shame in his
          face. Before them they had a sin-eater, who lasted a week.
    last: Far behind you the strokes have begun again, and somebody is counting.
    choices:
      - label: Tell them about the byre.
        do:
          - if: [denied-door after owned-door]
            then:
              - tell: >-
                  They know that you have denied it, and a sin so well hidden must be the one. They
                  are weeping for joy as they take the other two down.
              - doom: >-
                  They were sure that it was you, and waited three days by the cross for the dead to
                  lie down.
                id: the-one-sin
                name: The One Sin
            else:
              - tell: >-
                  They hear you out. “Everybody has done that,” the Master says, and his face goes
                  grey. They scourge you without hope. A flail is put into your hand for the last
                  ten.
              - remember: owned-door
              - wound: 1
              - gain: flail
      - label: Say nothing.
        do:
          - if: [2 shame]
            then:
              - tell: >-
                  The Master lifts your chin, and looks, and a sigh goes round the ring. They mean
                  to have it out of you, and go on looking for it long after you would have told
                  them.
              - doom: >-
                  They opened you to find the sin, and she stood outside the ring, too short to see.
                id: searched-for-sin
                name: Looked Into
            else:
              - tell: >-
                  They go on until their arms are tired. Then one of them points past you, and asks
                  whether anybody has tried the child.
              - wound: 1
              - choose:
                  - label: Say that she once stole honey.
                    do:
                      - tell: >-
                          It is true. They leave you lying, and you listen to it, like washing being
                          beaten. She stands still for it, as she did then, and is slow to follow.
                      - remember: drove-her-back
                      - raise: paces
                        by: 2
                  - label: Get up, and ask for hers as well.
                    do:
                      - tell: >-
                          They are scrupulous, and give you a child’s portion. The last knot comes
                          round the side of your head and takes the eye.
                      - maim: eye
      - label: Buy a day’s pardon.
        spends: [3 coins]
        do:
          - tell: >-
              It goes for salt, which they need a great deal of. They show you what for, on the
              youngest of the old men, who thanks you.
          - raise: dread
      - label: Show them what you already carry.
        needs: [bearer or sin-eater or unclean]
        do:
          - if: [sin-eater]
            then:
              - tell: >-
                  “Other people’s,” the Master says. “And never confessed.” He asks how many you
                  have in you, and sends a man to cut more cord.
              - doom: They had the sins out of you one at a time, and hers was the only name that you kept back.
                id: emptied
                name: Emptied
            else:
              - tell: >-
                  They know a penance when they see one, and the ring draws back. The Master lays
                  his own flail at your feet, and asks if it helps.
              - gain: flail

remarks:
  - who: grim
    card: open-grave
    text: The dog will not come near the edge. He has begun to shake the earth from his ears.
  - who: pony
    card: heaving-field
    text: The pony lays her muzzle against the hill and blows, as she would to a mare in foal.
  - who: col
    card: white-out
    text: Col is looking at Annis. Then his eyes go up, and up, and he takes hold of your sleeve.
  - who: col
    card: goose-girl
    text: Col has put both fists under his chin, to show you how she is standing.
  - who: grim
    card: the-rammer
    text: >-
      The dog goes from hand to hand across the yard, and licks each one before the ram gets there.
  - who: pony
    card: old-woman-stream
    text: The old woman clicks her tongue, and the pony, who has never refused a load, backs away.
  - who: col
    card: lazar-house
    text: >-
      One of them has got behind Col and is walking him in, with her chin on his head. He lets her.
  - who: grim
    card: rat-king
    text: The dog kills one, and looks at the rest, and puts it down.
