# Everything that the cards give, take or ask about.
things:
  - {id: spade, name: Spade, category: weapons, text: Worn to the shape of one foot.}
drops:
  - {id: fear, name: Fear, epitaph: You sat down in the road and would not look up.}
deeds:
  - {id: robbed-the-host, name: You robbed your host}
epitaphs:
  wounds: You had been leaking for miles.
endings:
  - {name: Rich and Alive, when: [5 coins], text: You buy a bed with no sides.}
  - {name: The Far Side, text: You are through.}
afterwords:
  - {when: [robbed-the-host], text: Somebody is still digging with his hands.}
