### The filters of the song list's search. Their names, such as level and unplayed, are not translated.

## What is wrong with one. The search goes on without it.

filters-unknown = { $name } is no filter. There are keys, level, bpm, length, notes, grade, pack, artist and more under Browse.
filters-no-number = { $name } takes a number, as in { $name }>4.
filters-no-length = length takes seconds or a time, as in length<90 or length>2:30.
filters-no-grade = grade takes D, C, B, A, S or SS, as in grade>=A.
filters-no-text = { $name } takes = or != and a word, or words in quotes.
filters-no-yes-or-no = { $name } stands alone, or takes =yes or =no.

## How to write one

filters-filters = Filters
filters-how = Pick some here, or type them into the search among its words.
filters-figures = keys, level, bpm, length, notes, holds, mines and grade take =, !=, <, <=, > or >=.
filters-names = title, artist, pack, difficulty and charter take = or !=, as in pack="summer mix".
filters-flags = played, unplayed, passed, unpassed, fullcombo and favourite stand alone, and a ! before one turns it round. In quotes, they are words to search for.
