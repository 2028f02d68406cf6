deeds:
  - {id: carried-her, name: You carried her over, hidden: true}
  - {id: sent-her-under, name: You let her walk under the water, hidden: true}
  - {id: said-pest, name: You said that it was the pest, hidden: true}
  - {id: said-thirst, name: You said that it was thirst, hidden: true}
  - {id: gave-water, name: You gave her water, hidden: true}
  - {id: let-her-out, name: You told her to come out, hidden: true}
  - {id: shod-her, name: You put her shoes on, hidden: true}
  - {id: left-yourself, name: You lay down with her, hidden: true}
  - {id: left-memory, name: You left what you knew of her, hidden: true}
  - {id: left-years, name: You took the spade, hidden: true}
  - {id: left-hand, name: You left your hand, hidden: true}
  - {id: left-dog, name: You left the dog, hidden: true}
  - {id: left-pennies, name: You paid for a light, hidden: true}
  - {id: made-room, name: You turned another out, hidden: true}
  - {id: took-her-home, name: You took her home, hidden: true}
  - {id: gave-to-sea, name: You showed her the sea, hidden: true}
  - {id: took-her-up, name: You took her on your shoulder, hidden: true}
  - {id: ate-her-days, name: You ate her three days, hidden: true}

climax:
  - id: the-sands
    name: The Sands
    seen: Two tiny figures cross shining sands, along a line of stakes, towards a black island.
    ambience: tide
    scene: |
      The road goes down a slip and ends. There are three miles of sand, with a line of thorn
      branches stuck in it, and at the end of the line a church.

      Two miles out you come to the channel. It is as deep as your breastbone, and the tide has
      turned. You measured her against the doorpost at harvest. You know just where it will come to.

      The feet stop, in the wet, close behind.
    do:
      - if: [no candle]
        then:
          - tell: You have no light, but the whole bay is shining, and she has come on by that.
      - if: [pony]
        then:
          - tell: >-
              The pony has never had so little on either side of her. She stands with her legs apart,
              smelling how far it goes.
    choices:
      - label: Crouch, and let her climb on your back.
        do:
          - tell: >-
              She knows how. The arms come round your neck, and the chin goes where it always went.
              She weighs about as much as a wet shirt. In the deepest part you feel her draw up her
              feet, so as not to get them cold.
          - remember: carried-her
      - label: Wade on. She has no need to breathe.
        do:
          - tell: >-
              You hear her walk in after you, and the sound close over. You stand on the far side for
              a long time. Then there is a trickling, and it goes on all the way to the island.
          - remember: sent-her-under
      - label: Send her over on the pony.
        needs: [pony]
        do:
          - tell: >-
              The pony kneels without being asked. You wade in front with the halter. Half way across
              there is a small dull knocking behind you, and it is heels. She always wanted to make
              one go faster.
      - label: Pay the cocklers for their sledge.
        spends: [2 coins]
        do:
          - tell: >-
              Two women lift her on, and tuck a sack round her. “Isn’t she good,” says one. They pull
              a dozen over on most tides, and say it to everybody, and you are so grateful that you
              cannot speak.

  - id: the-sexton
    name: The Sexton
    seen: An old woman with a spade stoops to look into the face of a small shrouded figure.
    ambience: tide
    scene: |
      The graves at Lastholm are flat, with turf on them. You had forgotten that they could be.

      The sexton is an old woman with a man’s arms. She walks past you and gets down on one knee.
      “They keep what they’ve seen,” she says. “It’s all still in there. Look at me, my lamb.”

      Then she tells you what your back has looked like.
    do:
      - if: [owned-door after denied-door]
        then:
          - tell: “She heard you own to the door. She’s kept that at the front.”
        else:
          - if: [denied-door]
            then:
              - tell: “She heard you say that it never happened. She’s been trying to think what she did see, then.”
      - if: [drove-her-back after spoke-to-her]
        then:
          - tell: >-
              “You did something to keep her off, and never made it up. She thinks that she’s still in
              trouble.”
        else:
          - if: [spoke-to-her]
            then:
              - tell: “You spoke to her. She’s worn it nearly through.”
            else:
              - tell: “She’s been waiting for you to say something that was only for her.”
      - if: [spoiled-vats after dealt-with-chandlers]
        then:
          - tell: “You cost the Chandlers something. She knew what they were weighing.”
        else:
          - if: [dealt-with-chandlers]
            then:
              - tell: “She knows what you were burning. She thought that it was pretty.”
      - if: [bore-weight after shirked-weight]
        then:
          - tell: >-
              “You did the Bearers a good turn. She was proud; she thought you were the tallest.”
        else:
          - if: [shirked-weight]
            then:
              - tell: “You left the Bearers short. She looked back at them, though you couldn’t.”
      - if: [stood-by-hawise after robbed-hawise]
        then:
          - if: [hawise-drowned]
            then:
              - tell: >-
                  “There’s a red-haired woman that you were good to, and held under. She counted, and
                  lost her place.”
            else:
              - tell: >-
                  “There’s a red-haired woman that you were good to. She hoped that you’d all go on
                  together.”
        else:
          - if: [robbed-hawise]
            then:
              - tell: “You took from a red-haired woman. She saw what it did to the two boys.”
      - if: [carried-pest after turned-pest]
        then:
          - tell: “You helped the Old Woman on her way. Your girl knew her at once.”
        else:
          - if: [turned-pest]
            then:
              - tell: “You stood in the Old Woman’s road. She’d have liked that at Martinmas.”
      - if: [eased-ground after forced-ground]
        then:
          - tell: “You were gentle with the ground. It’s all one ground; that will have been felt here.”
        else:
          - if: [forced-ground]
            then:
              - tell: “You forced the ground. She’s afraid that it will be like that.”
      - if: [told-lord after humoured-lord]
        then:
          - tell: “You told Ranulf’s people that the dead are dead. That was how she found out.”
        else:
          - if: [humoured-lord]
            then:
              - tell: “You told Ranulf’s people that nobody had died. She believed you.”
      - if: [named-child after refused-child]
        then:
          - tell: “You gave a name to a baby. She was jealous for two days.”
        else:
          - if: [refused-child]
            then:
              - tell: “There was a baby that you wouldn’t name. She’s been calling it something.”
      - if: [helped-orphans after used-orphans]
        then:
          - tell: “She saw you with those children, and remembered what you were like.”
        else:
          - if: [used-orphans]
            then:
              - tell: “She saw what you got out of those children. She knows that voice.”
      - tell: The sexton gets up, and takes a tally stick from her belt. “What did she die of?”
    choices:
      - label: “The pest.”
        do:
          - tell: >-
              “That’s what I’ll cut, then.” It is the same notch as all the others. She does not look
              at you while she does it, and she makes it rather shallow.
          - remember: said-pest
      - label: “Thirst.”
        do:
          - if: [knows-thirst]
            then:
              - tell: “You’ve carried that some way,” she says. “Most have to be told here.”
            else:
              - tell: >-
                  “Yes,” she says. “The swelling had broken. They often get better, once it’s
                  broken.” She waits until you can stand.
          - tell: She cuts a different notch. There are a great many of those too.
          - remember: said-thirst
      - label: Show her your thumbnail.
        do:
          - tell: >-
              She holds up her own. It grew out forty years ago, in another pest, and has had a ridge
              ever since. “Twins,” she says, and cuts the notch.
          - remember: said-thirst

  - id: turning-round
    name: You Can Look Now
    seen: A child in a shroud stands very near, with her face lifted and half in shadow. One eye is clouded; your candle shines in the other, and along the crooked parting in her hair.
    ambience: silence
    scene: |
      “You can look now,” says the sexton, and goes off to see to something.

      It takes several tries. Your neck has set.

      You had got ready for the worst that you have seen on the road, and it is that. You had not got
      ready for the parting in her hair. You did it yourself, for the first burial, and got it
      crooked. She is standing with her arms at her sides, in a space about the size of a byre.
    do:
      - if: [sent-her-under]
        then:
          - tell: There is weed in the knot of her shroud, and water is still running out of her nose.
      - if: [col]
        then:
          - tell: >-
              Col has nothing left to watch for you. He shuffles his feet, a little at a time, until he
              is facing the same way as he is going, and is frightened, and goes off to look at the
              boats.
      - if: [grim]
        then:
          - tell: The dog has been all round the wall, and has lain down on the north side as if he knew the place.
    choices:
      - label: Fetch her a drink of water.
        do:
          - tell: >-
              There is a butt by the porch. You hold the back of her head. It all runs out again, and
              you fetch another, and another, until she turns her mouth away.
          - remember: gave-water
      - label: “You can come out now.”
        do:
          - tell: >-
              She looks at the air in front of her, where the planks would be. She lifts one foot high,
              over a sill. Then she stands in the open with her face up, and you see her notice that
              it is cold.
          - remember: let-her-out
      - label: Put her shoes on.
        spends: [her-shoes]
        do:
          - tell: >-
              She puts a hand on your head to balance. There is not much left to put them on, and you
              do the laces twice round. She looks down, and turns one toe out.
          - remember: shod-her
      - label: Do her parting again.
        do:
          - tell: >-
              You wet your fingers. A good deal comes away, and you lay it back. She stands as she
              always did, leaning off from it, with her eyes screwed shut, and you get it straight.

  - id: one-for-one
    name: One for One
    seen: A small open grave in the turf, with a spade standing beside it and the sea beyond.
    ambience: tide
    scene: |
      The grave is ready. It is so short.

      “There’s nothing holy about this ground,” the sexton says. “It’s as full as the rest. They stop
      down here because they’ve each been left something that they’d rather stay with than follow.
      It has to be something that you can’t spare. They can tell.”

      Annis has come to stand behind you again.
    do:
      - if: [said-pest]
        then:
          - tell: “And I’d make it a good deal,” says the sexton, “with that notch.”
      - if: [nameless]
        then:
          - tell: The sexton has to keep looking back at you, to remember that you are there. Annis has no such trouble.
    choices:
      - label: Leave her something of yourself.
        do:
          - tell: “Most do,” says the sexton. “How much?”
          - choose:
              - label: All of it. Ask for a longer grave.
                do:
                  - tell: She does not argue. She looks you up and down, and spits on her hands.
                  - remember: left-yourself
              - label: Everything that you remember of her.
                do:
                  - tell: >-
                      You lie on the turf with your mouth at the edge, and begin with the night that she
                      was born.
                  - remember: left-memory
              - label: The rest of your days. Take the spade.
                do:
                  - tell: The sexton is some time letting go of it.
                  - remember: left-years
              - label: The hand that held the hammer.
                needs: [no hands-lost]
                do:
                  - tell: She has a block behind the vestry, and a pot of pitch already warm.
                  - maim: hand
                  - remember: left-hand
      - label: Leave her the candle, and be followed no more.
        needs: [said-thirst, gave-water, candle]
        do:
          - tell: >-
              “That’s not much,” the sexton begins, and then sees your face. While she was behind
              you, you still had somebody to go in front of. You stand it at the head of the grave,
              and take your hand away.
      - label: Ask if there is no other way.
        do:
          - tell: >-
              “There’s three,” she says. “I could lift one that’s been well left, and yours could have
              what’s his. There’s the ebb. Or there’s the way you came.”
          - choose:
              - label: Have her lift the other.
                do:
                  - tell: She picks one whose people live a long way off.
                  - remember: made-room
              - label: Take Annis down to the ebb.
                do:
                  - tell: You go out by the seaward gate. There are steps, and you wait while she counts them.
                  - remember: gave-to-sea
              - label: Take her home.
                do:
                  - tell: “Mind the channel,” says the sexton, and begins to fill it in.
                  - remember: took-her-home
      - label: Leave her what the road has given you.
        needs: [grim or bearer or sin-eater or 6 coins]
        do:
          - tell: The sexton looks over what you have. “It might do,” she says. “If it hurts.”
          - choose:
              - label: Call the dog.
                needs: [grim]
                do:
                  - tell: He comes at once. He looks into the hole, and then at you, and his tail goes down.
                  - remember: left-dog
              - label: Buy a light to burn on the grave.
                spends: [6 coins]
                do:
                  - tell: “That’s the first year,” she says.
                  - remember: left-pennies
              - label: Ask for a box, and take it on your shoulder.
                needs: [bearer]
                do:
                  - tell: She sees how you stand, and goes to find some boards.
                  - remember: took-her-up
              - label: Lay bread on her breast, and eat her three days.
                needs: [sin-eater]
                do:
                  - tell: “That’s taking, not leaving,” says the sexton. But she fetches the salt.
                  - remember: ate-her-days
              - label: None of it is enough. Ask for a longer grave.
                do:
                  - tell: She does not argue. She looks you up and down, and spits on her hands.
                  - remember: left-yourself
