### Live rooms.

room-no-such-song = This club does not have that song.
room-opened-meanwhile = Your song has reached the club. Pick it again to open a room.
room-picked = The room has your song.
room-not-opened = No room is open. { $cause }
room-not-picked = The room keeps its song. { $cause }

## The way in

room-live-room = Live room
room-needs-a-club = A room lives at a club. Paste a friend's link, or type the club's address.
room-open = Open a room
room-open-note = Up to eight friends join you at { $club }, by a link or a code.
room-have-a-code = Or join a friend
room-code = Room code or link
room-go-in = Go in
room-paste = Paste a link
room-not-a-code = A room's code has { $length } letters. Type those, or paste the room's link.
room-name-to-open = What should your friends call you?
room-name-to-enter = You are invited to room { $code }. What should the others call you?
room-opening = Opening a room…
room-knocking = Going into room { $code }…
room-no-answer = { $club } does not answer. Still trying: check your connection, or go back.
room-no-such-room = There is no room { $code }. Check the code with your friend: a room closes once everyone has left.
room-removed = The host has removed you from room { $code }.
room-turned-away = You are not in room { $code }. { $cause }

## The song

room-upload-question = Send { $title } to the room?
room-upload-note = Its sound and charts go up to { $club }, so that everyone in the room gets them. A sound may have { $megabytes } MB, and a song { $charts } difficulties. Send only what you may share.
room-send = Send it
room-sending = Sending the song: { $percent }%
room-songs = Songs
room-shows = Shows
room-pick-a-show = Pick a show
room-no-shows = Nobody has hosted a show at this club yet. Go back and pick a song.

## The lobby

room-room = Room
room-code-is = Room { $code }
room-versus = Versus
room-band = Band
room-vocals = Vocals
room-drums = Drums
room-guitar = Guitar
room-bring = Bring { $cat }
room-your-part = { $part } for you: part { $number } of { $parts }, from the left.
room-band-note = A band shares out the notes, and wins the crowd together.
room-ready = Ready
room-start = Start
room-start-with = Start with { $ready } of { $all }
room-alone = Invite your friends, or start by yourself.
room-all-ready = Everyone is ready!
room-some-ready = Ready: { $ready } of { $all }
room-waiting-for-host = Waiting for { $host } to start.
room-song-is-on = A song is being played. The next one follows.
room-fetching = Getting the song: { $percent }%
room-song-failed = The song has not come. { $cause }
room-art-failed = The notes' pictures have not come. Load the page again.
room-needs-a-touch = Press Ready, which turns the sound on too.
room-no-seat = The stage is full. You watch until a seat is free.
room-line-down = The line to the club is down. Reconnecting…
room-waiting-for-seats = Waiting for a seat: { $names }
room-standings = Standings
room-leave-question = Leave the room?
room-leave-last = You are the last one in it.
room-leave-as-host = The others play on, and one of them becomes the host.
room-leave-as-guest = The same code lets you in again.
room-leave = Leave

## Who is there

room-people = People
room-people-count = People: { $count }
room-is-host = host
room-is-offline = offline
room-is-waiting = waiting for a seat
room-is-playing = playing
room-is-loading = has { $percent }% of the song
room-is-not-ready = not ready
room-is-ready = ready
room-wins =
    { $count ->
        [one] 1 win
       *[other] { $count } wins
    }
room-crown = Make { $name } the host
room-crown-question = Make { $name } the host?
room-crown-consequence = They pick the songs and start them from then on.
room-crown-yes = Hand over
room-remove = Remove { $name }
room-remove-question = Remove { $name }?
room-remove-consequence = They cannot come back into this room.
room-remove-yes = Remove

## Inviting

room-invite = Invite
room-invite-friends = Invite friends
room-qr-code = The link as a QR code
room-come-and-play = Come and play Toebeats
room-copy-link = Copy link
room-invite-note = Friends scan the picture, open the link, or type the code. All they need is a name.
room-only-here = This link works only on this machine. For friends, open the club by its address on the network.
room-in-the-room =
    { $count ->
        [one] Only you are here so far.
       *[other] { $count } are in the room.
    }

## Emotes

room-emoted = { $name }: { $emote }
room-wave = Hello!
room-heart = Love it!
room-laugh = Ha ha!
room-wow = Wow!
room-cry = Oh no!
room-bravo = Bravo!
room-hurry = Hurry up!
room-again = Again!

## The podium

room-podium = Podium
room-still-playing = Waiting for the others…
room-being-scored = being scored
room-gave-up = gave up
room-no-run = no run yet
room-winner = { $name } wins!
room-tie = It's a tie!
room-finished = That's the song!
room-no-winner = Nobody wins this one
room-band-won = You won the crowd! { $accuracy }
room-band-lost = Tough crowd: { $accuracy }
room-place = { $rank }. { $name }
room-accuracy = { $accuracy } accuracy
room-combo = combo { $combo }
room-of-flawless = { $share } of flawless
room-barred = Not ranked: { $reason }.
room-mixed-note = Places go by the share of a flawless score, so that difficulties compare.
room-next-up = Next up: { $title }
room-watch = Watch
room-next-song = Next song
