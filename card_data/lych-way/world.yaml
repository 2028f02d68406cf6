road:
  id: lych-way
  name: The Lych Way
  destination: Lastholm
  landmark: chapel
  ambience: wind
  errand: |
    After three summers of pest the ground of Skeld is full, and gives back what is put in it.
    You have buried your daughter Annis three times. Each morning she is standing in the yard,
    by the byre that you nailed her into when she sickened. She was nine.

    One churchyard still keeps its dead: Lastholm, beyond the fells and the sands. Walk ahead of
    her with a candle, and she will follow it. Do not let her catch you up. Do not lose her. Do
    not look round.
  seen: A hooded walker carries a candle along a fell road at dusk. A small pale figure follows.
  content-notes: [The death of a child, Grief, Plague, Corpses and decay, Maiming, Suicide]
  most-afterwords: 4
  milestones:
    - {left: 36, text: "The last wall that you know by sight ends at a stile. You hear her climb it, one step, two, three. She always counted."}
    - {left: 26, text: "A stone by the road has a cross cut in it, and an arrow, worn by hands. Lower down it is worn again, by smaller ones."}
    - {left: 17, text: "The becks have begun to run the way that you are going.", ambience: river}
    - {left: 11, text: "There is salt on your lip. She never saw the sea, and you had promised it for when she was ten.", ambience: wind}
    - {left: 6, text: "Between two hills lies a grey line, and on the line a speck. That is Lastholm."}
    - {left: 2, text: "You can hear its bell. You notice that you have begun to walk more slowly.", ambience: tide}

counts:
  - id: candle
    name: Candle
    start: 6
    most: 9
    good: high
    symbol: candle
    text: It burns down by one every second path. In the dark she gains a pace on every path.
  - id: paces
    name: Paces behind
    start: 4
    most: 8
    good: middle
    symbol: boot
    text: How far behind you Annis walks. At none she reaches you. At eight she loses the light.

things:
  - {id: peat-knife, name: Peat knife, category: weapons, text: "A long blade, for cutting what is soft and has lain a long time."}
  - {id: flail, name: Flail, category: weapons, text: It keeps things at the length of two sticks and a strap.}
  - {id: boat-hook, name: Boat hook, category: weapons, text: For reaching what you would rather not touch.}
  - {id: sheepskin, name: Sheepskin, category: armour, text: "Warm, and smells of sheep. Takes a wound, and is ruined.", takes-wound: true}
  - {id: rusted-mail, name: Rusted mail, category: armour, text: "As heavy as a child. Takes a wound, and falls apart.", takes-wound: true}
  - id: milk-tooth
    name: Milk tooth
    category: relics
    text: It turns aside one doom. She will pay for it, and you will lose ground.
    rescue:
      - tell: >-
          The tooth is in your fist. You shut your eyes, and something small goes past you, limping,
          faster than she ever moved alive, and what was meant for you is spent on that. You wake a
          long way back along the road. When you walk on, her step has changed.
      - detour: 8
        fresh: true
      - set: paces
        to: 2
  - {id: horn-lantern, name: Horn lantern, category: relics, text: It keeps wind and rain from the flame.}
  - id: hand-bell
    name: Hand bell
    category: relics
    text: Other dead stand still while it rings. Ring it between paths, and she comes nearer.
    uses:
      - label: Ring her in, as you did for supper.
        needs: [6 paces]
        keep: true
        do:
          - tell: Three shakes and a pause. Far back along the road, the feet begin to hurry.
          - lower: paces
            by: 2
  - {id: her-shoes, name: A child’s shoes, category: relics, text: "They would fit. You buried her barefoot, because shoes could be sold."}
  - id: rag-doll
    name: Rag doll
    category: relics
    text: Set it down when she is near, and she will stop for it.
    uses:
      - label: Set the doll down in the road.
        needs: [under 3 paces]
        do:
          - if: [she-remembers]
            then:
              - tell: >-
                  The skipping stops. You are a long way on before it starts again, and it is
                  lopsided, as with something held under one arm.
            else:
              - tell: >-
                  The steps come up to it and stop. You walk on, listening to her try to pick it up.
          - raise: paces
            by: 3
  - id: tallow
    name: Tallow
    category: provisions
    text: A grey lump, with a hair in it. Between paths, it adds three to your candle.
    uses:
      - label: Feed the candle.
        needs: [under 7 candle]
        do:
          - if: [no candle]
            then:
              - tell: >-
                  You twist a thread of your hem into it, and strike and strike. At the first flame
                  the feet slow down.
            else:
              - if: [under 3 paces]
                then:
                  - tell: >-
                      You do it walking, and spill some. You hear her stop where it fell, and scrape.
                else:
                  - if: [she-remembers, under 4 candle]
                    then:
                      - tell: >-
                          You build up the stub between your fingers. It spits, and you say, “Hush.”
                    else:
                      - if: [she-remembers]
                        then:
                          - tell: >-
                              There is a bit of fingernail in this one. You used to pick such things
                              out.
                        else:
                          - if: [under 4 candle]
                            then:
                              - tell: >-
                                  You press it round the stub, and the flame sinks, and thinks, and
                                  stands up. You had stopped breathing.
                            else:
                              - tell: >-
                                  You soften it in your armpit and thumb it round the wick. It smells
                                  like a kitchen.
          - raise: candle
            by: 3
  - id: arval-bread
    name: Arval bread
    category: provisions
    text: Baked for a funeral, with caraway. Eaten between paths, it closes a wound.
    uses:
      - label: Eat the funeral bread.
        do:
          - if: [under 3 paces]
            then:
              - tell: >-
                  You eat with your hand over your mouth, as quietly as you can. She always heard a
                  crust.
            else:
              - if: [she-remembers, 2 wounds]
                then:
                  - tell: >-
                      It is as hard as slate by now, and you suck it as you walk. Somebody was sorry,
                      when they baked this.
                else:
                  - if: [she-remembers]
                    then:
                      - tell: >-
                          You find that you have picked out all the caraway, and are holding it in
                          your palm. She did not like the seeds.
                    else:
                      - tell: >-
                          You have broken it in two before you think. After a time you eat the other
                          half as well.
          - heal: 1
  - id: poppy
    name: Poppy syrup
    category: provisions
    text: Between paths, it lowers a psychic drop. She gains a pace while you sleep.
    uses:
      - label: Take the poppy, and sleep.
        needs: [dread or longing or shame, 2 paces]
        do:
          - if: [2 shame or 2 dread or 2 longing]
            then:
              - tell: >-
                  It is like being let off. You wake with frost on your sleeve, and for three breaths
                  do not know why you are out of doors.
            else:
              - if: [she-remembers, shame]
                then:
                  - tell: >-
                      You dream that you are drawing nails, and that they come out like pins from
                      butter.
                else:
                  - if: [she-remembers]
                    then:
                      - tell: >-
                          You go down with the sound of skipping in your ears, and it is only a child
                          in the next yard.
                    else:
                      - if: [poppy]
                        then:
                          - tell: >-
                              You measure it by the swallow, as you did for her teeth. When you wake
                              there are small prints all round you.
                        else:
                          - tell: >-
                              You dream of nothing, and of nobody. It is the best hour that you have
                              had since Martinmas.
          - lower: any
          - lower: paces
  - id: vinegar
    name: Plague vinegar
    category: provisions
    text: Steeped with rue and wormwood. Between paths, it cures a disease.
    uses:
      - label: Drink the vinegar.
        needs: [diseases]
        do:
          - tell: >-
              It takes the skin off your throat, and you are sick until something lets go. It is a
              penny a bottle. It was a penny a bottle at Martinmas.
          - cure: any
  - {id: grim, name: The grim, category: companions, text: "A black dog, buried alive to guard a churchyard. He knows the dead, and there is still earth in his ears."}
  - {id: col, name: Col, category: companions, text: "A mute boy who walks backwards beside you. You can tell from his face what she is doing."}
  - {id: pony, name: Pit pony, category: companions, text: "Blind, and needs no light. She will carry or haul whatever she is given."}
  - {id: sin-eater, name: Sin-eater, category: titles, text: "You remember things that other people did. They need you, and burn the cup afterwards."}
  - {id: bearer, name: Sworn Bearer, category: titles, text: "Your left shoulder is lower than your right, and those who keep the road know why."}
  - {id: unclean, name: Unclean, category: titles, text: "You carry a leper’s clapper. Few of the living will lay a hand on you, for good or ill."}

diseases:
  - {id: pest, name: Pest, text: "A swelling under the arm, the size of a wren’s egg. Hers began there."}
  - {id: ague, name: Ague, text: You shake so that the wax runs over your fingers.}
  - {id: wound-rot, name: Wound rot, text: You can no longer tell her smell from your own.}

curses:
  - {id: cold-hand, name: Cold hand, text: The print of dead fingers. Snow lies on the place and does not melt.}
  - {id: nameless, name: Nameless, text: People lose hold of you while you are still speaking.}
  - {id: beloved, name: Beloved, text: "All the dead turn as you go by, like cattle at a gate."}
  - {id: dry-eyed, name: Dry-eyed, text: "You think of her, and nothing happens. Gentle choices are closed to you.", closes-gentle: true}

drops:
  - id: dread
    name: Dread
    epitaph: You dropped the candle and ran, and she stood beside it until it went out.
  - id: longing
    name: Longing
    epitaph: You turned round and knelt, and held out your arms, and did not mind what came into them.
  - id: shame
    name: Shame
    epitaph: You found an empty byre, went in, and asked a passer-by to nail the door.

deeds:
  - {id: owned-door, name: You owned to nailing the door}
  - {id: denied-door, name: You denied the door}
  - {id: dealt-with-chandlers, name: You dealt with the Chandlers}
  - {id: spoiled-vats, name: You spoiled the Chandlers’ trade}
  - {id: bore-weight, name: You took the Bearers’ weight}
  - {id: shirked-weight, name: You failed the Bearers}
  - {id: stood-by-hawise, name: You stood by Hawise}
  - {id: robbed-hawise, name: You took from Hawise}
  - {id: carried-pest, name: You helped the Old Woman on}
  - {id: turned-pest, name: You hindered the Old Woman}
  - {id: eased-ground, name: You eased the ground}
  - {id: forced-ground, name: You forced the ground}
  - {id: humoured-lord, name: You agreed that nobody has died}
  - {id: told-lord, name: You said that the dead are dead}
  - {id: named-child, name: You named one of the unchristened}
  - {id: refused-child, name: You refused the unchristened}
  - {id: helped-orphans, name: You were good to Littlebeck}
  - {id: used-orphans, name: You made use of Littlebeck}
  - {id: spoke-to-her, name: You spoke to Annis}
  - {id: drove-her-back, name: You drove Annis back}

epitaphs:
  wounds: You sat down against a wall to get your breath, and in the morning there were two of you waiting for a light.
  eyes-lost: You could not tell whether the candle was lit, and went on holding it up for days.
  hands-lost: You carried the candle in your teeth as far as the next rain.
  legs-lost: You could go no further, and listened to her come the rest of the way.
  diseases: You lay in an empty house and asked for water, and she stood outside the door.
  curses: So little of you was left among the living that she went past you, looking for somebody else.
