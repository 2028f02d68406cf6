climax:
  - id: the-door
    name: The Usher
    seen: A long grey usher with a red staff looks down from a tall doorway at a very small pilgrim.
    ambience: rain
    scene: |
      The door of Highbench is kept by an usher as long and grey as a heron. He has said “The court is
      not sitting” so often that it comes out when he breathes. You say that you have a question. He
      says that the living are not really provided for. There is a fee, there is a bench, and there is
      a box of labels for anything brought in as evidence.
    openings:
      - when: [walked ushers-door]
        scene: |
          The usher at the front door is as long and grey as a heron. He says that the court is not
          sitting, and you say that you saw. He looks at you for some time. Somebody, he says, has
          been at the back door. But there is a fee, there is a bench, and there is a box of labels
          for anything brought in as evidence.
      - when: [written-dead]
        scene: |
          The usher, a long grey man, finds you in his list and says that you are dead and should be
          in the queue. You breathe on his spectacles. He wipes them, and says that anyone can do that
          once. The court is not sitting. However, there is a fee, there is a bench, and there is a
          box of labels for anything brought in as evidence.
      - when: [eyes-lost or hands-lost or legs-lost]
        scene: |
          The usher, a long grey man, has a description of you, and goes over it twice. He asks if the
          rest is following. The court is not sitting, he says, and does not as a rule take delivery
          in parts. However, there is a fee, there is a bench, and there is a box of labels for
          anything brought in as evidence.
      - when: [no wounds, no curses, no diseases]
        scene: |
          The usher, a long grey man, walks all round you looking for the damage. He asks if you are
          sure that you came by the road. The court is not sitting, he says, but he says it with his
          hat off, in case. There is a fee, there is a bench, and there is a box of labels for
          anything brought in as evidence.
    do:
      - if: [as gravedigger]
        then:
          - tell: He asks you to leave off measuring him with your eye.
      - if: [as goatherd]
        then:
          - tell: He has already, without noticing, moved a little to your right.
      - if: [as late-lamented]
        then:
          - tell: He was sorry to hear about you, he adds. He sent a wreath.
      - if: [as pardoner]
        then:
          - tell: >-
              He has one of your pardons in his hat. He asks if it is still good, and you admire the
              doorposts.
      - if: [as wilkin]
        then:
          - tell: >-
              He has a drawer full of letters about you, he says, all from one old woman. He asks if
              he may throw them away now.
      - if: [as old-king]
        then:
          - tell: You wait to be announced. He waits for you to wipe your feet.
      - if: [goat]
        then:
          - tell: “No livestock,” he says. The goat explains that it is a defendant.
      - if: [grandmother]
        then:
          - tell: Grandmother asks if his mother knows that he stands in draughts. He does up a button.
      - if: [imp]
        then:
          - tell: >-
              The imp gives his occupation as Prince of Darkness, and then, under the usher’s eye, as
              “helping”.
      - if: [cockerel]
        then:
          - tell: He says that he will be with you in a moment, and your cockerel crows.
    choices:
      - label: Pay the fee.
        spends: [3 coins]
        do:
          - tell: >-
              The usher cannot be bribed, but this is the fee for learning so. He takes you in by the
              elbow. There is earth under his nails, which is odd in an indoor man.
          - remember: paid-usher
      - label: Let him take you for someone from upstairs.
        needs: [halo or feather or fire-sword]
        do:
          - if: [halo]
            then:
              - tell: You stand so that the halo is between him and your face.
            else:
              - if: [feather]
                then:
                  - tell: You let the feather show, and look tired.
                else:
                  - tell: You ask where you can put a flaming sword.
          - tell: >-
              He goes white, and walks in before you, backwards. Twice he starts to ask you something,
              and does not dare.
          - remember: passed-for-angel
      - label: Stand on your rank.
        needs: [titles]
        do:
          - if: [juror]
            then:
              - tell: “The jury!” he says. “We had given you up.” He shows you the peg for your coat.
            else:
              - if: [king]
                then:
                  - tell: >-
                      Kings are kept in the porch, with the wet cloaks. But you are the first to own
                      up to it, and he lets you through to be looked at.
                else:
                  - tell: >-
                      He reads your ear. The saved have nothing to come to court for, he says, but
                      they do like to watch.
      - label: Tie a label on yourself, and be carried in.
        do:
          - if: [wounds or curses or diseases]
            then:
              - tell: >-
                  He asks what you are evidence of. You show him, and he says “Oh, yes,” and sends for
                  a barrow.
            else:
              - tell: >-
                  He asks what you are evidence of. You say that it remains to be seen, which is true
                  of most of it, and he sends for a barrow.
          - remember: came-as-evidence
      - label: Take the bench, and wait to be called.
        do:
          - tell: >-
              You have just got comfortable when he calls you. There is nobody else, and never has
              been. He only likes to see it sat on.
  - id: the-book
    name: The Book
    seen: A tiny clerk with a red quill peers over the top of an enormous open book.
    ambience: room
    scene: |
      The benches go up out of sight, and the dead have come in out of the rain to fill them. Nobody
      looks at the chair. Below it a small clerk says that no question can be taken from a person of
      unknown character. Two men bring the book. He finds your page by the mud.
    openings:
      - when: [no helped-porters, no hindered-porters, no sided-with-sheep, no sided-with-goats,
          no freed-sib, no promised-sib, no served-rider, no crossed-rider, no joined-strike,
          no broke-strike, no hid-sea, no sold-sea, no sped-dinner, no delayed-dinner, no coaxed-child,
          no warned-child, no helped-odo, no tricked-odo, no fed-beast, no wronged-beast, no saw-wheat,
          no ate-wheat, no sent-locust, no left-her-waiting]
        scene: |
          The benches go up out of sight, full of the dead. Nobody looks at the chair. Below it a
          small clerk opens the book at your page, and turns it over, and holds it to the window. You
          have crossed a whole shire at the end of the world and taken nobody’s side. “It says
          ‘Walked’,” he says. “Is that right? Was there nobody about?”
      - when: [walked book-worm]
        scene: |
          The benches go up out of sight, full of the dead. Nobody looks at the chair. Below it a
          small clerk says that your character must be gone into, and sends for the fair copy of the
          book, as something has been at the other. He finds your page by the mud.
      - when: [guilt]
        scene: |
          The benches go up out of sight, full of the dead. Nobody looks at the chair. You have known
          for miles that it would all be read out, but you had not thought of the echo. A small clerk
          lets the book fall open, and it knows the place.
    do:
      - if: [helped-porters, no hindered-porters]
        then:
          - tell: “Item, obliged the Porters, who are taking the world down. Was not asked twice.”
      - if: [hindered-porters, no helped-porters]
        then:
          - tell: “Item, obstructed a Porter. One world, late.”
      - if: [helped-porters, hindered-porters]
        then:
          - tell: >-
              “Item, helped the Porters. Item, hindered them. They would like to know which was the
              accident.”
      - if: [sided-with-sheep, no sided-with-goats]
        then:
          - tell: “Item, sided with the sheep, having met them.”
      - if: [sided-with-goats, no sided-with-sheep]
        then:
          - tell: “Item, sided with the goats, who were not going to be able to return the favour.”
      - if: [sided-with-sheep, sided-with-goats]
        then:
          - tell: “Item, sided with the sheep and the goats. We have no door in the middle.”
      - if: [freed-sib, no promised-sib]
        then:
          - tell: “Item, came between Dame Sib and a husband, and lived.”
      - if: [promised-sib, no freed-sib]
        then:
          - tell: “Item, is engaged to Dame Sib.” Several of the dead take off their nightcaps.
      - if: [freed-sib, promised-sib]
        then:
          - if: [promised-sib after freed-sib]
            then:
              - tell: >-
                  “Item, loosed Dame Sib from her marriages, and applied for the vacancy.”
            else:
              - tell: >-
                  “Item, is engaged to Dame Sib, and has been clearing the way.”
      - if: [served-rider, no crossed-rider]
        then:
          - tell: “Item, was kind to a Horseman. It only encourages them.”
      - if: [crossed-rider, no served-rider]
        then:
          - tell: “Item, was short with a Horseman. There are four letters about it.”
      - if: [served-rider, crossed-rider]
        then:
          - tell: “Item, obliged the Horsemen and insulted them. They have stopped speaking, over you.”
      - if: [joined-strike, no broke-strike]
        then:
          - tell: “Item, is known in Hell as Brother.”
      - if: [broke-strike, no joined-strike]
        then:
          - tell: >-
              “Item, broke the strike in Hell. The devils have put a word here that has burnt
              through to the desk.”
      - if: [joined-strike, broke-strike]
        then:
          - tell: >-
              “Item, stood by the devils, and also went behind them. They say that they have nothing
              to teach you.”
      - if: [hid-sea, no sold-sea]
        then:
          - tell: “Item, knows where the sea is.” He waits. You look at the ceiling.
      - if: [sold-sea, no hid-sea]
        then:
          - tell: “Item, sold the sea. It works out at very little a gallon.”
      - if: [hid-sea, sold-sea]
        then:
          - if: [hid-sea after sold-sea]
            then:
              - tell: “Item, sold the sea, and afterwards was very discreet about it.”
            else:
              - tell: “Item, kept the sea’s secret until there was an offer.”
      - if: [sped-dinner, no delayed-dinner]
        then:
          - tell: “Item, hurried the dinner.” Everyone who ever lived turns round to look at you.
      - if: [delayed-dinner, no sped-dinner]
        then:
          - tell: “Item, held up the dinner.” Somebody at the back claps, and is hushed.
      - if: [sped-dinner, delayed-dinner]
        then:
          - tell: “Item, hurried the dinner and held it up. It is now burnt on one side.”
      - if: [fed-beast, no wronged-beast]
        then:
          - tell: “Item, has been partly eaten by the Beast, and is to that extent a member.”
      - if: [wronged-beast, no fed-beast]
        then:
          - tell: “Item, wronged the Beast. We had not thought that it could be done.”
      - if: [fed-beast, wronged-beast]
        then:
          - tell: “Item, fed the Beast and wronged it. It is taking you as two people.”
      - if: [helped-odo, no tricked-odo]
        then:
          - tell: “Item, was good to Odo.” He checks this with a colleague.
      - if: [tricked-odo, no helped-odo]
        then:
          - tell: “Item, did Odo down.” He reads it again, more slowly, for pleasure.
      - if: [helped-odo, tricked-odo]
        then:
          - if: [helped-odo after tricked-odo]
            then:
              - tell: >-
                  “Item, did Odo down, and then was good to him. He has found the second harder to
                  forgive.”
            else:
              - tell: “Item, was good to Odo, and then got to know him.”
      - if: [coaxed-child, no warned-child]
        then:
          - tell: >-
              “Item, gave the unborn to understand that it is worth coming. No figures were supplied.”
      - if: [warned-child, no coaxed-child]
        then:
          - tell: “Item, told the unborn the truth. At their age.”
      - if: [coaxed-child, warned-child]
        then:
          - if: [coaxed-child after warned-child]
            then:
              - tell: “Item, warned the unborn off, and then asked them in.”
            else:
              - tell: >-
                  “Item, asked the unborn in, and then warned them off. They are stuck in the
                  doorway.”
      - if: [saw-wheat]
        then:
          - tell: >-
              “Item, watered—” He stops. “There is no wheat,” he says, and keeps his finger on the
              word for some time.
      - if: [ate-wheat]
        then:
          - tell: >-
              “Item, ate the harvest.” Somebody asks how much of it. “All,” says the clerk.
      - if: [left-her-waiting]
        then:
          - tell: >-
              “Item, went to fetch a hat.” He turns over, to see when you came back, and turns over
              again.
      - if: [sent-locust]
        then:
          - tell: >-
              “Item, gave directions to a locust.” He looks to see which parish, and then at the
              head of the page, where you come from. He does not read that part out.
      - tell: He asks how you plead.
    choices:
      - label: Say that it is all true, and that there is more.
        do:
          - tell: >-
              You tell him the rest: the small things, that nobody thought worth ink. It takes until
              the candles are lit. He has heard people explain, he says, and he has heard them repent,
              but he has never had anyone just help with the list.
          - lower: guilt
          - remember: owned-up
      - label: Say that it was somebody else of the same name.
        do:
          - if: [cockerel]
            then:
              - tell: >-
                  The cockerel has waited all his life for a room like this. It brings down a little
                  plaster. The clerk writes “Perjury”, and asks how the bird spells its name.
            else:
              - tell: >-
                  The clerk says that it generally is. He turns to that person’s page, which is the
                  same page, and adds a line at the bottom.
          - remember: perjured
      - label: Ask who left the world in such a state.
        do:
          - tell: >-
              It goes up the benches like wind through barley. Nobody looks at the chair so hard that
              it creaks. “That is a different question,” says the clerk, very low, “and we have all
              got it.”
          - remember: answered-back
      - label: Pay to have the page scraped.
        spends: [5 coins]
        do:
          - tell: >-
              He does it with a pumice, at a penny a line, and blows. The good has come off with the
              bad. You are a person of no character whatever, and he says that it will do.
          - remember: page-scraped
      - label: Knock your ale over the book.
        spends: [ale]
        do:
          - tell: >-
              The book drinks it, and a look of peace comes over the page. The clerk licks his thumb
              to turn it, and then asks kindly who you are, and whether you have come far.
          - remember: page-scraped
  - id: the-witnesses
    name: The Witnesses
    seen: A devil, a skeleton, a sheep and a woman crowd a witness box, and a red hand points out of it.
    ambience: room
    scene: |
      The clerk calls for anyone with a complaint. After a long wait a man gets up whom you have never
      seen. He says that you left a gate open, on the second day. There was nothing in the field, and
      there has been nothing in it since, but he has walked here on his own feet to say that it was a
      shut gate when you came to it.

      The clerk asks if anyone will speak for you.
    openings:
      - when: [sold-sea]
        scene: |
          The first witness against you is carried in by two men, in a bucket. It is all that they
          could get. It does not say anything. It just goes out, as far as it can, to the other side
          of the bucket from you, and stays there.

          The clerk asks if anyone will speak for you.
      - when: [wronged-beast]
        scene: |
          The Beast appears against you, by the window, a head at a time. It has agreed a statement.
          The statement is that something happened, or was felt to have happened, and that it should
          not be allowed to happen again without notice. One head wishes it known that it would have
          gone further.

          The clerk asks if anyone will speak for you.
      - when: [tricked-odo after helped-odo]
        scene: |
          The witness against you is Odo. He has come on a hurdle, though he can walk. He wishes to
          say that he bears no grudge, and says it under nine heads, with a map. By the sixth the
          benches are on your side, but he has the dates.

          The clerk asks if anyone will speak for you.
      - when: [promised-sib]
        scene: |
          Dame Sib appears against you, for breach of promise. She has brought the nightcap, as an
          exhibit, and a little something in a covered basin in case you are kept late. She tells the
          court that she is not angry. She only wants to see you settled.

          The clerk asks if anyone will speak for you.
      - when: [crossed-rider]
        scene: |
          Four old riders come in against you, in what still fits of their armour. The one you
          slighted cannot go on, and Death has to read it out. He has a small, careful voice. He gets
          your name right first time, and says that he has had it by him.

          The clerk asks if anyone will speak for you.
      - when: [broke-strike]
        scene: |
          A devil appears against you, in a clean collar. He has been flaying people since the Flood,
          he says, and never once took the bread out of their children’s mouths. He holds up one of
          the children. It has been told to look thin, and is holding its breath.

          The clerk asks if anyone will speak for you.
      - when: [sped-dinner after delayed-dinner]
        scene: |
          The witness against you is from the kitchen, and has not stopped to take off her apron. She
          says that they had it all going along so nicely, and not getting anywhere, until some people
          had to be helpful. She asks if you have children. She asks if you have ever seen one.

          The clerk asks if anyone will speak for you.
      - when: [hindered-porters]
        scene: |
          A Porter appears against you, bent double under the roof. He is not authorised to complain.
          He unrolls the list of everything that there is, and shows the court where he had got to,
          and where he has got to now. Then he stands there, turning his cap round.

          The clerk asks if anyone will speak for you.
      - when: [sided-with-goats]
        scene: |
          A ewe appears against you. She has nothing to say herself, she says, and would not like to
          repeat what is being said by others, about the company you keep. She repeats it. Then she
          asks if anyone is going to want that usher.

          The clerk asks if anyone will speak for you.
      - when: [sided-with-sheep]
        scene: |
          An old nanny goat is called against you, and has to be helped up the step. She says that she
          is sure you had your reasons. Pressed, she says that it was a cold day, and that the sheep
          can be very persuasive. You would have given a good deal to be butted.

          The clerk asks if anyone will speak for you.
    choices:
      - label: Call one of the great ones of the road.
        do:
          - tell: The usher goes out on the step and shouts. He asks whom he should say.
          - choose:
              - label: A Porter.
                needs: [helped-porters]
                do:
                  - if: [helped-porters after hindered-porters]
                    then:
                      - tell: >-
                          He is not authorised to give opinions. He takes a label from his apron,
                          licks it, and sticks it on your chest. It says FRAGILE, KEEP.
                      - remember: vouched-for
                    else:
                      - tell: >-
                          He says that you were a great help at first. He is asked to go on, and says
                          that he would rather leave it there.
              - label: A Horseman.
                needs: [served-rider]
                do:
                  - if: [crossed-rider]
                    then:
                      - tell: >-
                          They confer. It is two for and two against, and War is so happy that he has
                          to be taken outside.
                    else:
                      - tell: >-
                          All four come, and Death speaks. He has met everybody, he says, and most of
                          them were not at their best. “This one stopped to talk.”
                      - remember: vouched-for
              - label: The devils.
                needs: [joined-strike]
                do:
                  - if: [broke-strike]
                    then:
                      - tell: >-
                          They come in with the banner, turn their backs, and sing the song at you,
                          all eleven verses.
                    else:
                      - tell: >-
                          They swear on the book, which smokes. They say that you are honest, loyal
                          and good to the poor, and that it goes against the grain to say so of a
                          friend.
                      - remember: vouched-for
              - label: The Beast.
                needs: [fed-beast]
                do:
                  - if: [wronged-beast]
                    then:
                      - tell: >-
                          It finds that it has already taken a view, and cannot take another until the
                          spring.
                    else:
                      - tell: >-
                          It testifies that it has gone into you more deeply than most, and found you
                          sound, if a little stringy.
                      - remember: vouched-for
              - label: Anyone with wings.
                do:
                  - tell: >-
                      A pigeon comes in. It walks the length of the bar, looks at you with one eye and
                      then the other, and is taken down as having nothing to add.
      - label: Call one of the small ones.
        do:
          - tell: The usher looks along the back wall, where people are standing with their bundles.
          - choose:
              - label: Odo of Over Stubble.
                needs: [helped-odo or tricked-odo]
                do:
                  - if: [helped-odo after tricked-odo]
                    then:
                      - tell: >-
                          He has to be led over the doorstep with his eyes shut. He has a speech, and
                          looks at it, and puts it away. “This one waited for me,” he says. “People
                          don’t.”
                      - remember: vouched-for
                    else:
                      - tell: >-
                          He is delighted to be asked. He had been afraid that there would not be time
                          to go into all that you did to him.
              - label: Dame Sib.
                needs: [met sib or freed-sib]
                do:
                  - if: [freed-sib, no promised-sib]
                    then:
                      - tell: >-
                          She says that you are the only person who ever did her a good turn and
                          lived. She has brought the clerk a cake. He thanks her, and has it taken out
                          and buried.
                      - remember: vouched-for
                    else:
                      - tell: >-
                          She feels your arm, and tells the court that you will not last the winter.
                          She is asked how she knows, and says that she has a way with these things.
              - label: The sea, without naming it.
                needs: [hid-sea]
                do:
                  - if: [sold-sea]
                    then:
                      - tell: >-
                          Nobody comes. The ink in the clerk’s well draws back from your side of the
                          pot.
                    else:
                      - tell: >-
                          A stout party in a wet cloak gives its name as Mr Brook. It says that you
                          can keep a secret, not that it has one. It has to leave at ten past four,
                          and is back by ten at night.
                      - remember: vouched-for
              - label: The goats.
                needs: [sided-with-goats]
                do:
                  - if: [sided-with-goats after sided-with-sheep]
                    then:
                      - tell: >-
                          They are afraid that a good word from them can only do you harm. So they
                          stand in a row and say nothing, so warmly that the clerk takes it down.
                      - remember: vouched-for
                    else:
                      - tell: >-
                          They say that you were very good to them at one time, and that nobody can be
                          expected to keep it up.
              - label: Anyone who remembers you.
                do:
                  - if: [saw-wheat]
                    then:
                      - tell: >-
                          A woman with a hook has come, and cannot stay, because of the rooks. She
                          is asked what you did. She holds her finger and thumb a hair apart, and
                          goes home.
                    else:
                      - if: [walked healing-leaves]
                        then:
                          - tell: >-
                              A woman with a box gets up, and points at you, and goes on for a
                              quarter of an hour in Flemish. Nobody can tell which side she is on.
                        else:
                          - if: [walked still-hanging]
                            then:
                              - tell: >-
                                  A man with a long neck says that he saw you coming a great way
                                  off. “What I will say for this one,” he says, “is,” and is carried
                                  out.
                            else:
                              - if: [walked first-judged]
                                then:
                                  - tell: >-
                                      Aaron Abbot remembers you very well. He is asked if you are a
                                      truthful person, and says that it is about twenty past.
                                else:
                                  - tell: >-
                                      A woman thinks that you once held a gate for her. It turns out
                                      to have been somebody taller, but she says that you look as
                                      though you would have.
      - label: Let a companion speak.
        needs: [companions]
        do:
          - tell: There is some shuffling at your side.
          - choose:
              - label: The goat.
                needs: [goat]
                do:
                  - tell: >-
                      “I am damned, so I have nothing to gain,” says the goat. “There were nights when
                      there was nothing to eat but me. It was never once brought up.”
                  - remember: vouched-for
              - label: Grandmother.
                needs: [grandmother]
                do:
                  - if: [as wilkin]
                    then:
                      - tell: >-
                          The clerk asks if this is her grandson. She does not need to feel your
                          face, but she does. “Two hundred years I was told to give over,” she says.
                          “Put Wilkin. Put found.”
                    else:
                      - tell: >-
                          The clerk asks if this is her grandson. She takes a long time, feeling
                          your face. “I know who it is and who it isn’t,” she says. “It came when I
                          called. Put Wilkin.”
                  - remember: vouched-for
              - label: The imp.
                needs: [imp]
                do:
                  - tell: >-
                      He has tempted you day and night, he says, and it has all been things that you
                      were going to do anyway. He has been thinking about that. He thinks that he may
                      have been keeping you company.
                  - remember: vouched-for
              - label: The cockerel.
                needs: [cockerel]
                do:
                  - tell: >-
                      You stand him on the rail and say, “I did the best I could.” He crows. You
                      think, and say, “I kept going.” He looks round the court, daring anyone to make
                      a sound.
                  - remember: vouched-for
              - label: Spare them, after all.
                do:
                  - tell: >-
                      You say that it was far enough to come on your account, without speeches. The
                      clerk writes that down, and you see that it has gone in the column for
                      evidence.
                  - remember: vouched-for
      - label: Call nobody, and beg the witness’s pardon.
        gentle: true
        do:
          - if: [perjured]
            then:
              - tell: >-
                  You had said that it was somebody else. The clerk asks if you are apologising on
                  that person’s behalf, and you have to say that you are.
            else:
              - tell: >-
                  You go across and say it, with no reasons. There is no form for this. After a while
                  the complaint is left lying on the rail, like a glove, and the clerk counts it in
                  your favour.
              - remember: vouched-for
      - label: Stand on your own, and say nothing.
        do:
          - tell: >-
              The clerk waits the time allowed. It is very like the road, and you find that you know
              how to do it.
  - id: from-home
    name: The Last Witness
    seen: A small skeleton in a red hood stands alone in a shaft of light, with folded hands.
    ambience: room
    scene: |
      “One more,” says the clerk. “From Nether Stubble.” But nobody else was sent.

      It is Tib, the youngest in the parish, who held the straws. She has come the quick way. It was
      nine days after you left, she says, in the barn, where it was her turn to mind the sack. There
      is a hole in it that a finger will go in. “I didn’t, though,” she says. “Not one. I said that
      you’d be back with the answer. Was that right?”
    openings:
      - when: [walked glass-sea, walked somebodys-grandmother or walked seven-years-gone, not as wilkin,
          not as old-king]
        scene: |
          “One more,” says the clerk. “From Nether Stubble.” But nobody else was sent.

          You know her by the apron. Your mother has come the quick way. She had been telling them
          that she ate at her sister’s, and telling her sister that she ate at home. Some of them
          wanted to open the sack for her, at the end, and she would not have it. “I said, not while
          my child is out walking for it.” She looks at your feet. “Was that right?”
      - when: [walked famines-table or walked judges-soup,
          walked the-queue or walked lazarus or walked sextons-inn]
        scene: |
          “One more,” says the clerk. “From Nether Stubble.” But nobody else was sent.

          It is Goody Marl, who had the key of the barn. She has come the quick way, and the key is
          still round her neck. They came to her at night, she says, with the little ones, and she
          told them to wait for you. She buried four. Then she stopped drawing her own share, to see
          what she had been asking. “It’s still tied,” she says. “Was that right?”
      - when: [walked one-furrow or walked late-locust or walked war-at-grass, not as wilkin,
          not as old-king, not as late-lamented, not as pardoner]
        scene: |
          “One more,” says the clerk. “From Nether Stubble.” But nobody else was sent.

          It is your sister Joan, who has come the quick way. She drew the short straw, she says. She
          saw how you were, that winter, and that whoever stayed would not see the spring, and she
          changed it in your hand while you had your eyes shut. The sack is still tied. “I thought
          there might be something to eat on the road,” she says. “Was that right?”
    do:
      - if: [grandmother]
        then:
          - tell: >-
              Grandmother takes off her shawl and puts it round her. You have never seen her without
              it. She is very small.
      - if: [goat]
        then:
          - tell: The goat goes and stands where it can be leaned on.
      - if: [imp]
        then:
          - tell: “We didn’t do this,” the imp whispers. “We haven’t got anything like this.”
    choices:
      - label: Tell her that it was right.
        do:
          - if: [cockerel]
            then:
              - tell: You close your hand round the cockerel’s beak. He lets you. You will never know.
          - tell: >-
              “Oh, good,” she says. Now it will have to have been, and there is only you to see to it.
          - remember: told-her-right
      - label: Tell her that they should have opened the sack.
        do:
          - tell: >-
              You say that you would rather have had her than any harvest. She thinks about it. “Yes,”
              she says, “I would have liked that too.” Nobody on the benches moves. A good many of
              them died of being sensible.
          - remember: told-her-wrong
      - label: Say that you do not know.
        do:
          - tell: >-
              “No,” she says. “Nor does anyone here. I asked.” She moves up, and you sit by her on the
              step for as long as the clerk can go on finding something the matter with his pen.
          - remember: sat-with-her
      - label: Give her the food that you have carried all this way.
        spends: [provisions]
        do:
          - tell: >-
              She cannot, of course. She holds it in her lap in both hands, and smells it, and asks if
              it is all for her.
          - remember: fed-her
      - label: Give her your star to hold.
        spends: [star]
        do:
          - tell: >-
              It climbs inside her ribs and settles where the warm used to be. “Oh,” she says. “That’s
              what it was. I’d been trying to think.”
          - remember: lit-her
      - label: Lay two pennies on her eyes.
        spends: [2 coins]
        do:
          - tell: >-
              There were none in the parish to do it with. She holds her head back, carefully, so that
              they will stay, and says that it is nice to have it dark.
          - remember: closed-her-eyes
  - id: the-question
    name: The Question
    seen: A tiny pilgrim stands before a huge shut door, with a line of red light beneath it.
    ambience: silence
    scene: |
      The clerk shuts the book. Behind the empty chair is the door to the dining room, with a line of
      light under it. No sound of knives comes from there, and you do not think that any has for a
      long time.

      All the way up the benches the dead have leaned forward. It is the first new business in seven
      years. “The parish of Nether Stubble,” says the clerk, “has a question.”
    do:
      - if: [left-note]
        then:
          - tell: >-
              Your note is on the desk, where you left it. It has been opened, and folded up again a
              different way.
      - if: [owned-up, vouched-for]
        then:
          - tell: >-
              He has moved his stamp a little nearer to his hand. He has never had anyone of good
              character before.
      - if: [came-as-evidence or perjured, no vouched-for]
        then:
          - tell: >-
              He says it doubtfully. From what he has in front of him, you are not so much a
              petitioner as a thing to be kept on a shelf.
      - if: [2 despair]
        then:
          - tell: You know what you think. You have thought it for miles.
      - if: [2 fear]
        then:
          - tell: >-
              Your knees have started. It had not seemed possible, on the road, that it would come to
              this.
    choices:
      - label: Put it to the clerk, in due form.
        do:
          - tell: >-
              He takes a clean sheet, and dips his pen. You had expected it to feel like putting down
              a load, and it is more like stepping off a stair.
          - remember: asked-clerk
      - label: Go past the chair, to the dining room.
        do:
          - tell: >-
              Nobody stops you. Nobody has ever thought that it would be needed. There is the door,
              and low down beside it a hatch, for the plates.
          - choose:
              - label: Knock.
                do:
                  - tell: It is only wood.
                  - remember: knocked
              - label: Whisper at the hatch.
                do:
                  - tell: >-
                      You get down on the floor. It slides up an inch, and there is a smell of
                      dishwater.
                  - remember: tried-hatch
              - label: Think better of it, and go back to the clerk.
                do:
                  - tell: >-
                      It is a long way back round the chair. He has kept the pen wet, and says that
                      everyone who has thought of it has got about that far.
                  - remember: asked-clerk
              - label: Let Grandmother go first.
                needs: [grandmother]
                do:
                  - tell: She has already pushed up her sleeves.
                  - remember: sent-grandmother
      - label: Answer it yourself.
        do:
          - tell: You open your mouth to ask, and find that you are tired of people who are not here.
          - choose:
              - label: Sow.
                do:
                  - tell: It is a very small word. You try it under your breath.
                  - remember: said-sow
              - label: Eat. Nobody else is to die beside that sack.
                do:
                  - tell: You look at her, and it is not even difficult.
                  - remember: said-eat
              - label: As a juror, ask about the verdict.
                needs: [juror]
                do:
                  - tell: You put up your hand, and ask to be reminded of the rules.
                  - remember: hung-jury
              - label: As a king, take it on yourself.
                needs: [king]
                do:
                  - tell: You ask whose business it would be, if the court had never been thought of.
                  - remember: ruled-as-king
      - label: Turn your back on the chair, and ask somebody else.
        do:
          - tell: There is no lack of people. It is only that none of them is the right one.
          - choose:
              - label: Ask the dead, all of them.
                do:
                  - tell: You have to shout. It takes a quarter of an hour to reach the top row.
                  - remember: asked-the-dead
              - label: Ask her.
                do:
                  - tell: >-
                      You get down until your face is level with hers.
                  - if: [closed-her-eyes]
                    then:
                      - tell: >-
                          She lifts the pennies, to see who it is, and keeps them in her hand.
                  - remember: asked-her
              - label: Ask the usher, privately.
                needs: [3 coins or paid-usher]
                do:
                  - if: [paid-usher]
                    then:
                      - tell: He says that your fee covers the garden.
                    else:
                      - tell: >-
                          He looks both ways, finds threepence in your hand, and mentions that he
                          generally takes the air about now.
                      - coins: -3
                  - remember: asked-usher
              - label: Ask the damned.
                needs: [goat or goat-mark or sided-with-goats]
                do:
                  - tell: You follow the smell of goat down a passage.
                  - remember: asked-goats
              - label: Ask Odo what he was going to do.
                needs: [helped-odo, no tricked-odo]
                do:
                  - tell: He is outside, on the worn place in the grass.
                  - remember: asked-odo

deeds:
  - {id: paid-usher, name: You paid the usher, hidden: true}
  - {id: passed-for-angel, name: You passed for someone from upstairs, hidden: true}
  - {id: came-as-evidence, name: You came in as evidence, hidden: true}
  - {id: owned-up, name: You owned up, hidden: true}
  - {id: perjured, name: You denied your deeds, hidden: true}
  - {id: answered-back, name: You answered the court back, hidden: true}
  - {id: page-scraped, name: You had your page cleared, hidden: true}
  - {id: vouched-for, name: You were spoken for, hidden: true}
  - {id: told-her-right, name: You told her that it was right, hidden: true}
  - {id: told-her-wrong, name: You told her that it was wrong, hidden: true}
  - {id: sat-with-her, name: You sat with her, hidden: true}
  - {id: fed-her, name: You gave her your food, hidden: true}
  - {id: lit-her, name: You gave her your star, hidden: true}
  - {id: closed-her-eyes, name: You closed her eyes, hidden: true}
  - {id: asked-clerk, name: You asked the clerk, hidden: true}
  - {id: knocked, name: You knocked, hidden: true}
  - {id: tried-hatch, name: You tried the hatch, hidden: true}
  - {id: sent-grandmother, name: You sent Grandmother in, hidden: true}
  - {id: said-sow, name: You chose to sow, hidden: true}
  - {id: said-eat, name: You chose to eat, hidden: true}
  - {id: hung-jury, name: You had doubts, hidden: true}
  - {id: ruled-as-king, name: You ruled as a king, hidden: true}
  - {id: asked-the-dead, name: You asked the dead, hidden: true}
  - {id: asked-her, name: You asked her, hidden: true}
  - {id: asked-usher, name: You asked the usher, hidden: true}
  - {id: asked-goats, name: You asked the damned, hidden: true}
  - {id: asked-odo, name: You asked Odo, hidden: true}
