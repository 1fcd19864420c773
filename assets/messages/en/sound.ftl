### What is wrong with a song. Each follows the file's name.

sound-formats = ogg, mp3, flac or wav
sound-empty = is empty
sound-cut-short = is cut short: its end is missing
sound-unknown = is no { $formats } file
sound-other-kind = is { $kind }; a song is an { $formats } file
sound-opus = holds Opus sound, which is not played; convert it to Vorbis, mp3 or flac
sound-undecodable = is damaged, or no { $formats } file: { $cause }
sound-partly-missing = is damaged or cut short: { $seconds } s of it are missing
sound-too-long = is longer than { $minutes } minutes
sound-too-short = is shorter than { $seconds } seconds
sound-out-of-memory = is too long for the memory that is free
sound-silent = is silent
sound-formless = has no steady beat, and too few sounds with a clear start
sound-bad-score = has a mistake in line { $line }: { $cause }
