### The song list, a song's page, an invitation, and the wait for a show.

## The list

songs-songs = Songs
songs-search = Search
songs-by-title = Title
songs-by-artist = Artist
songs-by-level = Level
songs-by-length = Length
songs-easiest-first = Easiest
songs-looking = Looking for songs…
songs-none-found = No song fits that search.
songs-reading-files = Reading chart files: { $done } of { $all }
songs-folder-hint = Add charts in { $folder }
songs-best = Best { $score } · { $accuracy } · combo { $combo }

## A card

songs-play = Play
songs-more-of = More of { $title }
songs-more-charts-of =
    { $count ->
        [one] One more chart of { $title }
       *[other] { $count } more charts of { $title }
    }
# Marks a song that the player has made, brought or kept.
songs-yours = Yours
# Marks the hardest songs of the album.
songs-boss = Boss
songs-tempo-and-length = { $bpm } BPM · { $length }
# K stands for keys.
songs-lanes = { $lanes }K
songs-lanes-and-name = { $lanes }K { $name }
songs-lanes-and-facts = { $lanes }K · { $facts }
# Of a chart whose title is not its song's.
songs-name-and-title = { $difficulty }: { $title }

## The selected song's details

songs-play-song = Play { $title }
songs-pick-a-song = Pick a song
songs-pick = Pick
songs-pick-song = Pick { $title }
songs-charted-by = { $facts } · by { $charter }
songs-peak = Up to { $notes } notes a second
songs-holds =
    { $count ->
        [one] 1 hold
       *[other] { $count } holds
    }
songs-mines =
    { $count ->
        [one] 1 mine
       *[other] { $count } mines
    }
songs-not-played-so = No best yet
# $terms are the rules, the rate and the modifiers that it was set under.
songs-other-best = { $terms }: { $grade } { $accuracy }
songs-other-bests = Other bests
songs-under-rules = { $rules } rules
songs-as-charted = As charted

## A song's page

songs-song-page = The song
songs-from-the-album = From the album
songs-a-boss-of-the-album = A boss of the album
songs-from-pack = From { $pack }
songs-from-a-folder = From a charts folder
songs-chart-facts =
    Level { $level } · { $notes ->
        [one] 1 note
       *[other] { $notes } notes
    } · { $bpm } BPM · { $length }
songs-best-score = Best score
songs-accuracy = Accuracy
songs-combo = Combo
songs-full-combo = Full combo
songs-no-best-yet = No best yet under { $rules } rules
songs-practise = Practise
songs-autoplay = Autoplay
songs-edit = Edit
songs-host = Host
songs-race-best = Race best
songs-watch-best = Watch best
songs-export = Export
songs-left-out = Left out: { $things }.
songs-chart-offset = This chart's offset
songs-chart-offset-hint = Raise it if the notes of this chart alone come before its music.
songs-delete-chart = Delete chart
songs-delete-song = Delete song
songs-delete-pack = Delete pack

## Syncing a song's charts to its sound

songs-sync = Sync to the music
songs-sync-listening = Listening for where the notes fall…
songs-sync-on-time = The notes are on time.
songs-sync-needs-no-offset = The notes are on time as they are written, and need no offset.
songs-sync-early = The notes come { $ms } ms before the music.
songs-sync-late = The notes come { $ms } ms after the music.
songs-sync-made-later = The notes now come { $ms } ms later, in all of this song's charts.
songs-sync-made-sooner = The notes now come { $ms } ms sooner, in all of this song's charts.
songs-sync-unsure = The cats are not sure, so trust your own ears. { $finding }
songs-sync-unread = The song could not be read. { $cause }
# The cause goes on with the sentence, as "is silent" does.
songs-sync-unheard = Nothing was measured: the song { $cause }.
songs-sync-of = { $title }: { $finding }
songs-sync-correct = Correct it
songs-sync-try = Try it
songs-sync-undo = Undo

## An invitation. The show's title follows the first two, on a line of its own.

songs-invited = You are invited to
songs-invited-by = { $host } invites you to
songs-invitation = Invitation
songs-show-facts =
    Level { $level } · { $notes ->
        [one] 1 note
       *[other] { $notes } notes
    } · { $length }
songs-keep = Keep it
songs-keeping = Keeping…
songs-kept = In your songs
songs-more-songs = More songs

## The wait for a show

songs-loading = Loading
songs-tuning-up = Tuning up…
songs-tap-to-start = Tap or press a key to start
songs-show-failed = This show can't go on
songs-note-art-missing = The pictures of the notes did not load. Check the connection and reload.

## These follow a chart's path, and begin with the name of its field, which is not translated.

songs-no-such-difficulty = difficulty: no chart is named { $name }
songs-audio-not-fetched = audio: { $name } { $cause }
songs-audio-not-decoded = audio: { $name } { $cause }
