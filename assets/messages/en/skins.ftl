### Note skins, and their page.

skins-skins = Note skins
skins-fuzzies = Fuzzies
skins-bars = Bars
skins-arrows = Arrows
skins-circles = Circles
skins-by-lane = Colour by lane
skins-by-snap = Colour by snap
skins-snap-note = A note's colour tells where in the beat it falls: on a 4th, an 8th, a 12th and so on.
skins-preview = Falling notes: taps, a hold, a roll, a slide and mines
skins-preview-lanes = Lanes in the preview
skins-your-own = Your own
skins-add = Add a skin
skins-adding = Adding…
skins-how-to = Pick or drop a zip of PNG files, such as note.png, hold-body.png and target.png, or an osu!mania skin. Ours stand in for what it lacks.
skins-folder-hint = Folders and zips in { $folder } are listed too.
skins-my-skin = My skin
skins-delete = Delete { $name }
skins-ask-delete = Delete the skin { $name }?
skins-skin-goes = The game's copy of its pictures goes. The files that you added it from stay.
skins-is-a-skin = That is a note skin, and no song.
skins-added = The skin { $name } is added.
skins-added-in-part = The skin { $name } is added, but { $trouble }
skins-not-added = No skin is added: { $trouble }
skins-not-deleted = The skin is not deleted: { $cause }
skins-falls-back = Our own notes stand in for some of your skin: { $trouble }
skins-more-troubles = And { $count } more.
skins-none-among = none of these files is a skin's picture, such as note.png
skins-none-in = { $name } has no picture of a skin, such as note.png or mania-note1.png

## These follow a file's name.

skins-damaged = is damaged
skins-too-many = and the rest are left out: a skin has at most { $pictures } pictures, { $megabytes } MB and { $megapixels } megapixels
