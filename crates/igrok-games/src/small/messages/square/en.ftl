seat-0 = X
seat-1 = O
ending-line = three in a line
ending-full-board = the board is full
