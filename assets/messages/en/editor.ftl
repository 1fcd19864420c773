### The editor.

editor-not-saved = Not saved
editor-saving = Saving…
editor-saved = Saved
editor-press-again-to-leave = Press it again to leave the editor.
editor-no-need-to-save = Every edit is saved as you make it. Share exports a file.
editor-copied = Copied. Paste puts the notes at the line.
editor-export-before-leaving = This chart could not be saved. Export it before you leave.
editor-nothing-to-test = There are no notes from the line on.
editor-first-words = Tap a lane for a note. Drag up for a hold, across for a slide, and across and back for a return. Drag the left edge to move through the song.
editor-first-words-for-keys = Up and Down move through the song, and a lane's key puts a note on the line. Space listens, and T tests. The mouse draws too.
editor-pause = Pause
editor-editor = Editor
editor-back = Back
editor-undo = Undo
editor-redo = Redo
editor-timing = Timing
editor-details = Details
editor-share = Share
editor-all = All
editor-copy = Copy
editor-paste = Paste
editor-mirror = Mirror
editor-to-grid = To grid
editor-delete = Delete
editor-draw = Draw
editor-select = Select
editor-snap = Snap
editor-zoom-out = Out
editor-zoom-in = In
editor-help = Help
editor-listen = Listen
editor-speed = Speed
editor-record = Record
editor-test = Test
editor-snap-fraction = 1/{ $snap } beat
editor-stop = Stop
editor-selected = { $selected } of { $count } selected
editor-place = { $time } · bar { $bar }
editor-next-snag = Next snag
editor-snags-to-fix = { $snags } to fix
editor-artist = Artist
editor-who-made-the-song = Who made the song
editor-charted-by = Charted by
editor-your-name = Your name
editor-difficulty = Difficulty
editor-easy-hard-spicy = Easy, Hard, Spicy…
editor-title = Title
editor-upbeat = Upbeat
editor-melodic = Melodic
editor-smooth = Smooth
editor-tick = Tick
editor-vibe-note = The vibe picks the tones that taps make.
editor-fall-speed = Fall speed
editor-fall-speed-note = A faster chart is a stricter one: a Perfect is now within { $window } ms. How fast notes look is each player's own setting.
editor-draw-help = Tap a lane for a note, and tap the note to remove it. Drag up the lane for a hold, across for a slide, and across and back for a return.
editor-draw-help-for-keys = Q picks this tool. A lane's key puts a note on the line. While it is down, Up draws a hold, and Left and Right a slide or a return.
editor-move-about = Move about
editor-move-help = Drag the waveform, or the map at the right. Two fingers scroll and zoom.
editor-move-help-for-keys = The wheel, Up, Down, Page Up, Page Down, Home and End. - and = zoom, and so does Ctrl with the wheel. Left and Right change the snap.
editor-select-help = Tap a note or drag a box round some, then drag them. Paste puts a copy at the line.
editor-select-help-for-keys = W picks this tool. Shift adds, also with Up and Down. The arrows move the selection. Ctrl with A, X, C, V, Z and Y does the usual. Delete removes, M mirrors, and G pulls to the grid.
editor-listen-and-record = Listen and record
editor-record-help = Record runs up to the line for two seconds and then writes what you play, on the grid. A lower speed makes that easier.
editor-record-help-for-keys = Space listens, R records, and \ changes the speed.
editor-test-help = Plays from the line on. The pause button brings you back.
editor-test-help-for-keys = T, and Esc to come back.
editor-red-rings = Red rings
editor-snags-help = They mark notes that cannot be played. The red button goes to each and says why.
editor-snags-help-for-keys = E goes to the next.
editor-how-to-chart = How to chart
editor-no-link-without-notes = Place some notes, and a link will be here.
editor-share-a-link = Share a link
editor-copy-a-link = Copy a link
editor-long-link-caution = {" "}Some chat apps cut a link so long.
editor-link-note = Its { $length } characters hold the chart, your band and your venue, so it needs no server.{ $caution }
editor-games-page = Game's page
editor-page-address-note = With the address of a Toebeats page here, the link opens in a browser. Without one, a friend pastes it under Make.
editor-has-snags = Some notes cannot be played. They have red rings.
editor-export-a-file = Export a file
editor-export-note = A friend drops it on the game, or opens it under Make.
editor-host-at-a-club = Host at a club
editor-other-games = Export to another game
editor-osu = osu!mania
editor-stepmania = StepMania
editor-packing = Packing…
editor-other-games-note =
    { $count ->
        [one] One file with the song and its chart. Slides and returns become holds.
       *[other] One file with the song and its { $count } charts. Slides and returns become holds.
    }
editor-ambiguous-comma = That comma could mean two things. Use a point, or leave it out.
editor-not-a-number = That is not a number.
editor-with-clicks = With clicks
editor-tap = Tap
editor-tap-the-beat = Tap the beat
editor-tap-4-or-more = Tap 4 or more
editor-use-bpm = Use { $bpm } BPM
editor-use-taps = Use taps
editor-tempo-changes = Tempo changes
editor-bar-and-beat = Bar { $bar }, beat { $beat }
editor-remove-change = Remove { $place }
editor-add-change = Add one at the line
editor-notes-keep-steps = Notes keep steps
editor-notes-keep-times = Notes keep times
editor-keep-steps-note = Notes move with the grid, but for Halve and Double.
editor-keep-times-note = Notes stay put, and only the grid moves.
editor-halve = Halve
editor-double = Double
editor-offset-ms = Offset, ms
editor-tap-for-offset-note = Tap along to the song to find its offset too.
editor-out-of-range = That would put a note beyond what a chart can hold.
editor-too-few-lanes = Those notes need more lanes than this chart has.
editor-tempo-out-of-range = A tempo is from 1 to 10,000 BPM.
editor-offset-out-of-range = An offset is up to an hour either way.
editor-time-not-keepable = A note cannot keep its time there, since it would fall in a pause.
editor-snag-overlap = This note begins while another has its lane.
editor-snag-third-finger = This note needs a third finger.
editor-snag-into-hold = This note leads into a lane whose key is held.
editor-snag-outside-song = This note lies outside the song.
editor-notes =
    { $count ->
        [one] 1 note
       *[other] { $count } notes
    }
editor-bpm = BPM
editor-tempo = { $bpm } BPM
# Only a screen reader says these.
editor-waveform = Waveform
editor-move-the-offset = Offset { $ms } ms

## The Timing tool

editor-timing-words = Drag the lanes to slide the grid onto the sound. Drag a later beat's knob to set the tempo. Listen plays a metronome.
editor-timing-words-for-keys = Left and Right slide the grid onto the sound. On a later beat, Comma and Period set the tempo. Space plays a metronome.
editor-earlier = Earlier
editor-later = Later
editor-pin-notes = Pin notes
editor-add-flag = Add flag
editor-remove = Remove
editor-numbers = Numbers
editor-all-charts =
    { $count ->
        [2] both charts
       *[other] all { $count } charts
    }
editor-tempo-and-offset = { $tempo } · offset { $ms } ms
editor-past-another-change = A change of tempo cannot pass another, or the first beat.
editor-timing-help = Drag the lanes to slide the grid, and a beat's knob to set the tempo. Beats cling to sounds. Where the tempo changes, add a flag, and drag it to another beat if need be. Between two flags, a drag leaves the rest of the song alone. Notes move with the grid unless you pin them. All of the song's charts follow.
editor-timing-help-for-keys = B picks this tool. Up and Down go from beat to beat, and with Shift take a flag along. Left and Right move the grid by 2 ms, or 10 with Shift. Comma and Period move only the beat on the line. A adds a flag, and Delete removes it. Shift stops a dragged beat from clinging.

## The song's charts

editor-charts = Charts
editor-unnamed = Unnamed
editor-open-chart = Open { $name }
editor-now-in = Now in { $name }.
editor-names-note = The title and the artist are those of { $charts }.
editor-lanes =
    { $count ->
        [one] 1 lane
       *[other] { $count } lanes
    }
editor-lanes-and-notes =
    { $lanes ->
        [one] 1 lane
       *[other] { $lanes } lanes
    } · { $notes }
editor-lanes-of-this-chart = Lanes of this chart
editor-lanes-note = Notes keep their places from left to right. Three lanes suit two thumbs.
editor-notes-had-no-room =
    { $count ->
        [one] 1 note had no room. Undo brings it back.
       *[other] { $count } notes had no room. Undo brings them back.
    }
editor-add-a-difficulty = Add a difficulty
editor-empty = Empty
editor-copy-of-this = Copy of this
editor-generated = Generated
editor-chart-added = { $name } is added.
editor-charting-the-song = Charting the song…
editor-charts-help = Turns to another of the song's charts, adds one, and sets the number of lanes. Undo reaches across them all.
editor-charts-help-for-keys = C opens the list, and [ and ] turn to the chart before and the next.

## Sections

editor-section = Section
editor-sections = Sections
editor-new-take = New take
editor-to-repeats = Repeat
editor-intro = Intro
editor-verse = Verse
editor-build = Build
editor-chorus = Chorus
editor-breather = Break
editor-outro = Outro
editor-making-a-take = Listening for a new take…
editor-finding-repeats = Listening for repeats…
editor-not-heard = The song { $cause }.
editor-no-other-take = There is no other take of that. Try a longer stretch.
editor-no-repeats = No repeat of that music was found. Copy and Paste can put it anywhere.
editor-copied-to-repeats =
    { $count ->
        [one] Copied to where the music repeats, at { $places }.
       *[other] Copied to { $count } repeats, at { $places }.
    }
editor-sections-help = Section selects the verse or chorus at the line, and so does a tap on the map while you select. New take charts the selection afresh, and differently each time. Repeat copies it to wherever its music comes again.
editor-sections-help-for-keys = X selects the section, O makes another take, and P repeats.

## Rolls, mines and scrolling

editor-brush = What to draw
editor-brush-notes = Notes
editor-brush-rolls = Rolls
editor-brush-mines = Mines
editor-draws-notes = You are drawing notes.
editor-draws-rolls = Drag up a lane for a roll, which is drummed on.
editor-draws-mines = Tap to lay a mine, which must not be touched.
editor-rolls-and-mines = Rolls and mines
editor-brush-help = The Notes button turns to Rolls, which you draw as holds, and then to Mines. Both are selected, moved and copied as notes are.
editor-brush-help-for-keys = N turns to the next.
editor-scroll-speed = Scroll { $speed }×
editor-scroll-zoom = Zoom { $factor }×
