road:
  id: highbench
  name: The Road to Highbench
  destination: Highbench
  seen: A pilgrim in a red cloak sets out on a road that winds up to a courthouse on a crag.
  errand: >-
    Doomsday came seven years ago. The Judge heard one case and rose for dinner, and nobody has sown
    since. Nether Stubble is down to its last sack of seed corn, and must eat it or plant it. You drew
    the short straw. Walk to the court at Highbench, and ask: should we sow?
  content-notes:
    - Maiming and body horror
    - Famine, disease and cannibalism
    - The deaths of children, and a pregnancy that does not end
    - Harm to animals
    - Hanging, self-harm and despair
    - Comedy drawn from Christian scripture
  milestones:
    - {left: 36, text: "The milestone has no number on it. The mason has cut HIGHBENCH, and under that, OH DEAR."}
    - {left: 26, text: "You ask a ditcher if this is right for Highbench. He says that nobody has ever come back to complain."}
    - {left: 18, text: "There is a speck on the edge of the sky, like a crumb on a shelf. That is Highbench."}
    - {left: 11, text: "The brooks here run grey with ink. Highbench has a roof now, and one chimney smoking."}
    - {left: 6, text: "You walk until noon in the shadow of Highbench. At home they will be looking at the sack, and then at each other."}
    - {left: 2, text: "You can count the windows of Highbench. You try the question aloud, and it seems very short to have come so far."}

things:
  - {id: spade, name: Sexton’s spade, category: weapons, text: "A weapon that also digs, and lifts hot things. It has had nothing to do for years."}
  - {id: sickle, name: Spare sickle, category: weapons, text: "A weapon that also cuts rope and hay. Grass lies down a little before it arrives."}
  - {id: fire-sword, name: Flaming sword, category: weapons, text: "A weapon that also burns and gives light. It turns every way. There is no scabbard."}
  - id: coffin-lid
    name: Coffin lid
    category: armour
    text: A shield, scratched on one side. Takes a wound, and breaks.
    takes-wound: true
  - id: kettle-hat
    name: Kettle hat
    category: armour
    text: An iron hat that has also been a nest and a pot. Takes a wound, and breaks.
    takes-wound: true
  - id: writ
    name: Writ of adjournment
    category: relics
    text: A paper that puts off one doom. It costs your purse and many miles, and may cost a curse.
    rescue:
      - tell: >-
          You hold up the writ. Everything stops while a small clerk reads it twice, hoping for a
          mistake. Your end is put off to a later date. He takes whatever is in your purse for costs,
          and sets you down many miles back.
      - lose: coins
        robbery: true
      - detour: 8
        fresh: true
      - if: [under 2 curses, no written-dead]
        then:
          - tell: He had already entered you among the dead, and it is in ink.
          - curse: written-dead
  - {id: feather, name: Porter’s feather, category: relics, text: "An angel’s, as long as your arm and always pulling upward. It passes for a badge of office, and tickles."}
  - {id: star, name: Small star, category: relics, text: "A live one, the size of a hedgehog, bright and very hot. Sailors used to depend on it."}
  - {id: halo, name: Spare halo, category: relics, text: "Gives a good light and a false impression. You will be taken for somebody holy, whether it suits you or not."}
  - id: cheese
    name: Hard cheese
    category: provisions
    text: It has outlasted one end of the world already. Eat it between paths to close a wound.
    uses:
      - label: Eat the cheese.
        needs: [wounds]
        do:
          - tell: You break it on a milestone, at the third try. It goes to the place that hurts and sets there.
          - heal: 1
  - id: ale
    name: Wormwood ale
    category: provisions
    text: >-
      You have had it before. That is why you do not remember. Drink it between paths to forget one
      drop of fear, despair or guilt.
    uses:
      - label: Drink the ale.
        needs: [fear or despair or guilt]
        do:
          - tell: You think of the worst thing, and swallow. Somebody seems to have left you holding an empty jug.
          - lower: any
  - id: salt
    name: Sea salt
    category: provisions
    text: >-
      The sea left in a hurry and could not take everything. Between paths it will scour out a
      disease, at the cost of a wound.
    uses:
      - label: Scour yourself with the salt, at the cost of a wound.
        needs: [diseases, under 4 wounds]
        do:
          - tell: You rub in half and swallow the rest. Whatever was living in you leaves, and takes the lining with it.
          - cure: any
          - wound: 1
            inward: true
  - id: honey
    name: Lion honey
    category: provisions
    text: Very sweet. You pick the hairs out as you go. Between paths it mends two wounds, or one disease.
    uses:
      - label: Dress your wounds with the honey.
        needs: [wounds]
        do:
          - tell: The edges draw together with a low purr. You lick the pot, and then your elbow.
          - heal: 2
      - label: Take the honey as physic.
        needs: [diseases]
        do:
          - tell: It goes down roaring. There is a short scuffle under your ribs, and then only the sound of bees.
          - cure: any
  - {id: goat, name: Damned goat, category: companions, text: "Eats anything, and is bound for the everlasting fire. Lets you go first at stiles."}
  - {id: grandmother, name: Somebody’s grandmother, category: companions, text: "All bone and shawl. She calls you Wilkin, and everybody does as she says."}
  - {id: imp, name: Apprentice imp, category: companions, text: "A devil the size of a cat, who knows his way round Hell. He tempts you to things you were about to do."}
  - {id: cockerel, name: Honest cockerel, category: companions, text: "Crows at lies, yours too. You have stopped saying that it is not far now."}
  - {id: elect, name: Honorary Sheep, category: titles, text: "You count as one of the saved, and doors open that might be better shut. The tag goes through the ear."}
  - {id: juror, name: Juror of the Doom, category: titles, text: "Your rulings are law. You are not to discuss the world with anyone."}
  - {id: king, name: King of Somewhere, category: titles, text: "A crown, which some obey and some throw things at. The country is thought to be near Poland."}

diseases:
  - {id: grave-cough, name: Grave cough, text: You bring up a little soil.}
  - {id: flux, name: Flux, text: You know every ditch in the shire.}
  - {id: scab, name: Scab, text: You cannot pass a gatepost without rubbing against it.}

curses:
  - {id: goat-mark, name: Goat mark, text: "Two buds on your brow, and a pull to the left. Sheep notice."}
  - {id: written-dead, name: Written down dead, text: "The records are clear, and you are being difficult."}
  - {id: owed, name: Owed to Hell, text: They have your note. It is payable at the door.}
  - {id: hard-heart, name: Hardened heart, text: It knocks when you run. Gentle choices are closed to you., closes-gentle: true}

drops:
  - id: fear
    name: Fear
    epitaph: It came to you that they might answer, and you crept into a drain and stayed there.
  - id: despair
    name: Despair
    epitaph: You worked out the answer for yourself, and sat down to save your shoes.
  - id: guilt
    name: Guilt
    epitaph: You could not wait for the court, so you heard the case yourself and carried out the sentence.

deeds:
  - {id: helped-porters, name: You helped the Porters}
  - {id: hindered-porters, name: You hindered the Porters}
  - {id: sided-with-sheep, name: You sided with the sheep}
  - {id: sided-with-goats, name: You sided with the goats}
  - {id: freed-sib, name: You loosened Sib’s marriages}
  - {id: promised-sib, name: You promised yourself to Sib}
  - {id: served-rider, name: You obliged a Horseman}
  - {id: crossed-rider, name: You slighted a Horseman}
  - {id: joined-strike, name: You stood by the devils}
  - {id: broke-strike, name: You broke Hell’s strike}
  - {id: hid-sea, name: You kept the sea’s secret}
  - {id: sold-sea, name: You informed on the sea}
  - {id: sped-dinner, name: You hurried the Judge’s dinner}
  - {id: delayed-dinner, name: You held up the Judge’s dinner}
  - {id: coaxed-child, name: You encouraged the unborn}
  - {id: warned-child, name: You warned the unborn}
  - {id: helped-odo, name: You were good to Odo}
  - {id: tricked-odo, name: You did Odo down}
  - {id: fed-beast, name: You gave the Beast a taste of you}
  - {id: wronged-beast, name: You wronged the Beast}
  - {id: saw-wheat, name: You watered the wheat}

epitaphs:
  wounds: You died in a ditch, got up again, and were shown to the back of the queue.
  eyes-lost: You asked the way to Highbench of a scarecrow, and are still waiting politely.
  hands-lost: You came to a gate with a simple latch.
  legs-lost: You stayed where you were put, and in time people measured the miles from you.
  diseases: Your ailments fell out over which should have you, and settled on shares.
  curses: So many parties had a claim on you that there was nothing left to walk.

remarks:
  - who: goat
    when: [3 wounds]
    text: >-
      The goat remarks that it has been wanting to walk more slowly for some time, if you would not
      mind.
  - who: goat
    when: [goat-mark]
    text: >-
      “They itch at first,” says the goat, not looking at your forehead. “I find a hawthorn best.”
  - who: goat
    when: [elect]
    text: >-
      The goat has noticed the tag in your ear. It says that it is very pleased for you, and walks a
      step behind.
  - who: goat
    when: [2 despair]
    text: >-
      “I know how mine comes out,” says the goat, “and I still like a thistle.” It leaves you the top of
      one.
  - who: goat
    when: [legs-lost]
    text: >-
      The goat mentions that it has four, and has often thought it showy. It moves in under your hand.
  - who: goat
    when: [no coins, no provisions]
    text: >-
      The goat finds a piece of sacking, and asks if you are sure before it starts.
  - who: grandmother
    when: [2 wounds]
    text: >-
      Grandmother spits on a corner of her shawl and does your wounds with it. There is no spit, but you
      hold still.
  - who: grandmother
    when: [hands-lost]
    text: >-
      “Where did you have it last?” says Grandmother. She unpicks a mitten and sews it up round.
  - who: grandmother
    when: [2 guilt]
    text: >-
      “I don’t want to know what you did, Wilkin,” says Grandmother. “I want you to tell somebody, and
      then wash.”
  - who: grandmother
    when: [written-dead]
    text: >-
      Grandmother hears that you are down as dead. She says that it is no reason to slouch, and to keep
      away from sextons.
  - who: grandmother
    when: [kettle-hat]
    text: >-
      Grandmother keeps looking at your iron hat. “There,” she says. “Was that so hard?”
  - who: grandmother
    when: [2 fear]
    text: >-
      You wake in the night, and she is sitting between you and the dark. “I wasn’t there last time,”
      she says. “Go to sleep.”
  - who: imp
    when: [owed]
    text: >-
      The imp has seen your note, and says that it is lovely work. He would not go in at any large
      mouths, if he were you.
  - who: imp
    when: [6 coins]
    text: >-
      “Hoard it,” whispers the imp. Then he frets for a mile, and says that a heavy purse is bad on ice
      and in narrow places.
  - who: imp
    when: [2 curses]
    text: >-
      The imp counts your curses, and asks shyly if he may say that he helped. One more, he adds, and
      there would be nobody to ride on.
  - who: imp
    when: [halo]
    text: >-
      The imp has been sleeping in your halo. He begs you not to tell his mother.
  - who: imp
    when: [2 despair]
    text: >-
      “Give up,” says the imp, for practice. He sees your face. “No, don’t,” he says. “I didn’t mean it.
      Don’t.”
  - who: imp
    when: [broke-strike]
    text: >-
      The imp is not allowed to speak to you, on account of the strike. He tells you so every few
      hundred yards.
  - who: imp
    when: [grandmother]
    text: >-
      The imp has tempted Grandmother to sit down for a minute. He now has a clean neck and a parting.
  - who: cockerel
    when: [3 wounds]
    text: >-
      You tell a passing carter that it is only a scratch. The cockerel does it as quietly as he can.
  - who: cockerel
    when: [guilt]
    text: >-
      You say, to nobody, that anyone would have done the same. The cockerel wakes, crows, and puts his
      head back under his wing.
  - who: cockerel
    when: [2 despair]
    text: >-
      You say that there is no hope at all. The cockerel crows until he falls off your pack.
  - who: cockerel
    when: [king]
    text: >-
      You begin a sentence with “My people”, and get no further.
  - who: cockerel
    when: [imp]
    text: >-
      The imp says that he is steeped in wickedness. Afterwards he and the cockerel travel on different
      shoulders.
  - who: cockerel
    when: [diseases]
    text: >-
      A woman at a gate says that you are looking well. You have to carry the cockerel away under your
      coat, still going.

endings:
  - name: Exhibit
    when: [2 curses, 3 wounds]
    text: >-
      What reaches Highbench is so torn and so thoroughly damned that the usher takes it for
      evidence. He ties a label to your toe and puts you on a shelf, between the apple core and the
      thirty coins. It is dry, and nobody hits you. Each time the door opens you ask about the corn.
      They have added that to the label.
  - name: The Answer You Brought
    when: [saw-wheat, no despair]
    text: >-
      The door of the court is shut. You lift your hand to knock, and find a grain of wheat stuck in
      your cuff, with a white root feeling its way along the seam. It has not asked anyone. You stand
      a while. Then you walk home and tell them that the Judge said yes, and by August it hardly
      matters that you lied.
  - name: Hung Jury
    when: [juror, hindered-porters]
    text: >-
      The usher knows you for a juror and hurries you in. The verdict must be unanimous, he says, and
      then the Porters can finish. You ask what happens if one juror is not sure. He says that the
      world would have to be kept as it is until you were. You send word home to sow, and make
      yourself comfortable. You intend to have doubts for ever.
  - name: Wilkin Comes Home
    when: [grandmother, no guilt]
    text: >-
      The usher says that the Judge is at dinner and cannot be disturbed. Grandmother says that she
      never heard of a dinner taking seven years, and goes in. You hear her voice for some time. You
      hear a chair pushed back. She comes out with a heel of bread for you, wrapped in a napkin the
      size of a sail. “You’re to sow, Wilkin,” she says. “And he’s sorry.”
  - name: A Private Hearing
    when: [10 coins]
    text: >-
      The usher cannot be bribed, but there is a fee for learning so, and another for the bench you
      wait on. When your purse is flat he tells you, as a friend, that he has put in a row of beans
      behind the court. Runner beans? you ask. Those, he says, and a walnut tree. You are halfway
      home before you remember how long a walnut takes.
  - name: Some of You Arrives
    when: [eyes-lost or hands-lost, legs-lost]
    text: >-
      The clerk compares you with the description and will allow only that most of the petitioner is
      present. You may therefore ask most of the question. “Should we,” you say. He carries it in, and
      is gone until dusk, and comes back looking puzzled. The answer is “Go on.” Nether Stubble has
      argued ever since about what was meant, chiefly at harvest suppers.
  - name: The Left-Hand Door
    when: [goat or goat-mark, sided-with-goats]
    text: >-
      They smell goat on you and send you round to the left. Behind the court, on the ground set
      aside for the everlasting fire, the condemned have dug allotments. An old nanny asks what you
      came to find out, and hears you through, chewing. “We were told no,” she says, and moves a
      little, so that you are not standing on her leeks. You go home and sow.
  - name: Leave to Eat
    when: [2 despair]
    text: >-
      You reach the door, and it is only a door. You do not knock. At home you tell them to eat the
      corn, and there is one good night, with bread, and the children are sick from it. Nobody blames
      you. In April a green thread comes up behind the privy, where somebody dropped a few grains, and
      you stand looking at it for most of a day.
  - name: Nothing to Declare
    when: [no wounds, no curses, no diseases, no eyes-lost, no hands-lost, no legs-lost]
    text: >-
      You arrive whole, clean and uncursed, and the usher will not believe that you came by the road.
      He takes you for someone from upstairs. He stands. He asks, in a low voice, for himself and the
      other ushers, whether there is any news, and whether it is worth their going on. You look at
      his poor grey face. “Sow,” you say.
  - name: Not a Sound
    when: [cockerel]
    text: >-
      You knock for nine days and nobody comes. At home they are all waiting in the barn, round the
      sack, and you have not the heart. “It is going to be all right,” you say, and then you remember
      what you have under your arm. You shut your eyes and wait for him to crow. You can hear the rain
      on the thatch, and a child breathing through its mouth. He has found a beetle, and is eating it.
  - name: The Proper Authority
    when: [king]
    text: >-
      The usher looks it up. Sowing is a temporal matter, he says, and should go to a king, if you can
      find one who has not resigned. You go and stand behind the woodpile. You put the case humbly,
      and hear it with some impatience, and see for the first time that whoever answers may be wrong,
      and that people will starve of it. You are there all night. In the morning you say yes, and your
      hair is white.
  - name: Other Business
    when: [coaxed-child, no warned-child]
    text: >-
      You have got as far as “Should we” when a noise starts up in the yard, thin and cross, like a
      gate. The clerk’s pen stops. All down the queue the dead are turning their heads, and the women
      know it first. Somebody has been born, under a cart, without waiting for a ruling. The clerk
      asks what your question was. You say that it does not matter: she will be wanting bread in a
      year or so.
  - name: Through the Hatch
    when: [2 fear or 2 guilt]
    text: >-
      You dare not be seen at the front, so you whisper your question at the kitchen hatch. A
      scullion says that she only does the pots. But he has sent back for more bread, she says, and
      they are nearly out of flour, and she does not know where he thinks it comes from. You look at
      each other. You run most of the way home.
  - name: Adjourned
    text: >-
      At Highbench a clerk writes down your question, blots it, and puts it on a pile that goes up
      through a hole in the roof. It will be heard, he says, in about four hundred years. You ask
      whether there will be four hundred years. He says that there will have to be, now that it is on
      the list. You walk home and get out the plough.

afterwords:
  - when: [helped-porters, no hindered-porters]
    text: There is less sky than there was. The Porters have left the piece over your parish until last, as a favour.
  - when: [hindered-porters]
    text: The Porters’ count has come out wrong, thanks to you, and they must unpack everything and begin again.
  - when: [sided-with-sheep, no sided-with-goats]
    text: A sheep comes to stand at your gate most evenings. It says that you are one of them, and watches the children.
  - when: [sided-with-goats]
    text: Each winter somebody leaves firewood at your door. The prints in the snow are cloven, and have wiped their feet.
  - when: [freed-sib, no promised-sib]
    text: Dame Sib sleeps crosswise in her bed now, and has turned her herb garden over to flowers, mostly.
  - when: [promised-sib]
    text: A parcel comes from Dame Sib. It holds a seed cake and a nightcap.
  - when: [served-rider, no crossed-rider]
    text: Four old riders meet for supper at Martinmas and drink your health. Coming from them, it is worth having.
  - when: [crossed-rider]
    text: Now and then you hear a horse stop outside, and someone with all the time in the world decide to call another day.
  - when: [joined-strike, no broke-strike]
    text: Hell is still out. The brothers have voted that, should you ever come to them, you are to have the cool end.
  - when: [broke-strike]
    text: The ground is warm again in places. No devil will speak to you, which the priest takes for holiness.
  - when: [hid-sea, no sold-sea]
    text: One morning there is a live herring in the parish well. It is the only way the sea knows to say it.
  - when: [sold-sea]
    text: They took the sea away in barrels. You have not been able to weep since; it seems that was part of it.
  - when: [sped-dinner, no delayed-dinner]
    text: One still evening you hear, a long way off, a plate being taken away. You wish that you had asked how many courses there are.
  - when: [delayed-dinner]
    text: Word comes from the Judge’s kitchen that dinner will be a little late. It comes every year, and the parish rings the bells.
  - when: [coaxed-child, no warned-child]
    text: There is a child in the next valley who is here on your word. Whenever the winter is hard, you walk over with something.
  - when: [warned-child]
    text: The cradles stay empty a long while. When the children do come they come quietly, with their fists up, and most of them live.
  - when: [helped-odo, no tricked-odo]
    text: Odo of Over Stubble has written a book of his pilgrimage. You are in it, as a faithful dog.
  - when: [tricked-odo]
    text: Odo gets home after all, and forgives you from the pulpit, by name, on the first Sunday of every month.
  - when: [fed-beast, no wronged-beast]
    text: The Beast has passed a vote of thanks to you. Two heads abstained, and one still talks about the flavour.
  - when: [wronged-beast]
    text: The Beast has resolved to lay waste your parish, and lacks only a date that suits everyone.
