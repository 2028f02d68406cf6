cards:
  - id: spare-relative
    name: The Spare Relative
    kind: evil
    motivation: To be one of the family. Each time it moves in, somebody real is forgotten to make room.
    examples:
      - An uncle who is in every photograph, as of Tuesday
      - A thirty-first child in a class of thirty
      - A lodger whose height is pencilled on the door frame
    twist: It has joined the team. Everyone remembers it saving their life, and nobody can quite place one of the investigators. Ask each player for a fond memory of it.
    names:
      - Uncle Len
      - Our Josie
      - The Plus One
    weaknesses:
      - It must leave a table where it is counted aloud and not served
      - It cannot alter handwriting; an old diary read out unmakes it
      - One person who calls the forgotten by name can undo the swap

  - id: drowned-bell
    name: The Drowned Bell
    kind: evil
    motivation: To call home every descendant of a flooded village. Each night it rings, another walks in.
    examples:
      - A parish under the reservoir, surfacing in the drought
      - A congregation that refused to leave, still singing
      - A ringing in the ears that runs in six local families
    twist: The villagers have been holding the dam up from below for seventy years. As the bell falls silent they let go, and the first crack opens above the sleeping town.
    names:
      - Great Agnes
      - Nether Sallow
      - The Tenor
    weaknesses:
      - Its clapper, now in the museum, rings the dead to sleep
      - The graves were never moved; rebury the sexton on dry ground
      - It has no claim on a name struck from the parish register

  - id: smiling-lender
    name: The Smiling Lender
    kind: evil
    motivation: To own a whole town by fair agreement. It lends miracles, and collects in years, faces and children.
    examples:
      - A loan shop that stayed open when the street burned
      - An app that approves you before you have asked
      - A benefactor whose name is on the new hospital wing
    twist: It produces one more contract. Someone who loves an investigator once borrowed to save their life, and if the debts are cancelled, so is everything they bought.
    names:
      - Mr Tolliver
      - Evergreen Mutual
      - Auntie Tick
    weaknesses:
      - It is ruined if it accepts a gift it cannot repay
      - Its first contract, framed over the desk, was never witnessed
      - It must take any wager, and has never understood a bluff

  - id: paper-queen
    name: The Paper Queen
    kind: evil
    motivation: To turn the town into a nest. She chews up homes and people, and leaves working copies in paper.
    examples:
      - A wasp the size of a horse, in the library roof
      - A new estate that hums on warm afternoons
      - A councillor who weighs four pounds and avoids the rain
    twist: Someone the team trusts tears at the elbow. They have been paper for days, they truly did not know, and the next queen is about to hatch from their chest.
    names:
      - Madam Foolscap
      - The Dowager
      - Vespa Holdings
    weaknesses:
      - Frost stills her; the meat depot is the one place untouched
      - She becomes what she chews, so feed her a death certificate
      - Her swarm kills her if she is washed clean of her scent

  - id: midnight-mast
    name: The Midnight Mast
    kind: evil
    motivation: To be heard by everyone at once. It speaks as the dead, and whoever replies loses their voice to it.
    examples:
      - A phone-in show whose callers were all buried locally
      - A transmitter that has had no power since 1987
      - Voicemails from your mother, more recent than her funeral
    twist: It has recorded enough of the investigators. As they close in, everyone they love gets a call in their voices, begging them to come to the mast at once.
    names:
      - Radio Lullaby
      - Caller Nine
      - The Late Service
    weaknesses:
      - Play its own broadcast back to it and it howls itself apart
      - It cannot hear sign language, so a signed banishing gets through
      - Its first voice is still alive, and can read the closedown

  - id: hedge-king
    name: The Hedge King
    kind: evil
    motivation: To take back the land he let to the first farmers. Each dawn the thorns are one street further in.
    examples:
      - A crowned figure of blackthorn, seen from the bypass
      - A harvest custom cancelled over the insurance
      - Roots in the plumbing, then the mattress, then the X-ray
    twist: The land must have a king. As he falls, the crown takes root in whoever struck the blow, and every thorn in the county turns to hear their orders.
    names:
      - Old Quickset
      - Gaffer Sloe
      - The Freeholder
    weaknesses:
      - He cannot cross a boundary that has been walked barefoot
      - The rent is one loaf, grown and baked inside the parish
      - His heart is a wren’s nest in the oak on the roundabout

  - id: kind-seamstress
    name: The Kind Seamstress
    kind: evil
    motivation: To finish her child. She unpicks the worst thing in each client, and sews the offcuts together.
    examples:
      - A grief counsellor whose clients forget who died
      - A clinic that leaves one red stitch behind the ear
      - A night nurse on a ward where nobody cries any more
    twist: The child is already finished. It is made of the whole town’s rage and grief, it has been listening from the wardrobe, and it has just seen what they did to its mother.
    names:
      - Nana Thimble
      - Dr Imogen Selvedge
      - The Invisible Mender
    weaknesses:
      - It is all one thread; a client who wants their pain back can pull it
      - Only her own shears cut her, and she lends them if asked nicely
      - She keeps her own grief in a biscuit tin, and dare not open it

  - id: cuckoo-clock
    name: The Cuckoo Clock
    kind: evil
    motivation: To keep one terrible minute from arriving. The same day repeats, and its people are wearing through.
    examples:
      - A father who will not let the school coach set off
      - A resort where it has been the last day of summer for years
      - A control room, ninety seconds before the alarm
    twist: The investigators have won before. They find a note in their own handwriting that begs them to stop, just as all the postponed years begin to arrive at once.
    names:
      - Ten Past Four
      - The Long Sunday
      - Horace Pell
    weaknesses:
      - It is wound by hand at dusk, and the winder longs to be stopped
      - It cannot repeat a birth, and someone in town is overdue
      - It breaks if its keeper hears how the survivors got on

  - id: buried-egg
    name: The Buried Egg
    kind: evil
    motivation: To hatch. It draws the warmth from everything nearby, and makes people love it like their own.
    examples:
      - A smooth wall, faintly warm, that stopped the tunnel works
      - A village that carries all its blankets down the mine
      - A hill with a pulse, and frost around it in July
    twist: The shell is already thin enough to see through, and what is inside has taken an investigator for its parent. It cries out, and far overhead the real one answers.
    names:
      - The Little One
      - Anomaly 14
      - Bairn Hill
    weaknesses:
      - It dies if nobody touches the shell from dusk until dawn
      - It breathes through one pore, which wax would seal
      - The miners’ lullaby, sung to the end, buys another century

  - id: bellwether
    name: The Bellwether
    kind: evil
    motivation: To lead a willing flock to the thing that eats them. It is spared for as long as it brings more.
    examples:
      - A life coach with sideways pupils and a waiting list
      - A white ram at the head of a charity night walk
      - A head teacher whose best pupils all win the same scholarship
    twist: "Cornered, it weeps and offers to hand over the bell. The gate is already open and the feeding is due: somebody has to lead the flock, one way or the other."
    names:
      - Gentle Colin
      - Sunny Uplands
      - The Pathfinder
    weaknesses:
      - Muffle the bell at its throat and the flock wakes where it stands
      - It cannot walk backwards; get behind it on the ramp
      - The eater knows it by a red dye mark, which washes off
