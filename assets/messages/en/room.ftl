### Live rooms.

room-no-such-song = This club does not have that song.
room-opened-meanwhile = Your song has reached the club. Pick it again to open a room.
room-picked = The room has your song.
room-not-opened = No room is open. { $cause }
room-not-picked = The room keeps its song. { $cause }
