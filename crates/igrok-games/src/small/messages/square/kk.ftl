seat-0 = X
seat-1 = O
ending-line = бір қатарда үшеу
ending-full-board = тақта толды
