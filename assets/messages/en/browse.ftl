### Which songs the list shows and how it groups them, and the player's collections.

browse-browse = Browse
browse-show = Show
browse-all-songs = All songs
browse-favourites = Favourites
browse-recent = Recent
browse-random = Random
browse-clear = Clear the search
browse-count =
    { $songs ->
        [one] 1 song
       *[other] { $songs } songs
    }
browse-counts =
    { $songs ->
        [one] 1 song
       *[other] { $songs } songs
    } · { $charts ->
        [one] 1 chart
       *[other] { $charts } charts
    }
browse-show-count =
    { $songs ->
        [one] Show 1 song
       *[other] Show { $songs } songs
    }
browse-no-favourites = No favourites yet. Give a song a heart, and it waits for you here.
browse-none-recent = The songs that you play come here.
browse-empty-collection = Nothing is here yet. A song's page adds it to a collection.

## Groups

browse-group-by = Group by
browse-no-groups = No groups
browse-by-pack = By pack
browse-by-level = By level
browse-by-artist = By artist
browse-by-grade = By grade
browse-the-album = The album
browse-loose = Charts folder
browse-level = Level { $level }
browse-no-artist = No artist
browse-grade = Grade { $letter }
browse-no-grade = No best yet
browse-broken = Cannot be read

## Keys

browse-keys = Keys
browse-hints = Type to search · F1 modifiers · F2 random · F3 favourite · F4 browse
browse-all-keys = Type to search, and Delete clears it. Up and Down go from song to song, and Left and Right from chart to chart. Page Up, Page Down, Home and End go further. Enter plays a chart. Left goes on to its group and folds it, and Right opens one. F1 opens the modifiers, F2 picks a song at random, F3 makes it a favourite, and F4 opens this page.
browse-pad-hints = X favourite · Y random · LB and RB turn the page

## Collections

browse-favourite = Favourite
browse-collections = Collections
browse-collect = Collect
browse-new-collection = New collection
browse-make = Make it
browse-name-of = Name of { $collection }
browse-delete = Delete { $collection }
browse-ask-delete = Delete the collection { $collection }?
browse-songs-stay = Its songs stay in the list.
browse-name-taken = There is a collection called { $name } already.
browse-too-many = There is room for { $most } collections.
browse-what-for = A collection keeps songs together, such as those that you warm up with. Add a song from its page.
