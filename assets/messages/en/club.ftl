### The club's screens, and what becomes of a request to it.

## The way in

club-title = Club
club-welcome = At a club every song has a board. Climb them, follow your friends, and host shows of your own.
club-how-to-find-one = Ask a friend for the address of theirs. Anyone can start one in the desktop game, or with the command: toebeats serve
club-address = Club's address
club-go = Go
club-paste-address = Paste an address or a link
club-another-club = Another club
club-current-club = You are at { $club }.
club-your-name = Your name
club-your-code = Your recovery code
club-use-name = Pick a new name
club-use-code = I have a recovery code
club-join = Join
club-joining = Asking the club to let you in…
club-name-missing = Type a name first.
club-code-missing = Type the code first.
club-forgotten = This club no longer knows you. Pick a name to join again.
club-join-to-take-part = Pick a name to host shows and get on the boards.
club-join-to-host = Pick the name that goes on the poster.
club-join-to-comment = Pick a name to leave a comment.
club-join-to-be-ranked = Pick a name, and the club counts this run.

## The list of shows

club-tab-new = New
club-tab-popular = Popular
club-tab-mine = Mine
club-tab-inbox = Inbox
club-search = Search shows and hosts
club-show-facts =
    { $host } · Level { $level } · { $visitors ->
        [one] 1 visitor
       *[other] { $visitors } visitors
    }
club-hosted-shows = Hosted shows
club-no-shows = The stage is free. Be the first to host a show!
club-no-own-shows = You have no shows yet.
club-no-match = No show has those words.
club-more-shows = More shows
club-try-again = Try again

## The club's own boards

club-album = The album
club-album-size = { $count } songs, each with four boards
club-album-note = Pass a song to take your place
club-from-the-album = From the album
club-daily-show = Song of the day · { $twist }
club-daily-closed = An earlier day's song · Board closed
club-a-board-for-each = A board for each difficulty
club-first-place-is-free = First place is still free
club-players-on = { $players } on { $difficulty }
club-club-board = Club board
club-own-place = You are no. { $rank } of { $players }
club-players =
    { $players ->
        [one] 1 player
       *[other] { $players } players
    }
club-board-rules = Under { $rules } rules only
club-be-the-first = Nobody is on it yet. Pass the song to take first place.
club-no-board = This club has no board for this chart.
club-asking = Asking the club…

## Following

club-follow = Follow
club-unfollow = Unfollow
club-follow-name = Follow { $name }
club-unfollow-name = Unfollow { $name }
club-following = Players I follow
club-following-note =
    { $count ->
        [0] You follow nobody yet. Press a name on a board or a comment, and then Follow. Their scores then show on each song's page.
       *[other] You follow { $count } of at most { $limit }. Nobody else can see this list.
    }
club-friends = Friends
club-friends-note = You and the players whom you follow, with your places on the whole board.
club-no-friends-here = No friend's score yet. Press a name on the board to follow that player.

## The inbox

club-no-coins = No coins are waiting.
club-coins-waiting =
    { $coins ->
        [one] 1 coin waits at the club
       *[other] { $coins } coins wait at the club
    }
club-news-waiting = News waits at the club
club-inbox-empty = Visits to your shows land here, with their comments and coins.
club-visitor-scored = { $name } scored { $score }
club-collect-coins =
    { $coins ->
        [one] Collect 1 coin
       *[other] Collect { $coins } coins
    }
club-coins-collected =
    { $coins ->
        [one] Your shows have earned you 1 coin.
       *[other] Your shows have earned you { $coins } coins.
    }
club-just-now = just now
club-minutes-ago = { $minutes } min ago
club-hours-ago = { $hours } h ago
club-days-ago =
    { $days ->
        [one] 1 day ago
       *[other] { $days } days ago
    }

## The player's account

club-account = You at this club
club-name = Name
club-renaming = Changing your name…
club-send-my-rounds = Put my rounds on the boards
club-send-my-rounds-note = Your passes of the album and of the song of the day go to this club, where others can watch them.
club-show-code = My recovery code
club-code-note = The code, or a backup from the settings, makes you the same player on another device.
club-leave = Delete me from the club
club-leave-question = Delete { $name } from the club?
club-leave-consequence = Your shows, scores and comments go for good. The coins in your purse stay.
club-leave-yes = Delete me
club-leaving = Deleting { $name } from the club…
club-earlier-names = Your earlier names
club-delete-name = Delete { $name }

## A show's page

club-show-page = The board
club-hosted-by = { $name } hosts
club-chart-and-rules = { $chart } · { $rules } rules
club-play = Play
club-share = Share
club-host-mark = Host
club-watch = Watch { $name }
club-race = Race { $name }
club-watching = Watching { $name }
club-racing = Racing { $name }
club-skip-show = On to the game
club-top-ten = Top ten
club-top-hundred = Show the top { $count }
club-board-note =
    { $players ->
        [0] Nobody is on the board yet. First place is yours for the taking!
        [one] Press a name to watch or race that run.
       *[other] { $players } players. Press a name to watch or race.
    }
club-comments =
    { $count ->
        [0] Comments
       *[other] Comments ({ $count })
    }
club-comment-field = Say something nice
club-send = Send
club-sending = Sending…
club-no-comments = No comments yet.
club-older-comments = Older comments

## Deleting and reporting

club-delete = Delete
club-delete-show = Delete the show
club-delete-show-question = Delete this show?
club-delete-show-consequence = Its board and its comments go with it, for good.
club-delete-comment-question = Delete this comment?
club-delete-comment-consequence = What { $name } wrote goes for good.
club-delete-yes = Delete it
club-deleting = Deleting…
club-deleting-show = Deleting the show…
club-report = Report
club-report-show = Report the show
club-report-question = What should the club's operator know?
club-reason-rude = Rude or hateful
club-reason-spam = Spam
club-reason-cheating = Cheating
club-reason-stolen = Not theirs to share
club-reporting = Sending your report…

## Hosting

club-host = Host a show
club-how-to-host = Pass any song, and then press Host it.
club-host-needs-club = A show is hosted at a club. Anyone can start one in the desktop game, or with the command: toebeats serve
club-host-needs-pass = A host passes the show first. Play it, and then press Host it.
club-host-offer = Your { $score } opens the board at { $club }, under { $rules } rules.
club-host-yes = Open the doors
club-hosted-already = You host this show at { $club } already. Your { $score } goes on its board.
club-put-on-board = Put it on the board
club-goes-on-board = Your run goes on the board of your show.
club-host-note = Anyone at the club can find and play it, and each visit earns you coins.
club-host-note-with-song = Anyone at the club can find and play it, and each visit earns you coins. Its song goes up too, so host only what you may share.
club-uploading = Sending the show to the club: { $percent }%
club-uploading-note = You can go back and play meanwhile. Keep the game open until it is there.

## What the club makes of a run

club-run-sending = Sending your run to the club…
club-run-kept = { $cause } Your run is kept, and goes later.
club-run-waits = Your run goes on the board once the club answers.
club-run-first = You top the board!
club-run-ranked = You are no. { $rank } on the board.
club-run-unranked = Not ranked: { $reason }.
club-late-run-delivered = A run that was waiting has reached its club.
club-late-run-unranked = A run that was waiting is not ranked: { $reason }.
club-late-run-dropped = A run that was waiting is dropped. { $cause }

## How a write has ended. Each $cause is one of the errors below.

club-joined = You have joined the club.
club-not-joined = You have not joined the club. { $cause }
club-renamed = Your name at the club is changed.
club-not-renamed = Your name at the club is not changed. { $cause }
club-left = You are deleted from the club.
club-not-left = You are not deleted from the club. { $cause }
club-followed = You follow them now. Their scores show on each song's page.
club-not-followed = You do not follow them yet. { $cause }
club-unfollowed = You no longer follow them.
club-not-unfollowed = You still follow them. { $cause }
club-commented = Your comment is sent.
club-not-commented = Your comment is not sent. Its text waits on the show's page. { $cause }
club-comment-deleted = The comment is deleted.
club-comment-not-deleted = The comment is not deleted. { $cause }
club-show-deleted = The show is deleted.
club-show-not-deleted = The show is not deleted. { $cause }
club-reported = Thank you. The club's operator has your report.
club-not-reported = Your report is not sent. { $cause }
club-hosted = The doors are open. Share the link with your friends!
club-hosted-meanwhile = The doors are open. Your show is at the club, under Mine.
club-not-hosted = Your show is not hosted. { $cause }

## Errors

club-refused = The club says: { $cause }.
club-silent = The club at { $club } does not answer.
club-timed-out = The club at { $club } does not answer in time.
club-unreachable = The club at { $club } does not answer ({ $cause }).
club-with-https-hint = { $error } If it has no HTTPS, put http:// first.
club-strange-status = The club at { $club } does not answer as a club does (status { $status }).
club-not-a-club = What answers at { $address } is no club.
club-unknown-code = The club knows no such code. Check it for a slip.
club-bad-chart = The chart cannot be read: { $problem }
club-song-too-large = A club takes a song of up to { $megabytes } MB. An ogg or mp3 is smaller.
club-replay-lost = Its replay is no longer stored.
club-address-missing = Type the club's address first, such as https://club.example.
club-address-malformed = { $typed } is no address of a club, such as https://club.example.
club-address-too-long = A club's address has at most { $limit } characters.
