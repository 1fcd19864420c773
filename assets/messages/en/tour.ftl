### The tour: its map, its stops, its rivals and its goals. `story.ftl` has its scenes.

tour-tour = Tour
tour-first-tour = The way up
tour-second-tour = The encore
tour-stop = Stop
tour-scene = Scene
tour-credits = Credits
tour-next = Next
tour-skip = Skip
tour-onward = Onward
tour-play-song = Play { $title }
tour-next-show = Next show: { $place }
tour-story = Story
tour-star-count = { $stars } / { $of }
tour-stop-and-stars = { $place }, { $stars } of { $of } stars
tour-locked-stop = { $place }, not reached yet
tour-not-reached = Win the duel at { $place } to go on.
tour-duel-is-locked = Clear this stop's other songs, and { $rival } will take you on.
tour-duel-with = Duel with { $rival }
tour-boss-duel-with = Boss duel with { $rival }
tour-prize = Win the duel, and this is yours
tour-prize-won = Won here
tour-cat-and-item = { $rival } joins the band, with { $item }.
tour-venue-prize = The band can play at { $item }.
tour-item = { $family } ({ $variant })
tour-venue = { $place } { $look }
tour-joins = { $rival } joins the band!
tour-new-venue = A new venue!
tour-brings = And brings { $item }.
tour-find-it = Seat your new friend in Band, and pet them in the green room.
tour-find-venue = Pick it in Band.
tour-difficulty-and-level = { $difficulty } { $level }
tour-suggested = { $difficulty } suits how you have been playing. Any will do.
tour-new-stars =
    { $count ->
        [one] A new star
       *[other] { $count } new stars
    }
tour-stars-to-prize =
    { $count ->
        [one] 1 more star brings { $item }
       *[other] { $count } more stars bring { $item }
    }
tour-star-prize = Your stars bring { $item }!
tour-goal-met = { $goal }: done
tour-goal-count = { $done } / { $of }
tour-you = You
tour-rivals-turn = { $rival }'s turn
tour-your-turn = Your turn!
tour-duel-won = You win!
tour-duel-won-reason = The crowd is yours
tour-duel-lost = Outplayed!
tour-duel-lost-reason = The crowd is with your rival
tour-rival = rival
tour-outplayed = You beat { $rival }!
tour-outplayed-by = { $rival } wins
tour-rival-tires = { $rival } is getting sleepy: { $percent }% will do next time.
tour-offer-help = That one has claws. Shall we take it gently?
tour-practise-the-worst = Practise the hard part
tour-play-on = Play it on { $difficulty }

tour-goal-pass = Clear the song
tour-goal-win = Win the duel with { $percent }%
tour-goal-never-trail = Stay ahead all the way
tour-goal-accuracy = Finish with { $percent }%
tour-goal-combo = Reach a combo of { $notes }
tour-goal-fevers =
    { $count ->
        [one] Reach a fever
       *[other] Reach { $count } fevers
    }
tour-goal-crowd = Keep the crowd above half
tour-goal-holds = Hold every tail
tour-goal-slides = Land every slide
tour-goal-returns = Land every return
tour-goal-no-strays = Make no stray press
tour-goal-top-grades = Get the top grade on { $percent }%
tour-goal-most-misses = Miss { $notes } notes at most
tour-goal-full-combo = Get a full combo
tour-goal-from = { $goal }, from { $difficulty } up
tour-goal-on = { $goal } on { $difficulty }

tour-lord-flaps = Lord Flaps
tour-lord-flaps-motto = Undefeated since birth, which was in spring.
tour-gutter = Gutter
tour-gutter-motto = Performs nightly. Has been asked not to.
tour-fern = Fern
tour-fern-motto = Eats the scenery, and not as a figure of speech.
tour-footnote = Footnote
tour-footnote-motto = Caught a mouse once. Has worked for him since.
tour-dolly = Dolly
tour-dolly-motto = Has seen it all, and knocked most of it over.
tour-big-tuna = Big Tuna
tour-big-tuna-motto = Sleeps with the fishes. It's his warehouse.
tour-koban = Koban
tour-koban-motto = Very wise, very lucky, and very tired in one arm.
tour-william-tail = William Tail
tour-william-tail-motto = Never misses. Do not mention the tail.
tour-drypaws = Captain Drypaws
tour-drypaws-motto = Has never lost a ship, or boarded one.
tour-the-static = Static
tour-static-motto = Tumble-dried at an early age.
tour-prompt = Inspector Prompt
tour-prompt-motto = Wakes his people at 4:59 precisely.
tour-dusty = Dusty
tour-dusty-motto = The only cat who ever sat on it.

tour-the-end = The end
tour-starring = Starring
tour-and-in-the-box = And, in order of getting into the box
tour-the-songs = The songs
tour-made-by = The code, art, story and music were made by AI models. The letters are Nunito.
tour-and-you = And you, on toe beans.
tour-no-harm = No dots were harmed in the making of this tour.
tour-second-tour-open = The encore is open: a harder way up.
tour-thank-you = Thank you for playing.
