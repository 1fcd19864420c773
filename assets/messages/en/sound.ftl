### What is wrong with a song. Each follows the file's name.

sound-formats = mp3, m4a, ogg, opus, flac or wav
sound-empty = is empty
sound-cut-short = is cut short: its end is missing
sound-unknown = is no { $formats } file
sound-other-kind = is { $kind }; a song is an { $formats } file
sound-no-aac = holds { $codec } sound, and an m4a file is played only with AAC; convert it to flac or mp3
sound-unusual-aac = holds HE-AAC or surround sound, which is not played; convert it to mp3, ogg or plain AAC
sound-protected = is copy-protected, so only its shop's own player can open it
sound-undecodable = is damaged, or no { $formats } file: { $cause }
sound-partly-missing = is damaged or cut short: { $seconds } s of it are missing
sound-too-long = is longer than { $minutes } minutes
sound-too-short = is shorter than { $seconds } seconds
sound-out-of-memory = is too long for the memory that is free
sound-silent = is silent
sound-formless = has no steady beat, and too few sounds with a clear start
sound-bad-score = has a mistake in line { $line }: { $cause }
