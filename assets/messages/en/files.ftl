### What is wrong with a file. Each follows the file's name.

# $cause goes on with the sentence, as "is silent" does.
files-named = { $name } { $cause }

files-unreadable = cannot be read: { $cause }
files-too-large = is larger than { $gigabytes } GB
files-not-a-file = is not a file
files-missing-beside-chart = is missing: no such file beside the chart
files-missing-from-archive = is missing from the archive
files-missing-from-drop = is missing: bring it together with the chart
files-ambiguous-case = matches several files that differ only in letter case
files-links-outside = links to a file outside the chart's folder
files-no-archive = is cut short, damaged or no zip archive
files-other-than-archive = is { $kind }, and no zip archive
files-spoilt = is damaged or locked in its archive
files-locked = is locked, or compressed by other means than deflate
files-broken-seven-zip = is a 7z archive that is cut short or damaged
files-locked-seven-zip = is locked, or compressed by other means than LZMA
files-dictionary-too-large = is compressed with a dictionary of more than { $megabytes } MB
files-out-of-reach = takes too long to reach in its 7z archive; unpack that first
files-unpacks-too-large = unpacks to more than { $megabytes } MB
files-archive-too-large = unpacks to more than { $gigabytes } GB or { $files } files
files-too-many-charts = unpacks to more than { $megabytes } MB of charts
files-nested-too-deep = is an archive within two others; unpack those first
files-no-chart = holds no chart
files-not-packed = cannot be packed: { $cause }

## What a file turns out to be.

files-sound = a sound file ({ $extension })
files-picture = a picture ({ $extension })
files-video = a video ({ $extension })
files-program = a program ({ $extension })
files-font = a font ({ $extension })
files-archive = an archive ({ $extension })
files-document = a document ({ $extension })

## A song's cover or background. The song plays without it.

files-cover-too-large = is larger than { $megabytes } MB, and is not shown
files-cover-too-many-pixels = is { $width } by { $height } pixels; a picture may have { $side } a side and { $millions } million in all
files-cover-other-format = is no PNG or JPEG picture, and is not shown
files-cover-damaged = is a damaged picture, and is not shown
files-cover-no-room = is left out, with the pictures after it: those of one drop may take { $megabytes } MB
files-cover-in-tags = The picture in { $name } is damaged, and is not shown
