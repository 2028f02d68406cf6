mysteries:
  - id: low-water
    title: Low Water
    pitch: The drought has uncovered a church tower, and people are drowning in their beds.
    ambience: wind
    cold-open: >
      It has not rained for ninety-four days. This morning Colin Sallis was found drowned in his
      armchair, in a locked bungalow, two miles from the reservoir. He is the third. His sister has
      let you in because nobody else will look. The carpet is dry. His slippers are full of silt.
      She is filling the kettle when she stops, tilts her head, and asks who on earth is ringing
      a bell at this hour. You hear nothing. She goes to find her coat. What do you do?
    opening-ambience: room
    evil:
      card: drowned-bell
      name: Great Agnes
      want: >
        A full church. She is calling in every descendant of Nether Sallow, flooded in 1956: one a
        night so far, and all two hundred on Sunday. Those who cannot get out drown where they sit.
      weakness: >
        Without her clapper she can only summon. Hang it back in the tower and ring nine strokes,
        as for a funeral, and the whole village will lie down.
      twist: >
        At the eighth stroke the singing stops, and the dam groans. The dead have been holding it
        up since the day it was built. There is one stroke to go, the rain has come at last, and
        the town below is asleep.
      clues:
        - title: What They Said in Their Sleep
          where: In the night nurse’s private charts
          picture: drawn-to-evil/inky-notebook
          text: >
            All three of the drowned had bruised knuckles, and said the same thing in their sleep.
            “She has no tongue. We have to knock. If she had her tongue we could go to bed.”
        - title: Nine Strokes
          where: In the gravedigger’s shed
          picture: drawn-to-evil/unopened-post
          text: >
            The Nether Sallow burial book. Every entry ends “nine strokes, and lay quiet”. The last
            page is for the village itself, and says “not rung, the Water Board having taken the clapper”.
        - title: The Diving Weight
          where: At the deep end of the baths
          picture: drawn-to-evil/dripping-tap
          text: >
            The iron weight that children used to dive for is as long as an arm, and stamped AGNES
            1611. Knock it on the tiles nine times and every wet footprint in the building dries.
    minions:
      - card: muddy-bride
        name: Lorna Sallis
        reason: >
          Hers was to be the last wedding in the church, and she was still waiting when the water
          came. She unlocks doors for the called, and has been promised her groom once the pews are full.
    bystanders:
      - card: tired-nurse
        name: Precious Moyo
        reason: >
          She works nights at the care home, where eleven residents were born in the village. She has
          been wringing out their pillows for a week, and one of them is Lorna’s groom.
      - card: gravedigger
        name: Aled Pugh
        reason: >
          His father was paid to move the graves, and moved only the stones. Aled has the old
          parish books, a boat, and a ringing in his ears since Tuesday.
    locations:
      - card: drained-pool
        name: Corporation Baths
        ambience: crypt
        reason: >
          The Water Board’s gift to the people it rehoused, shut since 2009. The clapper lies at the deep
          end. The pool looks empty, but anyone who climbs down must hold their breath.
      - card: stranded-ferry
        name: The Lady of the Lake
        ambience: marsh
        reason: >
          The reservoir’s pleasure boat, aground on the mud and leaning on the church tower. Her top deck
          is the only way into the belfry. The called wait aboard in rows, holding their tickets.
    picture: drawn-to-evil/muddy-slippers
    scenes:
      - title: The Night Shift
        cast: [tired-nurse]
        ambience: hum
        text: >
          Three in the morning at Sallow View, and eleven old people are kneeling up in their beds, asleep,
          all facing the reservoir. The nurse goes from one to the next with a towel. “Don’t wake them,” she
          says. “I woke Mr Orr, and what came out of him had weed in it.”
        note: She shows her charts to anyone who takes a towel and helps.
      - title: Only the Stones
        cast: [gravedigger]
        ambience: woods
        text: >
          The new cemetery is very tidy. Two hundred headstones stand in rows, and the grass in front of them
          has never been dug. A man is tarring a boat behind the shed, in the ninety-fifth day of a drought.
          “You’ll be wanting this,” he says. “Speak up. It’s the bell.”
        note: He gives up the burial book once somebody says aloud what his father did.
      - title: The Deep End
        cast: [drained-pool]
        text: >
          The pool has been empty since 2009. Your torch wavers on the bottom as if through six feet of water.
          A crisp packet hangs in the air above the five-foot mark, turning slowly. At the far end, past a
          great many wet footprints, lies something long and iron.
        note: Whoever climbs down checks to hold their breath. Lorna comes as they turn back.
      - title: Room for More
        cast: [drained-pool, muddy-bride]
        ambience: river
        text: >
          A woman is standing on the top board in a wedding dress the colour of the lake bed. She has been
          polite for seventy years. “That’s ours,” she says. “Are you bride’s side, or groom’s? It doesn’t
          matter. There’s room.” Behind you, one after another, the changing-room doors unlock.
        note: She wants her groom, and can be bargained with. Unmask her when she tries to take the clapper.
      - title: Sunday
        cast: [stranded-ferry, drowned-bell]
        ambience: crypt
        text: >
          You cross half a mile of mud by the footprints of the people who went ahead. They are sitting on the
          ferry in their good coats. From the top deck it is one long step into the belfry, where she hangs,
          green and dripping, and swings without a sound. Under your feet, the hymn begins.
        note: Hanging the clapper is one check, and ringing it another. The Twist comes at the eighth stroke.
    handouts:
      - title: The Water Board’s Notice
        text: |
          SALLOW VALLEY WATER BOARD, 3 March 1956

          The village will be flooded at noon on Saturday. The graves have been seen to. No service is to be held, and the bell has been put beyond use, to spare feelings.

          Residents will find the new baths a great comfort.
        note: Framed in Colin Sallis’s hall. It points to the cemetery and to the baths.
    countdown:
      title: The water falls
      public: true
      steps:
        - name: The weathercock is dry
          text: Colin’s sister walks out of her door, and does not stop.
        - name: The belfry stands clear
          text: One of the investigators hears the bell, and knows the hymn.
        - name: The clock face shows
          text: Lorna unlocks the care home. Eleven beds are found empty and wet.
        - name: The church door opens
          text: Aled Pugh takes his ticket, unless somebody is with him.
        - name: The pews are full
          text: All two hundred kneel on the mud, and the rain begins.

  - id: one-more-for-dinner
    title: One More for Dinner
    pitch: Everybody loves Uncle Len, and nobody can say whose brother he is.
    ambience: room
    cold-open: >
      The letter came in your own handwriting. It says: “You promised to help Dana Okafor. You will
      not remember her. Go anyway.” So here you are, at Sunday lunch with the Okafors, who have one
      daughter, and bunk beds. She is getting married on Saturday. A comfortable man in a cardigan
      is carving. He asks after your knee, and you are glad to see him. Under the table, a child
      passes you a drawing of this room. Someone is standing behind your chair. What do you do?
    evil:
      card: spare-relative
      name: Uncle Len
      want: >
        A bigger family. He took the place of Dana, the bride’s twin, and nobody can now see her or
        keep her in mind. At Saturday’s toast he gains ninety in-laws, and will need a great deal more room.
      weakness: >
        He cannot alter handwriting, or stay where he is not fed. Read out the family from a
        handwritten list, serve each in turn, and leave his plate empty. He must get up and go,
        and the forgotten come back.
      twist: >
        As the last name is read, his chair is already empty. He is standing with the team, where he
        has always stood, ever since that first case. Their names are all in print, and one of them
        is getting hard to remember.
      clues:
        - title: Gran’s Birthday Book
          where: In the kitchen drawer at the house
          picture: drawn-to-evil/address-book
          text: >
            Len is on the printed invitations, the phone bill and the cat’s vet records. He is not in
            Gran’s handwritten birthday book. A Dana is, on the same day as the bride.
        - title: One Plate Short
          where: On the photographer’s contact sheets
          picture: drawn-to-evil/extra-plate
          text: >
            Len, no younger, at four families’ weddings. At the last, in 1998, the caterers ran one
            plate short. Over six frames he stands, finds his hat and leaves, and a woman nobody knew
            is sitting in his chair.
        - title: The Dolls’ Tea Party
          where: Among the child’s drawings
          picture: drawn-to-evil/rattling-teacup
          text: >
            A dolls’ tea party, with names in crayon. Mina read them out and gave everybody cake except
            Len, who was not on the list. She has drawn him out in the garden, in the rain, with his real face on.
    minions:
      - card: twitching-blind
        name: Maureen at Number 6
        reason: >
          She wrote down the day he arrived, so she knows. He has promised not to visit her
          grandchildren. In return she reports who is asking, and has been going through the house for
          anything in ink.
    bystanders:
      - card: crayon-child
        name: Mina, aged six
        reason: >
          The flower girl. She writes everybody’s name on her drawings, so she can still see her cousin
          Dana, and carries her messages. Len has offered to take her to the zoo on Friday.
      - card: flash-camera
        name: Dev Chaudhry
        reason: >
          He has photographed the town’s weddings for thirty years, and keeps meeting the same uncle.
          He wears a wedding ring and would like to know why.
    locations:
      - card: dolls-house
        name: 9 Larch Close
        ambience: room
        reason: >
          The Okafors’ home, where nobody has quarrelled since Len came. Contradict a family story and
          the doors stick until you agree. Dana lives on the landing, eating what is left on the plates.
      - card: glasshouse
        name: The Palm Court
        ambience: hum
        reason: >
          Booked for Saturday’s reception, and the last table he will sit at before the toast. Those he
          replaced in other families drift here for the warmth. The older ones have taken root.
    picture: drawn-to-evil/extra-plate
    opening-cast: [dolls-house, spare-relative]
    scenes:
      - title: The Landing
        cast: [dolls-house, crayon-child]
        text: >
          Upstairs, the flower girl is sitting outside the airing cupboard with two biscuits. She puts one down
          on the carpet. You watch it carefully, and then you are thinking about something else, and it has
          gone. “Dana says you’re standing on her blanket,” says Mina.
        note: Dana can be heard only through Mina, or in handwriting. Let the players work out the second.
      - title: The Same Uncle
        cast: [flash-camera]
        ambience: room
        text: >
          The photographer locks his shop before he fetches the box. He lays out thirty years of weddings, and
          puts a finger on the same cardigan in each. “I’m always so pleased to see him,” he says. He turns
          his ring round and round. There are two toothbrushes by the darkroom sink.
        note: Len took Dev’s husband in 2004. Dev parts with the contact sheets if asked about the ring.
      - title: A Neighbourly Word
        cast: [twitching-blind]
        ambience: fire
        text: >
          The woman at Number 6 has the door open before you knock. She is having a bonfire, in June, of
          Christmas cards. “I should leave it, if I were you,” she says. “He’s no trouble. They don’t even
          miss her.” She has a biro line through the back of her hand, and the skin around it is scrubbed raw.
        note: Whatever she hears, Len hears. Unmask her when the birthday book goes missing.
      - title: The Toast
        cast: [glasshouse, spare-relative]
        ambience: woods
        text: >
          Ninety guests sit among the palms. Some of the palms are wearing spectacles. The waiters are bringing
          round the plates, and at the top table Uncle Len taps his glass, and smiles at you as he did when
          you were small. “Family,” he says. “I shan’t keep you long.”
        note: They need the list, the room’s attention and the plates. The Twist comes with the last name.
    handouts:
      - title: The Invitation
        text: |
          Mr and Mrs Okafor, and Len, request the pleasure of your company at the marriage of their only daughter, Grace. Saturday at two, the Palm Court.

          On the back, in eyebrow pencil: NOT ONLY.
        note: Each investigator finds one in a pocket.
    countdown:
      title: Saturday
      public: true
      steps:
        - name: The bunk beds are a single
          text: Nobody remembers carrying the other half downstairs.
        - name: Len is in your photographs
          text: Ask one investigator for a happy memory. He was there.
        - name: Friday at the zoo
          text: Len comes back alone. The Okafors never had a flower girl.
        - name: The guests are seated
          text: The doors of the Palm Court stick.
        - name: Please raise your glasses
          text: He gains ninety in-laws, and makes room.

  - id: closedown
    title: Closedown
    pitch: A dead radio station is taking requests, and its listeners are losing their voices.
    ambience: hum
    cold-open: >
      Six minutes past midnight, on the ring road. Your passenger has not spoken for nine days. She
      hired you on a notepad. Now she leans forward and turns on the radio, and there she is, warm
      and chatty, introducing the next caller. She underlines something: DO NOT ANSWER IT. A minicab
      pulls level, and stays level. The caller coughs. One of you knows that cough, and carried the
      coffin. “Hello?” it says. “Love, is that you? It’s ever so dark here.” Who was it, and what do
      you do?
    evil:
      card: midnight-mast
      name: Radio Lullaby
      want: >
        Never to go off the air. It calls as the dead, and keeps the voice of anyone who replies. On
        Friday the council tests its emergency alert, and every phone in the county will pick up.
      weakness: >
        It was never closed down. Iris Abara, its last announcer, can still speak at her own
        microphone. If she reads the closedown to the end, it stops, and every voice goes home.
      twist: >
        As Iris clears her throat, every line on the desk lights up. It has called the people the
        investigators love, in the investigators’ voices, and they are on the ladder now, in the dark,
        climbing towards a cry for help. Only that voice is telling them where to put their feet.
      clues:
        - title: The Last Tape
          where: On the engineer’s last tape
          picture: drawn-to-evil/mixtape
          text: >
            16 October 1987, with a gale blowing. A woman says, “And so, from all of us here, a very
            good,” and the power fails. The tape runs on. After a minute her voice says, “No,” and
            introduces a record.
        - title: A Note from I. A.
          where: On a pigeon’s leg, in the square
          picture: drawn-to-evil/unsent-letter
          text: >
            A strip of station notepaper. “It has a thousand voices and uses mine for the time checks. I can
            feel it in my throat, nearer the mast. Get me to my chair and I will finish. I. A.”
        - title: The Missing Word
          where: On the top floor of the tower block
          picture: drawn-to-evil/coat-hanger-aerial
          text: >
            Forty silent listeners have written down every word it has broadcast. One has circled
            what it cuts from every song and every call. It has never once let anybody say goodnight.
    minions:
      - card: night-driver
        name: Car Thirteen
        reason: >
          His wife ran the cab office until she died, and still gives him jobs. He drives the voiceless to the
          flats and troublemakers to the wood. He is careful never to reply.
    bystanders:
      - card: pigeon-feeder
        name: Iris Abara
        reason: >
          The station’s last announcer, silent since 1987, who writes to people by pigeon. It keeps her late
          son on the air for her every night. She wants it ended, and may not be able to do it.
      - card: sole-survivor
        name: Kit Ferreira
        reason: >
          The night engineer, who ran, and locked the studio behind him with Iris inside. He has the key, the
          last tape and the way through the wood. He takes out his hearing aids at dusk.
    locations:
      - card: tower-block
        name: Attlee Point
        ambience: room
        reason: >
          It has the best reception in town, so the voiceless move in to listen to themselves. Each
          flat has a radio, tuned to somebody that a visitor has lost. The lift takes people one at a time.
      - card: pylon-wood
        name: Humming Copse
        ambience: woods
        reason: >
          The mast and its studio stand in the middle, with the red light still on. The paths bend
          towards whoever spoke last. The only way in is to walk it without a word.
    picture: drawn-to-evil/stuck-record
    scenes:
      - title: The Square
        cast: [pigeon-feeder]
        ambience: wind
        text: >
          An old woman sits under the war memorial with a transistor radio in her lap, switched off. Every
          pigeon in the square has a twist of paper on its leg. When the town clock strikes, her lips move, and
          from a builder’s van across the road you hear her give the time.
        note: She will write anything but her son’s name.
      - title: Good Reception
        cast: [tower-block]
        text: >
          Nineteen floors, and not one voice that comes out of a mouth. The doors stand open. In each flat
          somebody sits by a radio with a pad on their knee, and from each radio somebody you have buried says,
          “There you are.” The lift arrives. It has room for one.
        note: Ask each player who is calling. Not answering is a check.
      - title: The Man with the Key
        cast: [sole-survivor]
        ambience: room
        text: >
          He lays his hearing aids in a saucer as the light goes, and after that you have to write things down.
          There is a key on a bootlace round his neck. It has worn a place for itself. “She was still talking
          when I locked it,” he says, too loudly. “Only she was banging on the glass as well.”
        note: He has the last tape, and will guide them if Iris asks him.
      - title: Your Cab Is Outside
        cast: [night-driver]
        ambience: hum
        text: >
          Nobody ordered it. The engine is running and the back doors are open. On the dashboard a woman’s voice
          says, “Thirteen, have you got them, pet? Thirteen? Talk to me.” The driver looks straight ahead. He has
          bitten through his lip, some years ago.
        note: He takes them to the wood whether they like it or not. Unmask him when the doors lock.
      - title: On Air
        cast: [pylon-wood, midnight-mast, pigeon-feeder]
        ambience: hum
        text: >
          You walk the last half mile without a word, holding one another’s coats. The mast goes up into the
          cloud. At its foot is a hut, with a red light over the door, and inside it a chair, a microphone and
          a cup of tea with thirty-nine years of dust on it. Iris sits down.
        note: They must keep the line open while she reads. The Twist comes as she clears her throat.
    handouts:
      - title: The Closedown
        text: |
          That is the end of our programmes. Whoever you are sitting up for, you have sat up long enough. Put the cat out, see to the fire, and please remember to switch off your set.

          And so, from all of us here, a very good night.
        note: Typed on a card in Kit’s wallet. Have a player read it at the end, and interrupt them.
    countdown:
      title: The test broadcast
      steps:
        - name: Requests
          text: Their passenger’s husband answers the phone, and is silent from then on.
        - name: Dedications
          text: The station plays a record for one investigator, and reads out their address.
        - name: The phone-in
          text: Every telephone that they pass begins to ring.
        - name: The pips
          text: Car Thirteen collects Iris.
        - name: This is a test
          text: Every phone in the county picks up.
