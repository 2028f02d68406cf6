# Change anything, then run “dreadtable pack check” on this folder.
# The shortest level needs 45 cards. Lower “copies” as you write more.
cards:
  - id: spoon-ferry
    name: The Ferry
    copies: 12
    picture: pictures/lost-spoon.webp
    seen: A man in a red cap rows a giant spoon over dark water.
    ambience: river
    scene: The ferryman holds out his hand. The water is only waist deep, he says, for most of the way.
    choices:
      - label: Pay him.
        spends: [1 coin]
        do:
          - tell: You cross dry, and doze a little.
          - lower: any
      # Every card needs one choice that is always open.
      - label: Wade.
        do:
          - tell: Something keeps pace with your knees.
          - raise: fear

  - id: made-bed
    name: A Bed for the Night
    copies: 11
    picture: pictures/sextons-inn.webp
    seen: An open grave, made up with a pillow and a red blanket.
    ambience: woods
    scene: The sheets are clean, and the sides keep off the wind.
    choices:
      - label: Sleep.
        do:
          - tell: You have never lain so still.
          - heal: 1
          - lower: fear
      - label: Take the spade.
        needs: [no spade]
        do:
          - gain: spade
          - remember: robbed-the-host

  - id: rubbish-pit
    name: The Planks
    copies: 11
    picture: pictures/pit-lid.webp
    seen: A man in red balances on planks across a great pit of rubbish.
    ambience: crypt
    scene: Halfway over, you see something shine below.
    choices:
      - label: Dig for it.
        needs: [spade]
        do:
          - coins: 2
      - label: Reach for it.
        do:
          - tell: It is a coin, in a broken bottle.
          - coins: 1
          - wound: 1
      - label: Keep your eyes ahead.
        do:
          - tell: It shines at your back for a mile.

  - id: loose-jaws
    name: Teeth
    copies: 11
    picture: pictures/tooth-field.webp
    seen: A tiny man runs from a huge pair of jaws with no head.
    ambience: wind
    scene: They have nothing to swallow with, but that has not put them off.
    last: The chattering falls behind, and the road runs out.
    choices:
      - label: Stand your ground.
        do:
          - if: [weapons]
            then:
              - tell: You prop them open, and leave them so.
              - lose: weapons
            else:
              - tell: They are thorough.
              - wound: 1
      - label: Run.
        do:
          - raise: fear
