game: drawn-to-evil
name: Small Hours
format: 1
about: Present-day horrors of lay-bys, spare rooms and reservoirs.
