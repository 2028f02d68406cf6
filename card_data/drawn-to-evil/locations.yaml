cards:
  - id: tower-block
    name: The Tower Block
    kind: location
    ambience: wind
    impulse: To separate visitors, floor by floor, and find each of them a flat.
    examples:
      - Condemned flats where one more window lights each night
      - Student halls with a lift button nobody fitted
      - A luxury tower, fully sold, with no one living in it
    names:
      - Attlee Point
      - Halcyon Heights
      - Block C

  - id: drained-pool
    name: The Drained Pool
    kind: location
    ambience: crypt
    impulse: To fill again. Sounds come muffled, then breathing gets hard, then things begin to float.
    examples:
      - A shut lido with wet footprints leading in
      - A hotel spa whose deep end is deeper every visit
      - School baths where the lifeguard still reports for work
    names:
      - Corporation Baths
      - The Blue Lagoon
      - Jubilee Lido

  - id: last-platform
    name: The Last Platform
    kind: location
    ambience: wind
    impulse: To send people on, one way. It announces whatever would make them board.
    examples:
      - A sealed Underground stop with this week’s adverts
      - A moorland halt where the luggage has piled up for years
      - An airport shuttle that calls at one terminal too many
    names:
      - Tanner’s Cross
      - Platform 0
      - Coldharbour Low Level

  - id: burning-pier
    name: The Burning Pier
    kind: location
    ambience: tide
    impulse: To keep the crowd amused until the fire, which comes back every night at closing.
    examples:
      - An arcade whose claw machine holds your lost things
      - An end-of-pier theatre with warm seats and no audience
      - A funfair that smells of sugar and singed hair
    names:
      - The Alhambra
      - Merrie Parade
      - Skelby Pleasure Pier

  - id: dolls-house
    name: The Doll’s House
    kind: location
    ambience: room
    impulse: To give everyone a part in a happy home, and punish those who get their lines wrong.
    examples:
      - A show home with your own photographs on the stairs
      - A nursery model in which new dolls have appeared, one each
      - A replica street, built for a test that never took place
    names:
      - Dunroamin
      - Plot One
      - Little Nicely

  - id: pylon-wood
    name: The Pylon Wood
    kind: location
    ambience: woods
    impulse: To turn walkers in circles until they give up something they brought with them.
    examples:
      - A plantation whose rows all lead to one clearing
      - A strip of trees behind the shops, three days wide
      - A campsite with tents pitched high in the branches
    names:
      - Humming Copse
      - Compartment 19
      - Tithe Plantation

  - id: cold-store
    name: The Cold Store
    kind: location
    ambience: hum
    impulse: To keep everything just as it came in. It will show you anything, and let nothing be signed out.
    examples:
      - A meat depot with coats on some of the hooks
      - A mortuary where the drawers have handles inside
      - A seed vault holding samples labelled with surnames
    names:
      - Garrity & Sons
      - Unit 40
      - The Lower Annexe

  - id: petrol-station
    name: The Petrol Station
    kind: location
    ambience: hum
    impulse: To look like safety, and keep you talking while whatever is following catches up.
    examples:
      - An all-night garage you have now passed three times
      - Motorway services where the staff wear travellers’ clothes
      - A kiosk whose security screen runs a minute ahead
    names:
      - Brandreth All-Nite
      - Gallow Hill Services
      - Pump Eleven

  - id: glasshouse
    name: The Glasshouse
    kind: location
    ambience: rain
    impulse: To grow whatever is planted in it, including secrets, wounds and the dead.
    examples:
      - A botanic garden with fruit that has fingerprints
      - A tomato farm that hires every week and never runs a payroll
      - An allotment where a late husband is coming up nicely
    names:
      - The Palm Court
      - Everbloom Nurseries
      - Lady Orrin’s Folly

  - id: stranded-ferry
    name: The Stranded Ferry
    kind: location
    ambience: tide
    impulse: To complete its crossing with a full list of passengers. It casts off when the tide turns.
    examples:
      - A car ferry on the mudflats, with the dinners still hot
      - A party boat found in a field, six miles inland
      - A floating hotel whose lower decks are not on the plan
    names:
      - MV Constance
      - Pride of Harrowmouth
      - The 23:40 Sailing
