### What is wrong in a chart, a replay or a save. Each follows a field's name and a colon.
### What stands in `these marks` is spelled so in the file.

## What has a version

formats-format = format
formats-scoring-version = scoring version
formats-fold = fold
formats-save-format = save format

## A chart's errors

formats-too-long = longer than { $limit } characters
formats-audio-and-song = a chart has `audio` or `song`, not both
formats-outside-folder = { $path } is outside the chart's folder
formats-stems-without-audio = the chart has no `audio` for them to play with
formats-note-out-of-range = { $step } is out of range: a note lies between 1 hour before the song and { $hours } hours into it
formats-no-length = 0 is out of range: a length is more than 0
formats-not-a-key = { $shown } is not a key, such as `F# minor`
formats-own-lane = { $lane } is the note's own lane
formats-former-out-of-range = puts notes out of range
formats-unknown-song = unknown song { $id } (expected { $known })
formats-no-longer-in-archive = is no longer in its archive
formats-no-longer-has = no longer has { $name }

## A chart's warnings

formats-ignored = { $cause }; `{ $field }` is ignored
formats-no-title = missing; the list shows { $title }
formats-means-nothing = means nothing on a { $kind }; is `kind` right?
formats-no-notes = there are no notes
formats-long-silence = comes after more than { $minutes } minutes without a note
formats-overlaps = overlaps { $note } in lane { $lane }
formats-overlaps-as-one = overlaps { $note } in lane { $lane }; they play as one note
formats-overlaps-hold = overlaps { $note } in lane { $lane }; that hold is cut short
formats-unknown-venue = unknown venue { $id }, so the default is shown; `toebeats catalogue --venues` lists them
formats-more-warnings = and { $count } more warnings

## A replay or a save

formats-other-chart = played on another chart: { $played } is not { $given }
formats-not-an-order = names a lane twice, and another not at all
formats-lanes-and-mirror = a replay has `lanes` or `mirror`, not both
formats-not-a-save = missing, so this is not a save
formats-unknown-key = unknown key { $name }
formats-not-a-part = a part is two numbers, as in [2, 3] for the second of three
