road:
  id: highbench
  name: The Road to Highbench
  destination: Highbench
  seen: A pilgrim in a red cloak sets out on a road that winds up to a courthouse on a crag.
  ambience: wind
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
    - {left: 11, text: "The brooks here run grey with ink. Highbench has a roof now, and one chimney smoking.", ambience: river}
    - {left: 6, text: "You walk until noon in the shadow of Highbench. At home they will be looking at the sack, and then at each other.", ambience: wind}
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
      - detour: 14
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
  - {id: ate-wheat, name: You ate the wheat, hidden: true}
  - {id: sent-locust, name: You sent the locust to your parish, hidden: true}
  - {id: left-her-waiting, name: You told an old woman to wait, hidden: true}
  - {id: left-note, name: You left a note for the Judge, hidden: true}
  - {id: lost-grandmother, name: You lost Grandmother, hidden: true}
  - {id: lost-goat, name: You lost a goat, hidden: true}
  - {id: lost-imp, name: You lost an imp, hidden: true}
  - {id: lost-cockerel, name: You lost a cockerel, hidden: true}

epitaphs:
  wounds: You died in a ditch, got up again, and were shown to the back of the queue.
  eyes-lost: You asked the way to Highbench of a scarecrow, and are still waiting politely.
  hands-lost: You came to a gate with a simple latch.
  legs-lost: You stayed where you were put, and in time people measured the miles from you.
  diseases: Your ailments fell out over which should have you, and settled on shares.
  curses: So many parties had a claim on you that there was nothing left to walk.

# Many cards can take a companion or give a second of something, so it is remarked on here, once.
rules:
  - id: goat-gone
    whenever: [no goat]
    do:
      - if: [lost-goat]
        then:
          - tell: >-
              That is another goat. You take to climbing the hedge, a little way along from the
              stile.
        else:
          - tell: >-
              At the next stile you stand and wait for the goat to say, “After you.”
      - remember: lost-goat
  - id: grandmother-gone
    whenever: [no grandmother]
    do:
      - if: [lost-grandmother]
        then:
          - tell: >-
              It turns cold again. You do up your own coat, on the wrong buttons, and leave it so.
        else:
          - if: [as wilkin]
            then:
              - tell: >-
                  Further on it turns cold, and nobody tells you to do up your coat. She will have
                  started looking again.
            else:
              - tell: >-
                  Further on it turns cold, and nobody tells you to do up your coat. You had begun
                  to answer to Wilkin.
      - remember: lost-grandmother
  - id: imp-gone
    whenever: [no imp]
    do:
      - if: [lost-imp]
        then:
          - tell: >-
              The same shoulder goes cold again. You had tried not to get used to it.
        else:
          - tell: >-
              Nobody tempts you to carry on up the road, and it is some time before you can start.
              One shoulder stays warm until evening.
      - remember: lost-imp
  - id: cockerel-gone
    whenever: [no cockerel]
    do:
      - if: [lost-cockerel]
        then:
          - tell: >-
              You do not say anything, this time. It is just as quiet.
        else:
          - tell: >-
              You say aloud that it could not be helped, and that he was only a bird. Nothing crows.
      - remember: lost-cockerel
  - id: two-swords
    whenever: [2 fire-sword]
    do:
      - tell: >-
          The two flaming swords do not care for each other. You carry them well apart, like pails.
  - id: two-halos
    whenever: [2 halo]
    do:
      - tell: >-
          That makes two halos. You wear one above the other, and they ring faintly on rough ground.
  - id: two-stars
    whenever: [2 star]
    do:
      - tell: >-
          The star that you had already moves over, and they sleep in a heap, throwing your shadow
          both ways.
  - id: two-hats
    whenever: [2 kettle-hat]
    do:
      - tell: One iron hat goes on top of the other, and you hear the rain twice.
  - id: two-lids
    whenever: [2 coffin-lid]
    do:
      - tell: With one lid before you and one behind, you need only sides.
  - id: two-spades
    whenever: [2 spade]
    do:
      - tell: You have two spades now, and people ask who has died.
  - id: two-sickles
    whenever: [2 sickle]
    do:
      - tell: With a sickle on each hip, you give up swinging your arms.
  - id: two-feathers
    whenever: [2 feather]
    do:
      - tell: With a second feather in your pack, you have to be careful going downhill.
  - id: two-writs
    whenever: [2 writ]
    do:
      - tell: You put it with your other writ. Each says that it is final.
  - id: another-goat
    whenever: [goat]
    when: [lost-goat]
    do:
      - tell: >-
          This goat notices a hair of the last one on your sleeve, and is too well bred to ask.
  - id: another-grandmother
    whenever: [grandmother]
    when: [lost-grandmother]
    do:
      - tell: >-
          This one takes the other arm. She asks who has been looking after you, and you say that it
          was nobody she would know.
  - id: another-imp
    whenever: [imp]
    when: [lost-imp]
    do:
      - tell: >-
          The new imp finds a place on your shoulder already worn to fit, and asks what happened to
          him.
  - id: another-cockerel
    whenever: [cockerel]
    when: [lost-cockerel]
    do:
      - tell: >-
          You tell the new bird that he will be quite safe with you. He lets you get to the end of
          the sentence.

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
    when: [hands-lost, not as wilkin]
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
    when: [kettle-hat, not as wilkin]
    text: >-
      Grandmother keeps looking at your iron hat. “There,” she says. “Was that so hard?”
  - who: grandmother
    when: [2 fear]
    text: >-
      You wake in the night, and she is sitting between you and the dark. “I wasn’t there last time,”
      she says. “Go to sleep.”
  - who: imp
    when: [owed, not walked hellmouth]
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
