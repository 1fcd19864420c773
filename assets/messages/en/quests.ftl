### Quests, achievements, the days played and a round's pay.

quests-days-on-stage =
    { $days ->
        [0] No day on stage yet
        [one] 1 day on stage
       *[other] { $days } days on stage
    }
quests-come-back-tomorrow = Come back tomorrow for a bonus.
quests-first-song-pays = A day's first song pays extra. Naps cost nothing.
quests-quests = Quests
quests-achievements = Achievements
quests-week-ends-today = This week, which ends today
quests-week-days-left = This week, with { $days } days left
quests-today = Today
quests-clear-2-shows = Clear 2 shows
quests-clear-4-shows = Clear 4 shows
quests-hit-400-notes = Hit 400 notes
quests-hold-25-tails = Hold 25 tails to the tip
quests-land-12-slides = Land 12 slides or returns
quests-reach-combo-50 = Reach a combo of 50
quests-get-top-grade = Get the top grade 250 times
quests-finish-show-90 = Finish a show at 90%
quests-set-a-personal-best = Set a personal best
quests-reach-combo-75 = Reach a combo of 75
quests-clear-20-shows = Clear 20 shows
quests-hit-3-000-notes = Hit 3,000 notes
quests-finish-8-shows = Finish 8 shows at 90%
quests-set-10-personal-bests = Set 10 personal bests
quests-get-2-full-combos = Get 2 full combos
quests-opening-night = Opening night: clear a show
quests-house-band = House band: clear 25 shows
quests-world-tour = World tour: clear 250 shows
quests-zoomies = Zoomies: a combo of 100
quests-unstoppawble = Unstoppawble: a combo of 400
quests-not-whisker-out = Not a whisker out: a full combo
quests-purrfect-100-accuracy = Purrfect: 100% accuracy
quests-top-shelf = Top shelf: clear level 4
quests-ninth-life = Ninth life: clear level 6
quests-making-biscuits = Making biscuits: 10,000 notes
quests-toe-beans-steel = Toe beans of steel: 100,000 notes
quests-tail-holder-500-holds = Tail holder: 500 holds
quests-polished-floor-500-slides = Polished floor: 500 slides
quests-feeding-time = Feeding time: play on 7 days
quests-indoor-cat = Indoor cat: play on 30 days
quests-if-it-fits = If it fits: open 10 boxes
quests-hoarder-open-100-boxes = Hoarder: open 100 boxes
quests-cats-pyjamas = Cat's pyjamas: a legendary find
quests-ticket-sales = Ticket sales
quests-ticket-sales-repeat-show = Ticket sales, repeat show
quests-day-on-stage = Day { $days } on stage
