game: doom-pilgrim
name: The Lych Way
format: 1
about: The ground is full, and will not keep your daughter. Walk ahead of her with a candle, and do not look round.
