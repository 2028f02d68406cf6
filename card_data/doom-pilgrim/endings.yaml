endings:
  - id: wilkin-comes-home
    name: Wilkin Comes Home
    when: [sent-grandmother]
    seen: >-
      A skeleton in a shawl and red mittens comes out of a bright doorway, carrying a loaf on a vast
      napkin.
    ambience: room
    text: >-
      The usher says that the Judge is at dinner and cannot be disturbed. Grandmother says that she
      never heard of a dinner taking seven years, and goes in. You hear her voice for some time. You
      hear a chair pushed back. She comes out with a heel of bread for you, wrapped in a napkin the
      size of a sail. “You’re to sow, Wilkin,” she says. “And he’s sorry.”
  - id: not-a-sound
    name: Not a Sound
    when: [knocked, cockerel]
    seen: A cockerel with a red comb bends to a beetle on a barn floor, with rain at the door.
    ambience: rain
    text: >-
      You knock for nine days and nobody comes. At home they are all waiting in the barn, round the
      sack, and you have not the heart. “It is going to be all right,” you say, and then you remember
      what you have under your arm. You shut your eyes and wait for him to crow. You can hear the rain
      on the thatch, and a child breathing through its mouth. He has found a beetle, and is eating it.
  - id: left-on-the-plate
    name: Left on the Plate
    when: [knocked]
    seen: A great plate lies on flagstones at the foot of a door, with one red grain on it.
    ambience: room
    text: >-
      You ask it through the wood, and then you say who has died. Nothing answers. But the line of
      light has two gaps in it now, such as feet would make, and they stay there as long as you do.
      Towards morning a plate is slid under the door. It has been wiped clean, except for one grain of
      wheat, which has been put carefully to the side. It may only have been left. You carry it home
      in your mouth, and plant it first.
  - id: through-the-hatch
    name: Through the Hatch
    when: [tried-hatch]
    seen: A scullion looks through a lit hatch, shaking the last specks from a red flour sack.
    ambience: fire
    text: >-
      You whisper your question. A scullion says that she only does the pots. But they have sent back
      for more bread, she says, and the kitchen is nearly out of flour, and she does not know where
      anyone thinks it comes from. You look at each other. You go home faster than you came, and are
      shouting before you reach the mill.
  - id: hung-jury
    name: Hung Jury
    when: [hung-jury]
    seen: A juror sleeps on a red cushion under a cobweb, with a pair of scales hanging level overhead.
    ambience: room
    text: >-
      The verdict must be unanimous, says the clerk, and then the Porters can finish. You ask what
      happens if one juror is not sure. He says that the world would have to be kept as it is until
      you were. You ask if a juror may think it over at home, while doing a little ploughing. Every
      quarter day they send to ask how you are getting on. You intend to have doubts for ever.
  - id: proper-authority
    name: The Proper Authority
    when: [ruled-as-king]
    seen: A white-haired king in a red crown sits by a woodpile under the moon.
    ambience: wind
    text: >-
      The clerk looks it up. Sowing is a temporal matter, he says, and should go to a king, if you can
      find one who has not resigned. You go and stand behind the woodpile. You put the case humbly,
      and hear it with some impatience, and see for the first time that whoever answers may be wrong,
      and that people will starve of it. You are there all night. In the morning you say yes, and your
      hair is white.
  - id: leave-to-eat
    name: Leave to Eat
    when: [said-eat]
    seen: A round red loaf lies on an empty sack, and one thin shoot comes up beside it.
    ambience: woods
    text: >-
      At home you cut the string yourself. There is one good night, with bread, and the children are
      sick from it, and everyone who was alive when you got there is alive at Easter. Nobody blames
      you. In April a green thread comes up behind the privy, where somebody dropped a few grains, and
      you stand looking at it for most of a day.
  - id: answer-you-brought
    name: The Answer You Brought
    when: [said-sow, saw-wheat]
    seen: A raised hand, with a red grain sprouting from the cuff of its sleeve.
    ambience: woods
    text: >-
      You lift your hand to be heard, and find a grain of wheat stuck in your cuff, with a white root
      feeling its way along the seam. It has not asked anyone. You stand a while. You tell the clerk
      that you will not be troubling him after all. Then you go home and say that the matter has been
      decided, and by August nobody is asking who by.
  - id: nothing-to-declare
    name: Nothing to Declare
    when: [said-sow, passed-for-angel]
    seen: The long grey usher looks up, hands together, with a red tear on his cheek.
    ambience: rain
    text: >-
      You slip out without asking, but the usher catches you in the porch. He still takes you for
      someone from upstairs, and all that was read out for a disguise. He asks, in a low voice, for
      himself and the other ushers, whether there is any news, and whether it is worth their going on.
      You had meant to tell him what you are. You look at his poor grey face. “Sow,” you say. The word
      is home before you, and they ask if you heard it given.
  - id: on-your-own-head
    name: On Your Own Head
    when: [said-sow]
    seen: A sower strides over black furrows, flinging seed across a red sun.
    ambience: wind
    text: >-
      You say it aloud. The clerk asks on what authority, and you say none. He asks who is to be
      blamed if it fails, and you spell it for him. At home you tell them just that, and they are
      quiet, and then somebody goes to look for the harness. It is a wet spring and a thin crop, and
      two more die before it is in. You know their names. You sow again.
  - id: show-of-hands
    name: A Show of Hands
    when: [asked-the-dead]
    seen: A forest of skeleton arms is raised against the dark, and one small hand among them is red.
    ambience: rain
    text: >-
      You ask who ever sowed knowing that they would be there to reap. Not a hand. You ask who sowed
      anyway. It begins near the front, with a noise like hail, and goes up and back until it is lost
      in the roof: every ploughman and gleaner since the gate of Eden, and a good many who had only a
      pot on a sill. The clerk says that it is not binding. It takes him eleven years to count, and by
      then you have a new barn.
  - id: carried-home
    name: Carried Home
    when: [asked-her]
    seen: A pilgrim trudges home at dusk, carrying a small skeleton in a red hood.
    ambience: wind
    text: >-
      Nobody has asked her anything since she died. She says that she would like to see it come up. So
      you take her on your back, and she weighs about what the sack does, and the usher holds the door
      and looks the other way. You set her on the headland of the top field, with a clapper for the
      rooks. She is there in all weathers. It is she who sees it first, one morning in March, and you
      hear the clapper going and going.
  - id: private-hearing
    name: A Private Hearing
    when: [asked-usher]
    seen: Behind a high wall the usher waters a seedling from a red can, beside a row of bean poles.
    ambience: woods
    text: >-
      He cannot possibly comment. He takes you round behind the court, so as not to comment in more
      comfort, and there he tells you, as a friend, that he has put in a row of beans. Runner beans?
      you ask. Those, he says, and a walnut tree. You are halfway home before you remember how long a
      walnut takes.
  - id: left-hand-door
    name: The Left-Hand Door
    when: [asked-goats]
    seen: A black goat stands among rows of leeks, before an archway full of red fire.
    ambience: fire
    text: >-
      It comes out on the left. Behind the court, on the ground set aside for the everlasting fire,
      the condemned have dug allotments. An old nanny asks what you came to find out, and hears you
      through, chewing. “We were told no,” she says, and moves a little, so that you are not standing
      on her leeks. You go home and sow.
  - id: two-parishes
    name: Two Parishes
    when: [asked-odo]
    seen: >-
      Two church spires face each other across a ploughed valley, and a pair of red boots stands in
      front.
    ambience: woods
    text: >-
      He was going to say that Nether Stubble had been told yes. Over Stubble would never stand for
      that, and would have every field sown by Friday. You say that it would work the other way round,
      too. You look at each other. Each parish has now been three years trying to get a heavier crop
      than the other, on the authority of the other’s answer, and you and Odo do not meet, except at
      night, to laugh.
  - id: without-prejudice
    name: Without Prejudice
    when: [asked-clerk, owned-up, vouched-for]
    seen: A hand brings down a great stamp, and has left a red ear of wheat on the paper.
    ambience: room
    text: >-
      The clerk cannot give rulings. But a person of good character may be allowed to store goods
      pending one, and he does not see that it matters where. In the ground, for instance. In rows.
      Should the goods increase while in store, that would be no concern of the court’s. He breathes
      on the stamp, and leans on it with his whole weight, and asks, not looking up, if you would send
      him a straw.
  - id: exhibit
    name: Exhibit
    when: [asked-clerk, came-as-evidence or perjured, no vouched-for]
    seen: >-
      Two bare feet stick out from a shelf, with a red label on one toe, above an apple core and a
      heap of coins.
    ambience: room
    text: >-
      The clerk rules that you are not a petitioner but a piece of evidence, and has you put on a
      shelf, between the apple core and the thirty coins. It is dry, and nobody hits you. Each time
      the door opens you ask about the corn. They add that to the label. At midsummer you are returned
      to your owners as no longer required, and find that they took you for dead, and sowed it in your
      memory.
  - id: some-of-you
    name: Some of You Arrives
    when: [asked-clerk, eyes-lost or hands-lost or legs-lost]
    seen: A pilgrim with an eye patch and a red peg leg stands before a chart of a whole body.
    ambience: room
    text: >-
      The clerk compares you with the description and will allow only that most of the petitioner is
      present. You may therefore ask most of the question. “Should we,” you say. He carries it out to
      a senior clerk, and is gone until dusk, and comes back looking puzzled. The answer is “Go on.”
      Nether Stubble has argued ever since about what was meant, chiefly at harvest suppers.
  - id: other-business
    name: Other Business
    when: [asked-clerk, coaxed-child after warned-child]
    seen: A newborn child in red swaddling bawls under a cartwheel, watched by skulls.
    ambience: room
    text: >-
      You have got as far as “Should we” when a noise starts up in the yard, thin and cross, like a
      gate. The clerk’s pen stops. All up the benches the dead are turning their heads, and the women
      know it first. Somebody has been born, under a cart, without waiting for a ruling. The clerk
      asks what your question was. You say that it does not matter: she will be wanting bread in a
      year or so.
  - id: adjourned
    name: Adjourned
    seen: A clerk on a ladder adds one red sheet to a pile of papers that goes up through the roof.
    ambience: room
    text: >-
      The clerk writes down your question, blots it, and puts it on a pile that goes up through a hole
      in the roof. It will be heard, he says, in about four hundred years. You ask whether there will
      be four hundred years. He says that there will have to be, now that it is on the list. You go
      home and get out the plough.

afterwords:
  - when: [told-her-right]
    text: >-
      You told the last witness that it was right. You get up earlier than other people, all your
      life.
  - when: [told-her-wrong]
    text: >-
      There is a rule in Nether Stubble now that no sack is tied so tight that a child cannot get a
      handful out.
  - when: [sat-with-her, asked-her]
    text: >-
      You never do find out whether it was right. Some evenings you go up to the top field, and the
      two of you do not know together.
  - when: [sat-with-her, no asked-her]
    text: You never do find out whether it was right. Some evenings you sit on the step, and leave room.
  - when: [fed-her]
    text: >-
      The one who came the quick way still has what you gave her. She shows it to people, and says
      that it was carried the whole way.
  - when: [lit-her]
    text: >-
      On clear nights there is one star, very low down, that goes about as if it were looking at
      things.
  - when: [closed-her-eyes]
    text: You are twopence short for the rest of your life, and can always feel where.
  - when: [sent-locust]
    text: >-
      The children of Nether Stubble all have the same small scar, and go indoors when a cart
      rattles. People still wonder how it knew about the short cut by the mill.
  - when: [left-her-waiting]
    text: >-
      You hear of an old woman who stands by the road in all weathers, and will not be fetched in.
      She says that he has only gone for his hat.
  - when: [answered-back]
    text: >-
      The clerk has kept your other question, about who left the world so. It has more names under
      it every year.
  - when: [page-scraped]
    text: Your page in the book is still blank. It is a pity that nobody told the people who were on it.
  - when: [helped-porters after hindered-porters]
    text: >-
      There is less sky than there was. The Porters have left the piece over your parish until last,
      as a favour.
  - when: [hindered-porters after helped-porters]
    text: >-
      The Porters’ count has come out wrong, thanks to you, and they must unpack everything and begin
      again.
  - when: [sided-with-sheep after sided-with-goats]
    text: >-
      A sheep comes to stand at your gate most evenings. It says that you are one of them, and watches
      the children.
  - when: [sided-with-goats after sided-with-sheep]
    text: >-
      Each winter somebody leaves firewood at your door. The prints in the snow are cloven, and have
      wiped their feet.
  - when: [freed-sib, no promised-sib]
    text: >-
      Dame Sib sleeps crosswise in her bed now, and has turned her herb garden over to flowers,
      mostly.
  - when: [promised-sib]
    text: A parcel comes from Dame Sib. It holds a seed cake and a nightcap.
  - when: [served-rider, no crossed-rider]
    text: >-
      Four old riders meet for supper at Martinmas and drink your health. Coming from them, it is
      worth having.
  - when: [crossed-rider]
    text: >-
      Now and then you hear a horse stop outside, and someone with all the time in the world decide to
      call another day.
  - when: [joined-strike, no broke-strike]
    text: >-
      Hell is still out. The brothers have voted that, should you ever come to them, you are to have
      the cool end.
  - when: [broke-strike]
    text: >-
      The ground is warm again in places. No devil will speak to you, which the priest takes for
      holiness.
  - when: [hid-sea, no sold-sea]
    text: >-
      One morning there is a live herring in the parish well. It is the only way the sea knows to say
      it.
  - when: [sold-sea]
    text: >-
      They took the sea away in barrels. You have not been able to weep since; it seems that was part
      of it.
  - when: [sped-dinner after delayed-dinner]
    text: >-
      One still evening you hear, a long way off, a plate being taken away. You wish that you had
      asked how many courses there are.
  - when: [delayed-dinner after sped-dinner]
    text: >-
      Word comes from the Judge’s kitchen that dinner will be a little late. It comes every year, and
      the parish rings the bells.
  - when: [coaxed-child after warned-child]
    text: >-
      There is a child in the next valley who is here on your word. Whenever the winter is hard, you
      walk over with something.
  - when: [warned-child after coaxed-child]
    text: >-
      The cradles stay empty a long while. When the children do come they come quietly, with their
      fists up, and most of them live.
  - when: [helped-odo after tricked-odo]
    text: Odo of Over Stubble has written a book of his pilgrimage. You are in it, as a faithful dog.
  - when: [tricked-odo after helped-odo]
    text: Odo forgives you from the pulpit, by name, on the first Sunday of every month.
  - when: [fed-beast, no wronged-beast]
    text: >-
      The Beast has passed a vote of thanks to you. Two heads abstained, and one still talks about the
      flavour.
  - when: [wronged-beast]
    text: The Beast has resolved to lay waste your parish, and lacks only a date that suits everyone.
