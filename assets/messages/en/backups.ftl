### Making and taking in a backup. Those that begin in lower case follow a colon.

backups-damaged = it is cut short or damaged
backups-no-save = this archive has no save in it
backups-too-many-files = a backup holds up to { $limit } files
backups-too-dense = it unpacks to more than { $limit } times its size
backups-too-large-as-json = as JSON the save is larger than { $limit } MB; `save export --out FILE` has no such limit
backups-file-too-large = { $name } is larger than { $limit } MB
backups-file-damaged = { $name } is damaged or locked in its archive
backups-unsafe-name = { $name } is no name for a file
backups-shortfall = Your progress is in, but { $count } of the backup's files could not be: { $cause }.
