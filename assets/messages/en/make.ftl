### Making charts, bringing them in, and deleting them.

## The studio

make-make = Make
make-go-on = Go on
make-go-on-with = Go on with { $title }
make-your-song = Your song
make-our-songs = Our songs
make-our-songs-note = Place your own notes on a song of the album, or on a metronome.
make-paste-link = Paste link
make-paste-link-note = Open a show that a friend has sent you.
make-no-link-copied = Copy the link to a show or a room first.
make-how-to-pick = Pick { $formats } files, and the cats chart each in seconds. A friend's chart opens the same way, and so does one of osu!mania, StepMania, Quaver, Funkin' or Clone Hero.
make-how-to-drop = Drop or pick { $formats } files, and the cats chart each in seconds. A friend's chart opens the same way, and so does one of osu!mania, StepMania, Quaver, Funkin' or Clone Hero.
make-pick-a-song = Pick a song
make-artist-and-tempo = { $artist } · { $bpm } BPM
make-metronome = Just a metronome
make-your-packs = Your packs
make-your-songs = Your songs
make-songs =
    { $count ->
        [one] 1 song
       *[other] { $count } songs
    }
make-charts =
    { $count ->
        [one] 1 chart
       *[other] { $count } charts
    }
make-notes =
    { $count ->
        [one] 1 note
       *[other] { $count } notes
    }
make-edit-named = Edit { $chart }
# The difficulty of a copy of somebody else's chart, if that has one and if it has none.
make-copy-of = { $difficulty } (copy)
make-copy = Copy
make-not-packed = The chart { $cause }

## Deleting

make-delete = Delete
make-delete-named = Delete { $name }
make-ask-delete = Delete { $name }?
make-ask-delete-pack = Delete the pack { $name }?
make-chart-goes = The chart goes for good. Its bests stay.
make-song-goes =
    { $charts ->
        [one] The song and its chart go for good. Your bests stay.
       *[other] The song and its { $charts } charts go for good. Your bests stay.
    }
make-pack-goes =
    { $songs ->
        [one] Its song goes for good, with any edits of yours. Your bests stay, and so do the files that you dropped.
       *[other] Its { $songs } songs go for good, with any edits of yours. Your bests stay, and so do the files that you dropped.
    }
make-confirm-delete = Delete it
make-not-deleted =
    { $count ->
        [one] A chart could not be deleted: { $cause }
       *[other] { $count } charts could not be deleted: { $cause }
    }

## An import that is under way

make-import = Import
make-step-waiting = Waiting its turn
make-step-reading = Opening…
make-step-decoding = Reading the song…
make-step-listening = Listening for the beat…
make-step-storing = Storing chart { $number } of { $all }…
make-importing = Import: { $step }
make-cancel = Cancel
make-dont-wait = Don't wait
make-import-goes-on = The import goes on meanwhile.
make-import-cancelled = The import is cancelled, and nothing was added.

## Several songs at once

make-new-songs = New songs
make-song-of = Charting song { $number } of { $all }
make-skip = Skip
make-skip-named = Skip { $name }
make-skipped = Skipped
make-skip-the-rest = Skip the rest
make-to-the-songs = Song list
make-artist-and-charts = { $artist } · { $charts }
make-tally = { $added } added · { $failed } not added
make-no-song-added = No song was added.
make-one-song-added = One song is in your list now.
make-file-not-added = { $name } could not be added.
make-files-not-added = { $name } and { $more } more could not be added.

## Other charts of a dropped song

make-lanes = Lanes
make-lanes-named = { $lanes } lanes
make-another-take = Another take
make-last-take = Last take
make-take = Take { $number }
make-takes-note = New charts take the place of these, but any that you have played or edited stay.

## How it went

make-new-charts = New charts
make-songs-added =
    { $count ->
        [one] The song is in your list now.
       *[other] { $count } songs are in your list now.
    }
make-nothing-stored = Nothing was stored: { $cause }.
make-charts-not-stored =
    { $count ->
        [one] One chart was not stored: { $cause }.
       *[other] { $count } charts were not stored: { $cause }.
    }
make-level = Level { $level }
make-from-scratch = Chart it from scratch
make-no-steady-beat = This song has no steady beat, so the notes follow its sounds and not a grid.
make-more-troubles =
    { $count ->
        [one] One more file could not be read.
       *[other] { $count } more files could not be read.
    }

## Why nothing came of it

make-wont-play = That won't play
make-import-failed = Nothing was imported. { $cause }
make-no-file = No file came through.
make-no-chart = There is no chart in that.
make-file-too-large = { $name } is more than the { $limit } MB that can be opened at once.
# The cause goes on with the sentence, as "is silent" does.
make-worker-failed = What you brought { $cause }
make-import-unfinished = The import was not finished, by a fault in Toebeats itself.
