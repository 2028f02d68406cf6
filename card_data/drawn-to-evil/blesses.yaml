cards:
  - id: porch-light
    name: Porch Light
    kind: bless
    flavour: Somebody left it on for you.
    drawn:
      text: +3 to your check.
      do:
        - boost: 3

  - id: clean-sheets
    name: Clean Sheets
    kind: bless
    flavour: Twelve hours, and not one dream.
    drawn:
      text: Heal an Injury or Shock. +1 to your check.
      do:
        - heal: either
        - boost: 1

  - id: green-traffic-light
    name: Green Traffic Light
    kind: bless
    flavour: Every junction, all the way across town.
    drawn:
      text: Your check uses the aspect of your choice. +1 to your check.
      do:
        - aspect: any
        - boost: 1

  - id: blackbird
    name: Blackbird
    kind: bless
    flavour: Ten to five. It would not sing if the thing were near.
    drawn:
      text: Everyone heals a Shock.
      do:
        - everyone:
            - heal: shock
