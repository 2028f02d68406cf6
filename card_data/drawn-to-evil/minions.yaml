cards:
  - id: twitching-blind
    name: The Twitching Blind
    kind: minion
    impulse: To watch and report, in return for being left until last.
    examples:
      - A residents’ group chat that knows where you parked
      - A widower with forty notebooks and a good view
      - Doorbell cameras that all turn the same way
    names:
      - The Larch Close Watch
      - Maureen at Number 6
      - Concerned Resident

  - id: yellow-suits
    name: The Yellow Suits
    kind: minion
    impulse: To seal off the scene and remove the evidence, witnesses included.
    examples:
      - A gas leak crew who arrive before the leak
      - Cleaners whose visors never mist
      - Inspectors with a form that has your time of death on it
    names:
      - Brightside Recovery
      - Crew Four
      - Supervisor Ostrow

  - id: stray-pack
    name: The Stray Pack
    kind: minion
    impulse: To cut one person off from the rest and herd them to whoever feeds it now.
    examples:
      - Every dog from the lost posters, walking in step
      - Foxes that have learned to try door handles
      - A retired police dog that says one word
    names:
      - Biscuit and the Others
      - The Towpath Dogs
      - Good Boy

  - id: paper-masks
    name: The Paper Masks
    kind: minion
    impulse: To win a game whose rules a new friend taught them. The forfeits are getting worse.
    examples:
      - Trick-or-treaters, still going in February
      - A nativity cast who will not come out of character
      - Teenagers filming a list of dares, with three to go
    names:
      - Class 4B
      - The Underpass Club
      - Rabbit, Pig and Moon

  - id: shop-dummy
    name: The Shop Dummy
    kind: minion
    impulse: To collect the parts it was promised, and pass for a person by the end of the week.
    examples:
      - A window model with one real hand
      - A first-aid doll that has kept every breath it was given
      - A crash-test family, parked outside your house
    names:
      - Spring Collection
      - Display Only
      - Nearly Nigel

  - id: bought-badge
    name: The Bought Badge
    kind: minion
    impulse: To close the case quietly, because the file leads back to their own signature.
    examples:
      - A sergeant who loses the same evidence every autumn
      - A coroner who fills in the cause the day before
      - A security chief whose daughter got better overnight
    names:
      - Sergeant Dunmow
      - Inspector Carys Bole
      - Coroner Anand

  - id: muddy-bride
    name: The Muddy Bride
    kind: minion
    impulse: To fetch the one she loved. She may stay above ground as long as she runs errands.
    examples:
      - A crash victim, home again and cooking for two
      - A fiancée from 1974 who still has a key
      - A dating profile whose distance shrinks every night
    names:
      - Lorna-Come-Home
      - The First Mrs Adeyemi
      - Something Blue

  - id: moth-coat
    name: The Moth Coat
    kind: minion
    impulse: To put out every light and eat every written clue before its master arrives.
    examples:
      - A tall man in grey who comes apart under street lamps
      - A charity-shop overcoat that walks its wearer about
      - A soft rustling in the archive, one shelf ahead of you
    names:
      - Mr Camphor
      - The Dimming
      - Old Herringbone

  - id: night-driver
    name: The Night Driver
    kind: minion
    impulse: To deliver the passenger on the docket, and never once look in the mirror.
    examples:
      - A minicab that comes before you book it
      - A rail replacement bus for a line that closed in 1963
      - An ambulance that turns away from the hospital
    names:
      - Car Thirteen
      - Pavel, Five Stars
      - The Last Bus

  - id: candle-bearer
    name: The Candle Bearer
    kind: minion
    impulse: To be noticed at last by the thing they serve, through ever larger offerings.
    examples:
      - A podcaster who set out to debunk it
      - The last member of a sect, still putting out fifty chairs
      - A former investigator who knows all your methods
    names:
      - Brother Keith
      - Tamsin Oyelaran
      - The Acting Secretary
