# Spoilers: every clue to every truth is below.
investigations:
  - id: ten-past-four
    title: Ten Past Four
    pitch: In one house, the same nine minutes have been going round since 1982. It teaches you the game.
    minutes: 30
    content-notes: The death of a child from illness, and a parent’s grief.
    picture: drawn-to-evil/pell-house
    ambience: wind
    evil:
      name: The Cuckoo Clock
      picture: drawn-to-evil/pell-cuckoo
      text: >
        It hangs on the Pells’ landing, and gives back nine minutes to anybody who asks. It lives on what
        wears off them.

    clock:
      ticks: 3
      hours: [The first time round, The second time round, The third time round]
    words:
      start: At the gate
      tick: one tick
      hour: round
      called: Fading
      lost: Gone
    difficulty:
      candles: [6, 6, 7, 6, 6]
      clues-to-a-penalty: [6, 4, 4, 4, 3]
      head-start: 0
      threatened: [1, 1, 1, 1, 2]

    opening:
      - title: Ten Past Four
        picture: drawn-to-evil/pell-martin
        text: >
          Nell Pell was eleven, and very ill. Her mother was due on the quarter-past bus. Her brother Martin,
          who was eight, had been sent to the corner shop for lemonade, and when he got back the door would
          not open. He is fifty-two now, and has kept the lemonade.
      - title: Number nine
        picture: drawn-to-evil/pell-house
        text: >
          “She died at ten past four,” he says, “and Dad put the clock back. He’s still doing it, and the
          house won’t let family in. Ask for Horace. Find out what he needs to hear, and what she wants, and
          then let it be ten past.” He gives you a carrier bag and some birthday candles, and looks at you
          oddly. Your pockets are full of notes, in your own handwriting.

    rule:
      name: Again
      text: >
        Once in each round of the search, when you accept a failure, you may take it back and draw afresh at
        +2. It burns a candle, and the house wears through sooner.
    counts:
      - {id: borrowed, name: Minutes taken back, most: 3}
    triggers:
      - when: check
        needs: [failure, searching, 2 candles]
        once: hour
        offer:
          title: Again?
          picture: drawn-to-evil/pell-minute-hand
          text: >
            That need not have happened, {name}. The minute hand is very light. But at the end, each slip will
            cost you a candle, and in the dark you lose.
          choices:
            - label: Put the clock back
              worth-it: [not on threat, under 8 clues]
              do: [again, bonus: 2, gain: 1 borrowed, lose: 1 candles]
            - label: Let it stand
      - when: arrive
        needs: at bedroom
        once: evening
        do:
          - title: Nell
            picture: drawn-to-evil/pell-nell
            tell: >
              “Ooh, toast!” she says, before the door is fairly open. Then she sees who it is, and lets the
              smile go, and rubs her cheeks where it was. “Shut the door,” she says. “He doesn’t know I
              remember.”
          - title: Every time
            picture: drawn-to-evil/pell-nell
            tell: >
              You ask how many times she remembers. “All of them,” says Nell. “Mind my feet. You always sit on
              my feet.”
      # The ending makes no sense to anybody who does not know that Nell remembers.
      - when: confrontation
        needs: not visited bedroom
        do:
          - title: Through the keyhole
            picture: drawn-to-evil/pell-nell
            tell: >
              “You didn’t come and see me, this time,” somebody whispers. “Don’t tell Dad, but I remember them
              all. I’ve been surprised by toast for forty-four years. Please get it right.”
      # Three or four share the checks so thinly that they would otherwise never meet a Skull.
      - when: hour
        needs: [3 investigators, under 5 investigators, under 3 hours]
        do:
          - note: The clock has wound {name} back oftener than the rest, and an old hurt opens.
          - harm: injury
      - when: hour
        needs: [exactly 2 hours, under 4 clues, 2 investigators]
        do:
          - note: One of the notes is something that you found out last time.
          - means: clue
      - when: confrontation
        needs: 1 borrowed
        do:
          - note: “You’ve done it yourself,” says Horace. “I felt it go. It’s no weight at all, is it?”

      # The notes that teach the game. The Twist is the last of them.
      - when: start
        do:
          - title: A note in your pocket
            teach: >
              Click someone or something to make a move. Read it first: it hints at what to ask. Each move is
              a tick, and you have nine. Wipe your feet.
      - when: move
        once: evening
        do:
          - title: On the back of your hand
            teach: >
              Cards turn until two show a Stop, the hand. Their lit numbers add up: 2 or more is a full
              success, 0 or 1 a partial one, and less a failure. The figure beside a move is not added. It
              only says how good your deck is.
      - when: pick
        once: evening
        do:
          - title: On a bus ticket
            teach: Now pick. Only one or two hold a clue, and the description points at them.
      - when: clue
        once: evening
        do:
          - title: On an envelope
            teach: >
              That is a clue, and nobody will say what it means. Press P to hold it against the two questions
              of your Plan. Their seals, I and II, mark where more clues lie.
      - when: move
        needs: [2 ticks, 2 investigators]
        once: evening
        do:
          - title: On a friend’s sleeve
            teach: >
              Take turns to lead. Before you accept a poor check, play a card or have somebody Help. The
              first Help in each round is free. You always forget to ask.
      - when: move
        needs: [2 ticks, exactly 1 investigators]
        once: evening
        do:
          - title: On your sleeve
            teach: >
              Before you accept a poor check, see whether a card in front of you can mend it. With company,
              you could ask for Help. You never bring anyone.
      - when: result
        needs: [partial, on person or on danger]
        once: evening
        do:
          - title: On a sweet wrapper
            teach: A partial success has a price. Whoever is exposed meets the next threat, and meets it at −1.
      - when: result
        needs: [partial, on thing]
        once: evening
        do:
          - title: On a receipt
            teach: A partial success with a thing takes a second tick. Press O to see your odds first.
      - when: threat
        once: evening
        do:
          - title: On your cuff
            teach: As a round ends, a threat comes. Meet it with one of the moves on its card. That takes no tick.
      - when: move
        needs: [4 ticks, searching, not on threat]
        once: evening
        do:
          - title: On a paper bag
            teach: >
              Drawn cards stay in your discard until the deck runs out, so good luck gets used up. Before a
              move, press O for your odds with what is left.
      - when: [result, hour]
        needs: failure or 1 hours
        once: evening
        do:
          - title: On a sticking plaster
            teach: >
              Harm puts a Skull in your deck. Draw three in one check, and you are marked for death.
              Failing also earns a new card. You have had worse.
      - when: called
        once: evening
        do:
          - title: Underlined twice
            teach: You can save the nurse, if you can spare a move. Last time you could not.
      - when: hour
        needs: 2 hours
        once: evening
        do:
          - title: In smaller writing
            teach: >
              This is the last round. If your Plan still has a doubt, follow its seal. If not, press P and
              commit.
      - when: plan
        do:
          - title: In blunt pencil
            teach: >
              Choose the answer to each question that fits your clues. Guess if you must. You find out by
              trying.
      - when: confrontation
        do:
          - title: On the candle box
            teach: >
              Anything short of a full success now burns a candle, and a failure must be tried again. If the
              last candle goes out you lose, so use your cards. Do not read the last note.

    facts:
      - id: room
        ask: Was he with her, the first time?
        values:
          there: Horace was at the bedside when Nell died.
          away: Horace was downstairs when Nell died.
      - id: said
        ask: Did he tell her the truth, or a lie?
        values:
          truth: Horace told Nell that she was dying.
          lie: Horace told Nell that she would get better.
      - id: whom
        ask: Is it Mum that she wants, or Martin?
        values:
          mum: Nell wants her mother.
          martin: Nell wants her brother.
      - id: need
        ask: Has she something to tell, or to ask?
        values:
          tell: Nell has something to tell.
          ask: Nell has something to find out.

    plan:
      - id: words
        ask: What must Horace hear?
        about: >
          At five to four, Nell asked him whether she would get better. The clock will not go back past the
          strike, so his answer stands.
        facts: [room, said]
        text: Horace has a finger on the minute hand. It has worn a groove in him. “Just once more,” he says.
        answers:
          - id: glad
            name: “She was glad you told her”
            picture: drawn-to-evil/pell-held-hands
            is: [there, truth]
            move: read-a-person
            text: For a man who told her the truth, and stayed to the end.
            right: >
              “She cried,” he says. “I had one thing to do, and I frightened her.” You ask what she did after
              that. He has never thought as far as after that. “She moved over,” he says. “To make room for
              me.” His arm comes down.
            wrong: >
              “Was she?” he says politely. “That sounds like a better man than me.” You have to lift his finger
              off yourself, and he goes on holding it out.
            story: >
              Horace had never lied to Nell, and could not think how to begin. He held her while she cried. He
              has remembered the crying, and forgotten that it stopped.
          - id: knew
            name: “She knew already”
            picture: drawn-to-evil/pell-skates
            is: [there, lie]
            move: puzzle-things-out
            text: For a man who promised that she would get better, and then sat and watched her die.
            right: >
              “She looked at me,” he says. “Right at the end. She’d found me out.” You ask who had given away
              her roller skates, back in August. He works it through. “Then she only asked so that I’d have
              something nice to say.” His arm comes down.
            wrong: >
              “I dare say,” he says. “She was always quick. It isn’t that.” You have to lift his finger off
              yourself, and he goes on holding it out.
            story: >
              Horace promised her a bicycle, and a quarter of an hour later she gave him a long look. He took
              it for reproach. She had known since August, and was seeing whether he would be all right.
          - id: back-in
            name: “You can go back in”
            picture: drawn-to-evil/pell-empty-chair
            is: [away, truth]
            move: act-under-pressure
            text: For a man who told her the truth, and then could not stay in the room.
            right: >
              “I told a child that,” he says, “and then I said I’d see about some tea. I stood down there with
              the tap running.” You tell him that she has kept the chair clear. “After that?” he says. “For
              me?” His arm comes down.
            wrong: >
              “It was never the going in,” he says, puzzled. You have to lift his finger off yourself, and he
              goes on holding it out.
            story: >
              Horace told her, and felt his face going, and took it downstairs where she would not see. He
              meant to be two minutes. Since then he has never got further than the foot of the bed.
          - id: heard
            name: “She could hear you”
            picture: drawn-to-evil/pell-toast-rack
            is: [away, lie]
            move: read-a-person
            text: For a man who promised that she would get better, and believed it enough to go downstairs.
            right: >
              “I was whistling,” he says. “She was up here by herself, and I was scraping toast, and
              whistling.” You tell him how thin the floor is. It was the last thing she heard. “It was her
              favourite,” he says. His arm comes down.
            wrong: >
              “Hear me what?” he says. He waits, with some hope, but that is all you have. You lift his finger
              off yourself, and he goes on holding it out.
            story: >
              Horace said that she would be up by Christmas, and it sounded so likely that he went to make her
              tea. Nell lay and listened to him getting the tune wrong, and was not frightened.

      - id: gift
        ask: What will you take in to Nell?
        about: There are four things in Martin’s bag, and she will have one minute. Mum is eighty-one now.
        facts: [whom, need]
        text: Nell is sitting up, with her hair brushed. “Is it now?” she says. “Only there was something.”
        answers:
          - id: pad
            name: The Writing Pad
            picture: drawn-to-evil/pell-writing-pad
            is: [mum, tell]
            move: puzzle-things-out
            text: Stamped, and addressed to Mum’s nursing home. For a girl with something to tell her mother.
            right: >
              The words have worn so smooth that you must help her find them. “Dear Mum, I was only pretending
              to be asleep when you went to work. I felt you do my hair. I was cross, but I had stopped by the
              gate.” She licks the envelope herself.
            wrong: >
              She writes “Dear Mum, I hope you are well,” and looks at it. “It’s lovely paper,” she says. It
              was something else, and there is no time to go back for it.
            story: >
              Mum could not afford another day off. Nell kept her eyes shut through the goodbye, to punish
              her, and meant to make it up at a quarter past four.
          - id: tape
            name: The Cassette
            picture: drawn-to-evil/pell-cassette
            is: [mum, ask]
            move: deal-with-the-unknown
            text: Mum recorded her news on it last week. For a girl with something to ask about her mother.
            right: >
              It should not play in here, but it does. An old woman says that it was very bad for a long time.
              Then she got a dog. She has been to Portugal. Somewhere in the part about Portugal, she laughs.
              “Oh, good,” says Nell. “She still does it.”
            wrong: >
              She listens to the old woman for a moment, with her best manners. “Thank you for bringing it,”
              she says. It was something else, and there is no time to go back for it.
            story: >
              Nell once heard her mother say, through the wall, that she would never laugh again. Mum always
              did what she said she would, and Nell has been worrying about it since.
          - id: radio
            name: The Walkie-Talkie
            picture: drawn-to-evil/pell-walkie-talkie
            is: [martin, tell]
            move: act-under-pressure
            text: Martin is at the gate with the other one. For a girl with something to tell her brother.
            right: >
              You hold the button down for her. “Martin? I don’t even like lemonade. I wanted you out of the
              way, so you wouldn’t see. You weren’t slow. Over.” It hisses for a while. “I ran,” says a man’s
              voice. “I know,” she says. “You have to say over.”
            wrong: >
              “Hello, Martin,” she says, and they agree that it has been a long time. She hands it back. It
              was something else, and there is no time to go back for it.
            story: >
              Nell felt it coming, and asked for the one thing that was not in the house. Martin stopped to
              do up a shoe, and has believed ever since that this was why he missed her.
          - id: wallet
            name: The Photographs
            picture: drawn-to-evil/pell-photographs
            is: [martin, ask]
            move: take-control
            text: Out of Martin’s wallet. For a girl with something to ask about her brother.
            right: >
              The draught from the clock tries to have them, and you hold on. “He’s bald!” she says, with deep
              joy. He drives a bus. He learned to swim after all. She stops at a tall girl in a graduation
              gown, and turns it over, and reads her own name.
            wrong: >
              She goes through them quickly, as one does with other people’s holidays. “They look nice,” she
              says. It was something else, and there is no time to go back for it.
            story: >
              Nell did Martin’s laces, his spellings and his fighting. She could not see how he would manage,
              and nobody has been able to tell her that he did.

    places:
      - id: hall
        name: The Hall
        picture: drawn-to-evil/pell-hall
        open: true
        ambience: room
        text: Upstairs, a cuckoo is calling four. It is a sunny Thursday in 1982, and you can smell toast.
        changes:
          - needs: 1 hours or 1 borrowed
            name: The Threadbare Hall
            picture: drawn-to-evil/pell-hall-worn
            text: The same sun lies on the same stair. The wallpaper has rubbed through, like an elbow.
          - needs: 2 hours or 2 borrowed
            name: The Last of the Hall
            picture: drawn-to-evil/pell-hall-gone
            ambience: wind
            text: The stairs go up through the night with nothing under them. You can still smell toast.
        subjects:
          - id: nurse
            name: Nurse Devlin
            picture: drawn-to-evil/pell-nurse
            move: read-a-person
            text: >
              She is just leaving, and has been for forty-four years. She saw ten past four, and prefers to
              forget it. She would take any offer of advice about Nell.
            opens: kitchen
            harm: shock
            failure: She takes {name}’s pulse, from habit. It is the same nine beats, over and over.
            called: You can see the coat pegs through Nurse Devlin.
            lost: >
              Nurse Devlin says, “Well, I’ll be off,” and this time there is not enough of her to say it
              again. Her gloves drop on the mat.
            saved: >
              Nurse Devlin takes a long breath, and the red comes back into her cape. “Bernadette,” she says.
              “That’s my name. I’ve a dance on Saturday.”
            picks:
              rehearsed:
                text: “She’s quite comfortable.” It was true, too. She has often checked.
              covering:
                text: Mr Pell. She could have stopped him, that first time. She put her own watch back too.
              offer:
                clue: need
                title: Nell’s Temperature
                versions:
                  tell: >
                    Advice. “She takes a big breath, and says ‘If you see—’, and I’ve the thermometer in
                    before I can stop myself. She looks fit to burst. Should I have a pencil ready?”
                  ask: >
                    Advice. “She takes a big breath, and says ‘Have you seen—’, and I’ve the thermometer in
                    before I can stop myself. She searches my face. Should I make something up?”
              forgot:
                clue: room
                title: What the Nurse Did
                versions:
                  there: >
                    The first time. “I ran up to feel her pulse, and had to go round the bed. The near hand
                    was taken.”
                  away: >
                    The first time. “I ran up, and closed her eyes, and did the sheet. Then I practised what
                    to say, all the way down.”
              ring:
                text: A boy called Dermot, about Saturday. She tells you where she would look, if she had time.
                means: hint
          - id: pegs
            name: The Coat Pegs
            picture: drawn-to-evil/pell-coat-pegs
            move: puzzle-things-out
            text: The family’s four winter coats belong here. One is missing, and has been dragged up to Nell’s room.
            opens: kitchen
            harm: shock
            failure: Behind the rest hangs {name}’s own coat, the one with the torn lining. It is thick with dust.
            picks:
              missing:
                clue: whom
                title: The Empty Peg
                versions:
                  mum: >
                    One coat, which Nell has in bed with her, for the smell. That leaves her own blazer, a
                    man’s mac, and a small anorak with mittens on a string.
                  martin: >
                    One coat, which Nell has in bed with her, for the smell. That leaves her own blazer, a
                    man’s mac, and a long camel coat with a lipstick in the pocket.
              before:
                text: Two and a half million times. Somebody began a tally on the wall, and it looks like your sevens.
              avoid:
                text: The letter box. Nothing in this house can bear news.
                means: hint
              untrue:
                text: That you have never been here. Those are your footprints, coming out.
              next:
                text: Whoever stays. Your sleeve has already gone shiny at the elbow.
                means: foresee
          - id: stairs
            name: The Man on the Stairs
            picture: drawn-to-evil/pell-stairs
            move: act-under-pressure
            text: >
              Horace has climbed them so often that he has left copies, thin as tissue. The oldest holds a
              scrap of paper. You could snatch it.
            opens: bedroom
            harm: injury
            failure: They all come down at once, with trays. {name} is walked through eleven times.
            picks:
              snatch:
                clue: said
                title: The Scrap of Paper
                versions:
                  truth: >
                    Nell asked if she would get better, heard his answer, and dictated this. “Felt tips to
                    Susan. Rabbit to school. Not the blue dress, it itches.”
                  lie: >
                    Nell asked if she would get better, heard his answer, and dictated this. “Three gears.
                    Basket on the front. Not the blue one, and big enough to grow into.”

      - id: kitchen
        name: The Kitchen
        picture: drawn-to-evil/pell-kitchen
        lead: The kitchen door swings open. Going there takes no time.
        ambience: hum
        text: The kettle is about to boil. It has been about to boil for forty-four years.
        changes:
          - needs: 1 hours or 1 borrowed
            name: The Threadbare Kitchen
            picture: drawn-to-evil/pell-kitchen-worn
            text: A path has been trodden through the lino, and the boards. The wireless has only its vowels left.
          - needs: 2 hours or 2 borrowed
            name: The Last of the Kitchen
            picture: drawn-to-evil/pell-kitchen-gone
            ambience: woods
            text: A cooker stands in the brambles, under the stars. The kettle is about to boil.
        subjects:
          - id: horace
            name: Horace Pell
            picture: drawn-to-evil/pell-horace
            move: read-a-person
            text: >
              He is thirty-eight, and cutting the crusts off. “She’s a bit better today,” he says. Under his
              breath, he is rehearsing something.
            changes:
              - needs: 2 hours
                picture: drawn-to-evil/pell-horace-worn
                text: >
                  There is no bread now, and not much knife. He cuts the crusts off. He is still rehearsing
                  something.
            opens: bedroom
            harm: shock
            failure: “Have you got anybody?” he asks {name}. “And what time would you stop at?” An answer comes at once.
            picks:
              rehearsed:
                clue: said
                title: What He Wishes He Had Said
                versions:
                  truth: >
                    She asked if she would get better. He tries another answer on the teapot, the one he
                    wishes he had given. “Course you will, pet. Right as rain by Christmas.”
                  lie: >
                    She asked if she would get better. He tries another answer on the teapot, the one he
                    wishes he had given. “No, pet. I don’t think you will. Come here.”
              covering:
                text: Nell. “She doesn’t know a thing about it,” he says. “It’s always the first time, for her.”
              offer:
                text: To butter it for him. He sits down for a moment, and the clock waits.
                means: time
              forgot:
                text: A bald man at the gate, most evenings. He has the look of Horace’s own father.
                means: hint
              ring:
                text: The shop, to say that Martin can have a comic. There is no hurry for him to come back.
          - id: tray
            name: The Tea Things
            picture: drawn-to-evil/pell-tray
            move: puzzle-things-out
            text: >
              Ten past four has happened before, once, and left its mark here. They say that Nell never touches
              her alphabet spaghetti, which cannot be true.
            opens: bedroom
            harm: injury
            failure: The teapot has worn as thin as an eggshell. It is full, and {name} picks it up.
            picks:
              missing:
                text: The pattern on the plates. The clock has had it, along with the cat.
              before:
                clue: room
                title: The Mark of the First Time
                versions:
                  there: >
                    Once, and it shows through. There is a scorch up the wall, where the toast caught fire and
                    burned itself out. Nothing was thrown on it. The cups are dry.
                  away: >
                    Once, and it shows through. The milk jug lies in pieces, beside a cup half filled. There
                    is a slipper in the puddle, pointing at the stairs.
              avoid:
                text: The fourth cup. He never gets as far as laying for a quarter past.
                means: hint
              untrue:
                clue: need
                title: Round the Rim of the Plate
                versions:
                  tell: >
                    That she never touches it. The plate comes down with letters pushed to the rim. I NEVER.
                    IT WASNT. I ONLY MEANT.
                  ask: >
                    That she never touches it. The plate comes down with letters pushed to the rim. DID YOU
                    EVER. IS IT. WHAT THEN.
              next:
                text: The egg timer runs upwards, just before the clock goes back. You will see it coming.
                means: foresee
          - id: back-door
            name: The Back Door
            picture: drawn-to-evil/pell-back-door
            move: take-control
            text: >
              Forty-four winters are leaning on the other side. If you could pin it open, you might see up to
              Nell’s window.
            opens: bedroom
            harm: injury
            failure: It opens an inch, and the whole of one February falls on {name}.
            picks:
              pin:
                clue: whom
                title: Nell’s Window
                versions:
                  mum: >
                    You lean out, and look up. One of her panes faces the corner shop, and one faces the bus
                    stop. A forehead has worn a dent in the second.
                  martin: >
                    You lean out, and look up. One of her panes faces the corner shop, and one faces the bus
                    stop. A forehead has worn a dent in the first.

      - id: bedroom
        name: Nell’s Room
        picture: drawn-to-evil/pell-bedroom
        lead: Upstairs, somebody small coughs. You can go up to Nell’s room.
        ambience: room
        text: There are ponies on the wallpaper, and a smell of medicine. Two knees make a hill in the bed.
        changes:
          - needs: 1 hours or 1 borrowed
            name: Nell’s Threadbare Room
            picture: drawn-to-evil/pell-bedroom-worn
            text: >
              There were ponies on the wallpaper, but they have been looked at until only the hooves are left.
              Two knees make a hill in the bed.
          - needs: 2 hours or 2 borrowed
            name: The Last of Nell’s Room
            picture: drawn-to-evil/pell-bedroom-gone
            ambience: wind
            text: Nothing is left but a bed and a door, high up in the dark. Nell still likes people to knock.
        subjects:
          - id: nell
            name: Nell Pell
            picture: drawn-to-evil/pell-nell
            move: read-a-person
            text: >
              She has been surprised by toast two and a half million times. There is somebody she would
              ring, if she could.
            harm: shock
            failure: “You said that last time,” she tells {name}, kindly. “You cried on my eiderdown.”
            picks:
              rehearsed:
                text: “Ooh, toast.” She tried being asleep once, for a rest, and he thought it had come early.
              covering:
                text: “Dad. He gets nine minutes of me being a bit better. I can’t very well stop.”
              offer:
                text: “Eleven minutes past. I know I’m not in it. I’d just like it to be there.” She gives you a candle.
                means: edge
              forgot:
                text: “Dying? I’ve done it once. It was like when you’re carried in from the car.”
                means: hint
              ring:
                clue: whom
                title: The Voice That Nell Does
                versions:
                  mum: >
                    “I can still do the voice. Listen. ‘I’m not asking you, madam, I’m telling you.’” She
                    hugs her knees. “I used to hate it.”
                  martin: >
                    “I can still do the voice. Listen. ‘It’s my go, you’ve had ages, I’m telling.’” She hugs
                    her knees. “I used to hate it.”
          - id: diary
            name: The Five-Year Diary
            picture: drawn-to-evil/pell-diary
            move: puzzle-things-out
            text: The lock has worn off. Nell takes trouble to avoid one page, the last that she wrote before four.
            harm: shock
            failure: “Still Thursday,” {name} reads, and turns over. “Still Thursday.” It is hard to stop.
            picks:
              missing:
                text: Friday. She has drawn what she thinks it might have looked like.
              before:
                text: “Visitors again. Same ones. They got as far as the landing.”
                means: hint
              avoid:
                clue: said
                title: Five to Four
                versions:
                  truth: >
                    “Asked Dad if I will get better. He took his glasses off and called me Eleanor. It took
                    him three goes, like when the dog was run over.”
                  lie: >
                    “Asked Dad if I will get better. He answered straight off and his ears went red, like
                    when he says how nice Gran’s cake is.”
              untrue:
                text: That she is eleven. She has taught herself French, from the side of the medicine box.
              next:
                text: She has timed it all. “4.08, bird gets hungry. Keep your hands in.”
                means: foresee
          - id: cuckoo
            name: The Cuckoo
            picture: drawn-to-evil/pell-cuckoo
            move: deal-with-the-unknown
            text: >
              It has come in on its long spring, to feed. Its eyes saw the first time. In its crop, something
              absent might still answer you.
            harm: shock
            failure: It takes something from {name}’s ear, and swallows. It was a birthday, a good one.
            picks:
              eyes:
                clue: room
                title: From the Clock
                versions:
                  there: >
                    You hang on the landing, at the first ten past four. A door opens softly. He comes
                    towards you with the pattern of an eiderdown printed on his cheek.
                  away: >
                    You hang on the landing, at the first ten past four. Feet come pounding. He goes by
                    you, out of breath, with a tea towel over his shoulder.
              dead:
                clue: need
                title: What It Has Eaten
                versions:
                  tell: >
                    It coughs up a thought of Nell’s, sucked clean of words. Only the tune is left. It goes
                    along in a rush, and comes down at the end, like setting down a heavy bag.
                  ask: >
                    It coughs up a thought of Nell’s, sucked clean of words. Only the tune is left. It goes
                    along in a rush, and turns up at the end, and leaves a gap.

    benefits:
      rule:
        text: It has to be asked. It cannot move its own hands, and it always whirrs first.
        means: foresee
      threshold:
        text: You shut its little door, and wedge it with a hairgrip.
        means: ward
      unseen:
        text: You think of nothing in particular, and it finds you tasteless.
        means: hide
      silent:
        text: You learn which stairs creak. Nothing hears you now.
        means: hide
      bring:
        text: You walk in step with him, and there is room for somebody on your arm.
        means: rescue
      look:
        text: Each copy is glancing at the same thing as he passes. You follow their eyes.
        means: hint
      minute:
        text: You stand quite still, and they queue behind you, too polite to push.
        means: time
      break:
        text: The bolt snaps. A little of next week blows in, and the clock misses a beat.
        means: time
      tear:
        text: You tear the door out of the frost. Real air goes through to the hall, smelling of rain.
        means: rescue
      cow:
        text: You slam it so that the cups jump. Upstairs, something draws in its head.
        means: hide
      draw:
        text: You shout today’s date. The ticking turns towards you.
        means: expose

    costs:
      puzzle-things-out: You find that you have been looking at it twice.
      read-a-person: You mention what year it is. On the landing, something whirrs.
      deal-with-the-unknown: It has had a taste of you.
      act-under-pressure: You leave a thin copy of yourself on the third stair.
      take-control: The bang goes right through the house, and the ticking pauses.

    omens:
      - title: Nine minutes past
        picture: drawn-to-evil/pell-minute-hand
        text: >
          Horace takes up the tray. “Ooh, toast,” says Nell. He comes out, and stands a moment, and puts one
          finger on the clock. The steam goes back into the kettle. Cuckoo, four times.
        foreshadows: [last-note]
        calls: [nurse]
        harm: shock
        threat:
          text: >
            The cuckoo comes down the stairs on its long spring, pulling in the nine minutes like wool. It
            finds a loose end at {name}’s cuff. The sleeve runs, up to the elbow, and then it is not the
            sleeve.
          moves: [take-control, act-under-pressure]
          penalty: 1
          harm: injury
          success: "{name} bites through the thread. The bird swallows what it has. It is four o’clock."
          failure: "{name} is dragged backwards through all of it, and meets each door frame again."
      - title: Nine minutes past, again
        picture: drawn-to-evil/pell-bedroom-gone
        ambience: wind
        text: >
          “Ooh, toast,” says Nell, and this time you hear what it costs her. The finger goes up. There is a
          sound of old sheet tearing, and the roof comes away in threads.
        harm: injury
        threat:
          text: >
            The cuckoo settles on a shoulder, and ticks. It would be easy to stay. It is warm, and nobody has
            died. {name} has begun to lay the table.
          moves: [read-a-person, deal-with-the-unknown, puzzle-things-out]
          penalty: 1
          harm: shock
          success: "{name} thinks of something that is going to happen next Tuesday, and puts down the forks."
          failure: "{name} lays it beautifully, with one place too many, and cannot recall living anywhere else."
      - title: The last time round
        picture: drawn-to-evil/pell-landing
        text: The tray starts up the stairs. There is only one stair in three now. You follow it up.

    unanswered: There is a question on the last note, {name}, with a space left under it.
    bequest: "{name} had written up her notes. One line has not faded."

    confrontation:
      name: The Landing
      picture: drawn-to-evil/pell-landing
      ambience: room
      text: >
        It is nine minutes past four. You stand the birthday candles along the banister, and light them. While
        one is burning, the minute will keep.

    setbacks:
      - The cuckoo calls, and {name} is back on the top stair, with it all to say again. A candle has gone out.
      - "{name} gets as far as the middle, and it is the beginning. There is a smell of wick."
      - The floor wears through under {name}’s foot. A candle drops a long way, into nettles.

    twists:
      - id: last-note
        title: The last note
        picture: drawn-to-evil/pell-last-note
        ambience: silence
        text: >
          {name} is holding the minute hand now, and has only to let go. The last note is in the same writing
          as the rest. “I have got this far before. Then I heard her laugh, and I put it back myself, and
          forgot. She is alive in here. Please. Nobody would blame you.” Behind the door, Nell laughs.
        ask: You have only to let go. How do you bring yourself to it?
        echo: It is signed, so that {name} will be sure, with something that nobody else knows. “{answer}”
        moves: [act-under-pressure, read-a-person]
        penalty: 1
        harm: shock
        success: >
          “It’s all right,” Nell calls. “You did say you might take a few goes.” {name} lets go. It makes a
          very small click.
        failure: "{name}’s finger presses, only a little, only for one more. Nell stops laughing, and gets her smile ready."

    sacrifice: >
      The last candle gutters. {name} has a good many minutes that will not be needed now, and feeds them to
      the bird, one at a time. The flame stands up.
    deaths:
      - All those afternoons catch up with {name} at the gate. What is the last thing that they notice?
      - "{name} has some weeks yet, and knows the minute. Who is asked to be there?"

    endings:
      victory:
        title: Eleven minutes past
        picture: drawn-to-evil/pell-lemonade
        ambience: room
        text: >
          Horace goes in and sits down. “Dad,” says Nell, “I’m sick of toast.” He says that he is too. It is
          ten past four for a whole minute, and she dies in it. Then the kettle boils. The front door opens,
          and Martin comes up with the lemonade, and stands there, older than his father. “There was a queue,”
          he says. Horace looks at him for a long time. “Look at the size of you,” he says, and
          holds out his arms.
        lines:
          - needs: not lost nurse
            text: You go quietly down. Nurse Devlin is on the step, asking how far it is to Saturday.
      hollow:
        title: A clock in a flat
        picture: drawn-to-evil/pell-clock-wrapped
        ambience: hum
        text: >
          Horace goes in. “Ooh, toast,” says Nell, because she cannot think what else to say, and then it is
          ten past four. Martin takes his father home to the spare room, and is good to him. But Horace has
          brought the clock, in a towel. It will only do a second or two now. Most afternoons, Martin hears
          the same cough twice through the wall, and turns up the television.
      defeat:
        title: Four o’clock
        picture: drawn-to-evil/pell-house
        ambience: wind
        text: >
          The last candle goes out. You have just time to find a pencil, and write down what you can: Stops,
          Skulls, wipe your feet. Cuckoo, four times. You are standing at a gate, with your pockets full of
          paper. A bald man with a bottle of lemonade looks at you, and takes a breath, and begins to explain.
