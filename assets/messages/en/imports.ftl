### What is wrong with another game's chart. Each follows the file's name, or a place in it and a colon.

imports-line = line { $number }

## Any game's

imports-a-file-of = a .{ $extension } file
imports-not-read = { $what } is not read; .osu, .osz, .sm, .ssc, .chart, .song, .json and .zip files are
imports-empty = the file is empty
imports-no-notes = has no notes for the player
imports-too-many = has more than { $charts } charts or { $notes } notes
imports-no-room = is past the { $megabytes } MB that can be opened at once
imports-name-too-long = { $name } is too long a name
imports-offset-beyond = the offset is beyond what a chart can hold
imports-tempo-change-beyond = a change of tempo lies beyond what a chart can hold
imports-timing-beyond = the timing is beyond what a chart can hold
imports-note-beyond = the note at { $ms } ms lies beyond what a chart can hold

## osu!

imports-not-osu = it does not begin with "osu file format", so it is no osu! chart
imports-other-mode = { $mode } is { $game }; only osu!mania (Mode: 3) is played
imports-unknown-game = an unknown game
imports-keys-out-of-range = { $keys } keys are out of range (1 to { $most })
imports-too-many-values = has too many values; write a decimal comma as a point
imports-short-timing-point = a timing point needs a time and a beat's length
imports-short-object = a note needs five values; the file may be cut short
imports-strange-object = { $line } is no note that osu! writes

## StepMania

imports-not-stepmania = has no #NOTES, so it is no StepMania chart
imports-other-styles-only = has no { $style } chart; other styles are not played
imports-short-steps = expected a style, a description, a difficulty, a meter, a radar and notes
imports-ends-in-measure = the file ends within a measure, so it is cut short
imports-no-pair = { $item } is no beat=value pair
imports-half-a-number = { $cause }; write a decimal comma as a point

## Clone Hero

imports-no-event = expected a tick, = and an event
imports-short-gem = a note needs a fret and a length
imports-ends-in-section = the file ends inside a section, so it is cut short
imports-no-guitar = has no lead guitar section, such as [ExpertSingle]; other instruments are not played
imports-no-resolution = { $resolution } is out of range: it is more than 0

## Friday Night Funkin'

imports-codename-engine = is a chart of Codename Engine, which is not read
imports-short-note = a note needs a time and a lane

## What an import leaves out. These are joined by commas, and follow "leaves out".

imports-missing-song = the missing { $named } ({ $found } plays instead)
imports-rolling = rolling (rolls are holds)
imports-other-styles = styles other than { $style }
imports-metadata = the tempo and the offset, which are in { $file }
# $cause begins "unknown vibe".
imports-vibe = the { $cause }
# $things is one of the messages below.
imports-counted = { $count } { $things }
imports-unreadable =
    { $count ->
        [one] unreadable entry ({ $first })
       *[other] unreadable entries (the first at { $first })
    }
imports-stray-notes =
    { $count ->
        [one] out-of-range note
       *[other] out-of-range notes
    }
imports-speed-changes =
    { $count ->
        [one] speed change
       *[other] speed changes
    }
imports-keysounds =
    { $count ->
        [one] keysound
       *[other] keysounds
    }
imports-mines =
    { $count ->
        [one] mine
       *[other] mines
    }
imports-fakes =
    { $count ->
        [one] fake note
       *[other] fake notes
    }
imports-endless-holds =
    { $count ->
        [one] endless hold
       *[other] endless holds
    }
imports-other-parts =
    { $count ->
        [one] other instrument's part
       *[other] other instrument's parts
    }
imports-hazards =
    { $count ->
        [one] hazard note
       *[other] hazard notes
    }
imports-opponents-notes =
    { $count ->
        [one] opponent's note
       *[other] opponent's notes
    }
