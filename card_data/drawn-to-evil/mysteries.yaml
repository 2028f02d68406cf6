mysteries:
  - id: low-water
    title: Low Water
    pitch: The drought has uncovered a church tower, and people are drowning in their beds.
    cold-open: >
      It has not rained for ninety-four days. This morning Colin Sallis was found drowned in his
      armchair, in a locked bungalow, two miles from the reservoir. He is the third. His sister has
      let you in because nobody else will look. The carpet is dry. His slippers are full of silt.
      She is filling the kettle when she stops, tilts her head, and asks who on earth is ringing
      a bell at this hour. You hear nothing. She goes to find her coat. What do you do?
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
        - where: In the night nurse’s private charts
          text: >
            All three of the drowned had bruised knuckles, and said the same thing in their sleep.
            “She has no tongue. We have to knock. If she had her tongue we could go to bed.”
        - where: In the gravedigger’s shed
          text: >
            The Nether Sallow burial book. Every entry ends “nine strokes, and lay quiet”. The last
            page is for the village itself, and says “not rung, the Water Board having taken the clapper”.
        - where: At the deep end of the baths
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
        reason: >
          The Water Board’s gift to the people it rehoused, shut since 2009. The clapper lies at the deep
          end. The pool looks empty, but anyone who climbs down must hold their breath.
      - card: stranded-ferry
        name: The Lady of the Lake
        reason: >
          The reservoir’s pleasure boat, aground on the mud and leaning on the church tower. Her top deck
          is the only way into the belfry. The called wait aboard in rows, holding their tickets.

  - id: one-more-for-dinner
    title: One More for Dinner
    pitch: Everybody loves Uncle Len, and nobody can say whose brother he is.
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
        - where: In the kitchen drawer at the house
          text: >
            Len is on the printed invitations, the phone bill and the cat’s vet records. He is not in
            Gran’s handwritten birthday book. A Dana is, on the same day as the bride.
        - where: On the photographer’s contact sheets
          text: >
            Len, no younger, at four families’ weddings. At the last, in 1998, the caterers ran one
            plate short. Over six frames he stands, finds his hat and leaves, and a woman nobody knew
            is sitting in his chair.
        - where: Among the child’s drawings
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
        reason: >
          The Okafors’ home, where nobody has quarrelled since Len came. Contradict a family story and
          the doors stick until you agree. Dana lives on the landing, eating what is left on the plates.
      - card: glasshouse
        name: The Palm Court
        reason: >
          Booked for Saturday’s reception, and the last table he will sit at before the toast. Those he
          replaced in other families drift here for the warmth. The older ones have taken root.

  - id: closedown
    title: Closedown
    pitch: A dead radio station is taking requests, and its listeners are losing their voices.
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
        - where: On the engineer’s last tape
          text: >
            16 October 1987, with a gale blowing. A woman says, “And so, from all of us here, a very
            good,” and the power fails. The tape runs on. After a minute her voice says, “No,” and
            introduces a record.
        - where: On a pigeon’s leg, in the square
          text: >
            A strip of station notepaper. “It has a thousand voices and uses mine for the time checks. I can
            feel it in my throat, nearer the mast. Get me to my chair and I will finish. I. A.”
        - where: On the top floor of the tower block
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
        reason: >
          It has the best reception in town, so the voiceless move in to listen to themselves. Each
          flat has a radio, tuned to somebody that a visitor has lost. The lift takes people one at a time.
      - card: pylon-wood
        name: Humming Copse
        reason: >
          The mast and its studio stand in the middle, with the red light still on. The paths bend
          towards whoever spoke last. The only way in is to walk it without a word.
