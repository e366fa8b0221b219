board-taken = This place is taken.
