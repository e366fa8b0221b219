### Errors. Each is a cause or a place, with no full stop.

game-over = the game is already over
character = character { $number }, `{ $sign }`
column-full = column { $number } is full
not-a-column = a column is a number from 1 to 7
