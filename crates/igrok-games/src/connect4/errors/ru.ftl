game-over = партия уже окончена
character = символ { $number }, `{ $sign }`
column-full = столбец { $number } заполнен
not-a-column = столбец — это число от 1 до 7
