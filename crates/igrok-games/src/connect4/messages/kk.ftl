seat-0 = X
seat-1 = O
ending-line = бір қатарда төртеу
ending-full-board = тақта толды
term-threats = қауіптер
term-pairs = ашық жұптар
term-cells = орталық
