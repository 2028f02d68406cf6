rules:
  - id: she-gains-in-the-dark
    every: 1
    when: [no candle]
    do:
      - lower: paces
  - id: candle-burns
    every: 2
    when: [candle]
    do:
      - lower: candle
  - id: she-reaches-you
    whenever: [no paces]
    name: She Reaches You
    seen: A small grey hand slips into a grown one, by candlelight.
    scene: |
      The steps are beside you. A hand comes up into yours, and finds its old place, with the thumb
      tucked in.
    choices:
      - label: Pull free, and run.
        do:
          - raise: shame
          - set: paces
            to: 4
      - label: Walk a little way like that.
        do:
          - raise: longing
          - set: paces
            to: 3
  - id: she-loses-the-light
    whenever: [8 paces]
    name: She Loses the Light
    seen: A tiny pale figure turns away into fog.
    scene: |
      You have been listening to your own feet for some time.
    choices:
      - label: Walk backwards until you hear her.
        do:
          - detour: 2
            fresh: true
          - set: paces
            to: 4
      - label: Call her by her name.
        do:
          - raise: dread
          - set: paces
            to: 4
