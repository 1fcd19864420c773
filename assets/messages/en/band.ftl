### The dressing room and the collection.

band-cats = Cats
band-head = Head
band-face = Face
band-neck = Neck
band-effects = Effects
band-venues = Venues
band-name = Name
band-each-songs = Each song's
band-nothing = Nothing
band-boxes-hold-more = Boxes hold more.
band-band = Band
band-collection = Collection
band-wardrobe = Wardrobe
band-family-found = { $found } of { $all }
band-found = { $found } of { $all }
band-coat-and-eyes = { $name }, { $eyes } eyes
# Only a screen reader says this.
band-not-found-yet = { $name }, not found yet
