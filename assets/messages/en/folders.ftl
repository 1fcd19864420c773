### Other games' folders of songs, which the native game reads in place.

folders-song-folders = Song folders
folders-what-for = Play the Songs folder of StepMania, Etterna, osu! or Clone Hero from where it lies. Nothing in it is copied, changed or deleted.
folders-choose = Choose a folder
folders-type-a-path = Or type its path
folders-add = Add
folders-remove = Remove { $folder }
folders-ask-remove = Stop reading { $folder }?
folders-confirm-remove = Remove it
folders-what-stays = Its songs leave the list. Its files stay, and so do your bests.
folders-holds =
    { $count ->
        [one] 1 chart
       *[other] { $count } charts
    }
folders-away = Not found. Is its drive plugged in?
folders-none-chosen = No folder was chosen. If no dialog opened, type its path.
folders-no-folder = { $path } is no folder that can be read.
folders-read-already = { $path } is read already.
folders-too-many = There is room for { $most } folders. Add the one that holds them.
folders-damaged = { $file } is damaged. Mend it or delete it. { $problem }
folders-not-stored = The folders could not be changed: { $cause }
