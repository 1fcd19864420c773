### The save and other files. Those that begin in lower case follow a colon.

storage-full = the browser's storage is full
storage-blocked = the browser's storage is blocked
storage-busy = another window is holding the save
storage-name-not-unicode = { $path }: its name is not UTF-8; rename it
storage-unfinished = the work was not finished, by a fault in Toebeats itself
storage-saved-as = Saved as { $path }
storage-downloading = Downloading { $name }
storage-not-exported = Nothing was exported: { $cause }
storage-not-being-saved = Progress is not being saved: { $cause }
storage-newer-save = { $file } is from a newer release and is left as it is. Update Toebeats.
storage-damaged-with-no-copy = { $file } is damaged ({ $problem }), and no copy can be made: { $cause }
storage-damaged-and-kept = { $file } is damaged ({ $problem }). It is kept as { $copy }.
storage-restored = Your progress was restored from its backup.
storage-link-copied = The link is copied.
storage-no-file = No file was chosen.
# A desktop with no file dialog looks like a dialog that was cancelled.
storage-no-file-or-no-dialog = No file was chosen. If no dialog came up, `toebeats --help` has other ways in.
# It follows a file's name.
storage-cannot-be-worked-on = cannot be worked on, by a fault in Toebeats itself
