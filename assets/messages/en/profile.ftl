### The profile: the skill rating, the suggestions and the history.

profile-profile = Profile
profile-skill = Skill
profile-up-next = Up next
profile-history = History
profile-play-not-saved = This show is not in your history yet: { $cause }
profile-not-read = The history could not be read: { $cause }
profile-damaged =
    { $count ->
        [one] 1 line of { $file } is damaged. All the others are here.
       *[other] { $count } lines of { $file } are damaged. All the others are here.
    }

## Before the first show.

profile-blank-page = A blank page, and a cat on it
profile-blank-page-more = One song, and we will start your scrapbook: how you grow, what your paws are best at, and what to try next.
profile-play-a-song = Play a song
profile-no-plays = The curtain is about to rise
profile-no-plays-more = Every show that you finish will be noted here. Even the ones that we blame on the dog.

## The rating. The ranks run from the lowest to the highest.

profile-rating = Skill rating
profile-rating-is = Skill rating { $rating }
profile-rating-rose = Skill rating { $rating } (+{ $gain })
profile-rank-kitten = Curious kitten
profile-rank-tapper = Toe tapper
profile-rank-alley = Alley act
profile-rank-rooftop = Rooftop regular
profile-rank-headliner = Headliner
profile-rank-big-cat = Big cat
profile-rank-legend = Nine-life legend
profile-to-rank = { $missing } to { $rank }
profile-gain-this-week = +{ $gain } this week
profile-shows = shows
profile-days = days
profile-notes-hit = notes hit
profile-settling =
    { $count ->
        [one] Your best show of each chart counts. Pass 1 more chart, and your rating has settled.
       *[other] Your best show of each chart counts. Pass { $count } more charts, and your rating has settled.
    }
profile-how-it-rises = Your best show of each chart counts, so play harder ones, or play them more exactly.

## Its plot.

profile-over-time = Over time
profile-week = Week
profile-month = Month
profile-all = All
profile-curve-to-come = Two shows make a line.
profile-a-show = a show
profile-the-rating = rating
profile-curve = Over { $count } shows, from { $first } to { $last }, your rating went from { $from } to { $to }.
profile-today = Today
profile-yesterday = Yesterday
profile-date = { $day } { $month }
profile-date-with-year = { $day } { $month } { $year }
# With a space between each two.
profile-months = Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec

## Strengths.

profile-strengths = Strengths
profile-strengths-to-come = A few more songs, and we will know what your paws are best at.
profile-strength = { $pattern }: rating { $rating }, at { $accuracy } accuracy.
profile-extremes = { $strongest } are your best trick. { $weakest } have the most room to grow.
profile-all-round = An all-rounder: no pattern trips you more than another.
profile-stream = Streams
profile-burst = Bursts
profile-trill = Trills
profile-jack = Jacks
profile-chord = Chords
profile-hold = Holds
profile-slide = Slides
profile-rhythm = Odd rhythms

## Timing.

profile-timing = Timing by lane
profile-timing-to-come = After a song, this shows which paw is early and which is fashionably late.
profile-lanes =
    { $count ->
        [one] 1 lane
       *[other] { $count } lanes
    }
profile-early = early
profile-late = late
profile-ms = ms
profile-lane-timing = Lane { $lane }: { $mean } ms from the beat, give or take { $deviation }.
profile-all-late = You land { $ms } ms late on the whole. Calibration, in the settings, can take that away.
profile-all-early = You land { $ms } ms early on the whole. Calibration, in the settings, can take that away.
profile-lane-behind = Lane { $late } comes { $ms } ms after lane { $early }. The bars show how far your presses spread.
profile-in-step = Your paws are in step. The bars show how far your presses spread.

## Suggestions, each with its reason.

profile-for-weakness = { $pattern } to practise: { $share }% of its notes
profile-for-step-up = Just above your level
profile-for-near-miss = Only { $gap } short of grade { $letter }
profile-for-unplayed = New to you, and at your level
profile-for-start = A gentle place to start
profile-no-suggestions = You have played all that we can think of. Try a faster rate, or drop a pack on the game.
profile-chart = { $difficulty } · level { $level }
profile-suggestion = { $title }, { $chart }. { $reason }

## The history's rows.

profile-play = { $title }, { $chart }: { $accuracy }, grade { $letter }. { $facts }
profile-play-facts = { $date } · { $score } · { $combo }x
profile-failed = failed
profile-full-combo = full combo
profile-gone = That chart is not in your library now.
