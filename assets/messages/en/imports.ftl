### What is wrong with another game's chart. Each follows the file's name, or a place in it and a colon.

imports-line = line { $number }
imports-track = track { $number }

## Any game's

imports-a-file-of = a .{ $extension } file
imports-not-read = { $what } is not read; .osu, .osz, .sm, .ssc, .chart, .mid, .qua, .qp, .song, .json, .zip and .7z files are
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
imports-other-style-only = has no chart of a known style with up to { $most } lanes, only { $style }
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
imports-not-midi = it does not begin with a MIDI header, so it is no MIDI file
imports-midi-in-frames = is timed in frames, and a chart is timed in beats
imports-broken-track = is cut short or damaged
imports-no-guitar-track = has no notes for a lead guitar, as in a track named PART GUITAR; other instruments are not played

## Quaver

# $cause is in the YAML parser's own words.
imports-no-yaml = is not YAML: { $cause }
imports-not-quaver = has no Mode and no HitObjects, so it is no Quaver chart
imports-no-such-lane = { $lane } is out of range (1 to { $lanes })

## Friday Night Funkin'

imports-short-note = a note needs a time and a lane

## What an import leaves out. These are joined by commas, and follow "leaves out".

imports-missing-song = the missing { $named } ({ $found } plays instead)
imports-other-style = the style { $style }
imports-second-player = the second player's notes
imports-tempo = the tempo, which is in { $file }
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
imports-own-speeds =
    { $count ->
        [one] note's own scroll group
       *[other] notes' own scroll groups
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
imports-opponents-notes =
    { $count ->
        [one] opponent's note
       *[other] opponent's notes
    }
