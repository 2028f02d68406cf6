# Spoilers: every clue to every truth is below.
investigations:
  - id: quarter-day
    title: Quarter Day
    pitch: The rent is due on a cottage hospital, and the hedge has come to collect.
    minutes: 70
    content-notes: Body horror, impalement, the deaths of patients and staff, childbirth, and a newborn in danger.
    picture: drawn-to-evil/stubbing-hospital
    ambience: woods
    evil:
      name: The Hedge King
      picture: drawn-to-evil/king-at-the-doors
      text: >
        He let this land to the first people who ploughed it. He has never sold. When the rent is late he
        comes for the goods.

    opening:
      - title: Quarter Day
        picture: drawn-to-evil/stubbing-hospital
        text: >
          Michaelmas, two in the morning. You drove to Stubbing Cottage Hospital down a lane. There is no lane
          now. There is blackthorn, to the gutters, and it creaks as it grows. The power is off. Nine patients
          lie in the Long Ward. At midnight a porter tried to lift one, and she came up four inches and
          stopped. The roots go through the mattress and into her back.
      - title: The tenants
        picture: drawn-to-evil/stubbing-rent-book
        ambience: room
        text: >
          “It is the Hedge King,” says Sister Okonjo. “This is his land. Matron paid the rent for fifty-one
          years, alone, out in the field. She died on Tuesday, and she never said how.” By first light he will
          be at the ward doors. You must learn how to meet him, what to pay him, and what to do about the
          lease. He deals only with tenants. Sister takes you to the office, and pricks your thumb, and
          presses it to the rent book.
      - title: The store
        picture: drawn-to-evil/iron-bar
        text: >
          The defences fit on one trolley. One block of salt. One iron bed rail. One can of lamp oil. Each
          will hold one door for one hour, and each that you keep will help when you face him. “The porch will
          go at three,” says Sister. “Kitchen and mortuary at four. Office and X-ray at five. I have three
          staff out there, and it has hold of them all. They live if their doors stand until you have met him.
          Do not tell me how you choose.”
    calls: [porch]

    clock:
      end-opens-after: 3
      hours: [Two o’clock, Three o’clock, Four o’clock, Five o’clock]
      marks: [3, 4, 5, 6]
    words: {start: Michaelmas, called: Going, lost: Taken, held: Barred}
    difficulty:
      candles: [7, 6, 6, 6, 7]
      clues-to-a-penalty: [7, 6, 6, 5, 3]
      head-start: [0, 0, 0, 0, 1]
      threatened: [1, 1, 1, 1, 2]

    rule:
      name: Bar the door
      text: >
        The thorn takes the Porch at three, the Kitchen and Mortuary at four, and the Office and X-Ray at
        five, with their clues and their people. As a room goes, you may spend salt, iron or oil to hold it
        one hour more. Anyone whose room stands when you meet the King lives. What you keep counts then: salt
        is +1 on each part of the Plan, iron is +2 on the Twist, and oil is a candle.
    counts:
      - {id: salt, name: Salt, start: 1}
      - {id: iron, name: Iron, start: 1}
      - {id: oil, name: Lamp oil, start: 1}
    triggers:
      - when: losing
        needs: [on porch, exactly 1 hours]
        offer:
          title: The porch is going
          picture: drawn-to-evil/dob-harker
          text: >
            The top hinge goes. Dob Harker’s boots are sliding, and the one that is nailed down has begun to
            tear. He does not ask. He looks at what you are carrying.
          choices:
            - &iron
              label: Bar it with iron
              spends: 1 iron
              do: [hold, note: The iron goes across. The thorn blisters where it touches.]
            - &salt
              label: Salt the sill
              spends: 1 salt
              do: [hold, note: The shoots curl back like slugs. The salt begins to blacken.]
            - &oil
              label: Burn it back
              spends: 1 oil
              do: [hold, note: It screams as green wood does. The stumps are already budding.]
            - label: Leave him
      - when: losing
        needs: [on porch, exactly 2 hours]
        offer:
          title: The porch is going again
          picture: drawn-to-evil/dob-harker
          text: >
            The doors have gone soft, and Dob is holding them in the shape of doors. You bought him an hour,
            and he has spent it thinking that he might live. He has been shouting down the corridor about his
            daughter. He stops.
          choices:
            - *iron
            - *salt
            - *oil
            - label: Leave him
      - when: losing
        needs: [on porch, 3 hours]
        offer:
          title: The porch is still going
          picture: drawn-to-evil/dob-harker
          text: >
            Dob cannot feel the doors any more. Shoots have sewn his jacket to them. “Is it getting light?” he
            says. “I think it’s getting light.” There is blossom over both his eyes.
          choices:
            - *iron
            - *salt
            - *oil
            - label: Leave him
      - when: losing
        needs: [on kitchen, exactly 2 hours]
        offer:
          title: The kitchen is going
          picture: drawn-to-evil/maud-pym
          text: >
            The flags are standing on end. Maud Pym has sunk to the shins. “You get on,” she says. “You’ll
            need that for the baby.” Her teeth are chattering.
          choices:
            - *iron
            - *salt
            - *oil
            - label: Leave her
      - when: losing
        needs: [on kitchen, 3 hours]
        offer:
          title: The kitchen is going again
          picture: drawn-to-evil/maud-pym
          text: >
            Maud is in to the hips, and her fingers have grown round the crock. “I know what I said,” she
            says. “I know I told you to get on.” She cannot take hold of your sleeve, so she takes it in her
            teeth.
          choices:
            - *iron
            - *salt
            - *oil
            - label: Leave her
      - when: losing
        needs: on mortuary
        offer:
          title: The mortuary is going
          picture: drawn-to-evil/stubbing-mortuary
          text: >
            Earth is pouring across the mortuary floor. Matron is past saving. Whatever she has not told you
            goes under with her.
          choices:
            - *iron
            - *salt
            - *oil
            - label: Let it fill
      - when: losing
        needs: on office
        offer:
          title: The office is going
          picture: drawn-to-evil/matrons-office
          text: >
            The office window bellies like a sail. There is nobody in there. There is only everything that was
            ever written down.
          choices:
            - *iron
            - *salt
            - *oil
            - label: Let it go
      - when: losing
        needs: [on x-ray, exactly 3 hours]
        offer:
          title: X-ray is going
          picture: drawn-to-evil/tomasz-wrona
          text: >
            The lead peels off the walls. The spine in Tomasz Wrona’s leg has begun to slide out, and he is
            holding it in with both hands. “Please,” he says. “I know what it costs. Please.”
          choices:
            - *iron
            - *salt
            - *oil
            - label: Leave him
      - when: losing
        needs: [on x-ray, 4 hours]
        offer:
          title: X-ray is going again
          picture: drawn-to-evil/tomasz-wrona
          text: >
            Tomasz’s hands have slipped off the spine. He is looking at them. “How much longer do you need?”
            he says. “I can do ten minutes. I think that I can do ten.”
          choices:
            - *iron
            - *salt
            - *oil
            - label: Leave him
      # The dying tell a party that is behind one thing outright.
      - when: lost
        needs: [on porch, 2 hours, under 6 clues]
        do:
          - title: What Dob Shouted
            picture: drawn-to-evil/dob-harker
            reveal: >
              Dob is a long way back in the thorn, and knows what it knows. There is breath left for one thing
              about the King.
      - when: lost
        needs: [on kitchen, under 6 clues]
        do:
          - title: What Maud Said
            picture: drawn-to-evil/maud-pym
            reveal: >
              Her voice comes up the waste pipe of the ward sink. She is in the roots now, and can feel what
              the King feels. She says it twice.
      - when: lost
        needs: [on x-ray, under 7 clues]
        do:
          - title: What Tomasz Wrote
            picture: drawn-to-evil/tomasz-wrona
            reveal: >
              A film slides under the door. The sap had reached Tomasz by then, and told him something about
              the King. It is written with a finger.
      - when: hour
        needs: [exactly 3 hours, called porch or called kitchen or called x-ray]
        do:
          - note: What you have barred will go at first light. Meet him before then, or bar it again.
      - when: confrontation
        needs: oil
        do:
          - note: You pour the last of the oil into a dish, and float a wick in it.
          - gain: 1 candles
      - when: move
        needs: [on answer, salt]
        do:
          - note: The thorn flinches from your line of salt.
          - bonus: 1
      - when: move
        needs: [on twist, iron]
        do:
          - note: "{name} has cold iron in one hand."
          - bonus: 2

    facts:
      - id: sense
        ask: Is he blind, or deaf?
        values:
          blind: He is blind, and goes by sound.
          deaf: He is deaf, and goes by sight.
      - id: bearing
        ask: Does he spare those who kneel, or those who stand?
        values:
          kneel: He spares those who kneel.
          stand: He spares those who stay on their feet.
      - id: stuff
        ask: Flesh, or bread?
        values:
          flesh: The rent is cut from a body.
          bread: The rent is baked.
      - id: bed
        ask: From a birth, or from a death?
        values:
          birth: The rent comes from a childbed.
          death: The rent comes from a deathbed.
      - id: binds
        ask: Does the lease bind the ground, or the blood?
        values:
          ground: The lease binds whoever is on this ground, wherever they were born.
          blood: The lease binds the village families, wherever they go.
      - id: will
        ask: Does he want to go on, or to die?
        values:
          abide: He wants to go on for ever.
          end: He wants to die.

    plan:
      - id: meet
        ask: How must he be met?
        about: >
          Somebody is inside the thorn, and has lost one sense. Reach him by the other, and carry yourself as
          he likes, or he will walk through you.
        facts: [sense, bearing]
        text: >
          It is twelve paces from the last bed to the doors. The floor between is moving. Somebody has to
          cross it.
        answers:
          - id: knock
            name: Kneel and Knock
            picture: drawn-to-evil/kneel-and-knock
            is: [blind, kneel]
            move: act-under-pressure
            text: >
              Go on your knees, and beat the floor. It is for a king who is blind, and spares those who kneel.
            right: >
              You beat until your knuckles split. The head comes round. A hand comes down and feels how low
              your skull is, and rests there. There is a ring on it, sunk in the bark. Far back in the thorn
              is a man’s face, with twigs in the sockets. “Tenant,” it says.
            wrong: >
              You kneel, and knock. He does not stop. A foot comes down on your calf, and goes on down to the
              boards. He is in the ward, and nobody has greeted him. The two beds nearest the door go under.
            story: >
              The man in the thorn is Sir Hugh Daubeny, who hedged the common in 1549. The commoners put out
              his eyes and threw him into his own quickset. The crown was waiting there. He has been owed a
              bent knee ever since.
          - id: cry
            name: Stand and Cry Out
            picture: drawn-to-evil/stand-and-cry
            is: [blind, stand]
            move: take-control
            text: >
              Stay on your feet, and shout your name. It is for a king who is blind, and spares those who
              stand.
            right: >
              You lock your knees and shout. He stops. Twigs find your mouth, and measure how far it is from
              the floor. Far back in the thorn is a man’s face, with the eyes burnt white, and a rope still
              round the neck. “One,” it says. “One that stood.”
            wrong: >
              You stand, and shout your name. He does not stop. It is like being walked into by a wall of
              nails. He is in the ward, and nobody has greeted him. The two beds nearest the door go under.
            story: >
              The man in the thorn is Will Pell, who led four hundred to pull down the hedges in 1607. When
              the horsemen came, the rest knelt. He was blinded with lime and hanged from a blackthorn, and
              the crown came down the rope.
          - id: creep
            name: Creep with a Light
            picture: drawn-to-evil/creeping-light
            is: [deaf, kneel]
            move: read-a-person
            text: >
              Go on your knees, behind a lamp. It is for a king who is deaf, and spares those who kneel.
            right: >
              You push the lamp ahead of you, and keep your head below it. He stops. The thorn parts, low
              down, lower than you were looking. The face in there is eight years old. Old blood has run from
              both ears. It looks at your hands, to see whether they are going to hit it.
            wrong: >
              You creep out behind the lamp. He does not stop. The glass bursts under him, and then he is on
              your fingers. He is in the ward, and nobody has greeted him. The two beds nearest the door go
              under.
            story: >
              The one in the thorn is Jem, who scared crows in 1816, until the gun burst and took his hearing.
              He was beaten for not coming when called. He hid in the hedge, and it crowned him. Nothing
              taller than he was has ever been kind.
          - id: lift
            name: Stand and Show a Light
            picture: drawn-to-evil/lifted-lamp
            is: [deaf, stand]
            move: act-under-pressure
            text: >
              Stay on your feet, with a lamp held high. It is for a king who is deaf, and spares those who
              stand.
            right: >
              You hold the lamp beside your face until your hair singes. He stops. Far back in the thorn is a
              man in a keeper’s collar, with moss packed in his ears. One leg ends in a trap. He watches your
              lips. “Honest folk,” he says, much too loudly, “come upright.”
            wrong: >
              You stand, and hold up the lamp. He does not stop. A bough takes your arm back further than it
              goes. He is in the ward, and nobody has greeted him. The two beds nearest the door go under.
            story: >
              The man in the thorn is Isaac Thrale, gamekeeper, deaf from a lifetime of guns. In 1821 he trod
              in his own mantrap. The poachers crept past him on their knees for three nights. On the fourth,
              the crown came.

      - id: rent
        ask: What is the rent?
        about: >
          One small thing a year, from a bedside. Kerry Vetch is in labour, and Abel Crouch is dying. Sister
          has dough, and she has shears.
        facts: [stuff, bed]
        text: >
          An arm comes down the ward, between the beds. It is twenty feet long. It turns over, and opens.
          There is a hollow in the palm, worn smooth.
        answers:
          - id: cord
            name: The Cord
            picture: drawn-to-evil/navel-cord
            is: [flesh, birth]
            move: puzzle-things-out
            text: >
              Flesh, from a birth. A hand’s length of the navel string, cut while it still beats.
            right: >
              It is tougher than you expect. It takes three cuts. You lay it in the hollow, and it fits. White
              hairs come up out of the wood and go into both ends. It begins to beat again. All down the ward,
              the roots slacken.
            wrong: >
              You lay the cord in the hollow. It lies there and cools. The hand tips it on to the floor, and
              reaches past you to bed three, and takes something on account. Mrs Orme is awake for it.
            story: >
              The first farmers had nothing that was not his already, except their children. He asked for one.
              A midwife gave him the part that was joined to it, and he has never been sure that he was
              cheated.
          - id: groaning
            name: The Groaning Loaf
            picture: drawn-to-evil/groaning-loaf
            is: [bread, birth]
            move: read-a-person
            text: >
              Bread, from a birth. The mother kneads it between her pains, and must give it up herself.
            right: >
              Kerry’s nail marks are baked into the crust. She will not let go of it, until you tell her what
              it is instead of. It weighs what the child weighs. The fingers close, and rock it a little. All
              down the ward, the roots slacken.
            wrong: >
              You lay Kerry’s loaf in the hollow. It greys with mould as you watch. The hand tips it on to the
              floor, and reaches past you to bed three, and takes something on account. Mrs Orme is awake for
              it.
            story: >
              He asked the first farmers for their firstborn. The mother wrapped a hot loaf in the birth
              cloth, and screamed as she gave it up. It was the scream that he accepted. Every loaf since has
              had one kneaded in.
          - id: finger
            name: The Finger
            picture: drawn-to-evil/tithe-finger
            is: [flesh, death]
            move: take-control
            text: >
              Flesh, from a death. One finger of the newly dead, taken off at the knuckle.
            right: >
              It takes both hands on the shears. You lay it in the hollow. He sets it against his wrist, and
              bark closes over the join. Now you see what all his twigs are. Abel’s bends, and straightens.
              All down the ward, the roots slacken.
            wrong: >
              You lay Abel’s finger in the hollow. You did that to him for nothing. The hand tips it on to the
              floor, and reaches past you to bed three, and takes something on account. Mrs Orme is awake for
              it.
            story: >
              The first farmers promised him one hand’s labour in every year. They meant a day’s work. No
              coffin from a Stubbing September has gone into the ground with its gloves off.
          - id: wake
            name: The Wake Loaf
            picture: drawn-to-evil/wake-loaf
            is: [bread, death]
            move: deal-with-the-unknown
            text: >
              Bread, from a death. It is laid on the breast of the newly dead, to draw the last warmth.
            right: >
              It is heavier when you lift it off him. You lay it in the hollow. The King breaks it, and it
              lets out Abel’s cough. He eats all eighty-six years, slowly, and picks up the crumbs. All down
              the ward, the roots slacken.
            wrong: >
              You lift the loaf from Abel’s chest, and lay it in the hollow. It greys with mould as you watch.
              The hand tips it on to the floor, and reaches past you to bed three, and takes something on
              account. Mrs Orme is awake for it.
            story: >
              The first farmers wanted to bury their dead in his ground, and keep them. He allowed it, if he
              might have one life a year to taste. It is all that he knows of being warm indoors.

      - id: lease
        ask: What must be done with the lease?
        about: >
          It died with Matron. Renew it if he wants to go on, and end it if he does not. Either must be done
          on the thing that it binds.
        facts: [binds, will]
        text: >
          He does not go. His chest opens like a gate. The lease is in there, on a spike: a whole skin,
          written on both sides. He waits.
        answers:
          - id: bounds
            name: Walk the Bounds
            picture: drawn-to-evil/barefoot-bounds
            is: [ground, abide]
            move: act-under-pressure
            text: >
              Renew it, barefoot. It is for a lease on the ground, and a king who wants to go on.
            right: >
              You take off your shoes. The thorn opens a path one foot wide, and does not clear the floor of
              it. You go round the whole building. By the second corner you are leaving a good clear line. He
              draws back to the far side of it, and digs in his heels, and buds.
            wrong: >
              You walk the bounds until your feet are rags. When you come in he has not moved. The skin on the
              spike is unchanged. A root has already crossed your line, and is drinking it.
            story: >
              He loves the land, every clod, and means to have it until the sun goes out. He lets it because
              he likes to feel it worked. All he needed was to be shown again where he stops.
          - id: turf
            name: Give Back the Ground
            picture: drawn-to-evil/turf-and-key
            is: [ground, end]
            move: puzzle-things-out
            text: >
              End it, with a turf and the door key. It is for a lease on the ground, and a king who wants to
              die.
            right: >
              You prise up a board, and cut a sod, and lay the key on it. You say that the tenants quit. He
              holds it against his chest. Then he lets go of four thousand acres, a field at a time. You feel
              each one through your feet. Nobody will plough here again.
            wrong: >
              You give him the turf and the key. He crumbles the one and bends the other. The skin on the
              spike is unchanged. You have given up the only roof you had a right to, and the slates begin to
              come in.
            story: >
              A landlord cannot leave while he has a tenant. He has felt every plough and every footing go
              into him, and he stayed because they kept on paying. This was the first year that he had any
              hope.
          - id: heel
            name: Sign the Child
            picture: drawn-to-evil/inked-heel
            is: [blood, abide]
            move: read-a-person
            text: >
              Renew it, with the newborn’s heel. It is for a lease on the blood, and a king who wants to go
              on.
            right: >
              You have to ask Kerry, and she has to say yes. Sister pricks the heel. The print is the size of
              a plum, and the skin drinks it. He shudders, and puts out leaves. The girl will live to be
              ninety. Every Michaelmas of it, she will have to come home.
            wrong: >
              You press the child’s heel to the lease. The blood beads, and runs off. The skin on the spike is
              unchanged. Kerry takes her daughter back, and looks at you, and goes on looking.
            story: >
              He lives as long as the families do. He has watched them move away, and marry out, and have
              their children in other towns. He came in terror, to be promised one more generation.
          - id: hook
            name: Cut the Line
            picture: drawn-to-evil/stubbing-billhook
            is: [blood, end]
            move: take-control
            text: >
              End it, with a billhook. It is for a lease on the blood, and a king who wants to die.
            right: >
              Behind the lease hangs a red root, as thick as a wrist. He holds his ribs out of your way. It
              takes five blows. Everybody born in Stubbing cries out, here and in cities, and puts a hand to
              their navel. Then they are nobody’s. He leans on the wall, and starts to dry.
            wrong: >
              You swing the hook into his chest, and it sticks. Sap closes over the blade. The skin on the
              spike is unchanged. Where you cut one stem there are six, and they have your sleeve.
            story: >
              Every child of the old families is a shoot of his, and he cannot die while one is joined to him.
              He has felt all their toothaches and all their labours. He cannot reach the root himself.

    places:
      - id: porch
        name: The Porch
        picture: drawn-to-evil/stubbing-porch
        open: true
        ambience: woods
        text: >
          The glass went first. Thorn fills both doors, and leans. It smells of cold earth and cat. Every few
          seconds a screw comes out of a hinge, and rolls across the tiles.
        changes:
          - needs: 1 hours
            text: >
              The porch is half the size that it was. Thorn has come round the edges of the doors, and over
              the ceiling, and hangs there. Dob has stopped sweating. His boot has overflowed.
        called: The porch doors are bending. Dob Harker has his back against them.
        lost: >
          The porch doors come in flat. Dob Harker is lifted on a hundred points, and turned over, and handed
          back into the dark. He does not drop the axe. Where he went in, the thorn comes into flower. Further
          out, a horn starts, and goes on until the battery dies.
        subjects:
          - id: dob
            name: Dob Harker
            picture: drawn-to-evil/dob-harker
            move: read-a-person
            text: >
              The porter is holding the doors. A spine has gone through his boot and into the floor. He saw
              the King once, as a boy, and drinks to forget it. He keeps feeling for his phone.
            harm: injury
            failure: >
              He turns to answer, and takes his weight off the door. It opens three inches. What comes through
              lays {name}’s forearm open to the elbow.
            picks:
              rehearsed:
                text: >
                  That it does not hurt. The spine has put out side shoots. You can see them under the skin of
                  his shin, going up. He can feel it gather before it pushes, and he shows you how to tell.
                means: foresee
              covering:
                text: >
                  Himself. It was he who tried to lift Mrs Orme. He felt something tear, and he pulled again,
                  to be sure. He tells you where Matron used to go, on this night, before she went out.
                means: hint
              offer:
                text: >
                  To take the door for one minute. He lets his arms hang, and weeps. Then he wrenches the boot
                  scraper out of the tiles, and gives it to you. “Iron,” he says. “It needn’t be for me.”
                do: [gain: 1 iron]
              forgot:
                clue: bearing
                title: Two Men in the Stubble
                versions:
                  kneel: >
                    He was six. It came across the field at his father and his uncle. “Ray squared up to it.
                    Dad had dropped his keys, and was down feeling for them. It was over in a breath.” He
                    shifts his grip. “Dad carried me home.”
                  stand: >
                    He was six. It came across the field at his father and his uncle. “Ray squared up to it.
                    Dad had dropped his keys, and was down feeling for them. It was over in a breath.” He
                    shifts his grip. “Ray carried me home.”
              ring:
                clue: binds
                title: The Call to the Rig
                versions:
                  ground: >
                    His twin, on a rig off Norway. He got through at one. “He’d just come off shift. Asked
                    what I was on about.” He nods at a mop and bucket. “That agency girl only came from Leeds
                    on Monday. She was bringing up leaves.”
                  blood: >
                    His twin, on a rig off Norway. He got through at one. “He couldn’t talk. He was bringing
                    up leaves.” He nods at a mop and bucket. “That agency girl from Leeds did round those beds
                    all evening. She never so much as coughed.”
          - id: ambulance
            name: The Ambulance
            picture: drawn-to-evil/lifted-ambulance
            move: act-under-pressure
            text: >
              It is ten yards out and six feet up. The driver is alive in there, and the cab is sewn shut. A
              gap runs under the thorn. Crawl out, and you would get one clear look at how the King hunts.
            harm: injury
            failure: >
              The gap closes. {name} has to come back the way the spines point, and leaves a good deal on
              them.
            picks:
              look:
                clue: sense
                title: Inside the Cab
                versions:
                  blind: >
                    The driver hangs in his belt with the roof light on, waving both arms at you. He has
                    bitten through his lip. There is not a scratch on him. The radio has been run through
                    eleven times.
                  deaf: >
                    The driver hangs in his belt under a black blanket, screaming for his mother. He has wet
                    himself. There is not a scratch on him. The little lamp in the roof has been run through
                    eleven times.
              silent:
                text: >
                  You go on your back, in the diesel that is dripping from it, until you stink of nothing
                  else. A shoot feels its way over your face, and passes on.
                means: hide
              bring:
                text: >
                  Not the driver. The back doors are open, and his mate hangs out of them, some hours dead.
                  You drag her home by the collar, and leave her in the gap. It will be busy with her for a
                  while. He watches you do it.
                means: ward
              snatch:
                text: >
                  A box has fallen from the cab, and roots are lifting the lid. It is a cake, for a girl who
                  will be one today. You take the candle.
                means: edge
              minute:
                text: >
                  You reach up, and let off the brake. Two tons settle on the thorn, and every stem in the
                  building stops to take the weight. The driver thought that you had come for him.
                means: time

      - id: kitchen
        name: The Kitchen
        picture: drawn-to-evil/stubbing-kitchen
        open: true
        ambience: room
        text: >
          The flagstones have tilted. Thorn has come down the flue and out of the oven, and it is green in the
          heat. The taps run sap. Something knocks in the pantry.
        changes:
          - needs: 2 hours
            text: >
              The range has been lifted off its bed. You cross the kitchen on your hands, from flag to flag.
              The bark has reached Maud’s apron, and she has tied the strings over it.
        called: In the kitchen, the pans are dropping off their hooks. Maud Pym has started to pray.
        lost: >
          The kitchen floor opens like a crust. Maud Pym goes down to the armpits, and stays there a while.
          She is seventy-one, and she calls for her mother. Then blossom comes under the door.
        subjects:
          - id: maud
            name: Maud Pym
            picture: drawn-to-evil/maud-pym
            move: read-a-person
            text: >
              The cook’s slippers have split, and what comes out of them goes between the flags. She covered
              for Matron for thirty years. There is a stubble fire that she will not think about.
            harm: shock
            failure: >
              She lifts her hem, so that {name} will stop asking her to come away. It is bark to the knee.
              There is a woodlouse going in.
            picks:
              rehearsed:
                text: >
                  That she never believed in it. She has not eaten a sloe, or burnt a thorn log, or slept with
                  her feet to the field in sixty years. She knows what it does next. Her grandmother had it as
                  a rhyme.
                means: foresee
              covering:
                clue: stuff
                title: What Matron Borrowed
                versions:
                  flesh: >
                    Matron. “One night a year she’d want things, and I never asked. Strong thread. A saucer.
                    The steel, to put an edge on something. She’d have me shut the cat out. After, she did her
                    cuffs in cold water.”
                  bread: >
                    Matron. “One night a year she’d want things, and I never asked. The big bowl. A damp
                    cloth. An hour or two, somewhere out of the draught. She’d have me keep the range in.
                    After, her cuffs were all dusty.”
              offer:
                text: >
                  To have her hair put straight. She cannot let go of the crock to do it. When you have
                  finished she looks at the ring of salt round her feet, and gives you what she was saving to
                  mend it.
                do: [gain: 1 salt]
              forgot:
                clue: will
                title: The Stubble Fire
                versions:
                  abide: >
                    In 1983 the burning got away, and reached the old hedge. “I saw a piece of it get up. It
                    went off across the plough, dragging its roots, and lay down in the pond. It had one twig
                    alight. It stayed there till the ash was cold.”
                  end: >
                    In 1983 the burning got away, and missed the old hedge. “I saw a piece of it get up. It
                    went off across the plough, dragging its roots, and lay down in the fire. It was too green
                    to catch. It stayed there till the ash was cold.”
              ring:
                text: >
                  Her husband, at the cottages. She has already. It was picked up, and she could hear the
                  bedroom creaking, and small things falling off the shelves. She told it where his tablets
                  were.
          - id: basket
            name: Matron’s Basket
            picture: drawn-to-evil/matrons-basket
            move: puzzle-things-out
            text: >
              She carried the rent in it. A list of all the years before is pinned inside the lid. They say
              that she was never afraid, but something heavy is strapped underneath.
            harm: injury
            failure: >
              The wicker is blackthorn, and it is not dead. It shuts on {name}’s wrist, and weaves.
            picks:
              missing:
                text: >
                  This year’s. She had laid a clean cloth ready. On it is a note, begun on Monday: “Sister, in
                  case I am not spared, you will need to”. Then there is an arrow, and the name of a room.
                means: hint
              before:
                clue: bed
                title: The List in the Lid
                versions:
                  birth: >
                    Fifty-one Septembers, and whose bedside each came from. “Dunn, ten past four, seven pounds
                    two. Harker, noon, five pounds and five pounds one. Vetch, midnight, nine pounds,
                    stitches.”
                  death: >
                    Fifty-one Septembers, and whose bedside each came from. “Dunn, ten past four, five foot
                    two, elm. Harker, noon, six foot one, oak. Vetch, midnight, five foot nine, on the
                    parish.”
              avoid:
                text: >
                  The handle. She bound it in bandage, and bound it again each year. You unwind it. Every
                  layer has the same four brown spots, where it fed as she walked.
              untrue:
                clue: bearing
                title: What She Wore to Meet Him
                versions:
                  kneel: >
                    That she was never afraid. Here is the leather that she bit on. With it are two pads cut
                    from a tractor tyre, with straps, made to go halfway down a leg. She has worn them nearly
                    through.
                  stand: >
                    That she was never afraid. Here is the leather that she bit on. With it are two ash
                    splints, with straps, made to go from hip to ankle. There was never anything wrong with
                    her legs.
              next:
                text: >
                  She drew the hospital on the lid, in rings, like a cut trunk. Porch. Kitchen and mortuary.
                  Office and X-ray. In the middle she has drawn nine beds, and gone over them until the pencil
                  broke.
                means: foresee
          - id: hatch
            name: The Pantry Hatch
            picture: drawn-to-evil/pantry-hatch
            move: take-control
            text: >
              An arm of plaited thorn has come through. It is ticketing what he is owed, as bailiffs do. It
              has a fistful of labels, and they could be torn from its grip.
            harm: injury
            failure: >
              It takes {name} by the jaw, and turns the head left and right, and feels the teeth. Then it
              takes one.
            picks:
              tear:
                clue: binds
                title: The Bailiff’s Labels
                versions:
                  ground: >
                    They are bark, and the writing is worm track. “Whatever lies in the third bed. Whatever
                    sits by the range. Whatever is between the brook and the old oak at sunrise, with its
                    young.”
                  blood: >
                    They are bark, and the writing is worm track. “Ann’s Mary’s Maud. Ann’s Mary’s John’s two,
                    at Corby. Whatever came of the one who took ship in 1850, with its young.”

      - id: mortuary
        name: The Mortuary
        picture: drawn-to-evil/stubbing-mortuary
        open: true
        ambience: crypt
        text: >
          Six steps down. Roots hang through the ceiling, fine as hair, and stroke your face. The cold has
          been off for two hours. There is one body, and the sheet is higher than it was.
        changes:
          - needs: 2 hours
            text: >
              There are two steps down now. You go in bent double, on warm earth. The slab stands just clear
              of it.
        called: The mortuary steps are filling with earth, from the bottom up.
        lost: >
          Soil comes up the mortuary steps and stops, level with the corridor. It is raked smooth. Something
          under it says “Nurse,” twice, sharply, and then has its mouth filled.
        subjects:
          - id: matron
            name: Matron Garrod
            picture: drawn-to-evil/matron-garrod
            move: deal-with-the-unknown
            text: >
              Four days dead. A shoot has come up her throat and is working the tongue. Untie the jaw, and the
              dead might answer one question.
            harm: shock
            failure: >
              The jaw drops. She has been awake since Tuesday, and she tells {name} what that is like. The
              knot will not go back.
            picks:
              dead:
                clue: bed
                title: Behind the Screens
                versions:
                  birth: >
                    You ask where she got it. The voice is all stalk. “Behind the screens. One waits. It is
                    generally towards morning. There would be three of us breathing in there, and then four.
                    One has to be quick, before the family.”
                  death: >
                    You ask where she got it. The voice is all stalk. “Behind the screens. One waits. It is
                    generally towards morning. There would be three of us breathing in there, and then two.
                    One has to be quick, before the family.”
          - id: root
            name: The Taproot
            picture: drawn-to-evil/tap-root
            move: take-control
            text: >
              It has come up through the drain, as thick as a man, and it swallows. Pin it to one side, and
              you could see down the hole to where he keeps those he has killed.
            harm: injury
            failure: >
              It rolls, and has {name} against the slab. It tightens on each breath out. Something in the
              chest gives way.
            picks:
              pin:
                clue: bearing
                title: The Ones He Did Not Spare
                versions:
                  kneel: >
                    They hang in the roots by dozens, each as he caught them. The wood has kept their shapes.
                    Chins are up. Feet are planted well apart. One still has his thumbs in his belt.
                  stand: >
                    They hang in the roots by dozens, each as he caught them. The wood has kept their shapes.
                    Heads are down. Heels are tucked under haunches. One still has his cap in his hands.

      - id: office
        name: Matron’s Office
        picture: drawn-to-evil/matrons-office
        open: true
        ambience: room
        text: >
          Her cape is on the chair, and has kept her shoulders. Thorn is packed against the window, flat, like
          a face. The putty is coming out in one long string.
        changes:
          - needs: 3 hours
            ambience: wind
            text: >
              The window is gone. The thorn stands in the frame, an inch from where you stopped it, and
              trembles. The cape has been pulled off the chair.
        called: The window in Matron’s office has cracked from corner to corner.
        lost: >
          The office window goes. You hear drawers pulled out, in order, and paper torn small. When you try
          the door it is solid, all the way through to the field.
        subjects:
          - id: book
            name: The Rent Book
            picture: drawn-to-evil/stubbing-rent-book
            move: puzzle-things-out
            text: >
              Seven hundred years of thumbprints, and now yours. One word is missing from every page. The rent
              has been late once before, and somebody kept the bills.
            harm: shock
            failure: >
              {name} finds that thumbprint again, with the same small scar. It is against the year 1349. The
              entry says “Taken in lieu”.
            picks:
              missing:
                clue: stuff
                title: The Hungry Year
                versions:
                  flesh: >
                    The name of the rent. It has been pricked out with a pin. But here is 1816: “Harvest
                    rotted, and the mill shut. Fourteen starved. The rent at least gave no trouble, and we had
                    to keep the dogs off it all the way.”
                  bread: >
                    The name of the rent. It has been pricked out with a pin. But here is 1816: “Harvest
                    rotted, and the mill shut. Fourteen starved. Swept every barn floor for the rent, and had
                    to keep the children off it all the way.”
              before:
                clue: sense
                title: The Bills for 1918
                versions:
                  blind: >
                    In 1918, by a night. They hid the patients from him, and most lived. The bills are pinned
                    in. Felt, forty yards. Grease for hinges. Poppy syrup for the coughs. To a man, for
                    stopping the clock.
                  deaf: >
                    In 1918, by a night. They hid the patients from him, and most lived. The bills are pinned
                    in. Brown paper, forty yards. Soot for faces. Green dye for the nightshirts. To a man, for
                    boarding the skylight.
              avoid:
                text: >
                  The word “ours”. Nobody in seven centuries has written it. One clerk began to, in 1702, and
                  the rest of the page is in another hand. That hand has noted where to look.
                means: hint
              untrue:
                text: >
                  That the hospital was built out of charity. The subscribers’ minute is here. They wanted all
                  the village’s beds under one roof, at the edge of his field, a good way from their own
                  houses.
              next:
                text: >
                  The next line is ruled already. The ink is wet, and smells of sloes. It has the hour, and
                  the room, and a space about as long as your name.
                means: foresee
          - id: wren
            name: The Wren
            picture: drawn-to-evil/thorn-wren
            move: deal-with-the-unknown
            text: >
              It came down the chimney. It nests in the King’s chest, and does for a heart. Close your hand
              round it, and for a breath you would be behind his eyes.
            harm: shock
            failure: >
              It goes into {name}’s mouth. It can be felt going down, and turning round, and settling. It is a
              long time coming up.
            picks:
              eyes:
                clue: will
                title: What He Thinks About
                versions:
                  abide: >
                    You are very old, and you are thinking the thought that you always think. It is about an
                    acorn that you trod in last week. You go over how it will be in three hundred years, and
                    what you will put there after it falls.
                  end: >
                    You are very old, and you are thinking the thought that you always think. It is about an
                    elm that came down last week. You go over how it lay there, with the rain on it, and how
                    nothing more was asked of it.

      - id: x-ray
        name: X-Ray
        picture: drawn-to-evil/x-ray-room
        open: true
        ambience: hum
        text: >
          The walls are lined with lead, and it is bulging between the nails. A battery keeps the viewing box
          alight. The table has been gripped from below. The floor is sticky.
        changes:
          - needs: 3 hours
            text: >
              The lead hangs in strips. The battery is failing, and the light has gone brown. Tomasz is the
              colour of the wall. He asks you the time, and then asks again.
        called: The lead is splitting in X-ray. Tomasz Wrona has asked whether somebody could stay.
        lost: >
          The thorn in X-ray draws back a yard, and takes the spine out of Tomasz Wrona’s leg. He said that it
          would be about ninety seconds. He counts them aloud, in Polish, and gets to seventy. The door
          flowers.
        subjects:
          - id: tomasz
            name: Tomasz Wrona
            picture: drawn-to-evil/tomasz-wrona
            move: read-a-person
            text: >
              The radiographer is pinned to the wall through the thigh. He has taken a film of it, and knows
              what it is plugging. The King’s hand was in this room. He is trying hard to forget why it missed
              his chest.
            harm: shock
            failure: >
              He takes {name}’s fingers and lays them on the spine. There are two pulses in it. They are
              getting into step.
            picks:
              rehearsed:
                text: >
                  That he will be fine if nobody moves him. He has said it to many people on that table. He
                  has been timing the growth with a ruler, to keep calm, and he can tell you when the next
                  surge is due.
                means: foresee
              covering:
                text: >
                  The doctor, who ran. She got as far as the car park. He can see one of her shoes from here,
                  a long way up, and he has told Sister that she went for help.
              offer:
                text: >
                  To tighten the belt round his leg. He cannot get the leverage. When he can speak again he
                  tells you about the service passage, which cuts off two corridors.
                means: time
              forgot:
                clue: sense
                title: The Dropped Phone
                versions:
                  blind: >
                    “It was coming for my heart. I had my torch right on it. I could not even breathe. Then my
                    mother rang.” His phone was across the room, inside a coat. The coat is nailed to the
                    wall. “It caught my leg going by.”
                  deaf: >
                    “It was coming for my heart. It was quite dark, and I was howling. Then my mother rang.”
                    His phone was across the room, face up, on silent. It is nailed to the bench. “It caught
                    my leg going by.”
              ring:
                text: >
                  His mother, in Łódź, if he had a phone. He gives you the number, and makes you say it back.
                  Then he tells you what he noticed on his rounds, so that somebody will have it.
                means: hint
          - id: films
            name: The Films
            picture: drawn-to-evil/rooted-film
            move: puzzle-things-out
            text: >
              Tomasz took thirty before the power went: patients, walls, floor. They show what the roots go
              out of their way to avoid. Laid in order, they show who will be next.
            harm: shock
            failure: >
              The last film is of a hand, with a white thread going in at the thumb. It is the thumb that
              {name} put to the book. The thread has reached the wrist.
            picks:
              missing:
                text: >
                  Marrow. In the worst cases the long bones are full of pith, with rings. Mr Dunn has been ill
                  since Tuesday, and has four rings.
              before:
                text: >
                  There is an old envelope marked “Garrod, H., chest”. It holds one film for each year. The
                  thorn in her was an inch long in the first. By the last there is hardly room for the heart.
                  She has written on the back.
                means: hint
              avoid:
                clue: will
                title: The Dispensary Wall
                versions:
                  abide: >
                    The poisons cupboard. The roots go three yards round it, and have walled it off with cork.
                    They have made straight for the glucose. There is one in every bag.
                  end: >
                    The glucose. The roots go three yards round it, and have walled it off with cork. They
                    have made straight for the poisons cupboard. There is one in every bottle.
              untrue:
                text: >
                  That the patients feel nothing. Every jaw is clenched so hard that the fillings have
                  cracked. They are keeping still because it hurts less.
              next:
                clue: binds
                title: The Order of the Films
                versions:
                  ground: >
                    It goes by the bed. Those who have lain longest are worst, and it starts wherever they
                    press the mattress. Two sisters are nothing alike. Even the ward cat has a little, in each
                    paw.
                  blood: >
                    It goes by the surname. All the Dunns are worst, and it starts behind the navel. Two
                    sisters match, fork for fork. The ward cat has slept on those beds all week, and is clear.

      - id: ward
        name: The Long Ward
        picture: drawn-to-evil/long-ward
        open: true
        ambience: fire
        text: >
          Nine iron beds, and a coke stove. Under each bed a white beard of root goes down through the boards.
          In bed one, Kerry Vetch’s pains are six minutes apart. She cannot turn over. This room will be the
          last.
        changes:
          - needs: 3 hours
            text: >
              The beds have been shoved into a heap, roots and all. You climb over them to get by. Petals are
              coming down from the rafters, and stick to the wet faces. The stove smells of bread. Sister can
              see the baby’s head.
        subjects:
          - id: sister
            name: Sister Okonjo
            picture: drawn-to-evil/sister-okonjo
            move: read-a-person
            text: >
              She goes from bed to bed with nail scissors, keeping the airways clear. She says that Matron
              never harmed a patient. She has it word perfect.
            harm: shock
            failure: >
              She has no time for this. She gives {name} the scissors, and holds Mr Dunn’s mouth open. It
              grows back as fast as it is cut, and he feels it.
            picks:
              rehearsed:
                clue: bed
                title: Every September
                versions:
                  birth: >
                    That Matron never harmed a patient. “Each September she kept one back who should have gone
                    to the county. Some frightened girl. If it got near the day, it was castor oil, and up and
                    down those stairs all night. I signed the charts.”
                  death: >
                    That Matron never harmed a patient. “Each September she kept one back who should have gone
                    to the county. Somebody with no visitors. If it got near the day, it was no tablets, and
                    that window open all night. I signed the charts.”
              covering:
                text: >
                  Herself. Matron asked her to come out to the field last year, and learn it. She said that
                  she was busy. She has not slept since Tuesday. She remembers what Matron went to fetch
                  first.
                means: hint
              offer:
                text: >
                  Another pair of hands. You turn pillows and trim roots, and for a while you are only staff.
                  Whatever had your scent loses it among the nine.
                means: hide
              forgot:
                text: >
                  That Mrs Orme spoke, at one, with no breath behind it. It was a man’s voice. It read out the
                  contents of the ward, with values. It counted ten in the beds.
              ring:
                text: >
                  The county, every quarter of an hour. The line has roots in it. She gives the name of the
                  hospital, and the number of casualties, and listens to them drink. They go quiet just before
                  each push.
                means: foresee
          - id: abel
            name: Bed Six
            picture: drawn-to-evil/bed-six
            move: act-under-pressure
            text: >
              Abel Crouch will not see morning. As a boy he carried the basket, and he is clutching something
              from it. The thorn has caged his bed. It opens when he breathes in. You could snatch it then.
            harm: injury
            failure: >
              He misses a breath. The cage shuts on {name}’s arm, and the points meet.
            picks:
              snatch:
                clue: stuff
                title: The Cloth from the Basket
                versions:
                  flesh: >
                    It is the cloth that the rent was wrapped in, seventy years ago. It has dried stiff, round
                    something no thicker than a thumb. The middle is brown. The folds are full of the husks of
                    bluebottles.
                  bread: >
                    It is the cloth that the rent was wrapped in, seventy years ago. It has kept its shape,
                    round something as big as a cap. The middle is scorched. The folds are full of the husks
                    of weevils.

    benefits:
      rule:
        text: >
          He is a landlord. He must give notice, and take things in their order. You feel the next one being
          served.
        means: foresee
      eyes:
        text: >
          For a breath you are in every root at once. The building sits in you like a stone in a plum. One
          spot in it is sore.
        means: hint
      threshold:
        text: >
          You bleed on the boards, and say that this much is paid for. The next thing that comes for you will
          stop there.
        means: ward
      dead:
        text: >
          An old tenant answers, from under the floor, through a mouthful of clay. She tells you where she
          would look.
        means: hint
      unseen:
        text: >
          You rub earth into your cuts. The tendrils pass over you, and take you for field.
        means: hide
      silent:
        text: >
          You wipe your blood off every spine that had it. He has lost the taste of you.
        means: hide
      bring:
        text: >
          You hold the stems apart with your back until everybody is clear. They set in that shape. Nothing
          will come that way for a while.
        means: ward
      look:
        text: >
          You see a stem thicken, and draw back, and take aim. You will know it next time.
        means: foresee
      minute:
        text: >
          You give it your sleeve, with some skin. It stops to find out what it has got.
        means: time
      break:
        text: >
          You put your heel through a stem. It is red inside. All round the building the creaking stops, while
          he heals.
        means: time
      pin:
        text: >
          You drop a steel cabinet across it, and stand on that until it lies still. It was the one that he
          meant for you.
        means: ward
      tear:
        text: >
          You rip away a yard of bark. The inside is written on. It is a list of what he means to hide from
          you.
        means: hint
      cow:
        text: >
          You strip one shoot to the white, slowly. The others that were feeling for your ankles draw back.
        means: hide
      draw:
        text: >
          You close your fist on it, and let it drink. Every stem in the room bends your way.
        means: expose

    costs:
      puzzle-things-out: When you look up, your laces have rooted.
      read-a-person: You stood still to listen. Something has been at the cut on your thumb.
      deal-with-the-unknown: Your spit is purple, and dries your mouth. He knows which one you are.
      act-under-pressure: You got through. You left blood on it, and it is passing the taste along.
      take-control: It gave. A point has broken off under your skin, and it turns as you turn.

    omens:
      - title: Three o’clock
        picture: drawn-to-evil/sloe-mouth
        text: >
          All nine patients open their mouths. Sister goes along with a spoon and a basin. They are sloes,
          ripe, with the bloom on, and more are coming up behind. At the foot of bed one stands an empty cot.
          A single shoot has gone round it, and round again, taking the size.
        foreshadows: [interest]
        calls: [kitchen, mortuary]
        harm: shock
        echo: >
          A leaf unrolls from under {name}’s thumbnail. The veins make words. “{answer}” He is listing what
          you own.
        threat:
          text: >
            A floorboard lifts. A sucker comes up inside {name}’s trouser leg, cold and quick, feeling for the
            big vein.
          moves: [take-control, act-under-pressure]
          penalty: 2
          harm: injury
          success: >
            {name} gets it above the knee, and pulls. Four feet of it come out of the floor, with a squeal.
          failure: >
            It goes in behind the knee. {name} has to wind it out on a pencil, an inch at a time.
      - title: Four o’clock
        picture: drawn-to-evil/rooted-drip
        ambience: wind
        text: >
          The drips run backwards. Each bag fills, dark and warm, with a root standing in it. Then the slates
          slide, and through the rafters you see him go by. He is taller than the chimney. The crown moves on
          his head, by itself. It lifts one root, and another, like something that has sat too long.
        foreshadows: [crown]
        calls: [office, x-ray]
        harm: shock
        echo: >
          Mr Dunn sits up as far as his roots allow. The voice is wood rubbing on wood. “Item,” it says, to
          {name}. “{answer}”
        threat:
          text: >
            {name} is tired. The floor is soft. It would be good to take off these shoes, and stand in it, and
            put out both arms. The toes have already begun to spread.
          moves: [deal-with-the-unknown, read-a-person]
          penalty: 2
          harm: shock
          success: >
            {name} lifts one foot. It makes the sound of a leek being pulled. Then the other.
          failure: >
            It is only a minute. {name} stands there through forty winters, and feels each one, and is sorry
            to be fetched back.
      - title: Five o’clock
        picture: drawn-to-evil/flowering-hand
        text: >
          Mrs Orme holds up her hand, and it flowers. The ward stinks of almonds. The walls have come in by a
          foot. Kerry Vetch is pushing now, with a rolled towel in her teeth. Abel Crouch breathes, and stops,
          and breathes. Sister goes between the two, and has stopped washing her hands.
        harm: injury
        echo: >
          It has been scratched into {name}’s forearm, from the inside. “{answer}” Under it is a price.
        threat:
          text: >
            The ceiling lets go. Thorn comes down round {name} like a basket, and begins to weave shut. One
            stem is holding all the rest.
          moves: [puzzle-things-out, act-under-pressure]
          penalty: 2
          harm: injury
          success: >
            {name} finds it, and bites through. The whole cage springs apart.
          failure: >
            It shuts. It is made for somebody smaller. {name} has to put a shoulder out to get through the
            gap.
      - title: First light
        picture: drawn-to-evil/stubbing-hospital
        ambience: silence
        text: >
          A grey thread shows through the roof. No bird sings. The creaking stops, everywhere, all at once.
          Then something very heavy starts down the corridor. Every splinter that you have taken tonight turns
          over, and points at it.
        harm: injury

    unanswered: >
      The King is listing his goods, and there is a gap in the list. A thorn rests in the corner of {name}’s
      eye, and will stay there until he is told.

    confrontation:
      name: The Last Door
      picture: drawn-to-evil/king-at-the-doors
      ambience: woods
      text: >
        You stand your candles across the floor. Every root in the ward pulls tight, and all that was waiting
        comes at once. A child slides out, and is slapped, and cries. In bed six, a breath goes out and stays
        out. Sister takes two loaves from the stove, and lays the shears beside them. There are three knocks.
        Then he takes the doors off, and stoops, and puts his crown into the room.

    setbacks:
      - >
        A bough comes across the ward at the height of the ribs. {name} is thrown over two beds. A bud opens
        beside one candle, and closes on the flame.
      - >
        {name} begins, and chokes, and pulls a yard of green stem out of their own throat. Sap drips from the
        rafters. A wick spits and dies.
      - >
        He tightens every root by one turn. The patients arch off their mattresses. {name} cannot think for
        the noise, and a candle rolls away under the thorn.
      - >
        The boards part, and {name} goes in to the thigh. There are hands down there, with soil in the
        creases. One comes up and pinches out a light.

    twists:
      - id: crown
        title: The crown
        picture: drawn-to-evil/rooting-crown
        text: >
          His head sinks, and the crown steps off it. It is much older than he is. It has worn out a great
          many men, and it has just been shown a better one. It crosses the ceiling on its roots, and drops.
          {name} feels it go in above the ears. Every thorn in the county turns, and waits for orders.
        echo: >
          It has been through {name} like a drawer. “{answer}” It could put a hedge round that, so high that
          nobody would ever get in.
        moves: [deal-with-the-unknown, take-control]
        penalty: 2
        harm: injury
        success: >
          {name} gives one order. The crown has to obey it. It comes out a root at a time, with hair on, and
          drags itself back the way it came.
        failure: >
          {name} pulls, and feels it pull behind the eyes. It has reached the place where names are kept. One
          of them goes.
      - id: interest
        title: The interest
        picture: drawn-to-evil/woven-cradle
        text: >
          The thorn draws back, and one thin shoot stays behind. The rent was due at midnight. There is
          interest. It has woven a little basket, just the size, and lined it with wool off the wire. It has
          the child by the wrist already, very gently. Kerry cannot sit up. {name} is nearest.
        echo: >
          He will take something else of the same weight. He has it in his inventory, under {name}. “{answer}”
        moves: [read-a-person, puzzle-things-out]
        penalty: 2
        harm: shock
        success: >
          {name} unwinds the shoot from the small wrist, and winds it round their own, and asks what one night
          comes to. He is exact. It comes to three fingernails. He draws them one at a time, and the basket
          falls to sticks.
        failure: >
          {name} offers a year, and then ten. He takes them, and does not let go. The basket slides another
          yard towards the doors.

    sacrifice: >
      The last candle drowns. {name} has felt it growing since the third Skull, under the ribs, and knows what
      it would be worth. It is four steps. The thorn opens, and fits, and shuts. It takes him some time. One
      dry twig drops out, burning, and lights the wick.
    deaths:
      - >
        {name} sits down on the step, in the sun, for a moment. By noon it would take a spade. What do people
        hang on the branches?
      - >
        The scratch on {name}’s thumb never closes. In March, in a city, it flowers. Who finds them?
      - >
        {name} walks out across the stubble without a word, to a gap in the hedge, and stands in it. It is
        just the size. What is the last thing that they turn to look at?

    endings:
      victory:
        title: Paid
        picture: drawn-to-evil/laid-hedge
        ambience: wind
        text: >
          The roots come out of eight backs, with a sound like stitches. Kerry Vetch turns over on her side,
          and feeds her daughter. The thorn drags itself out to the edge of the field, and lies down. By
          sunrise it is a hedge, four feet high. The rent book is on the step, with a new thumbprint as wide
          as a plate.
        lines:
          - needs: not lost dob
            text: Dob Harker has to be told three times that he can let go. The driver carries him in.
          - needs: not lost maud
            text: Maud Pym is dug out by noon. She walks again, though never on grass.
          - needs: not lost tomasz
            text: Tomasz Wrona is flown out with a yard of thorn still in him, and rings his mother.
          - needs: lost dob or lost maud or lost tomasz
            text: Wherever the hedge took somebody, it is in flower.
          - needs: [lost dob or lost maud or lost tomasz, salt or iron or oil]
            text: >
              Sister finds what you had left on the trolley. She looks at it, and at the blossom, and puts it
              back in the cupboard.
          - needs: chose bounds or chose heel
            text: >
              The rent is due again next Michaelmas, but he will never have to come for it. Sister has written
              down how.
          - needs: chose turf or chose hook
            text: By November the hedge is dead from end to end. A wren is found under it, on its back.
        echo: >
          One leaf is left on the ward floor, and {name} picks it up. “{answer}” It has been struck through.
      hollow:
        title: On account
        picture: drawn-to-evil/iron-bar
        ambience: woods
        text: >
          He stands there, unsatisfied, until the sun reaches the sill. He takes the ward’s far wall with him,
          and the beds along it, and what was in them. You carry out the rest, with the stumps of roots in
          their backs. The hedge stops at the edge of the car park, thirty feet high. There are four quarter
          days in a year. The next is Christmas, and your thumbs are in the book.
        lines:
          - needs: not lost dob or not lost maud or not lost tomasz
            text: The staff who are left are cut free by noon, and move far away, to upper floors.
        echo: >
          In December {name} finds a label tied to the bedpost, made of bark. “{answer}”
      defeat:
        title: Vacant possession
        picture: drawn-to-evil/thorn-barrow
        ambience: woods
        text: >
          The last candle goes out. It is not quick. He goes from bed to bed, and you hear each one. Then he
          picks you up, and puts you out where the lane was, because somebody must still owe it. By sunrise
          there is a hill of blackthorn where the hospital was, in full flower. Deep inside, a baby is crying.
          It is being fed on something. It is still crying in the spring.
        echo: >
          {name} goes back once. The wind is in the thorn, and it has nine voices to use. “{answer}”
