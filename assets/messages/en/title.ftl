### The title screen and the welcome.

title-band = Band
title-boxes = Boxes
title-quests = Quests
title-settings = Settings
title-title = Title
title-tagline = Three cats. Three lanes. One more song.
title-play = Play
title-songs = Songs
title-club = Club
title-make = Make
title-quit = Quit
title-greeting = New here? I can teach you in a minute.
title-headphones-advice = {" "}If your headphones are wireless, calibrate first: their sound comes late.
title-welcome = Welcome
title-teach-me = Teach me
title-calibrate = Calibrate
title-skip = Skip
