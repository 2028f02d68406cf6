# A whole mystery, and about the smallest that passes "dreadtable pack check". Change it a part at a time.
# Indent with spaces. Text that holds a colon, or starts with {name}, goes under a ">" or in "quotes".
investigations:
  - id: unclaimed
    title: Unclaimed
    pitch: A dead man gets off the last train every night, to ask for what he left on it.
    minutes: 10
    content-notes: A death in the past, and a disappearance.
    # A picture is one of ours, like this, or a file of yours, like pictures/station.png.
    picture: drawn-to-evil/last-platform
    ambience: hum
    evil:
      name: The Passenger
      picture: drawn-to-evil/moth-coat
      text: He died between two stations in 1974. When he cannot have what he lost, he takes something else.

    # Tell the players what they must find out.
    opening:
      - title: Marl Street, eleven o’clock
        picture: drawn-to-evil/moth-coat
        text: >
          Every night a man gets off the last train and asks whether anything has been handed in. For fifty
          years the clerk said, “Try tomorrow, sir.” On Monday a new clerk said no, and has not been seen
          since. Four things are left from the night the man died. Find out which is his, and give it back.

    # The secrets. Each game deals one value of each fact, so these two make four truths.
    facts:
      - id: trouble
        ask: Is he cold, or trying to get home?
        values:
          cold: He is cold.
          home: He is trying to get home.
      - id: kept
        ask: Did he wear it, or carry it?
        values:
          worn: He wore it.
          carried: He carried it.

    # The question, with one answer for each mix of values. An answer's text must show both of its values.
    plan:
      - id: property
        ask: What did he lose?
        facts: [trouble, kept]
        text: He stops at your seat and lifts his hat. “Has anything been handed in?”
        answers:
          - id: cardigan
            name: The Cardigan
            picture: drawn-to-evil/nans-cardigan
            is: [cold, worn]
            text: Worn under a coat, to keep out the cold.
            move: act-under-pressure
            right: You do up the buttons for him. By the last one, he has stopped shaking.
            wrong: He holds it against himself. It was knitted for somebody else.
            story: He took it off to cover a sleeping child, and the child got off at Marl Street.
          - id: flask
            name: The Flask
            picture: drawn-to-evil/tartan-flask
            is: [cold, carried]
            text: Carried to work and back, to keep out the cold.
            move: read-a-person
            right: You pour. It is still hot, and she has remembered the sugar.
            wrong: He drinks to be polite. You hear it land on the floor.
            story: His wife filled it every morning. That day they had quarrelled, and he was too proud to open it.
          - id: watch
            name: The Watch
            picture: drawn-to-evil/stopped-watch
            is: [home, worn]
            text: Worn on the wrist, and set fast so as to be home on time.
            move: deal-with-the-unknown
            right: You buckle it on him and wind it. “Oh,” he says. “I can still make it.”
            wrong: He puts it to his ear. It is counting somebody else’s time.
            story: He had promised to be home by midnight. He died winding it, so midnight never came.
          - id: keys
            name: The Keys
            picture: drawn-to-evil/ring-of-keys
            is: [home, carried]
            text: Carried in one hand, all the way home.
            move: take-control
            right: You close his fingers round them. Far off, a hall light comes on.
            wrong: He tries each one on the air. Something opens, and it is not his door.
            story: They slid down the seat as he died. He would not ring the bell and wake the baby.

    # Each fact needs three clues, in three places, by three moves. A subject's move decides its five picks.
    places:
      - id: office
        name: Lost Property
        picture: drawn-to-evil/lost-property
        open: true
        ambience: room
        text: Umbrellas, teeth, a bear. On a hook hangs the new clerk’s lanyard, with a label tied to it.
        subjects:
          - id: book
            name: The Claims Book
            picture: drawn-to-evil/inky-notebook
            move: puzzle-things-out
            opens: platform
            # Hint at the picks that hold clues: here, "before" and "missing".
            text: He has signed it every night before this one. A clerk has sketched him, with something missing.
            failure: The last entry is in your writing, {name}. Under Item, you have put your name.
            harm: shock
            picks:
              # A clue has a version for each value of its fact. Say what is seen, not what it means.
              before:
                clue: trouble
                title: Eighteen Thousand Claims
                versions:
                  cold: To him, nightly. His signature shivers, and is worst in January.
                  home: To him, nightly. Under Address he writes the same thing, and underlines it till it tears.
              missing:
                clue: kept
                title: The Clerk’s Sketch
                versions:
                  worn: An arrow points at his sleeve. The clerk has written, “Had it ON, he says.”
                  carried: An arrow points at his curled fingers. The clerk has written, “Had it in his HAND, he says.”
              # Any other reply must be true in every truth. "means" makes it useful too.
              avoid:
                text: The word no. Fifty years of clerks have gone a long way round it.
              untrue:
                text: That the new clerk has gone. He is entered on Monday’s page, under Found.
                means: hint
              next:
                text: Tonight’s line is ruled already, with room for all of you.
                means: foresee

      - id: forecourt
        name: The Forecourt
        picture: drawn-to-evil/green-traffic-light
        open: true
        text: The lights change for nobody. One bench is taken, and the pigeons are up long past their bedtime.
        subjects:
          - id: mrs-oake
            name: Mrs Oake
            picture: drawn-to-evil/pigeon-feeder
            move: read-a-person
            opens: platform
            text: She sat opposite him that night. Her story is well rehearsed, and she has tried to forget the rest.
            failure: “You’ve his look, {name},” she says, and every pigeon turns to see.
            harm: shock
            # With these three, an omen can call her, and the next one take her.
            called: Mrs Oake has found a luggage label tied to her wrist.
            saved: You pick the knot undone. She feeds the label to the pigeons.
            lost: The bench is empty. In Lost Property there is a new shelf, and crumbs.
            picks:
              rehearsed:
                clue: trouble
                title: His Last Words
                versions:
                  cold: That he never spoke. “He asked me to shut the window. It was shut.”
                  home: That he never spoke. “He asked how many more stops. He said she’d be waiting up.”
              forgot:
                clue: kept
                title: What She Saw
                versions:
                  worn: “I saw him undo it and slip it off, and I looked at my magazine.”
                  carried: “I saw it drop out of his hand, and I looked at my magazine.”
              covering:
                text: Herself, at nineteen. She knew that he was dead, and did not want to miss her stop.
              offer:
                text: Somebody to sit with when the train comes in. She moves her bag.
                means: hide
              ring:
                text: Nobody. She used to ring his house, and listen to it ringing.
                means: hint

      # This one is closed until a subject opens it. A closed place needs two that do.
      - id: platform
        name: Platform Two
        picture: drawn-to-evil/last-platform
        lead: Downstairs, the gate to Platform Two rattles open.
        ambience: wind
        text: A warm wind comes out of the tunnel, smelling of mothballs. The board says 1 MIN, and has since Monday.
        subjects:
          - id: shadow
            name: His Shadow
            picture: drawn-to-evil/wrong-shadow
            move: deal-with-the-unknown
            text: It comes early to keep his place, with his habits and his eyes. It is going through your shadow’s pockets.
            failure: It finds something in your shadow, {name}, and keeps it. You cannot think what.
            harm: injury
            picks:
              eyes:
                clue: trouble
                title: Through His Eyes
                versions:
                  cold: Everything is furred with frost. The living glow like stoves, and you want to stand closer.
                  home: Everything is dim but one name on the map, at the end of the line, lit like a window.
              rule:
                clue: kept
                title: The Same Gesture
                versions:
                  worn: It must do what he did each morning. It puts an arm into something, and fastens it.
                  carried: It must do what he did each morning. It picks something up, and walks away swinging it.
              threshold:
                text: It will not cross the yellow line. He was always careful about that.
                means: ward
              dead:
                text: The new clerk answers from the loudspeaker. He is quite comfortable. He is between two umbrellas.
                means: hint
              unseen:
                text: It takes you for a poster, and loses its place.
                means: rescue

    # Each omen ends an hour of three moves. Add an omen for each two or three subjects that you add.
    words: {start: Eleven o’clock, tick: ten minutes, hour: half-hour}
    clock: {hours: [Just gone eleven, Nearly midnight]}
    omens:
      - title: Half past eleven
        picture: drawn-to-evil/cloakroom-ticket
        text: The loudspeaker regrets the delay. It reminds you that anything left unattended will be taken away.
        calls: [person]
        foreshadows: [unattended]
        threat:
          text: Moths pour out of the ticket machine, {name}, and begin on your coat with you inside it.
          moves: [act-under-pressure, take-control]
          harm: injury
          success: You beat them off. They settle on the wall in the shape of a man waiting.
          failure: They are through the coat in a moment, and do not stop there.
      - title: Midnight
        picture: drawn-to-evil/last-platform
        text: The rails begin to sing. The last train comes in with its lights off, and opens one door.

    confrontation:
      name: The Last Carriage
      picture: drawn-to-evil/ferry-saloon
      text: Every passenger wears a label. You light what candles you have, and somebody starts down the aisle.
    twists:
      - id: unattended
        title: Unattended
        picture: drawn-to-evil/cloakroom-ticket
        text: The doors begin to close. There is a label on your wrist, {name}, and nobody has come to claim you.
        moves: [act-under-pressure, deal-with-the-unknown]
        harm: shock
        success: You sign for yourself, and fall out on to the platform.
        failure: The string tightens. You are finding it hard to remember whose you are.
    sacrifice: >
      {name} takes the seat beside him, and asks him to describe it again. One candle steadies.
    deaths:
      - What of yours is handed in, {name}, and who comes for it?

    # The right answer; a wrong answer; and the candles all out.
    endings:
      victory:
        title: Claimed
        picture: drawn-to-evil/porch-light
        text: He signs the book, and the train takes him on. In the morning the new clerk is found on a shelf, asleep.
      hollow:
        title: Try Tomorrow
        picture: drawn-to-evil/lost-property
        text: “Not mine,” he says, “but you’ve been very kind. I’ll ask for you next time.” He has your address.
      defeat:
        title: Handed In
        picture: drawn-to-evil/polished-shoes
        text: It is dry on the shelf, and not uncomfortable. Things are kept for three months.
