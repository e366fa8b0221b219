connect4-editor-how = Choose columns to drop the discs in turn.
connect4-editor-lift = Remove the last disc
game-connect4 = Four in a row
about-connect4 = Drop discs, and line up four
board-column = Column { $number }
connect4-full = This column is full.
