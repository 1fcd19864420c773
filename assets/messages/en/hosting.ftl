### The club that the desktop game runs, and the picture with which a link unfurls.

## The way in

hosting-start = Start a club here
hosting-start-again = Open your club again
hosting-start-note = It runs on this computer while the game is open, for everyone on your network.
hosting-see = Your club's address
hosting-open-at = Your club: { $address }

## Its page

hosting-title = Your club
hosting-opening = Unlocking the doors…
hosting-open = The doors are open!
hosting-scan = Friends on the same Wi-Fi scan the code, or type this into a browser:
hosting-type-in-the-game = Friends on the same network start the game, press Club, and type:
hosting-qr-code = A QR code of the club's address
hosting-go-in = Go in
hosting-copy = Copy the link
hosting-other-address = Other address
hosting-firewall = If nobody gets through, let Toebeats through this computer's firewall. A guest Wi-Fi may keep its devices apart.
hosting-no-page = Phones cannot play here yet, since this copy of the game came without its web page. A release archive has it. Or run the script build-web, and put its dist beside the program under the name web.
hosting-no-network = This computer is on no network, so only you can come in. Join a Wi-Fi, and the address appears here.
hosting-borrowed = It is run by another Toebeats on this computer, and stays open for as long as that does.
hosting-borrowed-on-loopback = A toebeats serve is running this club for this computer alone. To let friends in, stop it and open the club here, or give it --listen 0.0.0.0:8080.
hosting-moved = Its port is another than last time, so friends pick a name again, or type their recovery code.
hosting-close = Close the club
hosting-close-question = Close your club?
hosting-close-consequence = Everyone who is in it is cut off. Its members, shows and scores are kept for next time.
hosting-close-yes = Close it
hosting-closed = Your club is closed.
hosting-not-opened = Your club cannot open. { $cause }
hosting-ended = Your club has closed. { $cause }
hosting-stopped = The program that ran it has stopped.

## The picture

hosting-poster-presents = { $host } presents
hosting-poster-untitled = A show
hosting-poster-level = Level { $level }
hosting-poster-invited = You are invited
hosting-poster-room = Come and play, live!
hosting-poster-room-note = Bring a cat. All you need is a name.
