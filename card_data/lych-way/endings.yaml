endings:
  - id: one-for-one
    name: Room for Two
    when: [left-yourself, said-thirst]
    seen: From above, a grown figure holds a small shrouded one in a half-filled grave, by a stub of candle.
    ambience: crypt
    text: >-
      You get in first, to warm it. She comes down backwards, as she did from the loft, and fits
      herself into the place under your arm. The sexton starts at the feet, so that you can have the
      sky for as long as possible. It is very heavy, and then you are thirsty. You had not thought of
      that. It takes about three days, and you do not call out, because she is asleep.
  - id: given-back
    name: Given Back
    when: [left-yourself]
    seen: A shrouded figure stoops over a small grave, and holds out its winding sheet to keep off the sun.
    ambience: wind
    text: >-
      She settles against you, and stays. It is you that the ground will not have. You had something
      still to say, and said that it was the pest, and on the fourth morning you are standing on the
      turf with soil in your mouth. Nobody is left who would carry a candle for you. The sexton works
      round you. In summer you keep the sun off the grave.
  - id: somebodys-child
    name: Somebody’s Child
    when: [left-memory]
    seen: A hand rests on a doorpost cut with nine notches, one above another.
    ambience: room
    text: >-
      It takes until morning. She lies down to hear the part about the geese. When you have finished,
      an old woman is patting turf on to a small grave, and you take off your hood and ask whose it
      was. You walk home in the spring, and sleep well. There are nine notches on your doorpost, each
      a little above the last. You often wonder what was being counted, and why it stopped.
  - id: the-sexton-of-lastholm
    name: The Sexton of Lastholm
    when: [left-years]
    seen: A bent figure with a spade stands on a sea wall, watching a small light cross the sands.
    ambience: tide
    text: >-
      She will stay down as long as she can hear you overhead. So you never cross the channel again,
      and you learn to cough as you go by. The old woman lasts until Lent. On most nights there is a
      light out on the sands, coming slowly, held by somebody with a stiff neck, and you bank the
      fire and go down to the gate. You say, “Look at me, my lamb.” You have got quite good at it.
  - id: the-hammer-hand
    name: Something to Hold
    when: [left-hand]
    seen: Two small hands hold a large one against a shroud, as if it were a doll.
    ambience: room
    text: >-
      She takes it in both of hers and gets down by herself. You go home, and learn to manage. It is
      true what they say, that you go on feeling it. All day, whatever you are doing, it is forty
      leagues away in the cold and the wet, with a thumb tucked into it. Some nights she squeezes, and
      you lie awake in Aldersyke and squeeze back.
  - id: the-first-buried
    name: Stay
    when: [left-dog]
    seen: A black dog looks up out of a grave, with a small arm round his neck.
    ambience: wind
    text: >-
      He has been buried alive once, and knows exactly what it is. She puts her arm over him. You say,
      “Stay,” and he trembles all over, and stays. He keeps his eyes on you until the earth covers
      them. You are home by Easter, and people are kind about your little girl, and
      you never tell anyone that it is the dog you dream about.
  - id: a-light-kept
    name: Sixpence a Year
    when: [left-pennies]
    seen: One candle burns in a horn lantern on a small grave, in falling snow.
    ambience: wind
    text: >-
      She lies looking up at it through the turf, and has no reason to move. It is sixpence a year.
      You hire out on the mainland, at whatever nobody else will do, and in the end that is the
      Chandlers. You are sixty now, and short by a penny, and it is nearly Martinmas. You have been
      feeling your own arms, and working out what they would come to.
  - id: the-seventh-bearer
    name: Never Set Down
    when: [took-her-up]
    seen: A lone hooded figure carries a small coffin on one shoulder along a skyline.
    ambience: rain
    text: >-
      She cannot follow you if she is never behind. You go back over the sands with the box against
      your ear, and up the road, and down it. You have learnt to sleep leaning. It is heavier each
      year, by about what she would have grown. The six nod when you pass them. When she would have
      been twenty you will need to ask somebody for a shoulder.
  - id: bread-and-salt
    name: Bread and Salt
    when: [ate-her-days]
    seen: A haggard face is pressed to a crack between planks, seen from inside.
    ambience: room
    text: >-
      It is dark, and smells of cow. You are nine. You can see a bit of the yard, and you have been
      good, and any moment now somebody will come. You have that always, from then on, behind whatever
      else you are doing. But she has not. She looks about, a child who went to bed with a headache,
      and yawns, and lies down in the nearest place.
  - id: room-made
    name: Room Made
    when: [made-room]
    seen: A small shrouded boy walks away across wet sands towards far hills, with long yellow hairs trailing from his fist.
    ambience: tide
    text: >-
      He is about six. He has been left a woman’s whole head of hair, and the sexton has to work it
      out of his fists. Annis takes it, and lies down. He stands for a while. Then he goes out at
      the gate and across the sands, towards some house where they have just begun to get over it.
      You are going the same way, and for a fortnight you walk behind him.
  - id: ten
    name: When You Are Ten
    when: [gave-to-sea]
    seen: A candle on a scrap of board floats out to sea, and a small head follows it through the waves.
    ambience: tide
    text: >-
      You beg a stub from the sexton, stand it on a piece of board, and let the ebb take it. “That’s
      the sea,” you say. She goes past you with her hem in her hands. It shelves very gradually, and
      you can see her for a long time. They say that there is no other side, and that the dead do not
      tire. You had promised it, and you go on telling yourself that you had promised.
  - id: the-long-way-home
    name: The Long Way Home
    when: [took-her-home]
    seen: Seen from behind, a grown figure and a small shrouded one walk hand in hand into the fells, leaving a candle by the road.
    ambience: fire
    text: >-
      You go side by side, since there is no more need for a candle. Aldersyke will not have you, so
      you take a shieling on the fell, and lift the door off its pins, and burn it. She lasts through
      two winters and most of a summer. After that there is still something that comes to the sound
      of the bucket, and after that you keep it in your bed, in a cloth, and feel it trying.
  - id: laid-down
    name: Laid Down
    seen: A candle burns on a small flat grave in the snow, and one line of footprints goes away from it.
    ambience: silence
    text: >-
      The ground at Lastholm takes her. You stay three mornings, to be sure. All the way home you keep
      stopping, to let nobody catch up.

# The weightiest come first, since the road tells only four.
afterwords:
  - {when: [carried-her, left-memory], text: "There is a cold place on your shoulder, the shape of a chin. You cannot think how you came by it."}
  - {when: [carried-her, no left-yourself, no left-memory], text: There is a place on your shoulder the shape of a chin. It is never warm again.}
  - {when: [gave-water], text: "She had her drink. It was very late, but it was you that brought it."}
  - {when: [let-her-out], text: "At Aldersyke, that same night, four nails fall out of a door."}
  - {when: [drove-her-back after spoke-to-her, carried-her or let-her-out or shod-her], text: "She had been afraid of you on the road. She got over it at once, as she always did, and you had not even asked."}
  - {when: [drove-her-back after spoke-to-her, no carried-her, no let-her-out, no shod-her], text: "To the end, she flinched when you lifted your arm."}
  - {when: [she-remembers, no she-runs, no drove-her-back, no left-memory], text: "She skipped the last of the way. You had thought that you would never hear it again."}
  - {when: [she-runs], text: "She ran the last of the way, as she did to the fair, and did not know what it was that she was running to."}
  - {when: [hawise-drowned], text: "Three of the dead are seen on the moor for years, hand in hand. The tall one never dries."}
  - {when: [carried-pest after turned-pest], text: "There is a fourth summer of pest. It begins where you left the Old Woman."}
  - {when: [col], text: Col is taken on by the cocklers. He still sleeps facing the door.}
  - {when: [grim, no left-dog], text: The dog stays at Lastholm. It is the first yard that he has had where they all lie still.}
  - {when: [pony], text: "The pony is turned out on the salt marsh. Every evening she walks to the same spot and stands, for as long as it took to tip the tub."}
  - {when: [shod-her], text: The last prints that she made had heels to them.}
  - {when: [robbed-hawise after stood-by-hawise, no hawise-drowned], text: "Two small boys are seen on the moor for years, holding hands, going towards any light."}
  - {when: [stood-by-hawise after robbed-hawise, no hawise-drowned], text: "At Candlemas a red-haired woman comes over the sands, with one on each side."}
  - {when: [owned-door after denied-door, no left-yourself, no left-memory], text: "You have said it aloud, and it has stayed the same size since."}
  - {when: [denied-door after owned-door], text: "In Aldersyke they say that she went in her sleep. It began with something that you said on the road."}
  - {when: [spoke-to-her after drove-her-back], text: "The last thing that she had from you on the road was your voice."}
  - {when: [turned-pest after carried-pest], text: "One village in Skeld has a christening that year, and does not know whom to thank."}
  - {when: [used-orphans after helped-orphans], text: Littlebeck does not open its gate to the next one.}
  - {when: [helped-orphans after used-orphans], text: "At Littlebeck there is a game called Walker, in which somebody comes, and is kind, and goes."}
  - {when: [refused-child after named-child], text: "Something on the moss has learnt your step, and cries when anyone like you goes by."}
  - {when: [named-child after refused-child], text: There is one light fewer on the moss.}
  - {when: [shirked-weight after bore-weight], text: "Somewhere on the fells, a corner of the Bearers’ coffin has touched the ground."}
  - {when: [bore-weight after shirked-weight], text: "The Bearers have still not set it down. Some of that is your doing."}
  - {when: [dealt-with-chandlers after spoiled-vats], text: "The Chandlers build a second shed. Your custom is in the roof of it."}
  - {when: [spoiled-vats after dealt-with-chandlers], text: "Candles are dear in Skeld that spring, and some who set out do not get far."}
  - {when: [eased-ground after forced-ground], text: "In one field, that spring, something that was buried stays buried. It is a bean."}
  - {when: [forced-ground after eased-ground], text: "Where you forced the ground it never heals, and nothing will graze there."}
  - {when: [told-lord after humoured-lord], text: "Lord Ranulf is heard one night, through a wall, trying the word over."}
  - {when: [humoured-lord after told-lord], text: "It is given out that Lord Ranulf’s lady is with child."}
  - {when: [legs-lost], text: "The tracks that crossed the sands both dragged on one side, and the cocklers could see whose child she was."}
  - {when: [eyes-lost], text: "You had only the one eye to look at her with, and it had to do."}
