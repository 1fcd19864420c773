### The song of the day, and its twists.

today-today = Today
today-song-of-the-day = Song of the day
today-same-for-all = Everyone gets this song and this twist today.
today-first-pass-pays = Clear it on any difficulty
today-cleared = Cleared with { $accuracy }
today-tomorrow = Tomorrow: { $twist }.
today-mirror = Through the mirror
today-mirror-means = Left is right. That other cat started it.
today-fog = Pea soup
today-fog-means = The notes come out of the fog at the last moment.
today-zoomies = Zoomies
today-zoomies-means = The notes fly in much faster, for no reason at all.
today-upside-down = On the ceiling
today-upside-down-means = The notes go the other way up. You will land on your feet.
today-critic = The critic is in
today-critic-means = You are judged by the precise rules. He has a little notebook.
today-under-the-sofa = Under the sofa
today-under-the-sofa-means = The notes roll out of sight just before they land. Use your ears.
today-treacle = Sunday nap
today-treacle-means = The notes crawl in, all in a heap.
