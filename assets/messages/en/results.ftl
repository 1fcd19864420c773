### The results.

results-beat-rival = You beat { $rival } by { $margin }!
results-beat-best = You beat your best by { $margin }!
results-rival-wins = { $rival } wins by { $margin }.
results-best-wins = Your best wins by { $margin }.
results-a-dead-heat = A dead heat!
results-ms-late = { $ms } ms late
results-ms-early = { $ms } ms early
results-steady-error = You were a steady { $error }.
results-correct-my-offset = Correct my offset
results-plays-by-eye = Still { $error }, so it seems that you play by eye, and the sound was right.
results-correct-the-picture-instead = Correct the picture instead
results-audio-offset-set = { $name }: the offset is now { $offset_ms } ms.
results-visual-offset-set = The visual offset is now { $visual } ms, and the sound's is back at { $audio } ms.
results-host-it = Host it
results-open-a-box = Open a box
results-results = Results
results-retry = Retry
results-again = Again
results-practise = Practise
results-next = Next
results-up-next = Up next: { $title }
results-watch = Watch
results-race = Race
results-grade = Grade { $letter }
results-to-letter = { $accuracy } more for grade { $letter }
results-to-box =
    { $count ->
        [one] 1 more coin for a box
       *[other] { $count } more coins for a box
    }
results-to-quest = { $quest }: { $count } of { $target }
results-purrfect = Purrfect!
results-full-combo = Full combo!
results-encore = Encore!
results-show-cleared = Show cleared!
results-show-failed = Show failed
results-autoplay = {" "}· autoplay
results-replay = {" "}· replay
results-accuracy = { $shown } accuracy
results-accuracy-needed = { $shown } of { $pass_percent }% needed
results-new-best = New best
results-score = Score
results-best-combo = Best combo
results-mines = Mines
results-sudden-death = One slip too many
results-stray = Stray
results-mean-and-deviation = Mean { $mean } ms, deviation { $deviation } ms
results-early-count = { $early } early
results-on-time = on time
results-late-count = { $late } late
results-misses = Misses
results-worst-section = Worst section
results-replay-unreadable = The replay cannot be read: { $cause }
results-no-replay = No replay of that best is stored here.
# Only a screen reader says this.
results-stars =
    { $count ->
        [one] 1 star
       *[other] { $count } stars
    }
