# Spoilers: every clue to every truth is below.
investigations:
  - id: low-water
    title: Low Water
    pitch: The drought has uncovered a church tower, and people are drowning in their beds.
    minutes: 75
    content-notes: Drowning, the deaths of old people, and perhaps of a child long ago.
    picture: drawn-to-evil/sallow-belfry
    ambience: wind
    evil:
      name: Great Agnes
      picture: drawn-to-evil/drowned-bell
      text: >
        The bell of Nether Sallow, flooded in 1956. She is calling the village back, down to its last
        descendant, and will go on until what happened there has been said aloud.

    opening:
      - title: Low Water
        picture: drawn-to-evil/muddy-slippers
        ambience: room
        text: >
          It has not rained for ninety-four days. This morning Colin Sallis was found drowned in his armchair,
          in a locked bungalow, two miles from the reservoir. He is the third. His sister has let you in
          because nobody else will look. The carpet is dry. His slippers are full of silt. She is filling the
          kettle when she stops, tilts her head, and asks who on earth is ringing a bell at this hour. You
          hear nothing. She goes to find her coat.
      - title: The back of the gas bill
        picture: drawn-to-evil/inky-notebook
        text: >
          Colin had got a long way. “When they flooded Nether Sallow, somebody was still in it. Somebody else
          knew, and kept quiet, and is alive. The bell has been out of the water since Tuesday, and at
          midnight she will have everyone who was born there, and their children. It can be stopped, from the
          belfry, which she opens at ten. The guilty hand on the rope. The right name said. The right bell
          rung.” He has listed four of each. It is eight o’clock.
    calls: [person]

    facts:
      - id: side
        ask: Born in the village, or come with the Water Board?
        values:
          villager: The one who knew was born in Nether Sallow.
          outsider: The one who knew was a stranger there, who came with the Water Board.
      - id: price
        ask: Silent for money, or for love?
        values:
          money: The one who knew was paid to keep quiet.
          love: The one who knew kept quiet to protect somebody they loved.
      - id: age
        ask: A child, or grown?
        values:
          child: The one left behind was a child.
          grown: The one left behind was grown.
      - id: door
        ask: Shut in, or there by choice?
        values:
          shut-in: The one left behind had been shut in, and could not get out.
          stayed: The one left behind had hidden, and meant to stay.
      - id: mind
        ask: Do the drowned know that they are dead?
        values:
          knowing: The drowned know very well that they are dead.
          unknowing: The drowned have no idea that they are dead.
      - id: wish
        ask: Do they want to stay below, or to come out?
        values:
          staying: The drowned want to be left where they are.
          leaving: The drowned want to come out of the valley.

    plan:
      - id: hand
        ask: Whose hand goes on the rope?
        about: Four people who were there that night are still alive, all at Sallow View. One of them knew.
        facts: [side, price]
        text: >
          The rope comes down through the dark, black and slick, and twitching like a line with something on
          it. You have brought one old person across half a mile of mud in a dressing gown. They have not
          asked why.
        answers:
          - id: orr
            name: Stanley Orr
            picture: drawn-to-evil/stanley-orr
            is: [villager, money]
            move: take-control
            text: >
              Ninety. Born at Mill Cottages, and drove the last lorry out. He had nothing that spring, and
              bought a garage for cash that summer.
            right: >
              You have to close his fingers on it. “I saw it in the wing mirror,” he says. “One light. I went
              and told the man, and the man got his wallet out.” He looks at his hands. “It was only a small
              light.” Under the floor, the singing drops to listen.
            wrong: >
              “The garage? I won that on the pools,” he says. “I never looked back, that’s all I did. I never
              looked in the mirror.” The rope slides through his hands, and takes the skin with it. Below,
              they sing a little louder.
            story: >
              Stanley Orr saw a light from the cab of the last lorry, and reported it. The Board had a
              Minister coming at noon. They asked him what he had always wanted, and it was a garage.
          - id: tace
            name: Winifred Tace
            picture: drawn-to-evil/winifred-tace
            is: [villager, love]
            move: read-a-person
            text: >
              Eighty-eight. Born over the village post office, and called the roll. Her father was to search
              every house. She adored him, and he drank.
            right: >
              She winds her father’s watch first. “He did one side of the street,” she says, “and then he sat
              down. I called the name twice. They’d have hanged him, or near it. So I said ‘Here’, in a
              different voice, and ticked it.” She takes the rope. The singing drops to listen.
            wrong: >
              “He was sober,” she says. “That one day. He went into every room, and I have been proud of it
              for seventy years, and you have brought me here to say that.” She holds the rope because you
              ask. It goes slack, like a hand withdrawn.
            story: >
              Winifred Tace was eighteen, and had the roll. One name did not answer, from a house that her
              father had been too drunk to search. She answered it herself, and kept him in comfort until he
              was ninety.
          - id: voss
            name: Gerald Voss
            picture: drawn-to-evil/gerald-voss
            is: [outsider, money]
            move: puzzle-things-out
            text: >
              Ninety-five. The Board’s junior engineer, sent from Leeds that winter. He was deep in debt, and
              there was a bonus if the sluice shut on the day.
            right: >
              You take him through his own figures until there is nowhere left to stand. “I had it in the
              theodolite,” he says. “Chimney smoke. Four days to drain and search again, and we’d have lost
              the bonus.” He reaches up. “I adjusted the instrument.” The singing drops to listen.
            wrong: >
              “I gave that money to the lifeboats,” he says. “I was underground all day, with my back to the
              valley. I have often wished I had something to confess.” He pulls, correctly. Nothing on the
              other end takes the slightest notice.
            story: >
              Gerald Voss, taking a last level across the valley, saw smoke from a chimney. He mentioned it to
              his chief, who mentioned the bonus, and doubled it. He cleared his debts with eleven pounds
              over.
          - id: lenthall
            name: Ida Lenthall
            picture: drawn-to-evil/ida-lenthall
            is: [outsider, love]
            move: read-a-person
            text: >
              Ninety-one. The Board’s telephonist, from Coventry. The man who signed the valley empty was
              married, and she never looked at anybody else.
            right: >
              “The post office had left its receiver off,” she says. “I plugged in to clear the line, with the
              water in the lane, and a long way off I could hear somebody cough. He had signed at noon.” She
              draws off a glove, and takes the rope. “I said, ‘Trying to connect you.’” The singing drops to
              listen.
            wrong: >
              “I sat by that board all night,” she says, “in case. It never lit. I would have given him up to
              the police myself.” She takes the rope between finger and thumb. It is no more to her than a
              rope, and below you a fresh verse begins.
            story: >
              Ida Lenthall heard somebody on an open line from the village, after the man she loved had signed
              it empty. She listened until it stopped, and went up to the dam, and swore to whatever he did.
              He went back to his wife in April.

      - id: name
        ask: Whose name must be said?
        about: Four villagers are down in the Board’s list as “gone to relatives”. Only three of them went.
        facts: [age, door]
        text: >
          Something is coming up the ladder, one rung at a time, and resting. In seventy years, nobody living
          has come to look for it. It stops just under the trap, and waits to hear whether you know who it is.
        answers:
          - id: wilf
            name: Wilf Tench
            picture: drawn-to-evil/wilf-tench
            is: [child, shut-in]
            move: act-under-pressure
            text: >
              Nine, and boarded out. He was often locked in the school coal-hole for fidgeting, and was once
              forgotten there until Monday.
            right: >
              “Wilfred Tench,” you say, and do not move when the trap lifts. He is black with coal and white
              with water. “Please,” he says, “have I finished?” You tell him that he has. He lets go of the
              ladder, and does not fall.
            wrong: >
              “Wilfred Tench,” you say. In Adelaide, an old man turns over in his sleep. Under the trap there
              is a long pause, and then whoever it is goes down again, much more slowly than they came.
            story: >
              Wilf Tench was put in the coal-hole on the last morning of school, for crying. His teacher
              caught the ten o’clock bus. Each of the two families that boarded him supposed that he was with
              the other.
          - id: daisy
            name: Daisy Amory
            picture: drawn-to-evil/daisy-amory
            is: [child, stayed]
            move: deal-with-the-unknown
            text: >
              Seven. She told everybody that she was not going, and she knew every hiding place in the parish.
            right: >
              “Daisy Amory,” you say, and then, because it seems to be needed, “Found you.” The trap bangs
              open. “You took ages,” she says. She has the bones of a cat buttoned inside her cardigan. She
              leans on your leg, and is suddenly very tired.
            wrong: >
              “Daisy Amory,” you say. She is a retired dentist in Perth, and drops a cup. The fingers that had
              come through the crack in the trap are drawn back, one at a time.
            story: >
              Daisy Amory climbed on to the lorry, was counted, and climbed off the other side. She had worked
              out that they could not let the water in while she was there. It was perfectly sound reasoning.
          - id: edith
            name: Edith Crale
            picture: drawn-to-evil/edith-crale
            is: [grown, shut-in]
            move: deal-with-the-unknown
            text: >
              Forty-four, and “not right”. Her brother kept her in the attic, and kept the key on his watch
              chain.
            right: >
              “Miss Edith Crale,” you say. Nobody has ever put the Miss on. She comes up with her hair about
              her, and goes straight past you to the louvres, and looks at how far it is possible to see.
              “Oh,” she says. “It goes on.”
            wrong: >
              “Edith Crale,” you say. She died in a clean bed in 1988, with the door open. Whoever is on the
              ladder has waited all this while to be called by somebody else’s name, and makes a small sound.
            story: >
              Edith Crale’s brother had been offered a flat with one bedroom. He told the Board that she had
              gone to a cousin, and took up her breakfast as usual, and turned the key as usual.
          - id: noah
            name: Noah Rudd
            picture: drawn-to-evil/noah-rudd
            is: [grown, stayed]
            move: act-under-pressure
            text: >
              Seventy, and the sexton. He told the Board to its face that he would not be leaving his wife’s
              grave.
            right: >
              “Noah Rudd,” you say, and stand your ground. He comes up backwards, as one should on a ladder,
              and wipes his hand before he offers it. “I’ve kept them as tidy as I could,” he says. “I thought
              somebody would be along sooner.”
            wrong: >
              “Noah Rudd,” you say. But he went to his daughter’s after all, and grumbled there for years. The
              trap, which had risen an inch, is lowered again with great care.
            story: >
              Noah Rudd knew that the graves had not been moved, and would not leave two hundred people with
              nobody to see to them. He thought that the Board would count heads, and stop. So he sat quiet,
              and waited.

      - id: bell
        ask: Which bell must be rung?
        about: >
          The whole churchyard was left under the water, and it is awake. There are four ways to ring Great
          Agnes, and the drowned will obey only the one that they are waiting for.
        facts: [mind, wish]
        text: >
          Now the bell. She has no clapper, so it will have to be done with a spanner from the ferry, and by
          somebody standing underneath. All round the tower, the mud is full of faces, turned up.
        answers:
          - id: passing
            name: The Passing Bell
            picture: drawn-to-evil/passing-bell
            is: [knowing, staying]
            move: act-under-pressure
            text: >
              Nine slow strokes. It is for those who know that they are dead, and ask only to lie where they
              are.
            right: >
              One stroke, and a long breath, and another. The men take off what is left of their hats. It is
              seventy years late, and it is being done properly. By the seventh, they are looking about for
              their own places, and lying down.
            wrong: >
              You toll it slowly, and they hear it out with puzzled courtesy, like people at a stranger’s
              funeral. It is not what they have been waiting for. They begin to look at the ladder.
            story: >
              The dead of Nether Sallow had no quarrel with the water. But every one of them had been rung
              into the ground, and the last to join them had not, and they could not rest beside an unfinished
              thing.
          - id: curfew
            name: The Curfew
            picture: drawn-to-evil/curfew-bell
            is: [unknowing, staying]
            move: act-under-pressure
            text: >
              It sent the village to bed. It is for those who think that they are alive, and are happy at
              home.
            right: >
              You ring it easily, as on any evening. Somebody yawns. Somebody says, “Is that the time?” Across
              the mud, where the lanes were, they wish one another good night, and you hear doors closing that
              have not had hinges since 1956.
            wrong: >
              You ring them home to bed. Nobody goes. They stand in the mud, as people do when they are told
              something kind and stupid, and then they begin to look at the ladder.
            story: >
              The dead woke when the water came, and took it for a dark morning. They have kept house ever
              since. It has been one very long day, and they have only been calling their families in, as it
              is getting late.
          - id: carrying
            name: The Carrying Bell
            picture: drawn-to-evil/carrying-bell
            is: [knowing, leaving]
            move: take-control
            text: >
              Rung when a coffin leaves the parish. It is for those who know that they are dead, and want a
              dry grave.
            right: >
              Three and a rest, three and a rest, at a walking pace. They sort themselves into fours. Each
              four lifts a fifth. The procession goes up the old road towards the cemetery, where two hundred
              headstones have been keeping their places.
            wrong: >
              You ring for the bearers, and nobody stoops. A murmur goes through them, the sound of a
              congregation given the wrong hymn. They begin to look at the ladder.
            story: >
              The dead were promised that they would be moved, and heard their headstones go up the hill
              without them. They have been calling their families ever since the water fell, because it takes
              four to carry a coffin.
          - id: alarm
            name: The Alarm
            picture: drawn-to-evil/alarm-bell
            is: [unknowing, leaving]
            move: take-control
            text: >
              Rung for fire or flood. It is for those who think that they are alive, and are waiting to be
              told to run.
            right: >
              You beat it with both hands, anyhow, as it should have been beaten then. Heads come up. Mothers
              snatch at children. They run, two hundred of them, with their bundles, up the side of the
              valley, and as each one passes the old waterline they go out like a match.
            wrong: >
              You beat the alarm until your arms crack. They gaze up at you, and not one of them stirs. When
              you stop, they begin to look at the ladder.
            story: >
              The village was told that the bell would be rung when it was time to go. Then the Board took the
              clapper. The dead woke with the water, and packed, and have been sitting on their boxes ever
              since, listening.

    places:
      - id: bungalow
        name: Colin’s Bungalow
        picture: drawn-to-evil/sallis-bungalow
        open: true
        ambience: room
        text: >
          The Water Board built forty of these for the people it moved, all facing away from the valley. This
          one smells of furniture polish and pond. There is a line on the wallpaper, at the height of your
          chin.
        called: The line on the wallpaper at Colin’s bungalow has reached the picture rail.
        lost: >
          From the road, Colin’s bungalow looks as it always did. Then a cushion drifts past the top of the
          window, and after it, turning over, the clock.
        subjects:
          - id: jean
            name: Jean Sallis
            picture: drawn-to-evil/jean-sallis
            move: read-a-person
            text: >
              Colin’s sister was eight when the valley was flooded, and says too firmly that she remembers
              nothing. She has one arm in her coat. Somebody keeps asking her for something, and she would
              take any offer of help.
            opens: cemetery
            harm: shock
            failure: >
              She takes {name}’s face in her cold hands, and listens to it. “Oh, you’ve got it too,” she says.
              “It’s only faint yet.”
            called: Jean Sallis has found her coat, and is looking for her good shoes.
            lost: >
              Jean Sallis left the kettle on. A man walking his dog saw her go down the boat ramp and out
              across the mud, with her handbag over her arm. The mud is dry for half a mile. He says that she
              went in up to the knees, and then the waist, and that her hat stayed on top for a while.
            saved: >
              You catch Jean Sallis at the garden gate, and take away her shoes. She sits on the wall and
              shakes. “I thought it was Mother,” she says. “It was, too.”
            picks:
              rehearsed:
                text: >
                  That she has never been back. The heels of her everyday shoes are packed with grey mud, and
                  there is a ferry ticket in her purse. She looks at it with real surprise.
                means: hint
              covering:
                text: >
                  Colin. He went round Sallow View last week, asking four old people the same question, and
                  made one of them cry. He would not tell her which. “He said I’d only go and be nice to
                  them.”
              offer:
                clue: wish
                title: What Mother Wants
                versions:
                  staying: >
                    A bolt for a gate. “They keep on at me to bring one down, and something to keep the sun
                    off. Mother says they’ve got it just how they like it, and they don’t want it all
                    disturbed.”
                  leaving: >
                    The loan of a van. “They keep on at me about the hill. How far is it, and is it dry at the
                    top. Mother says she never did care for that valley, and is there room for all of them.”
              forgot:
                clue: side
                title: The Voice on the Dam
                versions:
                  villager: >
                    That night she hid on the dam, and heard somebody swear there was no light down there.
                    Then they saw her. “I couldn’t see the face. But they called me Jeanie-Mouse, and nobody
                    called me that outside our lane.”
                  outsider: >
                    That night she hid on the dam, and heard somebody swear there was no light down there.
                    Then they saw her. “I couldn’t see the face. They called me ‘little girl’, and said Nether
                    Sallow the way it’s spelt. We all said Nessla.”
              ring:
                text: >
                  Nobody. She is the last Sallis. But when you have gone she will pick up the telephone
                  anyway, and stand there, saying “Yes” and “I know” and “I won’t be long.”
                means: foresee
          - id: armchair
            name: The Armchair
            picture: drawn-to-evil/silted-armchair
            move: puzzle-things-out
            text: >
              It still has his shape, in silt. The police told Jean that he died alone, and wrote that down,
              and did not look at the room.
            opens: valve-house
            harm: shock
            failure: >
              {name} sits in it, only to see what he saw. It is surprisingly comfortable. It is a full minute
              before it seems worth while to breathe.
            picks:
              missing:
                text: >
                  The water. There were nine pints in him, the doctor said, and a stickleback. Not a drop
                  reached the carpet. It came for him as post comes, to the name and not the address.
              before:
                text: >
                  In every dry summer, to somebody born in the valley: one in 1959, two in 1976. Colin has the
                  cuttings in the magazine rack. The water has never before been low enough to uncover the
                  whole bell.
                means: hint
              avoid:
                text: >
                  Hurry. His tea is on the arm of the chair, unspilt. He had time to take off his glasses, and
                  fold them. Whatever it is, it gives notice.
                means: foresee
              untrue:
                clue: age
                title: The Print on His Sleeve
                versions:
                  child: >
                    That he was alone. Somebody stood here dripping, and held on to him by the pocket of his
                    cardigan. Afterwards they put the light out. You can see where they dragged the footstool
                    over to the switch.
                  grown: >
                    That he was alone. Somebody stood here dripping, and held him down by the shoulder. It
                    took some time. You can see where they rested an elbow, on top of the bookcase.
              next:
                text: >
                  Colin has ruled a family tree on the back of the calendar, and crossed out three. It is
                  working down the old village street, a door at a time, and getting quicker. Lower down, in
                  fresh wet pencil, somebody has begun adding your names.
          - id: bathroom
            name: The Bathroom Door
            picture: drawn-to-evil/bulging-door
            move: take-control
            text: >
              It is bowed like a barrel, and weeping at the hinges. Something on the other side has pushed a
              scrap of wallpaper halfway under, and has not let go of it.
            opens: baths
            harm: injury
            failure: >
              The door bursts, and forty feet of reservoir carries {name} down the hall and into the meter
              cupboard. A moment later the hall is dry, and the door is shut.
            picks:
              tear:
                clue: door
                title: The Scrap of Wallpaper
                versions:
                  shut-in: >
                    It comes away with a fingernail in it. The pattern is seventy years old. On the back, in
                    pencil: “I can hear the lorries going. I have shouted and shouted. Ask who had the key.”
                  stayed: >
                    It comes away with a fingernail in it. The pattern is seventy years old. On the back, in
                    pencil: “I can hear them calling me for the lorry. I am keeping very quiet. They cannot do
                    it with me here.”

      - id: care-home
        name: Sallow View
        picture: drawn-to-evil/sallow-view
        open: true
        ambience: hum
        text: >
          The care home has the best outlook in the county, and keeps its curtains shut. Eleven of the
          residents were born in the village. In the day room, four others sit as far from one another as the
          chairs allow, wide awake.
        called: At Sallow View, the lift has gone down to the basement by itself, and come up full.
        lost: >
          The lights go out at Sallow View, from the ground floor upward, about as fast as a bath fills. The
          four from the day room are found on the fire escape, dry, not speaking. Nobody else comes to the
          door.
        subjects:
          - id: precious
            name: Precious Moyo
            picture: drawn-to-evil/tired-nurse
            move: read-a-person
            text: >
              The night nurse has been wringing out pillows for a week. She says that they all sleep very
              quietly, and she says it in exactly the same words each time.
            opens: valve-house
            harm: shock
            failure: >
              She has had nine nights of this. She hands {name} a basin, and turns down a sheet, and says,
              “You wanted to know.”
            called: Precious Moyo was born five thousand miles from here, and has begun to hum the hymn.
            lost: >
              Precious Moyo would not let them go by themselves. She is seen on the mud, in her flat shoes,
              going from one nightgown to the next and doing up buttons. When the first of them sinks she
              takes hold of his arm, as she has been trained to, and does not let go.
            saved: >
              You get to Precious Moyo as she is unlocking the garden door, and make her say her own address,
              and her mother’s name, until the tune goes out of her. She puts the key down her shoe.
            picks:
              rehearsed:
                clue: mind
                title: The Night Charts
                versions:
                  knowing: >
                    That they sleep quietly. They talk, in other people’s voices, and she has been writing it
                    down. “Mine was oak, with brass handles.” “It was the influenza with me. What took you?”
                    “Were there many flowers?”
                  unknowing: >
                    That they sleep quietly. They talk, in other people’s voices, and she has been writing it
                    down. “Isn’t it dark for March?” “I shall see the doctor about this chest.” “Is anybody
                    else having trouble getting a fire to light?”
              covering:
                text: >
                  One of the four in the day room, though she does not know which. Every night for a week,
                  somebody has left a pair of slippers at the garden door, pointing out, and lost their nerve.
                  She puts them back before the day staff come.
                means: hint
              offer:
                text: >
                  Ten minutes with her eyes shut. You watch the corridor for her. When she wakes, she tells
                  you which doors in this town are never locked, and which roads are quicker than they look.
                means: time
              forgot:
                text: >
                  A bride, on Wednesday, going from bed to bed with a little book, like somebody selling
                  raffle tickets. She asked Precious whether she was with the family. Precious, who has been
                  here eleven years, said yes.
              ring:
                text: >
                  The Water Board’s emergency number, as she does every night. It was disconnected in 1974. It
                  is always answered, and nobody speaks, and she has begun to find it a comfort.
          - id: the-four
            name: The Day-Room Quartet
            picture: drawn-to-evil/day-room-four
            move: read-a-person
            text: >
              Stanley Orr, Winifred Tace, Gerald Voss and Ida Lenthall were all at the dam that night. Three
              of them are only old. One has been trying for seventy years to forget what they saw, and might
              say it in the dark. The lights keep dipping.
            opens: cemetery
            harm: shock
            failure: >
              They look at {name}, all four, with the patience of people who have been asked by experts. Then
              Mr Voss enquires, kindly, whether {name} knows that there is water coming out of that ear.
            picks:
              rehearsed:
                text: >
                  That the valley was empty. Mr Orr says it to his stick, and Miss Tace to her father’s watch.
                  Mr Voss adds the date. Miss Lenthall says it as though she were asking you to hold the line.
                  It is the same four words from each, and three of them believe it.
              covering:
                text: >
                  One another. Three have only ever suspected, and have taken great care not to find out. They
                  moved in here within a month of each other, and none of them will be the first to go up to
                  bed.
              offer:
                text: >
                  To be fetched. “If it’s me you want, you’ll come back for me,” says Miss Tace, “and I shan’t
                  make a fuss.” Mr Orr tells you where Colin went next. All four have their outdoor shoes on,
                  under the rugs.
                means: hint
              forgot:
                clue: side
                title: A Whisper in the Dark
                versions:
                  villager: >
                    The lights fail, and one of them whispers. You cannot tell which. “I knew which house it
                    was. I could have found that door blindfold. I had been past it every day since I could
                    walk.” When the lights come back, all four mouths are shut.
                  outsider: >
                    The lights fail, and one of them whispers. You cannot tell which. “I knew, and I told
                    myself it was only a name on a map. I couldn’t even follow how they talked.” When the
                    lights come back, all four mouths are shut.
              ring:
                text: >
                  Nobody. They have outlived the numbers. But Miss Lenthall’s hand keeps going out to a
                  switchboard that is not there, and Mr Voss has marked the level in his water glass. It has
                  been rising since six, and he can tell you when it will reach the brim.
                means: foresee
          - id: sleepers
            name: The Sleepers
            picture: drawn-to-evil/kneeling-sleepers
            move: deal-with-the-unknown
            text: >
              Eleven old people are kneeling up in their beds, all facing the reservoir. Something is looking
              out through their eyelids. If you knelt among them, you might see what it sees.
            opens: ferry
            harm: shock
            failure: >
              {name} kneels, and eleven heads turn. “There you are,” they say, in one voice, with water in it.
              “We kept you a place.”
            picks:
              eyes:
                clue: price
                title: The Guilty Dream
                versions:
                  money: >
                    For a breath you are the bell, hanging over one bed out of all the beds. You cannot see
                    the face, only the dream. A thumb is licked, and counts, and is licked, and counts again.
                    It always comes to the same, and it is never quite enough.
                  love: >
                    For a breath you are the bell, hanging over one bed out of all the beds. You cannot see
                    the face, only the dream. A man’s overcoat hangs on a peg, and two hands are brushing it,
                    tenderly, all night, to get the mud off before anybody sees.

      - id: cemetery
        name: The New Cemetery
        picture: drawn-to-evil/new-cemetery
        lead: The village’s graves were moved to the new cemetery. Somebody up there has a lamp lit.
        ambience: woods
        text: >
          Two hundred old headstones stand in very straight rows, and the turf in front of them has never been
          cut. Behind the shed, on the ninety-fourth day of a drought, a man is tarring a boat.
        called: At the new cemetery, on top of its hill, the paths have begun to squelch.
        lost: >
          There is a long, wet sigh from the new cemetery. Every stone has sunk to its shoulders, and the shed
          has gone altogether. A lamp is still burning, some way down.
        subjects:
          - id: aled
            name: Aled Pugh
            picture: drawn-to-evil/gravedigger
            move: read-a-person
            text: >
              His father was paid to move the graves, and moved only the stones. Aled saw something in the
              drought of 1976 that he has worked hard to forget, and he runs errands for somebody whom he will
              not name.
            opens: ferry
            harm: shock
            failure: >
              He stops tarring, and tells {name} what a body looks like after a year in fresh water, and after
              five, and after seventy. He is looking over {name}’s shoulder as he does it, for reference.
            called: Aled Pugh has finished his boat, and is dragging it down the hill.
            lost: >
              Aled Pugh meant to fetch them up, all two hundred, and finish his father’s job. He is seen
              rowing strongly across dry mud, with the oars dipping in. About halfway to the tower, hands come
              up on either side, like people getting aboard.
            saved: >
              You put a spade through the bottom of Aled Pugh’s boat. He calls you several things in two
              languages. Then he sits down on the grass, and asks if anybody else can smell how deep it is.
            picks:
              rehearsed:
                text: >
                  That his father did not know any better. His father kept a list of every coffin he left, and
                  had it buried with him. “He said he’d want to apologise in order.”
              covering:
                clue: price
                title: The Errand
                versions:
                  money: >
                    One of the four at Sallow View, who has him drop a wreath off the dam each March. “Pays me
                    in old white fivers, out of a biscuit tin. Says they’ve never been dry, and it seemed such
                    a lot at the time.”
                  love: >
                    One of the four at Sallow View, who has him buy two wreaths each March. “One for the
                    water, and one for a man’s grave. Says he never knew what was done for him, and they’d do
                    it again, and that’s the worst of it.”
              offer:
                text: >
                  Somebody to take the other end. You carry the boat ten yards together, and he gives you the
                  stub of an altar candle from the old church. It is the only thing from there that has stayed
                  dry.
                means: edge
              forgot:
                clue: door
                title: The Summer of 1976
                versions:
                  shut-in: >
                    He waded out to the village for a dare, and put his head in where a wall had fallen.
                    “Somebody had been at the hinges with a spoon. Wore it right down to the handle. They’d
                    got two screws out.”
                  stayed: >
                    He waded out to the village for a dare, and put his head in where a wall had fallen.
                    “Somebody had got it all ready. Blanket, biscuits, candles for a week. They’d hung sacks
                    up, so the men with the list wouldn’t see in.”
              ring:
                text: >
                  His daughter in Canada, to ask whether she has been hearing anything. He has rung every
                  night this week. Last night she said, “Only the usual,” and he could hear her putting on her
                  coat.
                means: foresee
          - id: chest
            name: The Parish Chest
            picture: drawn-to-evil/parish-chest
            move: puzzle-things-out
            text: >
              It has stood in the shed since 1956, with a slot in its lid for alms. Each time that this has
              happened before, somebody has come in the night and posted something.
            opens: baths
            harm: injury
            failure: >
              The chest is a good deal deeper than the floor it stands on. {name} is in to the shoulder when
              the lid comes down, and something below shakes hands.
            picks:
              missing:
                text: >
                  The last page of the burial book. The one before it ends every entry with how the bell was
                  rung. In the margin the sexton has written, “They will not go for the wrong one. It is like
                  calling a cat.”
              before:
                clue: side
                title: The Unsigned Notes
                versions:
                  villager: >
                    In 1959 and 1976, and each time a note was posted here, in capitals. “I knew, and I never
                    said. I dream that I am going down our stairs to school, and the water is on the third
                    step, where I carved my name.”
                  outsider: >
                    In 1959 and 1976, and each time a note was posted here, in capitals. “I knew, and I never
                    said. I dream of all those houses, and I cannot put a name to one. I only ever had them by
                    their numbers on the plan.”
              avoid:
                text: >
                  A lie. Mould has eaten every page except those that are true, and it has been very exact.
                  The Board’s letter of sympathy is a frill of green round the word “Dear”.
                means: hint
              untrue:
                text: >
                  That the graves were moved. Here is the contractor’s bill for two hundred coffins, and here
                  is his petrol book, which would not have moved twenty. They are all still down there, and
                  they have had company.
              next:
                text: >
                  The baptisms are in the order that they are being called. A wet thumbprint keeps its place
                  in the column, and while you watch, it moves down one.
                means: foresee
          - id: visitor
            name: The Visitor
            picture: drawn-to-evil/drowned-digger
            move: take-control
            text: >
              A man in his Sunday suit is standing among the stones, streaming. He was buried in 1931. He does
              not want to hurt you, but he is in your way, and you would learn something by seeing which way
              he can be driven.
            opens: valve-house
            harm: injury
            failure: >
              It is like shouldering a full cistern. He puts his arms round {name}, quite gently, and leans,
              and a rib goes like a stick under a boot.
            picks:
              pin:
                clue: wish
                title: Which Way He Would Go
                versions:
                  staying: >
                    You push him towards the town, and he fights like a calf at market, ploughing the turf.
                    You turn him to face the reservoir, and he goes quiet, and starts walking. At the gate he
                    gives the dry world one look, as you might a hotel that you had not cared for.
                  leaving: >
                    You push him towards the reservoir, and he fights like a calf at market, ploughing the
                    turf. You turn him to face the town, and he goes quiet, and starts walking. At the gate he
                    stops, and turns his face up to the dry wind, like a man getting off a long train.

      - id: baths
        name: Corporation Baths
        picture: drawn-to-evil/drained-pool
        lead: Wet footprints cross the town, all one way. They come from the old Corporation Baths.
        ambience: crypt
        text: >
          The Board’s gift to the people it had moved, who did not much care for swimming. It has been shut
          since 2009, and empty. The light on the ceiling ripples.
        called: Water is running out from under the doors of the Baths, and up the street.
        lost: >
          The windows of the Baths turn green to the top, and hold. Behind them, a number of people are
          standing about at different heights.
        subjects:
          - id: lost-property
            name: Lost Property
            picture: drawn-to-evil/lost-property
            move: puzzle-things-out
            text: >
              The baskets fill up every night, with things from the village. Something that you would expect
              is missing from them, and the footprints of those who bring them take great trouble to avoid one
              part of the building.
            opens: ferry
            harm: shock
            failure: >
              Near the bottom is something that {name} lost at the age of six, and cried over. It is labelled,
              in a clerk’s hand, “To be called for.”
            picks:
              missing:
                clue: mind
                title: What the Drowned Hand In
                versions:
                  knowing: >
                    Anything meant for tomorrow. There are black armbands, and pennies in pairs, and a
                    jaw-cloth, washed and ironed. Somebody has been through the cards from their own wreaths,
                    and ticked off who sent one.
                  unknowing: >
                    Any sign of mourning. There is a note for the milkman, and a library book with a request
                    to renew it. There is a pools coupon, filled in for next Saturday, and a stiff letter to a
                    landlord about damp.
              before:
                text: >
                  Since the day that it opened. The attendants’ book is full of it: a clothes peg, a hymn
                  number, a boot. In 1959 it says, “One veil. Owner came for it,” and the handwriting changes
                  to somebody else’s.
              avoid:
                clue: wish
                title: The Footprints
                versions:
                  staying: >
                    The way out. The prints come up from the deep end, do their business, and hurry back. They
                    give the street door a wide berth, and somebody has laid a rolled mat along it, to keep
                    out the draught from the world.
                  leaving: >
                    The way back. The prints all come up from the deep end, and not one goes down. They end at
                    the street door, in a queue, beside a row of wet suitcases tied with string.
              untrue:
                text: >
                  That the pool is filled from the mains. The plan on the wall shows one pipe, four feet wide,
                  running downhill for two miles. It comes out in the nave.
                means: hint
              next:
                text: >
                  There is a row of empty baskets, newly labelled, one for each of you. Yours has something in
                  it already: the shoes that you are wearing, much older, and full of mud.
                means: foresee
          - id: deep-end
            name: The Deep End
            picture: drawn-to-evil/deep-end
            move: act-under-pressure
            text: >
              It looks dry, but a crisp packet hangs in the air above the five-foot mark, and whoever climbs
              down must hold their breath. The one who was left behind is standing at the bottom. You might
              get one clear look.
            opens: cemetery
            harm: injury
            failure: >
              {name} breathes in, on the dry tiles, with the ladder a yard away. It is very cold, and tastes
              of slates.
            picks:
              look:
                clue: age
                title: Against the Depth Marks
                versions:
                  child: >
                    The face is gone, but it has stopped beside the depths painted on the wall. Its hair
                    stands straight up in the water, and the ends of it brush the four-foot mark. It lifts
                    both arms to you.
                  grown: >
                    The face is gone, but it has stopped beside the depths painted on the wall. Its hair
                    stands straight up in the water, and the ends of it brush the six-foot mark. It holds out
                    a hand to you.

      - id: valve-house
        name: The Valve House
        picture: drawn-to-evil/valve-house
        lead: The Water Board left its papers in the valve house, on the dam. The door has swollen open.
        ambience: wind
        text: >
          It stands at the end of an iron footbridge, got up as a little castle. Eighty feet below, where the
          water should be, the dam is ticking like an oven. Somebody has left in 1956, meaning to come back
          after lunch.
        called: The footbridge to the valve house has begun to grow weed.
        lost: >
          A wheel that nobody has touched for seventy years spins in the valve house, and the little castle
          fills like a jug. Paper pours from the arrow slits, and is pulp before it lands.
        subjects:
          - id: files
            name: The Board’s Files
            picture: drawn-to-evil/board-files
            move: puzzle-things-out
            text: >
              The Board always said that nobody reported anything, and that its diver found nothing. One of
              those cannot be true, and a page is missing from the other.
            opens: baths
            harm: injury
            failure: >
              The bottom drawer comes out, and goes on coming, with the whole weight of the reservoir behind
              it. {name} is against the wall at the time.
            picks:
              missing:
                clue: door
                title: The Diver’s Report
                versions:
                  shut-in: >
                    Page four of the diver’s report, but he pressed hard, and page five has it. “One door
                    still closed. Bolt shot, on my side of it. Drew the bolt. The inner face is worn to
                    splinters about the latch. Came up.”
                  stayed: >
                    Page four of the diver’s report, but he pressed hard, and page five has it. “One door
                    still closed. No lock or bolt to it. Had to use my shoulder, there being a chair wedged
                    under the latch on the far side. Came up.”
              before:
                text: >
                  To the Board itself. Its chairman drowned in 1959, in a first-class sleeping compartment,
                  outside Crewe. The minutes record a vote of thanks, and a decision to keep the level high.
              avoid:
                text: >
                  The word “village”. It is “the impounded area” throughout. But somebody has gone through
                  since, with a wet finger, and wherever it says “nil” the paper has rotted through.
                means: hint
              untrue:
                clue: price
                title: A Private Memorandum
                versions:
                  money: >
                    That nothing was reported. “The person who raised the matter has been seen privately, and
                    is now satisfied that the valley was empty.” Pinned behind it is a cheque stub, with the
                    name torn off: “Sundries, £400.”
                  love: >
                    That nothing was reported. “The person who knows of the matter has been seen privately,
                    and returned our envelope unopened. Will say nothing, so long as no blame falls on a
                    certain other party. Wept.”
              next:
                text: >
                  An engineer’s note, never sent. The dam was built on the cheap, and should have failed in
                  its first winter. He cannot account for it. “It is as though something were leaning on it
                  from the wet side, and pulling.”
                means: foresee
          - id: telephone
            name: The Telephone
            picture: drawn-to-evil/wet-telephone
            move: deal-with-the-unknown
            text: >
              It was the direct line to the village post office, and it is ringing. The postmistress died in
              1949, and always knew everything. The dead will answer one question.
            opens: cemetery
            harm: shock
            failure: >
              It is {name}’s own voice on the line, rather muffled, asking whoever is there to please hurry,
              because it is up to the ceiling now.
            picks:
              dead:
                clue: side
                title: The Postmistress
                versions:
                  villager: >
                    You ask who knew. “I don’t give out names, dear. But I’d know that cough anywhere. I sat
                    behind it in church from when it was in a bonnet, and the grandmother was just the same.”
                  outsider: >
                    You ask who knew. “I never had the name, dear. It was one of those that had rooms at the
                    Station Hotel that winter, and wiped the rim of the cup.”

      - id: ferry
        name: The Lady of the Lake
        picture: drawn-to-evil/stranded-ferry
        lead: The pleasure boat is aground beside the church tower, and tonight her saloon is lit.
        ambience: marsh
        text: >
          The reservoir’s pleasure boat lies on the mud, leaning against the tower like a drunk. You reach her
          by following other people’s footprints. None of them come back. A board by the gangway gives the
          next sailing as midnight.
        called: The Lady of the Lake has lifted a little, on no water at all, and is tugging at her ropes.
        lost: >
          The Lady of the Lake sounds her whistle, and settles into the mud with all her lights on. The
          windows go under one by one. Nobody inside so much as turns their head. Only the top rail is left,
          making a step to the belfry.
        subjects:
          - id: lorna
            name: Lorna, the Bride
            picture: drawn-to-evil/muddy-bride
            move: read-a-person
            text: >
              She was the first to hear the bell, in 1959, on her way to be married. Now she takes the
              tickets. She is keeping her skirt between you and the stairs, and there is somebody behind it
              whom she is covering for.
            opens: valve-house
            harm: shock
            failure: >
              She lifts her veil, so that {name} can see that she is being sincere, and punches a ticket, and
              tucks it into {name}’s top pocket.
            picks:
              rehearsed:
                text: >
                  That it does not hurt. She says it to everybody at the gangway. “It does, rather,” she says.
                  “But only for the first few years.”
              covering:
                clue: age
                title: Who Is Behind the Bride
                versions:
                  child: >
                    The one who was left. “Three years on their own down there, before I came. Don’t stare. I
                    do the buttons and the bootlaces, and we’re getting on nicely with the seven times table.”
                  grown: >
                    The one who was left. “Three years on their own down there, before I came. Don’t stare.
                    We’ve been company, though I do get tired of hearing what bacon cost before the war.”
              offer:
                text: >
                  To be told that she looks nice. It costs you something to say it. She is so pleased that she
                  looks in her little book, and licks her pencil, and moves somebody to a later sailing. “Go
                  and tell them, then,” she says, and for one minute you are there.
                means: rescue
              forgot:
                text: >
                  That it could be stopped. Somebody tried in 1976, with two things right out of three. “It
                  went quiet for fifty years,” she says. “Well, you can see how that turned out.”
              ring:
                text: >
                  She laughs until a little eel comes out. “Who do you think?” she says, and looks up.
                  Overhead, nine tons of green bronze has turned, very slightly, to listen.
                means: expose
          - id: saloon
            name: The Saloon
            picture: drawn-to-evil/ferry-saloon
            move: act-under-pressure
            text: >
              The called sit in rows, in their good coats, and between them sit those who have come up to meet
              them. If you can walk the length of the aisle without being noticed, there is a mirror at the
              end that gives one clear look.
            opens: baths
            harm: shock
            failure: >
              A board creaks. They all move up, politely, to make room, and {name} has sat down and sung two
              verses, and is finding the place for the third, when a hymn book falls.
            picks:
              look:
                clue: mind
                title: The Saloon Mirror
                versions:
                  knowing: >
                    One of those from below has caught sight of herself. She has no nose. She studies this
                    without surprise, and asks her neighbour how long he has been gone. “1911,” he says. She
                    says that he has kept very well.
                  unknowing: >
                    One of those from below has caught sight of herself. She has no nose. She tuts, and
                    powders the place, and tells her neighbour that she thinks she may have a cold coming.

    benefits:
      rule:
        text: >
          It comes to you whole, like a remembered tune: she has to call before she takes. She was cast to
          give notice, and cannot do otherwise. You will hear her coming.
        means: foresee
      eyes:
        text: >
          For a breath you hang in the dark with your mouth open, nine tons of you, and the whole town is laid
          out below like a tray. One spot on it itches. Something there has been overlooked.
        means: hint
      threshold:
        text: >
          You draw a line with a wet finger, and say what the sexton used to say when he locked up. The next
          thing that comes for you will stop at it, and stand there, dripping.
        means: ward
      dead:
        text: >
          Colin Sallis answers, from a long way down, and rather crossly. He had it nearly worked out. He
          tells you where he was going to look next.
        means: hint
      unseen:
        text: Her attention passes over you like the shadow of a boat, and goes on to somewhere else.
        means: hide
      silent:
        text: You go out backwards, in your own wet footprints, and they dry behind you. She has lost track of you.
        means: hide
      bring:
        text: >
          Everywhere that she has wet is one place tonight. You shut your eyes and wade, and come out across
          town, where you are needed, for as long as you can hold your breath.
        means: rescue
      snatch:
        text: >
          Your hand closes on a stub of altar candle, from the old church. It has been under water for seventy
          years, and the wick is dry.
        means: edge
      minute:
        text: >
          You keep so still that she loses her place, and has to go back to the start of the verse. All over
          town, the clocks hesitate.
        means: time
      break:
        text: >
          Something gives, with a note like a cracked cup, and far out on the mud the bell misses a stroke.
          She will be a while finding her rhythm.
        means: time
      pin:
        text: You get it into a corner, and put something heavy against it. It will not be coming after anybody for an hour.
        means: ward
      tear:
        text: >
          A long wet thread runs off across the town, with her next catch on the end of it. You take a turn
          round your fist, and she reels you along it, through walls. For one minute you are there.
        means: rescue
      cow:
        text: The faces that had been gathering at the edge of the light think again, and sink. Nothing is following you now.
        means: hide
      draw:
        text: >
          You shout her name, and something rude. The hymn falters. Everybody else’s ears pop, and yours fill
          slowly with water.
        means: expose

    costs:
      puzzle-things-out: It takes longer than you think. Your watch has fogged on the inside.
      read-a-person: You had to give your name to get that, and it was not only they who heard it.
      deal-with-the-unknown: Your hair is wet, and will not dry. She knows where you are.
      act-under-pressure: You got through, but you left something of yours behind, and she has the scent of it.
      take-control: It worked, and it was loud. Out on the mud, the bell turns her mouth your way.

    omens:
      - title: Nine o’clock
        picture: drawn-to-evil/dripping-tap
        ambience: river
        text: >
          Every tap in the town runs for nine seconds, and what comes out has duckweed in it. You can hear her
          now: not a sound, but the place where a sound would go. On the dam, a night fisherman reports that
          the concrete is creaking, and that there are handprints all along it, on the inside, hundreds of
          them, holding on.
        foreshadows: [dam]
        calls: [person]
        harm: shock
        echo: >
          Under the hymn, one voice is singing different words. They are {name}’s. “{answer}” It sings them
          very sweetly, to get them by heart.
        threat:
          text: >
            The puddle at {name}’s feet was not there a moment ago, and it has no bottom. A hand in a lace
            cuff comes out of it, and takes an ankle.
          moves: [take-control, act-under-pressure]
          penalty: 1
          harm: injury
          success: >
            {name} comes loose, less a shoe. The puddle closes, and is a dry patch of floor with a tadpole on
            it.
          failure: >
            {name} goes in to the hip, and feels a roof down there, and the slates sliding. It takes a
            railing, and both arms, and most of the skin of the shin.
      - title: Ten o’clock
        picture: drawn-to-evil/cloakroom-ticket
        text: >
          Front doors are opening all along the estate. People come out in their good coats, and check that
          they have their keys, and set off downhill without a word. A small girl is being carried, asleep.
          Ahead of them, the louvres of the tower swing wide. In your pocket you find a pew card, soft with
          damp. It is numbered, and it has been filled in with your name.
        foreshadows: [pew]
        calls: [person, place]
        harm: shock
        echo: >
          A woman in the procession stops in front of {name}, with her eyes shut. “We were so sorry to hear,”
          she says, and repeats it exactly: “{answer}” Then she walks on.
        threat:
          text: >
            The hymn gets into {name} by the back teeth. The words turn out to be familiar. So is the way down
            to the water, and the feet have already started.
          moves: [deal-with-the-unknown, read-a-person]
          penalty: 2
          harm: shock
          success: >
            {name} finds one wrong word in it, and holds on to that until the rest comes apart. It is forty
            yards back up the hill.
          failure: >
            {name} is found at the bottom of the boat ramp, kneeling, and for some time afterwards answers to
            a different name.
      - title: Eleven o’clock
        picture: drawn-to-evil/sallow-belfry
        ambience: wind
        text: >
          The town is empty, and all its lights are on. Out on the mud, two hundred of the living have knelt
          down in rows, where the pews were, leaving gaps. One at a time, the gaps are being filled. There is
          thunder behind the hills, for the first time since May.
        calls: [place]
        harm: injury
        echo: >
          It has been written on the wall beside {name}, with a wet finger, at great length and over and over,
          like lines: “{answer}”
        threat:
          text: >
            She has stopped asking. The air round {name} turns green and thick, and a perch goes by. The
            surface is a long way up, and there is only a moment to work out where.
          moves: [puzzle-things-out, act-under-pressure]
          penalty: 2
          harm: injury
          success: >
            {name} follows the bubbles, and falls out of the air on to dry ground, and coughs up a hymn
            number.
          failure: >
            It lasts four minutes. {name} hangs there, a foot above the floor, with lifted hair, and a moth
            goes round the lamp as usual. Then she loses interest.
      - title: Midnight
        picture: drawn-to-evil/drowned-bell
        ambience: rain
        text: >
          She swings right over, mouth to the sky, and stays there. The first drop of rain in ninety-four days
          hits the mud like a coin. Whatever you know now is all that you are going to know.

    unanswered: >
      The bell has a question for {name}. It arrives through the soles of the feet, and it is going to wait.

    bequest: >
      Afterwards you find that {name} heard more than the hymn, near the end, and left it written down for
      you.

    confrontation:
      name: The Belfry
      picture: drawn-to-evil/sallow-belfry
      ambience: crypt
      text: >
        It is one long step from the ferry’s rail to the louvres. Inside, Great Agnes fills the dark, green
        and dripping, and swings without a sound. You stand your candles along the beam. They are all that is
        keeping the water out of this room, and you can see it, standing in the windows like glass. Three
        things must be done, and it is too late to change your minds.

    setbacks:
      - >
        Great Agnes swings the wrong way, against her own weight, and the lip of her takes {name} across the
        belfry like a crumb off a cloth. A wick hisses. The water has come a foot into the room, and stands
        there, with a straight edge.
      - >
        {name} begins, and it comes out as the hymn. It is some time before it can be stopped. One of the
        candles is burning under water now, quite steadily, and then it remembers.
      - >
        A hand comes in through the louvres, in a darned glove, and moves {name} aside, as one would on a
        crowded bus. It licks a finger and thumb, and reaches for the nearest flame.
      - >
        The floor tilts, and for a moment {name} is looking straight down the tower. It is full to the top
        with people, standing on the stairs, in order. The one in front asks whether it will be much longer.

    twists:
      - id: dam
        title: The dam
        picture: drawn-to-evil/valve-house
        ambience: rain
        text: >
          There is one stroke to go when the dam groans. It was built on the cheap, and the dead have been
          holding it up since the day it was shut. Now they are letting go, and the rain has come, and the
          valley is full of kneeling people. Somebody has to get them on their feet and up the bank, and keep
          the bell waiting while they climb. It falls to {name}.
        echo: >
          The bell offers {name} a trade, in a reasonable voice. “{answer}” She could make that not have
          happened. It would only cost the front row.
        moves: [take-control, read-a-person]
        penalty: 1
        harm: injury
        success: >
          They wake as they are hauled up, in the rain, in their good coats, and run. The last is over the
          wall when a crack goes down the dam like a zip, and stops. {name} brings the spanner down.
        failure: >
          They are as heavy as wet sand, and each one kneels again as soon as {name} lets go. A block the size
          of a car comes out of the dam.
      - id: pew
        title: One short
        picture: drawn-to-evil/cloakroom-ticket
        ambience: river
        text: >
          There is one stroke to go when the count comes out wrong. They have been one short for seventy
          years, or one over, and they will not have it again. A pew card has been filled in, and the name on
          it is {name}’s. The floor of the belfry turns to water under that one pair of feet. They are not
          angry. They have simply laid a place.
        echo: >
          They know all about {name}, and read it out, as one does for a new member. “{answer}” There is a
          murmur of welcome.
        moves: [deal-with-the-unknown, puzzle-things-out]
        penalty: 1
        harm: shock
        success: >
          Up to the chin, {name} holds up the card, and tells them what they know: it is no good unless it is
          signed. It comes to pieces like wet bread. The floor is a floor. The spanner is still in {name}’s
          hand.
        failure: >
          {name} goes down between the joists, and sees the pew, and the hassock with the initials worked on
          it, before one hand finds the bell rope.

    sacrifice: >
      The last candle drowns, and the water leans in at the windows. {name} has been hers since the third
      Skull, and knows it. It is only a matter of stepping down through the trap, and pulling it shut. Below,
      the singing breaks off to make the introductions. The wick catches again.
    deaths:
      - >
        {name} gets all the way home, and hangs up a wet coat, and sits down for a moment in the armchair. How
        is it found?
      - >
        {name} is last on the ladder, and stops, and says that there is somebody down there who has been left
        behind. What is seen from the bank?
      - >
        It is three weeks later, on a dry road, in the middle of a sentence. {name} tilts their head. What
        were they saying?

    endings:
      victory:
        title: High water
        picture: drawn-to-evil/porch-light
        ambience: rain
        text: >
          The last stroke is the only one that anybody hears. It goes out across the valley, round and
          ordinary, a bell in a village on a wet night. Then Great Agnes cracks from lip to crown. Two hundred
          people wake in the rain and go home, and never discuss it. By Christmas the tower is under again. In
          the new cemetery there is one more stone, with the right name on it, and the grass in front of that
          one has been dug.
        echo: >
          Some nights {name} still thinks of it. “{answer}” But it is only a thing that happened, now, and
          nobody else has it by heart.
      hollow:
        title: Until the next dry summer
        picture: drawn-to-evil/dripping-tap
        ambience: rain
        text: >
          It is enough to put her off her stroke, and the rain does the rest. The living scramble up the bank
          with the water at their heels, and the tower goes under with the bell still swinging. The papers
          call it sleepwalking. But something was left unsaid, or said to the wrong person, and she has not
          finished. She is only covered. The forecast for next summer is very good.
        echo: >
          In February, {name} runs a bath, and hears it in the pipes, quite distinctly, to the tune of the
          hymn. “{answer}”
      defeat:
        title: A full church
        picture: drawn-to-evil/drowned-bell
        ambience: tide
        text: >
          The last candle goes out, and the windows come in. You are washed up at dawn, on the boat ramp,
          because you are not family. The reservoir has filled in one night, and lies there shining. In the
          town, two hundred front doors are standing open. If you put your ear to the dam, as people will for
          years, you can hear that the singing is much stronger now, and that they have some good young
          voices.
        echo: >
          They have added a verse. {name} knows the words. “{answer}”
