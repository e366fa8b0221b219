game-connect4 = Four in a row
about-connect4 = Drop discs, and line up four
board-column = Column { $number }
connect4-full = This column is full.
