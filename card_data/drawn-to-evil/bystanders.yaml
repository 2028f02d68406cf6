cards:
  - id: poster-mother
    name: The Poster Mother
    kind: bystander
    impulse: To find her missing son. She has mapped every disappearance, and will go in alone if you stall.
    examples:
      - A dinner lady who replaces the posters after every rain
      - A barrister who now lives in her car
      - A foster carer, the only one who remembers the boy
    names:
      - Denise Achterberg
      - Folasade Coker
      - Bernie Quill

  - id: crayon-child
    name: The Crayon Child
    kind: bystander
    impulse: To get one adult to believe the drawings before the last one comes true.
    examples:
      - A boy who draws the same door in every house
      - A twin who passes on messages from the other one
      - A girl who had your portrait on the fridge before you met
    names:
      - Mina, aged six
      - Otis Prewitt
      - Little Zofia

  - id: gravedigger
    name: The Gravedigger
    kind: bystander
    impulse: To keep the dead where they were put. Lends tools and keys, and is tired of doing the job twice.
    examples:
      - A council digger driver who has started going deeper
      - A sexton who knows which coffins were too light
      - A crematorium worker with a jar of what would not burn
    names:
      - Aled Pugh
      - Big Noreen
      - Tomasz Wilk

  - id: tired-nurse
    name: The Tired Nurse
    kind: bystander
    impulse: To get every patient through to morning. Will stitch you up if you explain the bite on bed nine.
    examples:
      - An agency nurse who keeps a second set of charts
      - A paramedic called to one empty house every night
      - A vet who has lately been seeing people, round the back
    names:
      - Precious Moyo
      - Sister Tuohy
      - Jun Villanueva

  - id: sole-survivor
    name: The Sole Survivor
    kind: bystander
    impulse: To tell you the way in without having to go back, or admit who they left there.
    examples:
      - A caver who came up eleven miles from the entrance
      - The one bandmate who missed the encore
      - A deckhand who sleeps in a life jacket
    names:
      - Kit Ferreira
      - Lucky Dawes
      - Hana Brandvold

  - id: pigeon-feeder
    name: The Pigeon Feeder
    kind: bystander
    impulse: To repay the first person who listens. Sees all that crosses the square, and is losing birds to it.
    examples:
      - A rough sleeper who knows which doorways are safe
      - A retired judge who counts the flock twice a day
      - A racer whose birds come home with replies
    names:
      - Mrs Abara
      - Crumbs
      - Stanley Voysey

  - id: flash-camera
    name: The Flash Camera
    kind: bystander
    impulse: To get proof, and shares every lead for it. The thing is closer in each picture they take.
    examples:
      - The last reporter on the local free paper
      - A wedding photographer with one guest too many
      - An estate agent who edits it out of the listings
    names:
      - Roz Kaminski
      - Dev Chaudhry
      - Alec Tranter

  - id: broken-rosary
    name: The Broken Rosary
    kind: bystander
    impulse: To finish the rite they ran from last time. Still has the words, but no longer the faith.
    examples:
      - A former priest who now teaches people to drive
      - A hospital chaplain who got an answer, once
      - The last nun in a convent sold for flats
    names:
      - Father Emeka
      - Just Gerald
      - Sister Columba

  - id: ring-of-keys
    name: The Ring of Keys
    kind: bystander
    impulse: To let you in anywhere, and make up for the one door they should have left locked.
    examples:
      - A school caretaker with a key that is always warm
      - A locksmith who did a cash job at three in the morning
      - A burglar who badly wants to put something back
    names:
      - Cemal Ergin
      - Mags Tierney
      - Two-Minute Ray

  - id: chalk-outline
    name: The Chalk Outline
    kind: bystander
    impulse: To have their own death solved. Can move small things, and fades a little with each hint.
    examples:
      - A cyclist who writes in the steam on your mirror
      - A tenant who still knocks once for yes
      - The client who hired you, two days after the inquest
    names:
      - Priya from Upstairs
      - Case 0417
      - Martin Leck
