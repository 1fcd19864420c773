### A round in a live room.

live-line-down = Reconnecting…
live-leave-song = Leave the song
live-song-goes-on = The song plays on.
live-keep-playing = Keep playing
live-leave = Leave it
live-watching = Watching { $name }
live-previous = Previous player
live-next = Next player
