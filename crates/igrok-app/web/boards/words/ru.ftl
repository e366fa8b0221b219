board-taken = Это место занято.
