game: doom-pilgrim
name: The Road to Highbench
format: 1
about: Doomsday came seven years ago, and the Judge rose for dinner. Your parish wants to know if it should sow.
