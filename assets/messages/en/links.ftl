### Why a chart does not go into a link, or come out of one.

links-own-song = A link cannot hold your own song. The file below has the chart and the song.
links-too-large = The chart is too large for a link. Send it as a file.
links-no-link = That is no link to a show.
links-cut-short = The link is cut short, which a chat app may have done. Ask for it again, or for the chart as a file.
links-damaged = The link is damaged: some of its letters have been changed.
links-newer = The link is from a newer release. Update Toebeats.
links-broken-chart = The link's chart is broken: { $problem }
