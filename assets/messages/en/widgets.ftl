### Names that only a screen reader says.

widgets-less = Less: { $slider }
widgets-more = More: { $slider }
widgets-pause = Pause
# Its number follows.
widgets-lane = Lane
widgets-beat-from-the-cursor = Beat from the cursor
widgets-coins =
    { $count ->
        [one] 1 coin
       *[other] { $count } coins
    }
