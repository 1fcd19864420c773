### The green room.

lounge-green-room = Green room
lounge-pet = Pet { $name }
lounge-more-cats = More cats
lounge-shows-together =
    { $count ->
        [0] No show together yet
        [one] 1 show together
       *[other] { $count } shows together
    }
lounge-shows-to-pose =
    { $count ->
        [one] 1 more show, and { $name } learns a pose
       *[other] { $count } more shows, and { $name } learns a pose
    }
lounge-locked-pose = { $pose }, after { $count } shows
lounge-learns = { $name } has learnt a pose: { $pose }
lounge-all-learn = The band has learnt a pose: { $pose }
lounge-not-yet = “Put me in the band. I've been practising sitting.”
lounge-not-yet-in-band = “Is it time? I've licked everything.”
lounge-latest = “I've still got { $title } stuck in my whiskers.”
lounge-first = “Our first song was { $title }. I was so nervous, I ate the set list.”
lounge-finest = “{ $accuracy } on { $title }. I tell it to the radiator most nights.”
lounge-welcome-back = “There you are. I kept your seat warm. With my whole body.”
lounge-sit = Sit
lounge-wave = Wave
lounge-loaf = Loaf
lounge-blep = Blep
lounge-nap = Nap
lounge-superstar = Star
