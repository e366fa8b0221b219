### Errors. Each is a cause or a place, in lower case and with no full stop.

illegal-move = the move is not legal here
no-turn = no player is to move
player-resigns = the player resigns
player-tried-illegal-move = the player tried an illegal move
unknown-parts = this player cannot search a position with unknown parts
# The operating system's own text, which other languages replace where they know its kind.
system = { $text }
