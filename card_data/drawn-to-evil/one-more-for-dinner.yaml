# Spoilers: every clue to every truth is below.
# Dana tells all of it. The four secrets and the four family stories are true in every truth.
investigations:
  - id: one-more-for-dinner
    title: One More for Dinner
    pitch: Everybody loves Uncle Len, and nobody can say whose brother he is.
    minutes: 70
    content-notes: Being forgotten by your family, serious illness, bereavement, and a child in danger.
    picture: drawn-to-evil/larch-len
    ambience: room
    evil:
      name: Uncle Len
      picture: drawn-to-evil/larch-len
      text: >
        He moves in, and somebody is forgotten to make room. At Saturday’s toast he gains ninety in-laws, and
        he will need a great deal more room.

    opening:
      - title: Tea at the Okafors’
        picture: drawn-to-evil/larch-len
        text: >
          The note is in your own handwriting. “You promised to help Dana Okafor. You will not remember her.
          Go anyway.” So here you are at 9 Larch Close, having tea with the Okafors, who have one daughter,
          and bunk beds. She is marrying a man called Tom on Saturday. A comfortable man in a cardigan is
          carving. He asks after your knee, and you are very glad to see him. Something is pushed into your
          hand: a page from a notepad, with all of this written on it, down to here.
      - title: Hello again
        picture: drawn-to-evil/larch-dana
        text: >
          Don’t look round, it only upsets us both. I’m Dana, the bride’s twin. In February Uncle Len came to
          stay, and he had always been here, and I never had. He can change print, photographs and people, but
          he can’t change handwriting. So I shall follow you about and write down what happens, and you will
          read it. We have met eleven times. You were lovely about it every time.
      - title: One of them can see me
        picture: drawn-to-evil/larch-landing
        text: >
          He has to be asked in, by somebody who knows what he is. Mum, Dad, Gran or Grace did that, and takes
          him up a tray every night, while I am too faint to watch. And whoever asks him in doesn’t get to
          forget. My little cousin Mina can see me because she writes my name on things. One of those four can
          see me too, and has been stepping round me on the landing for four months.
      - title: How to get rid of a guest
        picture: drawn-to-evil/extra-plate
        text: >
          I have asked the others that he has done this to. It takes three things, at the wedding, before the
          toast makes him family to ninety more. Whoever let him in must leave his plate empty. He has made
          his nest in one of our family stories, and it must be told with me back in it. And somebody must say
          the one thing that will make him get his hat. I have four guesses at each, in your Plan. It’s
          Tuesday, by the way, and June. Everybody will be delighted to talk to you, and Len will want to
          help.
    calls: [person]

    clock:
      end-opens-after: 3
      hours: [Tuesday, Wednesday, Thursday, Friday]
    words: {start: Teatime, tick: a few hours, hour: day, called: Invited, lost: Forgotten}
    difficulty:
      candles: [9, 9, 9, 9, 10]
      clues-to-a-penalty: [5, 5, 5, 5, 3]
      head-start: 0

    rule:
      name: Let Len help
      text: >
        When a question or a search falls short, Len offers a hand. Accept, and the result is a step better,
        and he is in one more of your memories. At the wedding, every two memories cost a candle. The fifth
        also deals a Shock, and after it he offers no more.
    counts:
      - {id: memories, name: Memories of Len, most: 5}
    triggers:
      # The last offer comes first, so that accepting one does not bring on the next.
      - when: check
        needs: [partial or failure, searching, not on len, not on threat, exactly 4 memories]
        offer:
          title: There is a little room left
          picture: drawn-to-evil/larch-helping-hand
          text: >
            “Last one, {name},” says Len, “and then I’ll leave you in peace.”
          # A player who keeps refusing meets the same offer all week, so Dana's plea changes with the day.
          lines: &again
            - {needs: no hours, text: Please don’t.}
            - {needs: exactly 1 hours, text: "He has been standing just outside since breakfast, hoping."}
            - {needs: exactly 2 hours, text: "I am pulling at your sleeve, by the way. You think that it’s a draught."}
            - {needs: 3 hours, text: "Oh, go on, he means well. No. I didn’t write that. Yes I did."}
          choices:
            - label: Let Len help
              worth-it: &worth [failure, under 4 memories]
              do:
                - better
                - gain: 1 memories
                - harm: shock
                - title: You remember now
                  picture: drawn-to-evil/larch-first-sight
                  tell: >
                    The first thing that {name} ever saw was a bright light, and a big kind face coming down.
                    “It’s a niece or nephew,” it said.
            - label: Say that you can manage
      - when: check
        needs: [partial or failure, searching, not on len, not on threat, exactly 3 memories]
        offer:
          title: Len has already started
          picture: drawn-to-evil/larch-helping-hand
          text: >
            He doesn’t ask, this time. He only holds out his hand, and {name}’s has begun to move.
          lines: *again
          choices:
            - label: Let Len help
              worth-it: *worth
              do:
                - better
                - gain: 1 memories
                - title: You remember now
                  picture: drawn-to-evil/larch-locked-room
                  tell: >
                    {name} has one memory that nobody else is in, and has never told it. It is a small room,
                    with the door locked. “Budge up,” says Len.
            - label: Say that you can manage
      - when: check
        needs: [partial or failure, searching, not on len, not on threat, exactly 2 memories]
        offer:
          title: Len knows a trick for that
          picture: drawn-to-evil/larch-helping-hand
          text: >
            “What’s family for, {name}?” You aren’t family. I have written it on your cuff.
          lines: *again
          choices:
            - label: Let Len help
              worth-it: *worth
              do:
                - better
                - gain: 1 memories
                - title: You remember now
                  picture: drawn-to-evil/larch-funeral
                  tell: >
                    He was a tower of strength at the funeral. {name} can see it now: the rain, the cars,
                    Len’s arm. It would be nice to know whose it was.
            - label: Say that you can manage
      - when: check
        needs: [partial or failure, searching, not on len, not on threat, exactly 1 memories]
        offer:
          title: Len happens to be passing
          picture: drawn-to-evil/larch-helping-hand
          text: >
            “Two heads, {name},” says Len. He has brought the other one with him, in case.
          lines: *again
          choices:
            - label: Let Len help
              worth-it: *worth
              do:
                - better
                - gain: 1 memories
                - title: You remember now
                  picture: drawn-to-evil/larch-measles
                  tell: >
                    It is just like the time that {name} had measles, and Len sat by the bed all night.
                    Somebody used to sing, in that memory. He does it now.
            - label: Say that you can manage
      - when: check
        needs: [partial or failure, searching, not on len, not on threat, exactly 0 memories]
        offer:
          title: Len is at your elbow
          picture: drawn-to-evil/larch-helping-hand
          text: >
            “Let me, {name}, you’ll do yourself a mischief.” He really would make it go better.
          lines: *again
          choices:
            - label: Let Len help
              worth-it: *worth
              do:
                - better
                - gain: 1 memories
                - title: You remember now
                  picture: drawn-to-evil/larch-bicycle
                  tell: >
                    He has a knack. He always had: it was Len who ran behind {name}’s first bicycle, holding
                    the saddle. Come to think of it, he never did let go.
            - label: Say that you can manage
      - when: hour
        needs: exactly 2 hours
        do:
          - title: I try something
            picture: drawn-to-evil/larch-stairs
            tell: >
              You weren’t there for this. When we got home the hall bulb had gone, and all four of them were
              coming up behind me in the dark. So I stood on the top stair, and folded my arms, and leaned
              back. I went quite a long way. Then there was a hand between my shoulders, and it set me on my
              feet, and tucked my label in.
          - title: The label
            picture: drawn-to-evil/larch-landing
            tell: >
              When Len found the torch, all four of them were looking at the carpet. The label itches, tucked
              in. I have left it.
      - when: confrontation
        needs: 2 memories
        do:
          - title: After all he has done
            picture: drawn-to-evil/larch-helping-hand
            tell: >
              Len comes round behind you, and rests his hands on the chair. He doesn’t threaten. He only asks
              if you remember the bicycle, and the measles. They are some of the best memories that you have.
              I watch you lean forward, so as not to hurt his feelings, and blow.
          - lose: 1 candles
            for-every: 2 memories

    facts:
      - id: spur
        ask: Guilt over the past, or dread of the future?
        values:
          guilt: Whoever let Len in could not live with something that they had done.
          dread: Whoever let Len in could not face something that is still to come.
      - id: price
        ask: Did they offer him Dana’s place, or their own?
        values:
          named: Whoever let Len in chose Dana to be forgotten.
          self: Whoever let Len in asked to be forgotten themselves, and he took Dana instead.
      - id: mood
        ask: A happy day, or a frightening one?
        values:
          happy: Len has made his nest in one of the family’s happiest days.
          fright: Len has made his nest in one of the family’s worst frights.
      - id: season
        ask: In summer, or in winter?
        values:
          summer: The day that Len lives in was in summer.
          winter: The day that Len lives in was in winter.
      - id: origin
        ask: Was Len ever a real person?
        values:
          man: Len was a real man once, until he was forgotten himself.
          never: Len has never been a person, and has only learned to pass for one.
      - id: heart
        ask: Does he love his families, or only use them?
        values:
          fond: Len truly loves the families that he feeds on.
          cold: Len cares nothing for the families that he feeds on.

    plan:
      - id: host
        ask: Who let him in?
        about: You learn a lot, being invisible. They all had a reason. I wish that fewer of them had.
        facts: [spur, price]
        text: >
          You read the family out of Gran’s birthday book, in ink, and each is served in turn. My name gets a
          polite silence. That leaves one empty plate, and Len, tucking in his napkin. You take the dish of
          potatoes along the top table, and stop behind a chair. I find that I can’t look.
        answers:
          - id: was-mum
            name: Mum
            picture: drawn-to-evil/larch-mum
            is: [dread, named]
            move: read-a-person
            text: >
              A nurse. She saw my scan, and dreads what is coming. The forgotten get no worse. If it was her,
              she gave him my place.
            right: >
              “It hasn’t grown since February,” Mum says. “I check, when you’re asleep.” She is saying it to
              me. She is looking straight at me. “I thought, I can do without her talking to me, if she’s
              there.” I write I WOULD RATHER, and she doesn’t need the rest. She carries the dish past him.
            wrong: >
              “Let who in?” says Mum. You tell her that she had another daughter, and she searches herself,
              honestly, as she would her handbag. “I think I’d know,” she says. She gives Len three potatoes,
              and then the crispy one. Further along the table, somebody breathes out. I turn round too late.
            story: >
              Mum read my scan at work, and walked home, and he was sitting on the wall. He said that nothing
              happens to the forgotten, nothing at all. Every night since, she has left a bit more on her
              plate than she wanted to, cut up small.
          - id: was-dad
            name: Dad
            picture: drawn-to-evil/larch-dad
            is: [dread, self]
            move: take-control
            text: >
              His heart won’t see Christmas, and he dreads what that will do to us. If it was him, he offered
              his own place.
            right: >
              You have to take the spoon off him. “It was to be me,” Dad says. “A man about the house, and no
              funeral. We shook hands.” He turns to the exact spot where I am. “He said if I let on, he’d have
              your sister. I’ve been oiling your bike.” He turns Len’s plate upside down.
            wrong: >
              “Leave them?” says Dad. “I’m going to hang on by my teeth.” He has said it rather loudly, and
              Mum asks him what he means, and so that is how she finds out. In the hush, Len helps himself.
              Somebody here has let that happen sooner than own up.
            story: >
              Dad wanted us not to miss him, and got three quotes. Len looked over the house, agreed to
              everything, and took the place with more years left in it. Dad came down next morning expecting
              to be a stranger, and Mum said his name.
          - id: was-gran
            name: Gran
            picture: drawn-to-evil/larch-gran
            is: [guilt, self]
            move: read-a-person
            text: >
              She slept on, the night that Grandad died, and has never forgiven herself. If it was her, she
              offered her own place.
            right: >
              “I wasn’t asleep,” says Gran. “He knocked on the wall, and I thought, five more minutes. And you
              all so kind to me after. I only asked to be let off the kindness.” She takes my wrist, first go.
              “Child, I did not know he would choose.” She puts her handbag on his plate.
            wrong: >
              “I know what I did,” says Gran, “and I mean to be remembered for it. I don’t ask any man to
              carry my bags.” She looks through me at the cake. Then, as she was properly brought up, she
              passes Len the gravy. Under the cloth, somebody’s foot finds mine, and presses, and is gone.
            story: >
              Gran nursed Grandad for six years and missed one knock. She could not stand being called a
              saint, and asked Len to take her place. He said that it was hardly worth unpacking for. She has
              gone over my name in the birthday book every day, so that it is nearly through the page.
          - id: was-grace
            name: Grace
            picture: drawn-to-evil/larch-grace
            is: [guilt, named]
            move: act-under-pressure
            text: >
              She was driving. I said it was me, and did five months. She can’t bear the guilt. If it was her,
              she gave him my place.
            right: >
              You stand there until she breaks. “You never once brought it up,” Grace says, to me, in front of
              everybody. “You came out, and asked if I wanted a tea. I just wanted one day of not being
              forgiven.” I write YOU COW. She makes a noise like a drain, and skims his plate into the pond.
            wrong: >
              “I had a sister?” says Grace. “Oh, I’d have loved that.” She means it. I have never seen her
              look so rested. She leans across, minding her sleeve, and fills his plate. I say “Please” to the
              other three, and one of them can hear me, and they all go on eating.
            story: >
              Grace hit a cyclist, who walks with a stick now, and we had the same face, and she had a career.
              I thought that I was being good about it. She met Len at a wedding fair, and he told her that
              she would forget as well. That is the only lie I have known him need.

      - id: nest
        ask: Which story does he live in?
        about: >
          He is in all our stories now, in my part. But he got in by one, and it shows on him. We must tell it
          without him.
        facts: [mood, season]
        text: >
          Speeches. You get to the microphone ahead of the best man, with one of my pages in your hand. Len
          folds his arms and twinkles. “Oh, not that one,” he says, before you have begun. He says it about
          all of them.
        answers:
          - id: swan
            name: The Swan
            picture: drawn-to-evil/larch-swan
            is: [happy, summer]
            move: take-control
            text: >
              August, at Filey. Five of us in a pedalo, heading for Denmark. We have never laughed so much.
            right: >
              “And who had the rudder?” you shout, over him. “Len,” says everybody. “In a ladybird swimming
              costume?” There is a pause. Dad starts to wheeze. “She told the lifeboat to keep up,” he says.
              “She. She did.” Sand is pouring out of Len’s cuffs, and he is a size smaller.
            wrong: >
              It goes down very well. They cry with laughing. When you say that a little girl had the rudder,
              Len lets you have her, with a wave of his fork: he wasn’t using that one. By the applause, she
              has slipped their minds.
            story: >
              I was seven, and steered us out of the bay on purpose, because everybody was happy and I thought
              that it would stop when we landed. They told it so often that it wore thin in the middle, and he
              got a finger in.
          - id: power-cut
            name: The Power Cut
            picture: drawn-to-evil/larch-power-cut
            is: [happy, winter]
            move: deal-with-the-unknown
            text: >
              Christmas, snowed in. I did all the television, from inside a box. The best night we ever had.
            right: >
              You have the lights put out, and stand a torch in a cake box, and wait. I haven’t done the
              weather forecast for twenty years. Nobody can hear it, but Gran laughs in the right place. “He’d
              never have fitted in that box,” she says. When the lights come on, Len’s collar is loose.
            wrong: >
              They love it. They all do the weather forecast. You say that it was a little girl in the box,
              and Len says, “Do you know, I believe it was,” and goes on buttering a roll. It costs him
              nothing. He lives somewhere else.
            story: >
              I was eight. Dad had lost his job that week, and we weren’t supposed to know, so I did four
              hours, with adverts. It was the warmest place in the family, and Len went to it like a cat.
          - id: weir
            name: The Weir
            picture: drawn-to-evil/larch-weir
            is: [fright, summer]
            move: act-under-pressure
            text: >
              A July picnic. Grace went under, and I held her by the plait until the ambulance came.
            right: >
              Nobody wants this at a wedding, and you keep on. Len says that he only did what anyone would.
              You ask Grace to feel the back of her head, where the hair never grew again. She fits her
              fingers to the place. “It’s tiny,” she says. “It’s a tiny hand.” Len coughs up some river.
            wrong: >
              You tell ninety people how the bride nearly drowned. It is heard in silence. “Well, we don’t
              dwell,” says Len, dry as a biscuit, and somebody’s aunt takes the microphone away.
            story: >
              We were six, and Mum and Dad had shut their eyes for one minute. They could never bear to think
              that it had been left to a child. He offered them a version with a grown-up in it.
          - id: gas-fire
            name: The Gas Fire
            picture: drawn-to-evil/larch-gas-fire
            is: [fright, winter]
            move: puzzle-things-out
            text: >
              One January, everybody got sleepy and would not wake. I put Dad’s trophy through the window.
            right: >
              You take them through it like a coroner. Why did a grown man not open the window? Because he
              couldn’t reach the catch. Why not? “Because she was nine,” says Mum, and claps a hand to her
              mouth. A freezing draught goes through Len, and you can hear it come out at the back.
            wrong: >
              You prove that the window was broken by somebody four feet tall. People nod, as they do at card
              tricks. “I was kneeling,” says Len, who has not even stopped chewing.
            story: >
              I was nine, and had been sent out to the hall for showing off, which is why I was awake. None of
              them remembers more than the edges of that afternoon. It was standing empty, and he moved in.

      - id: goodbye
        ask: What will make him get his hat?
        about: He has sat through every hint there is. It has to be the one that fits what he is.
        facts: [origin, heart]
        text: >
          Len gets up, and taps his glass. Ninety people reach for theirs. “Family,” he says. “I shan’t keep
          you long.” There is time for about six words, and you will have to go close enough to smell the
          peppermints.
        answers:
          - id: asking
            name: “You’re wanted at home”
            picture: drawn-to-evil/larch-gate
            is: [man, fond]
            move: read-a-person
            text: For a real man, forgotten long ago, who loves every family as if it were the one he lost.
            right: >
              “Am I?” he says. It is a different voice, quite young. “Did they say my name?” They must all be
              dead by now. You say that they did, and that it’s on the table, getting cold. He pats his
              pockets. He asks you if his hair is all right.
            wrong: >
              “But I am at home,” says Len. It has gone through him without touching anything. He picks a
              thread off your shoulder, and keeps it.
            story: >
              Leonard Tibbs came back from his National Service to find an Auntie Vi in his room. He lived on
              the landing for nine years. Then he tried next door, only for the company. He has adored every
              one of us, and he tells himself that a landing is not so bad, once you know where the pipes run.
          - id: even
            name: “That makes you even, Len”
            picture: drawn-to-evil/larch-tally
            is: [man, cold]
            move: puzzle-things-out
            text: For a real man, forgotten long ago, who loves nobody and is making other families pay.
            right: >
              You show him the sum, on a napkin: what he was done out of, and what he has had. He checks it
              twice. The twinkle goes off like a fridge light, and there is a small, sour, tired man. “I
              thought it would feel like more,” he says.
            wrong: >
              “Even?” says Len. “Was somebody counting?” He looks at your napkin with real puzzlement, and
              then he wipes his mouth on it.
            story: >
              Leonard Tibbs was forgotten in 1953, and watched his mother be perfectly happy. He concluded
              that any family would do the same, and has been going from door to door, proving it. He has kept
              an account of the dinners that he is owed.
          - id: like-family
            name: “You’ve been just like family”
            picture: drawn-to-evil/larch-mask
            is: [never, fond]
            move: deal-with-the-unknown
            text: For a thing that was never a person, and loves us, and believes that it has got it right.
            right: >
              “Like,” he says. He turns it over. “Only like?” You nod. His face slides a little, and he holds
              it on with two fingers, so as not to frighten the children. “Was it the blinking?” he says. You
              tell him that it was very close.
            wrong: >
              “That’s kind,” says Len, as one does to a waiter. You have not told him anything that he minds.
              He moves you gently to one side, by the face.
            story: >
              It began as a place laid by mistake. It looked in at people for a long time, and thought them
              wonderful, and worked up a cardigan. It has noticed that there is always somebody crying on the
              landing, and supposes that all houses have one.
          - id: closed
            name: “The kitchen is closed”
            picture: drawn-to-evil/larch-shutter
            is: [never, cold]
            move: take-control
            text: For a thing that was never a person, and feels nothing for us, and only comes to feed.
            right: >
              You say it as you would to a fox, and bring down the shutter on the hatch. He stops doing Len.
              It is all dropped at once, the voice, the stoop, the elbows. What is left turns its front from
              side to side, smelling for another lit window.
            wrong: >
              “Oh, I never came for the food,” says Len, and the dreadful thing is that it’s true. He waits to
              see whether you have anything else.
            story: >
              There was never anybody in there. It has an uncle as an angler fish has a light. Every kind
              thing that it ever said to us, it had heard said in the last house, by somebody who is now a
              palm.

    places:
      - id: kitchen
        name: The Kitchen
        picture: drawn-to-evil/larch-kitchen
        open: true
        ambience: room
        text: >
          Two hundred sugared almonds are being tied into nets. Nobody has had a cross word in here since
          February, and we used to be good at them. Our heights are pencilled up the door frame, in pairs. Mum
          says that she must have measured Grace twice.
        changes:
          - needs: 2 hours
            text: >
              The almonds are done, and they have started undoing them, so as to go on sitting together. Len
              has had Dad paint the door frame. There is one set of heights on it now, in transfers. It starts
              at five foot nine, and goes on across the ceiling.
        subjects:
          - id: mum
            name: Mum
            picture: drawn-to-evil/larch-mum
            move: read-a-person
            text: >
              Joy Okafor, ward sister, will have fed you before you can stop her. She had flu in March, and
              Len sat up with her. She saw something then, through her lashes, and has decided to forget it.
            harm: shock
            failure: >
              Mum takes {name}’s pulse, and asks who is at home, and who would notice. She only means to be
              kind. {name} starts on the list, and it is shorter than it was on Monday.
            picks:
              rehearsed:
                text: >
                  “We only ever wanted the one.” She says it while cutting a slice of toast in two, and
                  putting jam on one half and Marmite on the other. Grace hates Marmite. Mum looks at it, and
                  leaves it on the stairs.
              covering:
                text: >
                  A patient, she says. There is a scan in her handbag, gone soft with handling, and the name
                  has faded off it. “Twenty-nine,” she says. “Somebody ought to be told.” That is how I found
                  out, by the way. Over her shoulder, in April.
              offer:
                text: >
                  To do the almonds. She sits down for the first time this week, and tells you everybody’s
                  business, in order of interest. I watch her eyes the whole time. They go past me like a bus.
                means: hint
              forgot:
                clue: heart
                title: When Mum Had Flu
                versions:
                  fond: >
                    He thought that she was asleep, and there was nobody to see. He turned her pillow to the
                    cool side. Then he stood for five hours with his hand held out, between her face and the
                    street lamp.
                  cold: >
                    He thought that she was asleep, and there was nobody to see. He pressed her arm with his
                    thumb, as you would a pear. Then he stood for five hours facing the wardrobe, and when she
                    choked he looked at his watch.
              ring:
                text: >
                  The caterers, to say one more. She has rung them every day, and it is always one more, and
                  the total never goes up. She tells you when Len likes to take his little walks.
                means: foresee
          - id: gran
            name: Gran
            picture: drawn-to-evil/larch-gran
            move: read-a-person
            text: >
              Pearl is eighty-six, and keeps the birthday book. She sits next to Len at meals. She has noticed
              something about his skin, and is too well brought up to remember it.
            harm: shock
            failure: >
              Gran asks for {name}’s birthday, to put it in the book. It is an easy question. She waits, with
              the cap off the pen, and from the garden Len calls out the answer.
            picks:
              rehearsed:
                text: >
                  That Len is from the other side of the family. Dad’s side say the same. She shows you the
                  ninth of May, where it says “Grace and Dana”. “A budgerigar, I think,” she says, and doesn’t
                  lift her eyes from the page.
              covering:
                text: >
                  Herself. Everybody says how marvellous she was with Grandad, and she leaves the room. She
                  has moved her bed against the wall where he used to knock, and sleeps with her hearing aids
                  in.
              offer:
                text: >
                  A decent pen. She tries it on the back of your hand, and writes your whole name, and who
                  your people are. “There,” she says. “Don’t wash.”
                means: ward
              forgot:
                clue: season
                title: Holding Hands for the Blessing
                versions:
                  summer: >
                    She takes his hand for the blessing, and it is always sticky. His nose peels, week in and
                    week out, though he never leaves the shade. There is a white stripe under his watch, and a
                    row of midge bites that never goes down.
                  winter: >
                    She takes his hand for the blessing, and it is always chapped. His nose runs, week in and
                    week out, though he never leaves the warm. There are chilblains on his knuckles, and when
                    he says Amen she can see it.
              ring:
                text: >
                  Her sister in Bridgetown, who has no Len, and keeps asking after “the other one”. Gran says
                  that it is very sad, and that Verna is going the way their mother did.
          - id: tray
            name: The Tray
            picture: drawn-to-evil/larch-tray
            move: puzzle-things-out
            text: >
              He has the same supper every night, out of the day that he lives in, and something is missing
              from it. Whoever carries it up stops at the calendars, with a sticky thumb, and takes trouble to
              avoid one part.
            harm: injury
            failure: >
              {name} runs a finger round the plate, and the plate closes on it. It is only for a moment. From
              the other room, Len says, “Pardon me.”
            picks:
              missing:
                clue: mood
                title: What He Has for Supper
                versions:
                  happy: >
                    There is no first course. He has pudding, straight from the tub, with five spoons stuck in
                    it, and lemonade in one of the glasses that we keep for best. Mum hardly ever let us do
                    that.
                  fright: >
                    There is nothing to chew. He has tea with four sugars, slopped in the saucer, and a capful
                    of the brandy that we keep with the plasters. It comes with a blanket, folded, for the
                    shoulders.
              before:
                text: >
                  Underneath, the tray has six other families’ names on it, on six bits of sticking plaster.
                  It is the only luggage that he came with. You look two of them up. The houses are very well
                  kept, and he is the only one on the electoral roll.
              avoid:
                clue: spur
                title: The Sticky Thumbprint
                versions:
                  guilt: >
                    All our calendars hang on one nail. The thumb has left this year’s alone. It goes down
                    through the others, night after night, always to the same page, and circles one square
                    without ever touching it.
                  dread: >
                    All our calendars hang on one nail. The thumb has left the old ones alone. It goes through
                    this year’s, night after night, dabbing at each week as far as the autumn. The last pages
                    have been stapled shut.
              untrue:
                text: >
                  That they all sleep through. There are four pairs of slippers in this house, and every pair
                  has been on the stairs at three in the morning. Three of them only come down to sit in the
                  dark, and could not tell you what they have lost.
                means: hint
              next:
                text: >
                  A second tray has been bought, and is behind the bread bin, with the label on. Behind that
                  is a catering pack of ninety. One has been taken out already, and has your fingerprints on
                  it.
                means: foresee

      - id: landing
        name: The Landing
        picture: drawn-to-evil/larch-landing
        open: true
        ambience: room
        text: >
          This is where I live, between the airing cupboard and the top stair. I have what is left on the
          plates. The door with two china name plaques is our old room, which is Len’s now. You are standing
          on my blanket.
        changes:
          - needs: 3 hours
            text: >
              This is where somebody lives, between the airing cupboard and the top stair. Me. Sorry. They
              have started clearing their plates, so I haven’t had much. Somebody has folded the blanket and
              put it away, and I think that I was in it.
        subjects:
          - id: grace
            name: Grace
            picture: drawn-to-evil/larch-grace
            move: read-a-person
            text: >
              My face, with better eyebrows. She is up on a stool, being pinned. Her speech has a story about
              Len in it, which she rehearses in her sleep, and can never recall in the morning.
            harm: shock
            failure: >
              Grace asks {name} to hold the mirror, and there are two of us in it. She goes on doing her
              lipstick. I wave. {name} is looking right at me, and feels me being wiped off, like breath.
            picks:
              rehearsed:
                clue: mood
                title: The Speech in Her Sleep
                versions:
                  happy: >
                    She only knows it by the state that she wakes in. She has a stitch, and hiccups, and her
                    cheeks ache. Tom says that she drums her heels, and last night she said, “Stop, stop, I’ll
                    wet myself.”
                  fright: >
                    She only knows it by the state that she wakes in. Her jaw aches, and there are four little
                    dents in each palm. Tom says that she gets up afterwards, and goes from door to door,
                    listening to everybody breathe.
              covering:
                text: >
                  She says that she doesn’t know. She has a clean licence, and won’t drive. Every month she
                  sends two hundred pounds to a man in Otley who walks with a stick, and puts it down as
                  “gym”.
              offer:
                text: >
                  Somebody to do the top hook. She has had the dress made with a fastening that takes a
                  sister. While you struggle with it, she tells you who has been odd lately, and where.
                means: hint
              forgot:
                text: >
                  Why she only ever says the first half of a sentence. She leaves a gap, and then looks
                  annoyed. “Tom’s nice, he’s just a bit,” she says. Damp, Grace. He’s a bit damp.
              ring:
                text: >
                  The first number in her phone, which has no name on it now. It buzzes in my pocket. She lets
                  it go to the message, and listens to the beep, and says that it must have been her elbow. It
                  is her elbow most nights.
          - id: mina
            name: Mina
            picture: drawn-to-evil/larch-mina
            move: read-a-person
            text: >
              The flower girl is six, and labels everything. She was sleeping over on the night that he came,
              and heard it from under the covers. She says that she has forgotten, but her dolls haven’t.
            harm: shock
            failure: >
              Mina shows {name} her drawing of Len with his real face on. It took all of the red. She has
              drawn {name} too, very nicely, and points out which part of him that is inside.
            called: Len has promised to take Mina to the zoo. He says that she needn’t bring her crayons.
            lost: >
              Len comes back from the zoo with one balloon, and ties it to the banister. Grace says what a
              pity it is that they don’t know any little girls. Mina is here with me. She has been shouting
              for her mum since four o’clock, and her mum is downstairs, doing the almonds.
            saved: >
              You help Mina write MINA on her arms, her legs and both shoes, in laundry marker. Len looks at
              her for some time. He says that he hears the zoo has gone downhill.
            picks:
              rehearsed:
                text: >
                  That Dana is her imaginary friend. She has been told to say it. “I have got an imaginary
                  friend,” she adds, “but he’s a horse.”
              covering:
                text: >
                  “Somebody moves Dana’s blanket back on when it falls off. I hear them.” She doesn’t know
                  who. I had thought that I was just a tidy sleeper. Give me a minute, and I’ll go on.
                means: hint
              offer:
                text: >
                  To be believed. She is so surprised that she gives you the candle off her last birthday
                  cake, the sort that won’t blow out.
                means: edge
              forgot:
                clue: price
                title: The Dolls Do It Again
                versions:
                  named: >
                    Len is a potato. A peg lets him in. The peg takes him up the stairs on tiptoe, past one
                    door, and past another, and stops at the one with the bunk beds, and stands aside. “Then
                    it does crying,” says Mina. “But it holds the door.”
                  self: >
                    Len is a potato. A peg lets him in. The peg kisses every bedroom door, and goes down, and
                    stands on the mat with its coat on. The potato goes straight past it, upstairs. “Then it
                    does running,” says Mina. “But he’s quicker.”
              ring:
                text: >
                  Me, on two yoghurt pots. It is the only line that I can still get. She passes on that Len’s
                  shadow gets up a bit before he does, so you can tell when he is coming.
                means: foresee
          - id: bunk
            name: The Bottom Bunk
            picture: drawn-to-evil/larch-bunk
            move: act-under-pressure
            text: >
              Mine. There is just room to lie under it all night. You might get one look when the tray comes,
              or snatch the tin that he keeps in the springs. He sags a good deal lower than a man would.
            harm: injury
            failure: >
              The mattress comes down, and goes on coming, through the slats, like cheese through a grater. It
              lies on {name} until morning. “Comfy?” it says, about four.
            picks:
              look:
                clue: spur
                title: What He Does for His Supper
                versions:
                  guilt: >
                    Somebody kneels, in the dark, and you see only the tray. Len pays for it by doing a voice,
                    a tired, ordinary one. “I never held it against you,” he says. “Anybody might have.” The
                    somebody breathes out, and taps the bed for it again.
                  dread: >
                    Somebody kneels, in the dark, and you see only the tray. Len pays for it by doing a voice,
                    a brisk, educated one. “I do apologise,” he says. “We had the wrong file.” The somebody
                    breathes out, and taps the bed for it again.
              snatch:
                clue: origin
                title: The Toffee Tin
                versions:
                  man: >
                    A milk tooth, a swimming certificate, and a label from a gas-mask box. The label is in
                    ink, in a woman’s writing, brown with age. “Leonard is frightened of geese and will not
                    say when he is cold.”
                  never: >
                    A knitting pattern from 1961. The model has Len’s cardigan, and Len’s face, with the same
                    crease across it where the page was folded. Under that are some spare ears, in order of
                    improvement.

      - id: garden
        name: The Back Garden
        picture: drawn-to-evil/larch-garden
        open: true
        ambience: woods
        text: >
          Dad’s stripes, Dad’s shed, and a swing with two seats. Len has a deckchair in the middle of the
          lawn. The grass leans towards him, and so do the sweet peas, and after a while you will notice that
          you do.
        changes:
          - needs: 1 hours
            picture: drawn-to-evil/larch-garden-later
            text: >
              Dad’s stripes, Dad’s shed, and a swing with one seat, rather far to the left. Len’s deckchair
              has sunk to the crossbar. The lawn slopes down to it now from every side, and Dad has had to tie
              the mower to the fence.
        subjects:
          - id: dad
            name: Dad
            picture: drawn-to-evil/larch-dad
            move: read-a-person
            text: >
              Emeka Okafor taught half this town to drive, and is putting labels on everything in the shed. He
              shared a changing room with Len at the suit hire, and has been trying hard to forget it.
            harm: injury
            failure: >
              Dad says that he is perfectly well, and picks up the mower to prove it, and goes grey. {name}
              gets underneath in time. Len had started it first, to be helpful.
            picks:
              rehearsed:
                text: >
                  That he and Len shared a bed as boys, in Enugu. You mention that Len is a white man from
                  somewhere near Kettering. “It was remarked on,” says Dad. The shed door sticks until you
                  agree.
              covering:
                text: >
                  His heart. The letter from the clinic is in the tin marked Fuses, with the pills. He has
                  paid the gas until next June, and has been teaching Mum to bleed a radiator, as a game.
              offer:
                text: >
                  To learn a three-point turn. He is happy for twenty minutes, and afterwards runs you
                  everywhere, by ways that only a driving instructor knows.
                means: time
              forgot:
                clue: origin
                title: At the Suit Hire
                versions:
                  man: >
                    Len with his shirt off. He has a vaccination mark, and an appendix scar done the old, wide
                    way. “And a collarbone that has been set badly,” says Dad. “He said, that was the
                    coal-house roof, and then he looked as if he had been slapped.”
                  never: >
                    Len with his shirt off. The skin stops two inches inside the collar and cuffs, with a hem.
                    “And he looked at my navel,” says Dad, “and went behind the curtain, and when he came out
                    he had one. It was rather high.”
              ring:
                text: >
                  Nobody. He will go behind the shed, where there is a woman’s bicycle that he can’t account
                  for, and pump up the tyres. From there you can see everything that Len does next.
                means: foresee
          - id: len
            name: Uncle Len
            picture: drawn-to-evil/larch-len
            move: read-a-person
            text: >
              He knows why you are here, and thinks it’s marvellous that you have an interest. He is covering
              for whoever let him in, but he does like to talk about food.
            harm: shock
            failure: >
              They have a lovely chat. He remembers {name}’s first day at school, and the little coat. So does
              {name}, now. There used to be somebody else at the gate.
            picks:
              rehearsed:
                text: >
                  All of it. “Mustn’t grumble,” he says. “Is that the time? I won’t say no.” He has about
                  forty of these. I have heard him in the bathroom, running through them, and then running
                  through them in Dad’s voice.
              covering:
                clue: spur
                title: How He Picks a House
                versions:
                  guilt: >
                    “I never tell on a host. But I could smell it from the bus stop. You know when something
                    has rolled behind the cooker, a good while back, and one person knows it’s there, and
                    keeps on cleaning everywhere else?”
                  dread: >
                    “I never tell on a host. But I could smell it from the bus stop. You know when the milk is
                    still all right, just, and one person has seen the date, and keeps on opening the fridge
                    to look at it?”
              offer:
                text: >
                  Your address. You give him the first line, and he shuts his eyes, and says, “Ooh, south
                  facing.” He is so taken with it that he lets somebody else off.
                means: rescue
              forgot:
                text: >
                  A wedding in 1998, when the caterers ran one plate short. He doesn’t care to discuss it. “I
                  was back on my feet in a month,” he says. “They’d only done it by accident. You have to get
                  everything right, you know.”
              ring:
                text: >
                  “No need, I’m there already.” Then he looks over your shoulder, at the pad. “Two Ms in
                  accommodate, Dana,” he says. I had hoped that he couldn’t read it.
                means: expose
          - id: cardigan
            name: The Cardigan
            picture: drawn-to-evil/larch-cardigan
            move: take-control
            text: >
              His spare is on the line, knitted out of the day that he lives in. There is no wind, and it has
              turned to face you. Pin it down for the pockets, or tear a thread loose and listen.
            harm: injury
            failure: >
              It gets one sleeve over {name}’s head, and starts doing up the buttons. It is beautifully warm.
              I have to use the shears, and I can’t always tell which is wool.
            picks:
              pin:
                clue: season
                title: In His Pockets
                versions:
                  summer: >
                    You kneel on the sleeves, and turn out the pockets. There is a lolly stick, a dock leaf,
                    and a bar of chocolate that has run into the corner of its wrapper. Last of all, a drowsy
                    wasp walks out.
                  winter: >
                    You kneel on the sleeves, and turn out the pockets. There is some satsuma peel, a cough
                    sweet, and a bar of chocolate too hard to break. Last of all comes one small mitten,
                    stiff, on a string.
              tear:
                clue: mood
                title: Down the Thread
                versions:
                  happy: >
                    Pulled tight, it carries sound. That’s Mum, twenty years younger. She is trying to say our
                    surname to somebody, and keeps getting as far as the K, and snorting, and having to start
                    again.
                  fright: >
                    Pulled tight, it carries sound. That’s Mum, twenty years younger. She is spelling our
                    surname to somebody, very level, in the voice that she uses at work, and asking how many
                    minutes they will be.

      - id: number-six
        name: Number 6
        picture: drawn-to-evil/larch-number-six
        open: true
        ambience: fire
        text: >
          Across the Close, with a clear view of our front door. The nets have worn through at eye level.
          There has been smoke going up behind the house since Easter, and no one has complained, because
          Maureen is who you would complain to.
        changes:
          - needs: lost maureen
            text: >
              To let, with a clear view of our front door. The nets twitch, and the agent puts it down to the
              sashes. Len comes over and sees to the bonfire himself now, as a neighbour.
        subjects:
          - id: maureen
            name: Maureen
            picture: drawn-to-evil/larch-maureen
            move: read-a-person
            text: >
              She writes everything down, so she knows. She goes through our bins for him, and he stays away
              from her grandchildren. She is covering for somebody whose rubbish she has read.
            harm: shock
            failure: >
              Maureen looks {name} up in her notebook, and reads out the times. “And Len with you,” she says,
              after each. {name} had been alone for all of them, and thinks of that as a nice memory.
            called: Maureen has run out of things to burn. Len has asked to see her notebooks.
            lost: >
              There is a board up at Number 6, and people say how long it has stood empty. Maureen is still at
              the window. Her daughter came to measure for curtains, and held the tape right across her face.
              The grandchildren have an Uncle Len.
            saved: >
              You post Maureen’s forty notebooks to her daughter, second class, one at a time. She will be
              arriving for months. She says that you have parked across her dropped kerb, and holds on to your
              sleeve.
            picks:
              rehearsed:
                text: >
                  “They don’t even miss her.” She has it ready. Then she says that I once put a traffic cone
                  on her cherry tree, on the fourth of June, at ten past two. It is the nicest thing that
                  anybody has said about me all year.
              covering:
                clue: spur
                title: Out of Our Bin
                versions:
                  guilt: >
                    She doesn’t know which. But in the week before he came, somebody typed nineteen letters
                    and finished none. She has ironed them. “You have all been assuming that”. “It would only
                    have taken”. “If I had just”.
                  dread: >
                    She doesn’t know which. But in the week before he came, somebody typed nineteen letters
                    and finished none. She has ironed them. “You had all better sit down”. “They can’t say
                    exactly how”. “When it gets to the stage where”.
              offer:
                text: >
                  To take a turn at the window. She goes to the lavatory with the door shut, for the first
                  time since February. In return, she leaves you out of today’s report.
                means: hide
              forgot:
                text: >
                  Nothing, ever. “Ninth of February, 2.50 a.m. Man at No. 9. Door opened before he knocked.
                  Could not see who, owing to their hanging basket, which I have mentioned.” And under it:
                  “2.55. He wiped his feet for five minutes.”
                means: hint
              ring:
                text: >
                  Len. She does it while you are still there, to save time, and holds the receiver away from
                  her ear so that you can hear what he has in mind.
                means: foresee
          - id: bonfire
            name: The Bonfire
            picture: drawn-to-evil/larch-bonfire
            move: take-control
            text: >
              Everything of ours that he wants rid of ends up in Maureen’s incinerator. You could tear out a
              page that is just catching, or break it open and see what he has thrown away himself.
            harm: injury
            failure: >
              {name} reaches in, and the fire takes hold and shakes hands, warmly, using both of its own. It
              was only my swimming badges anyway.
            picks:
              tear:
                clue: price
                title: A List, the Day Before
                versions:
                  named: >
                    Typed, and dated the day before he came. “Cancel her dentist. Her good coat to the charity
                    shop. Only one bunk to make up from now on. Ask him whether she will feel it. Have a good
                    look at her at tea.”
                  self: >
                    Typed, and dated the day before he came. “Cancel my dentist. My good coat to the charity
                    shop. Leave my keys where they’ll find them. Ask him whether I shall feel it. Have a good
                    look at everybody at tea.”
              break:
                clue: heart
                title: Len’s Birthday
                versions:
                  fond: >
                    Out falls the rubbish from Len’s birthday: the wrapping, slit with care, and five
                    envelopes. The cards aren’t here, though handwriting scalds him. I had wondered about that
                    oblong blister, under his shirt pocket.
                  cold: >
                    Out falls the rubbish from Len’s birthday: five presents, still wrapped, with the bows on.
                    One is the scarf that took Gran all spring. He did open that, at one end, and has used it
                    to do his shoes.

      - id: palm-court
        name: The Palm Court
        picture: drawn-to-evil/larch-palm-court
        open: true
        ambience: hum
        text: >
          The hotel’s glasshouse, booked for Saturday. The people whom he has replaced drift here in the end,
          for the warmth. The manager can’t think where all the palms come from. There is an empty tub by the
          radiator, and I have caught myself looking at it.
        subjects:
          - id: dev
            name: Dev Chaudhry
            picture: drawn-to-evil/larch-dev
            move: read-a-person
            text: >
              The photographer keeps meeting the same uncle. He wears a wedding ring, and would like to know
              why. Last week he enlarged Len’s eye, and decided to forget what was reflected in it.
            harm: shock
            failure: >
              Dev takes one of {name}, to test the light, and looks at the back of the camera. “That’s a nice
              one of Len,” he says.
            called: Len has told Dev that he works too hard, and ought to be in one of the pictures for once.
            lost: >
              Dev set the timer, and walked round, and stood where Len showed him. The hotel has put the
              camera in Lost Property. There is a new palm by the pond, a thin one, and the old one next to it
              has leaned over as far as its tub allows.
            saved: >
              You get Dev to take off the ring and read the inside, which was scratched by hand. “Martin,” he
              says. He writes it on his wrist, and his own name under it. When Len calls him over, he says
              that he is with somebody.
            picks:
              rehearsed:
                text: >
                  That he never met the right person. He has two toothbrushes, and sleeps on the left. Since
                  2004 he has eaten his lunch here every day, beside the same palm, and he couldn’t tell you
                  why he gives it the crusts.
              covering:
                text: >
                  Whoever opened the door in his own family. He thinks that it may have been him. “You’d
                  remember,” you tell him, and he says, “Would I? Oh, thank God,” and has to sit down on his
                  camera case.
              offer:
                text: >
                  To take one of him, with the palm. He puts his arm round it, feeling a fool. Afterwards he
                  lends you his van, and his knowledge of where people stand when they are hiding something.
                means: hint
              forgot:
                clue: mood
                title: In Len’s Eye
                versions:
                  happy: >
                    It should have been Dev and his tripod. It is my family, years ago, very small. Dad is
                    doubled over, holding his ribs, and slapping something with his free hand. Gran has taken
                    her glasses off to wipe them.
                  fright: >
                    It should have been Dev and his tripod. It is my family, years ago, very small. Dad is on
                    his hands and knees, with one shoe on. Gran has her eyes shut and her palms together, and
                    a stranger is holding her up.
              ring:
                text: >
                  His own house. He does it every day at five, and lets it ring twice, which used to mean “put
                  the rice on”. He has photographed Len so often that he can tell you which way he will turn.
                means: foresee
          - id: contacts
            name: The Contact Sheets
            picture: drawn-to-evil/larch-contacts
            move: puzzle-things-out
            text: >
              Thirty years of Dev’s work, with the same cardigan all through. They show what became of the
              families before ours. In this spring’s pictures, something about the light cannot be true.
            harm: shock
            failure: >
              {name} goes along a strip with the magnifier. In each frame Len is a little nearer, and in the
              last he is out of the picture, and somebody is breathing peppermint on {name}’s neck.
            picks:
              missing:
                text: >
                  Somebody from every group. You can find them by the others: an arm round nothing, a baby
                  held out to nobody. In ours, Grace is leaning at an angle that would have her over.
              before:
                clue: heart
                title: The Families Before
                versions:
                  fond: >
                    To the Brennans, until there were none left. Dev has caught him since by accident, behind
                    other people’s weddings, far off in the churchyard. It is a different year each time. He
                    is on his knees at the Brennans’ plot, with nail scissors.
                  cold: >
                    To the Brennans, until there were none left. Dev has caught him since by accident, behind
                    other people’s weddings, far off in the churchyard. It is a different year each time. He
                    is scraping his shoe on the Brennans’ stone, as it is nearest the path.
              avoid:
                text: >
                  The signing of the register. At forty weddings he has stepped out for some air, just as the
                  pen appears. You start carrying one in your top pocket, with the cap off.
                means: hide
              untrue:
                clue: season
                title: Somebody Else’s Light
                versions:
                  summer: >
                    The shadows. Everybody else is lit by Dev’s flash, but Len has brought his own day with
                    him. His shadow is a puddle round his shoes. The shade of a tree lies on his shoulder, so
                    thick that hardly a spot gets through.
                  winter: >
                    The shadows. Everybody else is lit by Dev’s flash, but Len has brought his own day with
                    him. His shadow runs right out of the picture. The shade of a tree lies on his shoulder,
                    and you can count every twig.
              next:
                text: >
                  There is a sheet for Saturday already. It shows ninety chairs, and Len in about sixty of
                  them. You work out from the frame numbers what he means to do first.
                means: foresee
          - id: palms
            name: The Palms
            picture: drawn-to-evil/larch-palms
            move: deal-with-the-unknown
            text: >
              One of them is wearing spectacles. Put your hands in the soil, and the absent will answer one
              question. Their roots go back to him, so you might see through his eyes, right to the start.
            harm: shock
            failure: >
              They have had nobody to talk to for years, and they all go at once. When I get {name}’s hands
              out of the tub, there are fine white hairs on the fingertips, reaching back.
            picks:
              dead:
                clue: price
                title: The Edges of Me
                versions:
                  named: >
                    You ask how I was taken. A frond feels all round me. “Oh, she’s been beautifully done. Cut
                    along the line, like a coupon. You only get that when he’s been handed it, dear. Now I was
                    snatched, and look at my edges.”
                  self: >
                    You ask how I was taken. A frond feels all round me. “Oh, she’s all ragged. You get that
                    when he’s been passed one cake, and reaches across for another. Now I was ordered, dear,
                    and look at my edges.”
              eyes:
                clue: origin
                title: The First Thing He Remembers
                versions:
                  man: >
                    You go back through table after table, to the first. You are under it, among the legs,
                    with a scab on your knee. Somebody lifts the cloth and says, “There he is,” and you have
                    not had to do anything to make her say it.
                  never: >
                    You go back through table after table, to the first. Somebody has miscounted, and laid one
                    place too many. You are the bit of air above that chair. All through the soup, you look at
                    the others, and wonder what the hands are for.

    benefits:
      rule:
        text: >
          He can’t come into a room without saying something. It may be only “Knock knock”, but he has to, and
          it gives you a second.
        means: foresee
      threshold:
        text: >
          You write your name across the doorway, in joined-up writing. Next time he will stand behind it,
          saying that he won’t come in, he can see you’re busy.
        means: ward
      unseen:
        text: I lend you a corner of being me. His eye slides off you. Don’t keep it on for long.
        means: hide
      silent:
        text: You come away by my route, along the skirting, missing the board that creaks. He has lost you.
        means: hide
      bring:
        text: >
          His diary is down here, typed, with tomorrow’s outing in it. You get there first, and bring somebody
          away by the elbow, talking loudly.
        means: rescue
      minute:
        text: >
          You keep so still that he drops off. While he sleeps the week stops getting on, and it is the same
          afternoon for quite a long time.
        means: time
      break:
        text: >
          You bite off a button, and it has a root. Across the lawn Len claps a hand to his jaw, and goes for
          a lie-down.
        means: time
      pin:
        text: >
          You put the dustbin lid on it, and sit on the lid. Indoors, Len finds that he can’t get out of his
          chair, and calls off his plans for the evening.
        means: ward
      cow:
        text: >
          You make a scene. Nobody has made one in Larch Close since February, and all round it the curtains
          close, respectfully. Even Len finds something else to look at.
        means: hide
      draw:
        text: >
          You shout that he is no relation. He puts down whoever he was about to take out for the day, and
          comes to see what has upset you.
        means: rescue

    costs:
      puzzle-things-out: Somebody keeps bringing you cups of tea, and standing there while you drink them.
      read-a-person: You told them something about your own family, to be friendly. It will get back to him.
      deal-with-the-unknown: You smell of peppermints now, and he can find you anywhere.
      act-under-pressure: In the morning your shoes are outside his door, polished.
      take-control: It was heard all over the Close. Len says that he is not cross, only worried about you.

    omens:
      - title: Wednesday
        picture: drawn-to-evil/larch-garden-later
        text: >
          The swing has one seat this morning, and there is no mark where the other was bolted. I’m all right.
          Your own phone is full of pictures of Len: on your holidays, on your sofa, holding your torch on
          some earlier case. You say how young he looks. I am going to underline this. YOU MET HIM YESTERDAY.
        foreshadows: [team]
        calls: [person]
        harm: shock
        echo: >
          Over breakfast, Len tells a story against himself, and it is {name}’s. “{answer}” He tells it
          better.
        threat:
          text: >
            “You remember, {name},” says Mum. “When Len taught you to swim.” Everybody turns, smiling. The
            dining-room door clicks shut, and the walls come in a foot, to hear.
          moves: [read-a-person, act-under-pressure]
          penalty: 1
          harm: shock
          success: >
            {name} says, “I’m not sure that he did.” It is the rudest thing that this room has heard since
            February. The walls go back, like people who have been caught listening.
          failure: >
            It is two hours before {name} agrees. By then it is true: the big hand under the chin, and how
            long it was before he lifted it.
      - title: Thursday
        picture: drawn-to-evil/larch-car-park
        text: >
          The rehearsal dinner. Len does his trick with the spoons, and the groom’s mother laughs until she
          cries, and then asks who that old man is, in Len’s seat. They have been married for thirty-eight
          years. He is still in the car park. I took him out a roll, and it took me three goes to pick it up.
          There was soil in my shoes tonight, and it was rather nice.
        foreshadows: [roots]
        calls: [person]
        harm: shock
        echo: >
          {name}’s place card has a motto on the back, like a cracker. “{answer}” It is signed, in print,
          “With love from Len.”
        threat:
          text: >
            “Come here, you,” says Len, and gives {name} a hug. It goes round once, and then it goes round
            again.
          moves: [take-control, deal-with-the-unknown]
          penalty: 2
          harm: injury
          success: >
            {name} finds the place where he does up, and pulls. He lets go, and says that somebody doesn’t
            know their own strength.
          failure: >
            Everybody says “Aah.” I am near enough to hear the rib. He pats the place afterwards, and leaves
            his hand there through the cheese.
      - title: Friday
        picture: drawn-to-evil/wrong-shadow
        ambience: silence
        text: >
          They have stopped talking. They sit in the front room with the television off, smiling, while he
          goes round and does their hair. One of them has tears running down, and I ran to see which, and it
          was all four. He came and sat with me on the landing afterwards. He has always been so good to me,
          ever since I was little. I don’t know why I wrote that. It is my writing.
        harm: injury
        echo: >
          I meant to put something else here, but Len thinks {name} should have this. “{answer}” He says that
          it’s all in the family.
        threat:
          text: >
            {name} rings home, for the sound of it. Len answers. He says that there is nobody of that name,
            and who shall he say called? It is surprisingly hard to think.
          moves: [puzzle-things-out, act-under-pressure]
          penalty: 2
          harm: shock
          success: >
            {name} finds Tuesday’s note, and reads the signature down the line, a letter at a time. “Oh, that
            {name},” says Len.
          failure: >
            For eleven minutes {name} can see me perfectly. I say hello. I am afraid that I was pleased.
      - title: Saturday
        picture: drawn-to-evil/cracked-wineglass
        text: >
          It is a beautiful day for it. The cars have come. Nobody left room for me, so I shall walk, and I am
          down to the cardboard at the back of the pad. If I stop in the middle of a sentence, please go on
          without

    unanswered: >
      Len pats the arm of his chair. He feels that he hardly knows {name}, and he has a little question.

    bequest: >
      We forgotten can talk among ourselves. {name} has told me something, and I am to write it down for you
      exactly.

    confrontation:
      name: The Top Table
      picture: drawn-to-evil/larch-top-table
      ambience: room
      text: >
        Saturday, at the Palm Court. Grace has said “I do”, and the doors have stuck. Ninety guests sit among
        the palms, and Len is in the middle of the top table, where the bride would usually go. I am writing
        on the menus, and have lit the candles at your end. I can write for as long as I can see, and you will
        remember what you came for as long as I write.

    setbacks:
      - >
        “You’ve had a long week, {name},” says Len, and ninety people say “Aah.” It is like being leaned on by
        a warm horse. He borrows a candle to light his pipe, and does not give it back.
      - >
        {name} stands up, and proposes the health of Uncle Len. It is very moving. I have to use the fork
        twice before it stops.
      - >
        A waiter asks {name} whether it is bride or groom, and then asks the chair. At table nine, three
        people have cardigans on who didn’t.
      - >
        Len laughs, and it goes on opening. There are other dining rooms down there, one behind another, all
        laid. {name} feels the draught going in, and the flames lie flat.

    twists:
      - id: team
        title: One of the team
        picture: drawn-to-evil/larch-car
        ambience: hum
        text: >
          His chair is empty, and I have written THE END. Then a horn goes, pip pip. He has got his face
          straight, and brought your car round. Of course he has. He always drives, on your cases. He has your
          voice nearly right, and your key on his ring, and he won’t be needing, oh, what is the name? It’s
          further up the page. {name}. You are {name}. Say it.
        echo: >
          “You know me,” says Len. “I’m the one who told you this.” And he says, in {name}’s voice, “{answer}”
        moves: [puzzle-things-out, read-a-person]
        penalty: 1
        harm: shock
        success: >
          {name} taps on the window with my pen, and asks him to sign for the car. Any name will do, so long
          as it is his. He holds the nib over the paper until it smokes. He looks round for somebody to say
          that there’s no need, Len, not between family. Nobody does. He comes back in, and puts the keys on
          the cloth.
        failure: >
          {name} shouts, and a waiter goes to see about the boiler. Len moves the seat back, and finds
          {name}’s station on the radio. He has started on the sweets in the glovebox.
      - id: roots
        title: The tub by the radiator
        picture: drawn-to-evil/larch-tub
        ambience: woods
        text: >
          While you are getting your breath, what is left of him comes and finds me. He says that it will be
          scans and waiting rooms, out there, and all of them being sorry. He says that the tub is free. I
          only put one foot in. It is so warm, and he can stay for as long as I do, and honestly nobody has
          been unhappy. I am going to put the pen down now. {name}, don’t. {name}, leave it.
        echo: >
          He tells me what {name} is carrying about. “{answer}” That is what being remembered gets you, he
          says.
        moves: [take-control, deal-with-the-unknown]
        penalty: 1
        harm: injury
        success: >
          {name} takes hold of a piece of empty air, round the waist, in front of ninety people, and heaves.
          It hurts like having a tooth out of each foot. I say a word, and the vicar hears it.
        failure: >
          {name} gets a handful of fronds, and they cut. I think that I may have done that. I’m sorry. Try
          lower down.

    sacrifice: >
      The last candle is going. {name} takes the place card from the next chair, and prints “Len” on it, and
      says, “Have mine.” He never could say no. While he is busy, the wick picks up. I have left a space here
      for who that was.
    deaths:
      - >
        {name} gets home, and the key doesn’t fit, and somebody very nice comes to the door. What can be seen
        over his shoulder?
      - >
        There is a new palm at the hotel, and it is doing well. I go on Sundays. What has it still got of
        {name}’s?
      - >
        I found the name {name} all through this pad, in my own writing, and I’m so sorry, I can’t place it.
        What should I have written down?

    endings:
      victory:
        title: One more for dinner
        picture: drawn-to-evil/larch-twins
        ambience: room
        text: >
          He gets his hat. He says that he’ll see himself out, and for once somebody lets him. Then there is a
          crash, and another, as all round the room people in old-fashioned clothes step out of their tubs.
          Tom’s mother runs out to the car park. The vicar asks who the bridesmaid in the blanket is, and four
          people tell her. We had the most appalling row in the cloakroom. It went on until two, and I was in
          all of it. I have an appointment on the ninth, and they are all coming.
        lines:
          - {needs: chose was-mum, text: Mum is not allowed to read my notes first.}
          - {needs: chose was-dad, text: Dad’s is on the tenth. I booked it myself.}
          - {needs: chose was-gran, text: "I have the room next to Gran’s. I knock, some nights, and she comes."}
          - {needs: chose was-grace, text: "I haven’t forgiven Grace, and she looks much better on it."}
          - {needs: lost mina, text: "Mina has been hugged until she was sick, and is not speaking to anybody."}
          - {needs: lost maureen, text: Maureen has written to the council about her own house.}
          - {needs: lost dev, text: Dev and Martin came out of their tubs holding hands.}
          - {needs: not lost dev, text: Dev missed the photograph. A man called Martin was asking about the rice.}
          - needs: memories
            text: There is a hole in your childhood, the shape of a cardigan, and I’m afraid that you will miss him.
          - {needs: no memories, text: You never let him lift a finger. I noticed.}
          - {needs: 0 hours, text: You can stop reading now. Look up.}
        echo: >
          {name} tells me something, out loud, to my face. “{answer}” I shan’t write it down. I’ll just
          remember it.
      hollow:
        title: Just for Christmas
        picture: drawn-to-evil/extra-plate
        ambience: room
        text: >
          He does not get his hat. But you have spoiled his toast: the glasses go down undrunk, and the ninety
          go home safe. By the cake he has smoothed over whatever was said, and he comes back to Larch Close,
          with just us. I am still on the landing. Sometimes one of them says “Da”, and stops, and thinks that
          it was a sneeze. Tom has a sister who is getting engaged, so I have got you to write yourself
          another note. See you then. I’ll explain it all again.
        lines:
          - {needs: lost mina, text: Bring crayons. Mina has worn hers out.}
          - {needs: 3 memories, text: "You kissed him goodbye, by the way. I don’t suppose you could help it."}
        echo: >
          In December {name} has a card, printed, with a robin on it. “{answer} Thinking of you. Len.”
      defeat:
        title: A lovely day
        picture: drawn-to-evil/larch-ninety
        ambience: room
        text: >
          Well, that all went off very nicely. Somebody had left this pad in one of the plant pots, so I
          thought I would type up the end. Everybody raised their glass. I have ninety new homes to go to, and
          I shall try to be fair. There were a good many more palms than we remembered ordering, and one
          little one by the radiator had a biro stuck in it, which I have taken out, as it can’t have been
          comfortable. You look tired. You must let me come and help. No, don’t get up. I know where
          everything is.
        echo: >
          And I do like {name}. “{answer}” We have had some times, haven’t we?
