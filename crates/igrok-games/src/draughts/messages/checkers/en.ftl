seat-0 = Black
seat-1 = White
