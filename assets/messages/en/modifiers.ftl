### The ways in which a player can change a round.

modifiers-modifiers = Modifiers
modifiers-in-force = Modifiers: { $names }
modifiers-rate = Rate
modifiers-keep-the-pitch = Keep the pitch
modifiers-as-written = As written
modifiers-mirror = Mirror
modifiers-random = Random
modifiers-random-lanes = Random lanes
modifiers-no-holds = No holds
modifiers-no-mines = No mines
modifiers-plain-rolls = No rolls
modifiers-sudden-death = Sudden death
modifiers-turn-all-off = Turn all off
modifiers-none-is-on = Songs play as they were charted.
modifiers-usual-bests = Full pay, and it counts for your usual bests.
modifiers-own-bests = Full pay, with bests of its own.
modifiers-pays-less = Pays { $percent }% where it helps, with bests of its own.
modifiers-contests-note = The tour, the song of the day and a club's shows take only the mirror.
modifiers-only-the-look = These change no score
modifiers-lane-cover = Lane cover
modifiers-speed-changes = Speed changes and stops
