# Spoilers: every clue to every truth is below.
investigations:
  - id: closedown
    title: Closedown
    pitch: A dead radio station is taking calls from the dead. Drive to the mast, and do not answer.
    minutes: 70
    content-notes: Grief, the voices of dead loved ones, a son’s slow death in a wrecked car, and a neglected, bereaved child.
    picture: drawn-to-evil/lullaby-windscreen
    ambience: hum
    evil:
      name: Radio Lullaby
      picture: drawn-to-evil/lullaby-mast
      text: >
        A night station that lost its power in the gale of 1987, one word before the end of its closedown, and
        has been on the air ever since. It speaks as the dead, and keeps the voice of anybody who replies.

    road: true
    clock:
      end-opens-after: 3
      hours: [After midnight, After one, After two, After three]
      marks: [1, 2, 3, 4]
    words:
      start: Midnight
      onward: Drive on to
      reply: Home
    difficulty:
      candles: [6, 6, 6, 7, 6]
      bonus: [1, 0, 0, 0, 0]
      clues-to-a-penalty: [4, 7, 5, 5, 4]
      head-start: 0
    rule:
      name: Do not answer
      text: >
        The radio will speak to one of you as somebody you have lost. Answer, and it tells you one true thing,
        and keeps your voice: you cannot Read A Person or Help again tonight. At the mast, each voice that it
        has kept blows out a candle. If it takes somebody whom you met on the road, one of you suffers a
        Shock, though never the same one twice.
    counts:
      - {id: voices, name: Voices (a candle each), most: 4}

    opening:
      - title: Closedown
        picture: drawn-to-evil/lullaby-windscreen
        text: >
          It is six minutes past midnight, on the ring road, and Maren Holt has not spoken for nine days. She
          hired you on a notepad. Now she leans between the seats and turns on the radio, and her own voice
          comes out of it, warm and easy, thanking you for staying up, and saying that there is somebody on
          the line. The somebody coughs. You have not heard that cough since before the funeral, and you would
          know it anywhere. A page is pushed in front of you, underlined until it has torn. DO NOT ANSWER IT.
      - title: The notepad
        picture: drawn-to-evil/maren-holt
        text: >
          She has written the rest in advance. “It is Radio Lullaby. It has had no power since the gale of
          1987, when its announcer, Iris Abara, stopped one word short of the closedown. It rings up as your
          dead, and if you reply it keeps your voice. At four the council tests its emergency alert, and every
          phone in the county will pick up by itself. Iris is alive. She must be got back to her microphone,
          and she must finish.”
      - title: The last page
        picture: drawn-to-evil/lullaby-ring-road
        text: >
          “There are three things that I could not find out. How to get past the cab that is following us.
          What it really is, on the line. And what Iris cannot say about her son. There are six stops between
          here and the mast, and you can spare about forty minutes for each, so you will have to leave things
          unasked, and people too. Do not turn back for them. I have tried, and the road is not there.”

    triggers:
      - when: arrive
        needs: [at garage, not forbidden]
        once: evening
        do:
          - ask: Who have you lost? Invent them, if you would rather. Naming them costs nothing.
        offer:
          title: The first call
          picture: drawn-to-evil/lullaby-dial
          text: >
            Behind you, in the locked car, the radio comes on. Somebody is moving about in a kitchen, and
            {name} knows which drawer that is, and why it sticks, and who always gave it that second shove
            with the hip. “Oh, it’s you,” they say. “I was just thinking about you. Have you had anything to
            eat?” On the dial, where the name of the station should be, it says “{reply}”.
          choices:
            - label: Answer
              do:
                - reveal: >
                    “Not yet,” says {name}, and feels it go, drawn up out of the throat like a long hair.
                    “That’s better,” says the kitchen. “Now, listen, because this is true.”
                  title: On the air
                  picture: drawn-to-evil/lullaby-dial
                - forbid: [read-a-person, help]
                - gain: 1 voices
            - label: Say nothing
              do:
                - tell: >
                    They wait, with the tap running, and say the name once more, in case. After a while you
                    hear one plate being put back in the cupboard.
                  title: Nobody there
                  picture: drawn-to-evil/lullaby-dial
      - when: arrive
        needs: [at flats, not forbidden]
        once: evening
        do:
          - ask: Who have you lost? Invent them, if you would rather. Naming them costs nothing.
        offer:
          title: The second call
          picture: drawn-to-evil/lullaby-dial
          text: >
            One of the bells by the door is labelled “{reply}”, and the entryphone clicks before anybody has
            touched it. There is a trolley going by, a long way off, and a curtain being run along a rail, and
            then somebody whom {name} did not get to in time. “They said you were on your way,” it says. “I
            did try to wait. I kept thinking that every one of those footsteps was you. Was it the traffic?”
          choices:
            - label: Answer
              do:
                - reveal: >
                    {name} begins to explain, and the explanation goes on without a break from the other side
                    of the grille, and the mouth on this side is only opening and shutting. “I knew it would
                    be something like that,” they say. “Come close. I heard a thing that you should know.”
                  title: On the air
                  picture: drawn-to-evil/lullaby-dial
                - forbid: [read-a-person, help]
                - gain: 1 voices
            - label: Say nothing
              do:
                - tell: >
                    “No,” it says. “Well. I expect you were busy.” Some footsteps come along the corridor, and
                    it holds its breath, and they go by. The door buzzes, and lets you in.
                  title: Visiting hours
                  picture: drawn-to-evil/lullaby-dial
      - when: arrive
        needs: [at fork, not forbidden]
        once: evening
        do:
          - ask: Who have you lost? Invent them, if you would rather. Naming them costs nothing.
        offer:
          title: The third call
          picture: drawn-to-evil/lullaby-dial
          text: >
            You have pulled the fuse out of the radio, and it is in {name}’s hand when the dial lights, and
            spells out “{reply}”. There is no hello. It takes up the last conversation that the two of them
            ever had, at the very place where it was left, and says its own part over again, more gently than
            it did. Then it stops, and leaves room for the thing that {name} has thought of since.
          choices:
            - label: Say it
              do:
                - reveal: >
                    It takes only a few words, and {name} has had them ready for years, and they are the last.
                    There is a long breath on the line. “Thank you,” it says. “Here is something true for
                    you.”
                  title: On the air
                  picture: drawn-to-evil/lullaby-dial
                - forbid: [read-a-person, help]
                - gain: 1 voices
            - label: Say nothing
              do:
                - tell: >
                    It leaves room for a full minute. Then it says what it really said, in the way that it
                    really said it, and {name} hears the door shut for the second time.
                  title: As it was
                  picture: drawn-to-evil/lullaby-dial
      - when: arrive
        needs: [at copse, not forbidden]
        once: evening
        do:
          - ask: Who have you lost? Invent them, if you would rather. Naming them costs nothing.
        offer:
          title: The last call
          picture: drawn-to-evil/lullaby-listeners
          text: >
            Somebody has cut “{reply}” in the bark of the first tree. So near the mast, the voice needs no
            radio. It comes out of the fence wire and the fillings of {name}’s teeth, and it has stopped being
            brave. “I know what you’ve come to do,” it says, “and I won’t ask you not to. Only it’s ever so
            dark here, and I can’t tell if there’s anybody there. You needn’t say much. Just so I know it was
            you.”
          choices:
            - label: “It’s me”
              do:
                - reveal: >
                    The two words go away between the trees, in {name}’s voice, being passed from one to
                    another. Something comes back in exchange, very close to the ear.
                  title: On the air
                  picture: drawn-to-evil/lullaby-dial
                - forbid: [read-a-person, help]
                - gain: 1 voices
            - label: Say nothing
              do:
                - tell: >
                    “Sorry,” it says. “I thought you were somebody else.” You hear it go a little way off
                    through the wood, and stop, and begin again, to nobody.
                  title: Wrong number
                  picture: drawn-to-evil/lullaby-dial
      - when: hour
        needs: [forbidden, under 4 hours]
        once: each
        do:
          - tell: >
              The time check is read by a new announcer, who sounds rested and happy, and it takes a moment to
              place the voice, because {name} has only ever heard it from the inside. It says that the next
              record is for anybody who is out on the road tonight. It gives the number of your car.
            title: A new voice
            picture: drawn-to-evil/lullaby-studio
      - when: lost
        once: each
        do:
          - note: "{name} could have stayed, or been quicker, and the radio mentions it between records."
          - harm: shock
      - when: confrontation
        needs: voices
        do:
          - tell: >
              What you gave it has got here before you. It comes down out of the dark, chatting, and stops
              beside the candles, and you hear a breath being drawn that you have drawn at every birthday of
              your life.
            title: Your own breath
            picture: drawn-to-evil/lullaby-mast
          - lose: 1 candles
            for-every: 1 voices

    facts:
      - id: breath
        ask: Is the driver alive, or dead?
        values:
          living: The driver of Car Thirteen is a living man.
          dead: The driver of Car Thirteen died years ago, and has gone on driving.
      - id: errand
        ask: Does he mean to stop you, or to get you there?
        values:
          guarding: The driver means to stop you, and keep the station on the air.
          escorting: The driver wants it ended, and means you to reach the mast.
      - id: callers
        ask: The dead themselves, or a copy?
        values:
          real: The callers really are the dead.
          copy: The callers are copies, made out of what the living remember.
      - id: grip
        ask: Which end is holding on, the listeners’ or the far one?
        values:
          near: It is the listeners who keep the line open, and will not let go.
          far: It is the far end that keeps the line open, and will not let go.
      - id: turning
        ask: Was Daniel coming to her, or leaving home?
        values:
          coming: Daniel was driving to the mast, to fetch his mother.
          leaving: Daniel was leaving home for good.
      - id: call
        ask: Did she take his call, or let it ring?
        values:
          taken: Iris picked up the telephone, and spoke to him.
          untaken: Iris let the telephone ring.

    plan:
      - id: cab
        ask: How do you pass the cab?
        about: >
          Maurice Dunne drives Car Thirteen. His wife Rita ran the office until she died, and still gives him
          jobs. He has never once replied. He will be waiting at the gate.
        facts: [breath, errand]
        text: >
          The cab is drawn up across the gate with its engine running, and Iris Abara is in the back, behind
          doors that lock from the front. “Thirteen,” says the dashboard, “have you got them, pet? Thirteen?
          Talk to me.” The driver’s window slides down by an inch.
        answers:
          - id: keys
            name: His Keys
            picture: drawn-to-evil/lullaby-keys
            is: [living, guarding]
            move: take-control
            text: >
              For a living man who has come to stop you. He is old, and you can take them from him.
            right: >
              He has the cab in gear and pointed at you when your hand closes on the keys, and he fights for
              them horribly, without a sound, with his nails. Then the engine dies, and the locks come up. He
              lays his cheek against the dashboard, to have what is left of her, and you leave him there.
            wrong: >
              The keys come out easily, and the engine goes on running, and he looks at you in the mirror as
              if you had struck him in the street. You have to break a window to get Iris out. Behind you the
              cab turns round, and goes to look for its next fare.
            story: >
              Maurice Dunne had Rita for eight hours a night, at the price of never saying a word to her, and
              thought it cheap. He carried nine hundred people to Attlee Point so that she would go on having
              jobs to give him.
          - id: handset
            name: His Microphone
            picture: drawn-to-evil/lullaby-handset
            is: [living, escorting]
            move: act-under-pressure
            text: >
              For a living man who wants it over. Hold it to his mouth: he has saved his voice for one reply.
            right: >
              You reach in, unhook it, and hold it to his mouth, and keep it there while he works the lip
              loose from his teeth. “Thirteen,” he says. “Clear now, Rita. Going home.” It takes his voice on
              the last word, and he nods, and gets out, and opens the back door for Iris with his cap under
              his arm.
            wrong: >
              You hold it to his mouth, and nothing comes, and the window winds up on your wrist. You have to
              break the glass to get Iris out. “Never mind, pet,” says the dashboard, “I’ve another one for
              you,” and the cab backs away down the hill.
            story: >
              Maurice Dunne was asleep on the rank when Rita was taken ill at the microphone, and he missed
              her call. He had been too ashamed to answer her since. He drove behind you all night so that
              somebody would end it before he died with it unsaid.
          - id: dashboard
            name: His Radio
            picture: drawn-to-evil/lullaby-torn-radio
            is: [dead, guarding]
            move: take-control
            text: >
              For a dead man who has come to stop you. Tear it out, for her voice is all that is working him.
            right: >
              You go in across his lap, which gives like a bag of kindling, and get your fingers behind the
              set while his close on your neck. The wires run up his sleeves. When the last one parts she is
              in the middle of his name, and the cap settles slowly on to the collar, and the locks come up.
            wrong: >
              It comes out by the roots, with Rita in the middle of a word, and he makes a noise that you will
              hear for the rest of your life. You have to break a window to get Iris out. As the cab rolls
              away he is holding the wires together with his hands.
            story: >
              Maurice Dunne died in a snowdrift in 2009, with the engine running, and Rita gave him his next
              job, and he went. He knew what would be left of him if she ever stopped talking.
          - id: fare
            name: His Fare
            picture: drawn-to-evil/lullaby-fare
            is: [dead, escorting]
            move: deal-with-the-unknown
            text: >
              For a dead man who wants it over. Pay it, for he cannot sign off with the meter running.
            right: >
              The meter has run out of figures. You put two coins through the gap, and he looks at them for a
              long time, and then lays them on his own eyes, one and then the other, and leans back. The roof
              light goes out. When Iris opens her door, the draught takes most of him with it.
            wrong: >
              You put two coins through the gap, and hear them drop on the rubber mat. He goes on looking
              straight ahead. You have to break a window to get Iris out, and the meter is still running as
              the cab goes down through the trees.
            story: >
              Maurice Dunne died in a snowdrift in 2009, halfway through a job, and had never in his life gone
              home with the meter running. Nobody whom he carried afterwards could ask him what they owed.

      - id: line
        ask: What is on the line?
        about: >
          While a call is in progress the station cannot close, and there are a thousand of them. How they are
          cleared depends on who is speaking, and on which end will not hang up.
        facts: [callers, grip]
        text: >
          The hut has had no power for thirty-nine years, and it is as warm as a mouth. One wall is all
          switchboard, and every lamp is lit, and from the headphones on their hook comes a sound like the
          sea, which is a thousand people being told that they are missed. Yours is on there somewhere.
        answers:
          - id: held
            name: The Weary Dead
            picture: drawn-to-evil/lullaby-let-go
            is: [real, near]
            move: act-under-pressure
            text: >
              It is really them, and the living will not let them go. Pull the listeners’ plugs, one at a
              time.
            right: >
              Each plug holds on like a hand, and as each comes out you hear the far end for a second by
              itself, no longer having to be cheerful. They are so tired. One of them says, “Oh, thank God,”
              and you know the voice, and you go on to the next.
            wrong: >
              You pull them out by the fistful, and behind your hands they rise on their cords, and nose along
              the board, and go back in. Some of the lamps are still burning when you have to give it up.
            story: >
              It was really them. They had been fetched out of their sleep every night by people who loved
              them, and had come, and had tried to think of things to say. The one who spoke to you had been
              hoping that you would not answer.
          - id: lost
            name: The Frightened Dead
            picture: drawn-to-evil/lullaby-open-door
            is: [real, far]
            move: deal-with-the-unknown
            text: >
              It is really them, and it is they who cling on. Open the east door, and show them the way.
            right: >
              There is a fire door behind the racks, and you put your back to it, and it opens on a field that
              is not in the wood, at a time that is nearly morning. For a while nothing happens. Then the
              lamps begin to go out, and the air goes by you in pieces, and one piece stops and does up your
              top button.
            wrong: >
              You force the fire door, and there is the wet wood, and a dustbin. You stand holding it open for
              nobody. On the board, a whole row of lamps burns on as steadily as before.
            story: >
              It was really them. They had set out in the dark, and seen one red light, and heard a woman who
              would not say goodnight, and had all turned back towards her. They kept the voices that they
              were given as a child keeps hold of a sleeve.
          - id: echo
            name: Your Own Echo
            picture: drawn-to-evil/lullaby-howl
            is: [copy, near]
            move: puzzle-things-out
            text: >
              It is a copy, and only the listeners keep it going. Turn the microphone on the speaker, and let
              it hear itself.
            right: >
              You trace the circuit, and turn the one to face the other. “Is that you?” it says, and “Is that
              you?” it answers, faster and higher, until it is a single note that cracks the glass in the
              door. In a thousand bedrooms, people hear what they have been talking to, and take their hands
              away.
            wrong: >
              It howls until your nose bleeds, and when you pull the microphone away there are still lamps
              alight, and somebody on one of them asking, in a shaken voice, why you would do a thing like
              that.
            story: >
              There was never anybody there. The mast gave back what was sent to it, and the bereaved sent
              everything that they had. Whoever spoke to you tonight was as much of them as you have kept, and
              it was nearly all.
          - id: mimic
            name: Something Else
            picture: drawn-to-evil/lullaby-earth
            is: [copy, far]
            move: take-control
            text: >
              It is a copy, worn by something at the far end that wants you. Drive in the earthing spike, and
              ground it.
            right: >
              At the first blow they all beg, and at the second they all beg in the same words. At the third
              it leaves off doing the voices. You hear it for about a second, as it is, very large and very
              near, and not at all unhappy. Then it goes down the copper into the hill.
            wrong: >
              You drive it in to the head, and the hut fills with the smell of struck flint. The lamps dip,
              and most of them come up again. Somebody on the line is crying now, and you did that.
            story: >
              Something had been listening for a long time, from a long way out, and in 1987 it found a line
              left open. It learnt the dead from the living, as one learns a bird’s call, and for the same
              reason. It had been about to start on you.

      - id: son
        ask: What can Iris not say?
        about: >
          In the gale her son Daniel rang the studio, and then died at the fork, where one road climbs to the
          mast and one drops to the boats. She cannot finish until somebody knows the rest.
        facts: [turning, call]
        text: >
          Iris sits down in her own chair. From this window she saw his headlamps stop, and she knew that he
          would have the radio on, and that so long as she did not say goodnight he would have something to
          listen to. She looks at the card, and her throat will not move. You take the notepad, and write down
          what you think she did.
        answers:
          - id: sent-for
            name: She Sent for Him
            picture: drawn-to-evil/lullaby-sent-for
            is: [coming, taken]
            move: act-under-pressure
            text: >
              She took his call, and said that she was frightened, and he came to fetch her.
            right: >
              YOU ASKED HIM TO COME. She reads it, and waits for you to leave the room, and you stay where you
              are. “He said it was too bad to drive,” she says, in a voice like a drawer being forced. “He was
              quite right. I said, ‘Please, Danny.’” She puts on the headphones.
            wrong: >
              YOU ASKED HIM TO COME. She shakes her head, and you see her try it on all the same, this new
              thing that might have been her fault, and find that there is room for it. She will read, since
              you have come so far. It comes out as a whisper, and the needle hardly stirs.
            story: >
              Daniel rang to say that he would sit out the gale at the garage. Iris had never asked him for
              anything, and the roof was lifting, and she asked. She told the inquest that she could not think
              what he was doing on that road.
          - id: unasked
            name: He Came Unasked
            picture: drawn-to-evil/lullaby-unasked
            is: [coming, untaken]
            move: puzzle-things-out
            text: >
              She let it ring, and so he thought that she was hurt, and came to find her.
            right: >
              HE ONLY WANTED TO KNOW THAT YOU WERE SAFE. She puts a finger on the last word. “We weren’t
              allowed private calls,” she says, and it comes up like a rusted chain. “There was a notice. It
              would have taken me four seconds.” She puts on the headphones.
            wrong: >
              HE ONLY WANTED TO KNOW THAT YOU WERE SAFE. She looks at it as she might at a photograph of
              another family, and pats your hand, and you understand that she had hoped to be found out
              tonight, and now never will be. She begins to read in a whisper, going round something.
            story: >
              Daniel heard the mast groaning behind the records, and rang to ask whether she was all right.
              Iris had been spoken to about private calls, and had the two of them to keep, and could not
              afford to be spoken to twice.
          - id: words
            name: They Had Words
            picture: drawn-to-evil/lullaby-last-words
            is: [leaving, taken]
            move: deal-with-the-unknown
            text: >
              He rang to say that he was leaving home, and she took the call, and said something terrible.
            right: >
              YOU TOLD HIM NOT TO COME BACK. Every speaker in the hut says it with you, in the voice that she
              had then, and you hold the pad steady until they have done. “And he never has,” she says aloud.
              “He was always such an obedient boy.” She puts on the headphones.
            wrong: >
              YOU TOLD HIM NOT TO COME BACK. She strikes it through so hard that the pencil breaks. But the
              station has seen it, and tries it over in her voice, softly, to Daniel, and she has to begin the
              closedown in a whisper, with that going on in her ears.
            story: >
              Daniel had a berth on the morning boat and a job at the other end, and had been trying to tell
              her since June. Iris had the length of one record in which to be glad for him. She had meant to
              ring the ferry office, as soon as she was off the air.
          - id: no-goodbye
            name: She Would Not Hear Goodbye
            picture: drawn-to-evil/lullaby-no-goodbye
            is: [leaving, untaken]
            move: act-under-pressure
            text: >
              He was leaving home, and she knew why he was ringing, and let it ring.
            right: >
              YOU KNEW WHO IT WAS. She sits so long that a candle gutters, and you do not take it back. “I
              thought he couldn’t go,” she says, hoarsely, “not without saying. I thought, if I don’t pick it
              up, he will have to be there at breakfast.” She puts on the headphones.
            wrong: >
              YOU KNEW WHO IT WAS, AND WHY, AND LET IT RING. She reads it twice, and writes underneath, “Is
              that what people think?” Then she folds the real thing up small again, wherever it is that she
              keeps it, and starts on the card with what breath is left over.
            story: >
              Iris had found the ferry ticket on Tuesday, and put it back. Daniel waited in the call box for
              as long as he could, so as to do it properly, and those four minutes brought him to the beech at
              the moment that it fell.

    places:
      - id: ring-road
        name: The Ring Road
        picture: drawn-to-evil/lullaby-ring-road
        ambience: wind
        text: >
          You pull into the last lay-by, where the lamps end. Nothing has come the other way since you set
          out, and the town behind you makes no more noise than a town in a photograph. A minicab that has
          been in your mirror for three miles draws level, in the middle of the carriageway, and stops.
        subjects:
          - id: maren
            name: Maren Holt
            picture: drawn-to-evil/maren-holt
            move: read-a-person
            text: >
              She will get out here, because any nearer the mast she would start trying to stop you. She said
              one word to her dead sister. She has been in that cab once, and has torn out the page, and is
              doing her best to forget it.
            harm: shock
            failure: >
              She turns the pad round, and it is a list of the things that will be said to {name} tonight,
              which she took down yesterday. The third has never been told to anybody.
            called: Maren Holt’s own voice is on the radio, asking her to come and sit closer.
            lost: >
              On the radio, Maren Holt says that she has a very special guest, and there is a scuffling, and
              the breath of somebody who has run a long way. In the lay-by they will find her shoes and her
              pencil, and Maren herself, sitting on the barrier, with a pulse. Nothing that is done for her
              will ever make her look up.
            saved: >
              You wind Maren Holt’s scarf round her ears, and hold it there until she has stopped mouthing
              along. She writes THAT IS NOT ME, and looks at it, and goes over it again.
            picks:
              rehearsed:
                text: >
                  That it tricked her. “I knew what would happen,” she writes. “I had seen the others. Bea
                  asked if I was still cross with her, and I could not leave her thinking it.”
              covering:
                text: >
                  Her husband, Owen, who went out in his pyjamas on Sunday with the telephone to his ear. It
                  was her voice that he was listening to. She was standing in front of him at the time,
                  holding on to his sleeve.
                means: hint
              offer:
                text: >
                  To be asked a question, and waited for while she writes. Afterwards she gives you the box of
                  candles that she has carried about all week. “They lean towards it,” she writes. “So you
                  know where it is.”
                means: edge
              forgot:
                clue: errand
                title: The Torn-Out Page
                versions:
                  guarding: >
                    “I hailed him on Monday, and showed him a page that said THE MAST, TO END IT. He drove for
                    three hours, and put me down at my own front door. When I looked in my bag, the map had
                    gone, and so had the wire-cutters.”
                  escorting: >
                    “I hailed him on Monday, and showed him a page that said THE MAST, TO END IT. He drove
                    through every red light, and at the gate I lost my nerve. When I looked in my bag,
                    somebody had put in a map, and your telephone number.”
              ring:
                text: >
                  Nobody, now. But it rings people as her, all night, and she has seen the bill. It always
                  begins by asking whether this is a bad time, and it always comes from behind.
                means: foresee
          - id: recorder
            name: Maren’s Recorder
            picture: drawn-to-evil/lullaby-recorder
            move: puzzle-things-out
            text: >
              She kept it on her pillow, and taped her sister every night. On the last cassette she sets a
              test, about their mother’s ring, and one of the things said there has turned out not to be true.
            harm: shock
            failure: >
              {name} winds on too far, past the end of the last night, and there is more. It is the inside of
              this car, a few minutes from now, and somebody in it is sobbing.
            picks:
              missing:
                text: >
                  Maren. For eleven nights there is only her breathing, and on the twelfth she says “No,” and
                  you can hear the word being lifted off the tape, like a stamp off an envelope. After that
                  there are two sisters talking, and a third person in the room, trying to.
              before:
                text: >
                  To about a thousand people, by her count, and always in the second year, when the cards have
                  stopped coming and other people have begun to say the name without lowering their voices.
                means: hint
              avoid:
                text: >
                  The end of a call. Bea is there, and then there is a record playing, and in twelve nights
                  neither of them is ever heard to ring off.
              untrue:
                clue: callers
                title: Where the Ring Was
                versions:
                  real: >
                    That it was in the piano. Maren has always been certain that Bea hid the ring there, and
                    she holds the question up to the dial. “Under the third stair,” says Bea. Maren looked in
                    both places. It was under the third stair.
                  copy: >
                    That it was in the piano. Maren has always been certain that Bea hid the ring there, and
                    she holds the question up to the dial. “In the piano,” says Bea. Maren had the whole house
                    up. It was under the third stair.
              next:
                text: >
                  Between two records, somebody is reading out names, in the tone of a shipping forecast, with
                  a time after each. Yours are all before four.
                means: foresee
          - id: alongside
            name: The Cab Alongside
            picture: drawn-to-evil/lullaby-driver
            move: act-under-pressure
            text: >
              It is a yard away, in the frost, with every window shut. The driver bit through his lip years
              ago, and has not let go. If you can sit still until he turns his head, you will get one clear
              look.
            harm: injury
            failure: >
              {name} has the door open and one foot on the road, without having decided to, and the cab moves
              forward by exactly the length of a foot.
            picks:
              look:
                clue: breath
                title: The Cab’s Windows
                versions:
                  living: >
                    He has no more expression than a coat on a hook. Your own windows are running with wet,
                    and you have to keep rubbing a hole to watch him through. After a minute he lifts his
                    cuff, and does the same.
                  dead: >
                    He has no more expression than a coat on a hook. Your own windows are running with wet,
                    and you have to keep rubbing a hole to watch him through. His are perfectly clear, from
                    corner to corner.

      - id: garage
        name: The All-Night Garage
        picture: drawn-to-evil/lullaby-garage
        lead: >
          Maren gives you the notepad, and keeps the pencil. You leave her under the last lamp, and watch it
          get smaller, until it is not there. The cab lets you have a hundred yards, and follows.
        ambience: hum
        text: >
          The canopy hums over four empty pumps, and beyond the edge of its light there might be fields, or
          water. This is where Iris’s son Daniel, who was nineteen and had ten minutes left to drive, stopped
          on the night of the gale to ring the studio. You go to the night window, and when you look round,
          the cab is parked very close to your car.
        subjects:
          - id: dilip
            name: Dilip Rao
            picture: drawn-to-evil/dilip-rao
            move: read-a-person
            text: >
              He has worked nights here since he was seventeen, with cotton wool in his ears. He says that the
              cab driver is a customer like any other, as if he had practised it. He was the last to see
              Daniel, and has tried to forget what he sold him.
            harm: shock
            failure: >
              He takes out one piece of cotton wool, and passes it through the drawer, and {name} holds it up
              to listen. It is still going on, in there, very small.
            called: Over the pumps, the loudspeaker has begun asking for Dilip, by the name that he had as a baby.
            lost: >
              “Go ahead, caller,” says the radio, and a man says “Amma?” and then a great deal more, quickly,
              in Telugu, laughing. At the garage the lights go off over one pump after another. The morning
              man will find him at the window, with two bits of cotton wool laid neatly in the drawer, and
              will talk to him for some time before he notices.
            saved: >
              You get Dilip Rao to count the cigarettes aloud, every packet, with his back to the loudspeaker,
              until it gives up and plays a record. “She never once called me at work,” he says. “She thought
              it was not allowed.”
            picks:
              rehearsed:
                clue: breath
                title: The Driver’s Change
                versions:
                  living: >
                    That there is nothing to notice. “He has the right money ready in his fist, he must carry
                    it like that for miles. I don’t like to pick it out of the drawer. It is like sitting down
                    where somebody has just got up.”
                  dead: >
                    That there is nothing to notice. “He has the right money ready in his fist, he must carry
                    it like that for miles. I don’t like to pick it out of the drawer. It is like taking hold
                    of a gate on a January morning.”
              covering:
                text: >
                  The people who walk past at night, towards the hill, with telephones to their ears. He used
                  to report them. Now he puts out a tray of gloves.
              offer:
                text: >
                  To be told what the time really is, by somebody with a face. His clock has been going by the
                  radio, and the radio has been stealing a little from every hour. You put it right together.
                means: time
              forgot:
                clue: turning
                title: What Daniel Bought
                versions:
                  coming: >
                    “He could hardly stand up in that wind. Two pounds of petrol, he said that would be
                    plenty. A battery for a torch. And two teas, with lids, one without sugar, and he wrapped
                    that one in his scarf.”
                  leaving: >
                    “He could hardly stand up in that wind. A full tank, and a can for the boot. A toothbrush.
                    And the big road atlas, and he stood where you are and tore out the page with us on it,
                    and left it in the bin.”
              ring:
                text: >
                  The next place along, as he does whenever somebody goes by with your look. There has been
                  nobody to pick up there for years, but he feels that they should be warned. He tells you
                  what he would have told them.
                means: hint
          - id: monitor
            name: The Security Screen
            picture: drawn-to-evil/lullaby-monitor
            move: puzzle-things-out
            text: >
              It shows the forecourt, a minute late. The driver is kneeling at your front wheel, with a brace.
              Dilip says that nobody has left the cab, which cannot be true.
            harm: shock
            failure: >
              {name} finds the camera that shows the night window, and the back of a familiar head, and
              somebody standing just behind it with their chin almost on the shoulder, wearing what they were
              buried in.
            picks:
              missing:
                text: >
                  The road that you came by. The camera at the entrance shows ten yards of tarmac, and then
                  the grey snow that you get between stations. While you watch, it is nine.
              before:
                text: >
                  Five cars in thirty-nine years have asked the way to the mast, and the tapes have been kept.
                  In each you can see the moment when the driver’s head tips to one side, and the lips begin
                  to move.
                means: foresee
              avoid:
                text: >
                  His own radio. On every tape he drives with his left elbow held in against his ribs, so as
                  never to brush the microphone. There is a clean patch on it, all the same, the size of a
                  thumb.
              untrue:
                clue: errand
                title: The Wheel Nuts
                versions:
                  guarding: >
                    That he never got out. On the screen he puts his weight on three of the nuts, and hears
                    you, and leaves the fourth. You go and feel them. The fourth is as tight as if it were
                    welded. The other three turn in your fingers.
                  escorting: >
                    That he never got out. On the screen he puts his weight on three of the nuts, and hears
                    you, and leaves the fourth. You go and feel them. The fourth turns in your fingers. The
                    other three are as tight as if they were welded.
              next:
                text: >
                  The picture rolls, and for one frame it is somewhere farther along your road, with your car
                  standing in it and all the doors open. You note what you were looking at.
                means: hint
          - id: call-box
            name: The Call Box
            picture: drawn-to-evil/lullaby-call-box
            move: deal-with-the-unknown
            text: >
              It has been dead since the gale, and the receiver is still swinging. Inside, it is blowing
              ninety miles an hour. Somebody absent is in there with his ten pence, and might be asked one
              question.
            penalty: 1
            harm: injury
            failure: >
              The door shuts, and it is 1987, and every pane comes in at once. Afterwards the glass is all
              back in its frames, except for what is in {name}.
            picks:
              dead:
                clue: call
                title: Ten Pence
                versions:
                  taken: >
                    You ask how he got on. The wind is too loud for words, but you feel it all through the
                    steel: the dial running back six times, and a wait, and a coin falling a long way down
                    inside. Later there is another. You try the little cup at the bottom, and it is empty.
                  untaken: >
                    You ask how he got on. The wind is too loud for words, but you feel it all through the
                    steel: the dial running back six times, and a wait, and a coin rattling straight through.
                    Later the same again. You try the little cup at the bottom, and his ten pence is in it.

      - id: square
        name: The Square
        picture: drawn-to-evil/lullaby-square
        lead: >
          You have been over all four wheels, twice, and still you drive listening to them. In the mirror the
          garage stays the same size for a long time, and then goes out.
        ambience: wind
        text: >
          Every shop is shut and every upstairs window is open by an inch, and from all of them, very low,
          comes the same programme. Under the war memorial sits an old woman with a transistor in her lap,
          switched off. Her lips move, and the words come from across the road. This is Iris.
        subjects:
          - id: iris
            name: Iris Abara
            picture: drawn-to-evil/iris-abara
            move: read-a-person
            text: >
              She will write anything but her son’s name. He is on the air for her every night, and she will
              go to him the moment you leave. There is one small thing about the night of the gale that she
              has decided to forget.
            harm: shock
            failure: >
              She takes {name}’s hand, and lays it against her throat. It is humming like a transformer, and
              it is full of people, and one of them feels the hand and turns over.
            picks:
              rehearsed:
                text: >
                  That she wants it ended. She has the sentence ready, on a card gone soft as cloth. On the
                  back, much smaller, she has written, “Ask me again when we are there.”
              covering:
                text: >
                  Kit Ferreira, her engineer, who got out, and locked the door behind him. It was two days
                  before she was got out. “He had a baby at home,” she writes. “He lives at the fork, where he
                  can see it. Be kind, and ask him what he heard.”
                means: hint
              offer:
                text: >
                  A lift, you would think, but she shakes her head. “A cab comes for me every night,” she
                  writes, “and I have never got in.” Then she ties a strip of paper round your wrist. It says
                  PLEASE STAND BY.
                means: ward
              forgot:
                clue: call
                title: His Cold
                versions:
                  taken: >
                    “He was perfectly well at teatime, when I left for work,” she writes, “and I never saw him
                    again. It is a stupid thing to mind. But he had a cold coming, that night, he was all
                    stuffed up, and I did not tell him to take anything for it.”
                  untaken: >
                    “He was perfectly well at teatime, when I left for work,” she writes, “and I never saw him
                    again. It is a stupid thing to mind. But the doctor said that he had a cold coming, that
                    night, and I have never known how it made him sound.”
              ring:
                clue: callers
                title: The Name of the Street
                versions:
                  real: >
                    Him. “I am getting forgetful. Last spring I lost the name of the street where he was born,
                    and it has never come back to me. He was quite short with me, and spelt it out. It meant
                    nothing. I went on the bus, and there it was on the wall.”
                  copy: >
                    Him. “I am getting forgetful. Last spring I lost the name of the street where he was born,
                    and it has never come back to me. It went from him the same week. He has lost his father’s
                    face too, now, and the second verse of things.”
          - id: cab-office
            name: The Cab Office
            picture: drawn-to-evil/lullaby-cab-office
            move: puzzle-things-out
            text: >
              Rita Dunne’s cardigan is still on the chair, and the key of her microphone goes down by itself.
              Car Thirteen posts his time sheets through the door. Since the winter of 2009, something has
              been missing from them.
            harm: shock
            failure: >
              The job book is open at tonight, in wet biro. {name} is down to be collected at four, from the
              mast, one passenger, no luggage, and under “Booked by” is a name last seen on a wreath.
            picks:
              missing:
                clue: breath
                title: The Time Sheets
                versions:
                  living: >
                    One night in 2009 he stood nine hours in a snowdrift, with the engine running. Three weeks
                    are blank after that, and he has never taken a long fare again. Every year there are more
                    stops: a sandwich, the chemist, ten minutes with his eyes shut.
                  dead: >
                    One night in 2009 he stood nine hours in a snowdrift, with the engine running. Until then
                    he took two breaks a shift, for a sandwich or ten minutes with his eyes shut. He has never
                    stopped since.
              before:
                text: >
                  There were fourteen cars. She called them one at a time, the week after her funeral, and
                  thirteen men said “Go ahead, Rita,” without thinking. Their caps are on the pegs. Only her
                  husband knew her well enough to be afraid.
              avoid:
                text: >
                  Saying where he is to take them. It is always “the usual”, and always somebody who has just
                  lost their voice, and the mileage is always the distance to Attlee Point.
                means: hint
              untrue:
                text: >
                  That the microphone is connected to anything. Its lead goes down behind the desk, and
                  through the lino, and when you pull on it, something a long way off takes up the slack.
              next:
                text: >
                  There is a map with a pin for every car, and a new pin with no number, which has got as far
                  as the square. The holes that it is going to make are there already. They stop short of the
                  top.
                means: foresee
          - id: pigeons
            name: The Pigeons
            picture: drawn-to-evil/lullaby-pigeons
            move: take-control
            text: >
              For thirty-nine years she has tied what she could not say to their legs, and none of them has
              left the square. They have begun to coo in words. The oldest note would have to be torn from the
              middle of the flock.
            penalty: 1
            harm: injury
            failure: >
              They come down all together, hot and dry and weighing nothing, and go for {name}’s mouth. They
              are trying to get in, and each one is saying “Sorry.”
            picks:
              tear:
                clue: turning
                title: What Was in the Car
                versions:
                  coming: >
                    The paper has grown into the leg. “Today a policeman brought me what was in the car. A
                    flask. The blanket off my bed. My own wellingtons, and my mackintosh, which I had left on
                    the hook because it was so fine when I set out.”
                  leaving: >
                    The paper has grown into the leg. “Today a policeman brought me what was in the car. His
                    birth certificate. His winter coat and his summer one. The photograph from the landing,
                    where I had been wondering about the mark on the wall.”

      - id: flats
        name: Attlee Point
        picture: drawn-to-evil/lullaby-flats
        lead: >
          You hold your door for Iris, and she has one foot in the car when every window in the square says,
          “Mum?” The cab has drawn up at the memorial, with its back door open. “Mum, I’m in here. I’m cold.”
          She knows better than anybody living what it is. She pats your hand until you let go of her sleeve,
          and crosses the square, and you hear the locks go down. By the bridge it is behind you again. There
          is only one head in the back, and it is leaning on somebody’s shoulder.
        ambience: room
        text: >
          It has the best reception in the county, and so this is where those who have answered come to
          listen. There are nineteen floors with every door standing open, and in each flat somebody sits with
          a pad on their knee, and you could climb through the whole murmuring height of it without hearing
          one word come out of a mouth.
        subjects:
          - id: josie
            name: Josie Penn
            picture: drawn-to-evil/josie-penn
            move: read-a-person
            text: >
              She is ten, and does the shopping for the whole landing, because she is the only one who can ask
              for things. Her mother has been on the radio for a year, and Josie has never answered. She is
              covering for her father.
            harm: shock
            failure: >
              She explains how it is done: you think of them in the box, with the lid on, as hard as you can,
              the whole time. She watches to see that {name} is doing it properly.
            called: It is Josie Penn’s birthday, since midnight, and her mother has started to sing.
            lost: >
              The singing stops before the last line, and waits, as it always used to, and a child’s voice
              puts in her own name. Then the two of them go on together, out of every radio on the road. It is
              a year since Josie Penn has sounded like that. At Attlee Point, somebody else will have to do
              the shopping.
            saved: >
              You take the batteries out, which makes no difference, and then you sit on the stairs with your
              hands over Josie Penn’s ears until the song is finished. “She never could get the high bit,” she
              says, and is sick, and is all right.
            picks:
              rehearsed:
                text: >
                  That she is fine, thank you, and her dad is just having a lie-down. She says it to the
                  school, and the man about the meter. She has a way of holding the door so that you cannot
                  see how thin he is.
              covering:
                clue: grip
                title: When Dad Drops Off
                versions:
                  near: >
                    Her father. She has been putting his sleeping tablets in his tea. “When he drops off, Mum
                    goes all slow, and stops, and it’s only hiss. It’s lovely. Then he wakes up and looks at
                    her side of the bed, and she starts again.”
                  far: >
                    Her father. She has been putting his sleeping tablets in his tea. “When he drops off, Mum
                    says his name. Then she says it louder. She did it for six hours once, and when that
                    didn’t work she came out of the baby alarm next door.”
              offer:
                text: >
                  For somebody else to be the grown-up for five minutes. You do the washing-up. She stands
                  beside you with her eyes shut, and afterwards shows you the back stairs, where there is no
                  reception.
                means: hide
              forgot:
                text: >
                  The top flat, where the first ones are. They have been listening since 1987, and their ears
                  have changed. She only went up once.
                means: hint
              ring:
                text: >
                  Nobody. She keeps the telephone in the fridge. But she knows when it is about to try
                  somebody, because the fridge goes quiet first, and she teaches you what to listen for.
                means: foresee
          - id: transcripts
            name: The Transcripts
            picture: drawn-to-evil/lullaby-wall
            move: puzzle-things-out
            text: >
              The listeners paper the stairs with every word. Dead Mr Varga has gone back to Hungarian, and
              his widow says that nobody could make it out, which cannot be true. A note asks whether anyone
              has ever, before now, forgotten their caller.
            harm: shock
            failure: >
              On the eleventh landing the handwriting is {name}’s own, sheet upon sheet of it, getting older
              and shakier towards the ceiling.
            picks:
              missing:
                text: >
                  One word. It has been cut from every call and every song, and somebody has gone up all
                  nineteen floors ringing the gaps in red. In thirty-nine years it has never once let anybody
                  say goodnight.
                means: hint
              before:
                clue: grip
                title: The Man Who Forgot
                versions:
                  near: >
                    Once, in 1994. Mr Lyle had a stroke, and woke not knowing that he had ever been married.
                    That night some woman was talking on his radio, so he switched her off. In seven years he
                    had never tried the knob. It turned quite easily, and she has not troubled him since.
                  far: >
                    Once, in 1994. Mr Lyle had a stroke, and woke not knowing that he had ever been married.
                    That night some woman was talking on his radio, so he switched her off. The knob turned
                    back in his fingers. There are thirty sheets for each night of that winter, and they all
                    begin, “You do know me.”
              avoid:
                text: >
                  Any account of where they are. They are asked on every page, in writing, held up to the
                  dial. They say that it is dark, and that there are a lot of people, and then they ask about
                  the garden.
              untrue:
                clue: callers
                title: Mr Varga’s Hungarian
                versions:
                  real: >
                    That nobody could. She never learnt the language, but she took down forty pages by the
                    sound, and a student from Szeged has been through them in green ink. “This is how to prune
                    an apricot tree. I had to ask my grandmother about some of the old village words.”
                  copy: >
                    That nobody could. She never learnt the language, but she took down forty pages by the
                    sound, and a student from Szeged has been through them in green ink. “Here is ‘darling’,
                    and ‘cheers’, and a word for the cat. The rest is how we sound through a wall.”
              next:
                text: >
                  Somebody has been taking down tomorrow’s programmes. The pages after four o’clock are solid
                  black, from so many people talking at once. You read what comes just before.
                means: foresee
          - id: lift
            name: The Lift
            picture: drawn-to-evil/lullaby-lift
            move: deal-with-the-unknown
            text: >
              It has room for one, and its cable is the best aerial in the building. Between floors, with the
              light out, you could lean your skull on the wall and see through the station’s eyes, wherever it
              happens to be talking.
            penalty: 1
            harm: shock
            failure: >
              The lift goes down from the ground floor for eleven minutes. When the door opens it is quite
              dark, and a great many people stop talking, and {name} finds the button by feel.
            picks:
              eyes:
                clue: errand
                title: Rita to Thirteen
                versions:
                  guarding: >
                    You are looking out of a dashboard at a man’s chin, and you are a woman, talking. “I only
                    said to follow them, pet. That’s three bends where you’ve crept up with your lights off.
                    What have you got the jack handle on the seat for?”
                  escorting: >
                    You are looking out of a dashboard at a man’s chin, and you are a woman, talking. “I said
                    to put them in the ditch, pet. That’s three bends where you’ve hung back with your full
                    beam on the road. What are you lighting their way for?”

      - id: fork
        name: The Fork
        picture: drawn-to-evil/lullaby-fork
        lead: >
          Every window of Attlee Point has somebody at it, watching you go. Then there are hedges, and the red
          lamp, which is higher each time that you see it.
        ambience: woods
        text: >
          Here the road divides, round the stump of the beech that fell on Daniel. The left hand climbs to the
          mast and goes nowhere else, and the right runs down to the motorway and the boats. Nobody has ever
          come for the car. There is one cottage, with mattresses nailed over the windows on the uphill side.
        subjects:
          - id: kit
            name: Kit Ferreira
            picture: drawn-to-evil/kit-ferreira
            move: read-a-person
            text: >
              The night engineer lays his hearing aids in a saucer at dusk, so you must write things down. He
              locked the studio with Iris inside, and then stood with his ear to the door, and has spent his
              life forgetting what he heard.
            harm: shock
            failure: >
              “She was still reading the weather when I locked it,” he says, much too loudly, holding {name}
              by the wrist. “Lovely and calm. Only she was at the glass as well, screaming, with nothing
              coming out.”
            called: In their saucer, Kit Ferreira’s hearing aids have started to whisper, and he is looking at them.
            lost: >
              There is a new voice on the radio, a brisk, friendly one, giving a level: one, two, one, two. He
              says that he is sorry he was so long. In the cottage at the fork an old man is sitting with a
              hearing aid in each ear, turned up until they whistle, and the whistling is all that there is in
              him.
            saved: >
              You drop Kit Ferreira’s hearing aids into the stove, and he watches them curl. “It was Iris,” he
              says. “It said she didn’t blame me. That’s how I should have known.”
            picks:
              rehearsed:
                text: >
                  That he went straight for help. It was morning before he left the door. He got as far as
                  this gate, where the car was, with its radio playing, and he looked in at the window. He has
                  never been any farther, in either direction.
              covering:
                text: >
                  Iris. He told the inquest that she stayed at her post to give out the gale warnings. He kept
                  back the tape, and has never played it to the end, and he shows you where he always stops.
                means: hint
              offer:
                text: >
                  To take the key. The bootlace has worn a place for itself in his neck, and has to be lifted
                  out. He straightens up by about an inch, and draws you the short way through the wood.
                means: time
              forgot:
                clue: grip
                title: Through the Studio Door
                versions:
                  near: >
                    The switchboard, starting up, with no power in it. “You get to know a board by ear. That
                    was the town, ringing in: the widow in Mill Lane first, and then every house that had had
                    a funeral. If a line dropped, they rang straight back. The studio never dialled once.”
                  far: >
                    The switchboard, starting up, with no power in it. “You get to know a board by ear. That
                    was the dial, going round by itself: the widow in Mill Lane first, and then every house
                    that had had a funeral. If they hung up, it dialled them straight back. Not one of them
                    rang us.”
              ring:
                text: >
                  He has had the line taken out, and the pole cut down. It rings in the pipes instead. He
                  feels it through his slippers, and can tell you to the minute when it will be in a temper.
                means: foresee
          - id: last-tape
            name: The Last Tape
            picture: drawn-to-evil/lullaby-reels
            move: puzzle-things-out
            text: >
              It has everything that the studio microphone heard on the night of the gale. The log says that
              nothing happened during the last record, at the time when Daniel was in the call box, and the
              log is in Iris’s writing. It cannot be true.
            harm: injury
            failure: >
              The spool runs away, and the tape comes off it edge first, at the height of {name}’s face, still
              talking.
            picks:
              missing:
                text: >
                  The last word. “And so, from all of us here, a very good,” she says, and stops, and a moment
                  later the power fails. The tape should have stopped too. After a minute her voice says,
                  “No,” and introduces a record.
              before:
                text: >
                  Never. She had closed the station down on four thousand nights, in the same words, and
                  people used to stay awake for it so as to be able to sleep. Kit has the card. You learn it
                  by heart, and feel steadier.
                means: ward
              avoid:
                text: >
                  Silence. From the moment that the power goes there is not a quarter of a second without a
                  voice. It breathes in while it is still speaking, like somebody who does not dare put down a
                  heavy thing.
              untrue:
                clue: call
                title: The Last Record
                versions:
                  taken: >
                    That nothing happened. Behind the music a telephone starts up, and is cut off halfway
                    through its second ring. The song ends. The needle goes round in the last groove for a
                    minute and a half, and she had never in her life let that happen.
                  untaken: >
                    That nothing happened. Behind the music a telephone starts up, and after a while it goes
                    dull, as if a coat had been put over it. The song ends. She comes in exactly on time, and
                    reads the weather a little louder than she needs to.
              next:
                text: >
                  The reel is much fuller than it should be. You wind on through thirty-nine years, and come
                  to the sound of a car stopping, and its doors, and then of what is waiting for the people
                  who get out.
                means: foresee
          - id: wreck
            name: Daniel’s Car
            picture: drawn-to-evil/lullaby-wreck
            move: act-under-pressure
            text: >
              The beech caught it just short of the signpost, and the roof is a foot above the seats.
              Something in there is still ticking. You would have to crawl in beside the place where he was,
              to get one clear look.
            penalty: 1
            harm: injury
            failure: >
              The trunk settles by an inch, as it did then, every few minutes, for most of the night. {name}
              lies under it with the radio playing, and understands how long he had to listen.
            picks:
              look:
                clue: turning
                title: The Ticking
                versions:
                  coming: >
                    It is the indicator, which he had just put on. You lie with your cheek on the wheel and
                    watch it light the wet nettles, on and off, on and off, on the side where the ground
                    begins to rise.
                  leaving: >
                    It is the indicator, which he had just put on. You lie with your cheek on the wheel and
                    watch it light the wet nettles, on and off, on and off, on the side where the ground falls
                    away.

      - id: copse
        name: Humming Copse
        picture: drawn-to-evil/lullaby-copse
        lead: >
          You take the left hand. Halfway up, the cab goes by you on the verge with Iris’s face at the back
          window, and soon afterwards your engine stops, and you get out and walk.
        ambience: hum
        text: >
          The birches have all grown towards the mast, and each one gives out a note, so that you feel the
          wood in your breastbone before you hear it. The paths bend towards whoever spoke last. You go in
          without a word, holding on to whatever there is, and it is some time before you see that not all of
          the trunks are trees.
        subjects:
          - id: owen
            name: Owen Holt
            picture: drawn-to-evil/owen-holt
            move: read-a-person
            text: >
              Maren’s husband has stood here since Sunday, listening to her voice, and has not yet answered.
              He will write on your pad with his free hand. He saw the cab driver at work by the gate, and put
              it out of his mind.
            harm: shock
            failure: >
              He holds out the telephone, kindly, and it is for {name}, and it has been told everything that
              {name} thought at the graveside, including the part that was relief.
            called: Owen Holt has wetted his lips, and is taking a breath.
            lost: >
              “I’m here, love,” says Owen Holt, and every path in the wood swings round to point at him. They
              are both on the air now, talking over one another about nothing, the boiler, whose turn it is.
              What is left in the pyjamas goes on standing among the birches, and by spring will be hard to
              tell from them.
            saved: >
              You show Owen Holt the notepad, nine days of it, all in her writing, with his name on every
              page. He reads until his arm comes down by itself. The telephone goes on talking in the leaves.
            picks:
              rehearsed:
                text: >
                  That he knows it is not her. He has written it on his hand. “But it is how she sounded
                  before Bea died,” he adds, “and I had forgotten.”
              covering:
                text: >
                  Maren. He thinks that so long as it has him to talk to, it may leave the rest of her alone.
                  He has been very careful to seem interested.
              offer:
                text: >
                  A coat. While you are getting his arm into it he holds the telephone against his chest, and
                  for that long the whole wood loses track of you.
                means: hide
              forgot:
                clue: errand
                title: The Brambles
                versions:
                  guarding: >
                    “He comes up every night with a billhook, and I hear him for an hour, going to and fro. He
                    cuts brambles from all over the wood, great armfuls, and carries them to the path that
                    leads to the hut.”
                  escorting: >
                    “He comes up every night with a billhook, and I hear him for an hour, going to and fro. He
                    cuts brambles from the path that leads to the hut, great armfuls, and carries them all
                    over the wood.”
              ring:
                text: >
                  He has not been off the line since Sunday. He has heard it getting ready for four o’clock,
                  trying over one voice after another, and he knows which it has been practising for you.
                means: foresee
          - id: cable
            name: The Cable
            picture: drawn-to-evil/lullaby-cable
            move: take-control
            text: >
              It runs from the town to the mast, as thick as a thigh, and it is warm, and swallows. There is a
              place where it has chafed. If you broke it there, you would see how it mends.
            penalty: 1
            harm: injury
            failure: >
              The blade goes in, and a thousand conversations go to earth through {name}, who is thrown
              against a tree with smoking shoes, knowing all their pet names.
            picks:
              break:
                clue: grip
                title: The Two Ends
                versions:
                  near: >
                    It parts, and the wood goes quiet. The length that comes down from the mast lies where it
                    fell. The length that comes up from the town lifts out of the leaves, and pats the ground
                    all round, faster and faster, until it finds the other.
                  far: >
                    It parts, and the wood goes quiet. The length that comes up from the town lies where it
                    fell. The length that comes down from the mast lifts out of the leaves, and pats the
                    ground all round, faster and faster, until it finds the other.
          - id: listeners
            name: The Standing Listeners
            picture: drawn-to-evil/lullaby-listeners
            move: deal-with-the-unknown
            text: >
              Some have moss on their north sides. Two women, a mother and a widow, have come here for the
              same man. If you stood between their telephones, you might learn one rule that it has to obey.
            penalty: 1
            harm: shock
            failure: >
              There is a gap in the row, with two hollows in the leaves, and they fit. It is so restful that
              {name} does not notice the time until a spider has finished.
            picks:
              rule:
                clue: callers
                title: One Man, Two Telephones
                versions:
                  real: >
                    He can only be on one line at a time, and the other woman has to wait. He is the same to
                    both, rather dull, and worried about money. When he goes back to his mother he says,
                    “Sorry, where was I?”
                  copy: >
                    He is on both lines at once, and neither woman has to wait. On the left he is a dear, shy
                    boy who never touched a drop. On the right he is slurring, and sorry, and swears that it
                    will not happen again.

    benefits:
      rule:
        text: >
          It cannot take what is not offered, and so it has to ask, and before it asks it has to draw breath.
          You have the sound of that breath now, and will know it when it comes.
        means: foresee
      eyes:
        text: >
          For a moment you are six hundred feet tall, with one red eye, and the whole road lies under you like
          a dropped thread. There is a place on it that you have been talking very loudly to cover.
        means: hint
      threshold:
        text: >
          You tune the nearest dial to the gap between two stations, and wedge it with a match. The next thing
          that comes for you will have to come through that, and will arrive as hiss.
        means: ward
      dead:
        text: >
          You hold up a question, in writing, and a stranger answers, a man who has had nobody listening for
          him since 1991. He is so glad to be of use that he tells you where to look.
        means: hint
      unseen:
        text: You think of nobody, as hard as you can, and the needle slides across you and goes on along the dial.
        means: hide
      silent:
        text: You breathe through your open mouth, and put your feet down between the beats of the record, and it loses you.
        means: hide
      bring:
        text: >
          You find that you can bear it for two. You go to where the voice is thickest, and stand in it,
          between the speaker and the one that it wants.
        means: rescue
      snatch:
        text: >
          Your hand comes back with a stub of candle in it, of the kind that was in every drawer in the county
          on the night of the gale. It has only just been blown out.
        means: edge
      minute:
        text: >
          You give it nothing at all, for so long that it thinks the line is bad, and goes back to the
          beginning of the record. The clock on the dashboard goes back with it.
        means: time
      break:
        text: >
          Something snaps, and from every radio in the county comes an apology for the loss of programmes, and
          some music. It will take a while to find its place.
        means: time
      pin:
        text: You get it under your coat and kneel on it until the talking stops. It will be an hour getting its breath back.
        means: ward
      tear:
        text: >
          There is a thread of somebody’s voice in it, pulled out as fine as fuse wire and not yet broken. You
          unwind it, and follow it back to the throat.
        means: rescue
      cow:
        text: All round you, small sounds that you had taken for the night stop, one by one, and draw back. Nothing is listening to you now.
        means: hide
      draw:
        text: >
          You think of your own dead, on purpose, with all your strength, and you feel it let go of everybody
          else and turn round.
        means: expose

    costs:
      puzzle-things-out: When you look up, a different record is playing, and you do not remember the last one ending.
      read-a-person: You had to say who it was that you lost, and somewhere a pencil took it down.
      deal-with-the-unknown: There is a faint carrier tone in your left ear now, and it rises when you face the hill.
      act-under-pressure: You made a small sound, at the worst of it. A little later you hear it again, on the radio.
      take-control: It worked, and it made a noise, and on the hill the red lamp stops blinking and stays on.

    omens:
      - title: One o’clock
        picture: drawn-to-evil/lullaby-ladder
        text: >
          There are six pips, and then the dedications. The first is for somebody who loves you and is still
          alive, and it gives their address, and says which window is theirs and that the light has just gone
          on. You hear a bedside telephone being picked up. You hear yourself, spliced together from every
          message that you ever left, saying that there has been an accident at the mast, and to come at once,
          and not to stop to dress.
        foreshadows: [ladder]
        calls: [person]
        harm: shock
        echo: >
          The next record is for {name}, from an old friend, who has asked for a few words to be read out with
          it. “{answer}” The announcer says that she is sure we all know how that feels.
        threat:
          text: >
            Just behind {name}, in an ordinary voice, with no crackle on it at all, somebody asks for the
            time. It is such a small thing to be asked. The mouth is already open.
          moves: [act-under-pressure, puzzle-things-out]
          penalty: 1
          harm: injury
          success: >
            {name} turns it into a yawn. There is nobody there, only a drain, with a little warm air coming
            out of it.
          failure: >
            There is only one way left to stop it shaping the word, and {name} bites down, and learns how the
            cab driver came by his lip.
      - title: Two o’clock
        picture: drawn-to-evil/lullaby-switchboard
        text: >
          It is time for the phone-in, and everything begins to ring: the farms across the fields, one behind
          another, and a telephone in a ditch, and something under the road. It goes on for as long as you can
          stand it, and then they are all picked up together. The announcer says that they are having a busy
          night, and that she is keeping line nine open, for a young man who has been holding since 1987.
        foreshadows: [line-nine]
        calls: [person]
        harm: shock
        echo: >
          A caller has a question for the panel. It is about something that {name} has kept quiet, and the
          caller has it word for word. “{answer}” The caller would like to know if that was all.
        threat:
          text: >
            The ringing has got inside {name}, somewhere behind the breastbone, two beats and a rest, and the
            heart is beginning to keep time with it.
          moves: [deal-with-the-unknown, read-a-person]
          penalty: 2
          harm: shock
          success: >
            {name} works out who would let it ring for so long, and that they would never have done it at this
            hour, and it stops.
          failure: >
            Something in {name} picks up. Nothing is said, on either side, but the line stays open, and from
            now on there is breathing on it.
      - title: Three o’clock
        picture: drawn-to-evil/lullaby-phones
        ambience: silence
        text: >
          The music stops. Across the whole dark county, in bedroom after bedroom, a small light comes on
          beside a sleeping face, as the council’s computer makes sure of its numbers. On the radio they are
          warming up, three hundred thousand of them, everybody that anybody has ever lost, all clearing their
          throats and saying a name over softly to get it right. Some of them are very young, and can only
          cry.
        calls: [person]
        harm: injury
        echo: >
          Among all those voices, one is practising {name}’s, and has been given something to practise on.
          “{answer}” By the fourth try you could not tell them apart.
        threat:
          text: >
            It has given up waiting to be answered. A length of brown recording tape has come out of {name}’s
            mouth, and is being wound steadily away towards the hill.
          moves: [take-control, act-under-pressure]
          penalty: 2
          harm: injury
          success: >
            {name} gets a turn of it round one fist, and hauls it back, yard by yard, and swallows.
          failure: >
            It runs until it snags on something low down, and tugs, and that comes too. {name} will never
            again be able to remember one particular laugh.
      - title: Four o’clock
        picture: drawn-to-evil/lullaby-mast
        ambience: hum
        text: >
          The pips begin, very slowly, with whole minutes between them. Whatever was left of the road is drawn
          in under you like tape on to a spool, with everything on it that you did not stop for, and the red
          lamp is straight overhead.

    unanswered: >
      The radio has a question for {name}. It is safe to write the answer down, or to whisper it with your
      back to the dial.

    bequest: >
      For a moment, before it is taught what to say, the voice of {name} is loose inside the station, and can
      hear everything. It gets one thing out to you.

    confrontation:
      name: The Mast
      picture: drawn-to-evil/lullaby-studio
      ambience: hum
      text: >
        It goes up into the cloud, and the cloud beats red. At its foot are a gate, a path, and a brick hut
        with a lamp over the door that says ON AIR. No torch will work here, so you light the candles, and
        every flame lies over on its side and points at the hut. All the voices have dropped to a murmur, like
        an audience. Whatever your watch says, up here it is a moment to four, and you have until the last
        pip.

    setbacks:
      - >
        Somebody shouts “{name}!” as they did once when there was a car coming, and the whole body obeys
        before it can be stopped. A flame stretches out a foot long towards the voice, and comes off the wick.
      - >
        The hum rises until {name}’s teeth move in their sockets, and for a moment every guy wire on the mast
        is a throat. When it sinks again there is less light than there was.
      - >
        It plays {name} the sound of a house, at about six in the evening, with everybody in. It is only a few
        seconds long. Somebody in that house leans over, and blows.
      - >
        Another pip goes by, so low that it shakes the water out of the trees. Far down in the town a few
        early telephones have lit, and {name} hears a child say, sleepily, “Grandad?”

    twists:
      - id: ladder
        title: On the ladder
        picture: drawn-to-evil/lullaby-ladder
        ambience: wind
        text: >
          Iris has got as far as “see to the fire” when you hear slippers on the rungs. They came, the ones
          that it rang in your voice, and they are two hundred feet up in the dark, climbing towards a cry for
          help, and that voice is all that is telling them where to put their feet. It will stop when she
          does. She slows down as much as she dares, and {name} goes up.
        echo: >
          From above, {name}’s own voice is calling down, to show that it is no trick. “{answer}”
        moves: [take-control, act-under-pressure]
        penalty: 1
        harm: injury
        success: >
          {name} gets a hand round a cold, bare ankle, and it knows the hand, and stops. Each foot has to be
          lifted and put on the rung below. Through the roof of the hut, Iris is coming to the last line.
        failure: >
          They look down at {name}, who says nothing, and up at the voice, which is begging, and they kick.
      - id: line-nine
        title: Line nine
        picture: drawn-to-evil/lullaby-switchboard
        ambience: rain
        text: >
          Iris has got as far as “a very good” when line nine lights, the one that was being kept, and there
          is rain on a car roof, and an indicator ticking. “Mum?” he says. “Don’t stop. I can’t feel my legs,
          but I’m all right so long as you keep talking.” Her hand is going out to the next record. Somebody
          else will have to take the call, and stay with him to the end without a word, and {name} is nearest.
        echo: >
          He asks who that is, and then says that he knows, he has heard about {name}. “{answer}” He asks if
          it gets any easier.
        moves: [deal-with-the-unknown, puzzle-things-out]
        penalty: 1
        harm: shock
        success: >
          {name} breathes into the mouthpiece, slowly, so that he can hear that there is somebody, and after a
          time he breathes along. It gets slower. Then there is only the indicator, and Iris takes her hand
          away from the record.
        failure: >
          He is nineteen, and he screams for her, and {name} is not quick enough covering the earpiece. Iris
          has the record out of its sleeve.

    sacrifice: >
      The last flame is leaving the wick, and it will have a voice, one way or another. {name} has been
      expected for some time. It is only a matter of putting on the spare headphones, and letting it have
      everything else that goes with one. The flame stands up straight.
    deaths:
      - >
        {name} sits down on the way back to the car, to listen to the silence, and it is such a good one that
        there seems no reason to get up. Who is the first to notice?
      - >
        {name} goes back into the hut for a glove, and you hear two people talking in there, easily, and one
        of them laughs. What is found?
      - >
        It is a month later, in the afternoon, and a telephone rings in an empty shop as {name} is going by.
        Who was it?

    endings:
      victory:
        title: A very good night
        picture: drawn-to-evil/lullaby-dawn
        ambience: woods
        text: >
          “Whoever you are sitting up for,” Iris has told them, “you have sat up long enough.” She takes off
          her glasses. “From all of us here, a very good,” she says, and then, thirty-nine years late,
          “night.” The red lamp goes out. At four, three hundred thousand telephones announce that this is
          only a test. Then, from the direction of Attlee Point, there comes a thin, rough, rising noise that
          you take at first for rooks, and it is people, crying out loud. You will never hear that cough
          again. You wait for the sun, and walk down.
        lines:
          - needs: voices
            text: What you gave it comes back about dawn, a little warm, like a coat that somebody else has been wearing.
          - needs: [no voices, truth real]
            text: It was really them, and you never answered. You will think about that most days.
          - needs: [no voices, truth copy]
            text: It was never them, and you never answered, and you will wish most days that you had.
          - needs: [voices, truth real]
            text: It was really them, and they heard you.
          - needs: [voices, truth copy]
            text: It was never them. You are glad that you said it, all the same.
          - needs: not lost maren
            text: In the lay-by, Maren Holt is saying her sister’s name over and over, for the quiet that comes after it.
          - needs: lost josie
            text: Josie Penn gets her voice back with the rest, and does not use it until she is twelve.
        echo: >
          Once, years later, {name} says it aloud in an empty kitchen. “{answer}” Nothing replies.
      hollow:
        title: Normal service
        picture: drawn-to-evil/lullaby-dial
        ambience: hum
        text: >
          Iris says the word, and the red lamp goes out, and at four the telephones of the county announce
          that this is only a test. Most of the voices go home. But what you did amiss has left a thread, and
          as you walk down through the wood the trees have not quite stopped humming. In November a lorry
          driver, going along the dial at night, finds a very faint station that he likes. It is a woman who
          sounds just like his mother.
        lines:
          - needs: voices
            text: What you gave it comes back, except for one name, which you can now only write.
        echo: >
          {name} gets rid of the radio, and so it is the refrigerator that says it, at six minutes past
          midnight. “{answer}”
      defeat:
        title: This is not a test
        picture: drawn-to-evil/lullaby-phones
        ambience: silence
        text: >
          The last candle goes out, and the last pip sounds, and all over the county the telephones pick up.
          There is a pause while people wake. Then it comes up the hill to you, from every farm and street,
          quite soft, the sound of three hundred thousand people saying “Hello?” It is the last sound that
          they make. Iris puts on another record. In the morning the buses run, and the shops open, and nobody
          says a word, and the next county’s test is on Friday.
        echo: >
          It has given {name} a programme, on weeknights. It always opens in the same way. “{answer}”
