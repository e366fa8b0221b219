connect4-editor-how = Выбирайте столбцы: фишки падают по очереди.
connect4-editor-lift = Убрать последнюю фишку
game-connect4 = Четыре в ряд
about-connect4 = Бросайте фишки и соберите четыре
board-column = Столбец { $number }
connect4-full = Этот столбец заполнен.
