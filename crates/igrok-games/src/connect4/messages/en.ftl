seat-0 = X
seat-1 = O
ending-line = four in a line
ending-full-board = the board is full
term-threats = threats
term-pairs = open pairs
term-cells = the centre
