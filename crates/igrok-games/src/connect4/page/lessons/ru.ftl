lesson-connect4-goal = Четыре в ряд
lesson-connect4-goal-text = Игроки по очереди бросают фишку в столбец, и она падает на нижнее свободное место. Кто первым соберёт четыре в ряд, тот победил. Если доска заполнилась — ничья.
lesson-connect4-goal-task = Нажмите на столбец, который достроит ваш нижний ряд.
lesson-connect4-goal-done = Четыре в ряд. Вы победили!

lesson-connect4-diagonal = Диагонали тоже в счёт
lesson-connect4-diagonal-text = Ряд может идти по горизонтали, вертикали или диагонали. Диагональ проглядеть легче всего.
lesson-connect4-diagonal-task = Выиграйте по диагонали.
lesson-connect4-diagonal-done = Фишка легла на три другие — как раз туда, куда нужно.

lesson-connect4-block = Закройте тройку
lesson-connect4-block-text = Если соперник следующим ходом соберёт четыре, займите это место сами.
lesson-connect4-block-task = Остановите ряд соперника.
lesson-connect4-block-done = Закрыли, и как раз вовремя.

lesson-connect4-fork = Две угрозы сразу
lesson-connect4-fork-text = За ход соперник закроет только одно место. А тройка со свободными концами грозит сразу в двух.
lesson-connect4-fork-task = Соберите внизу три в ряд, а потом четыре.
lesson-connect4-fork-done = Один конец закрыли, а вы выиграли с другого.

lesson-connect4-tips = Первые советы
lesson-connect4-tips-text =
    • Начинайте со среднего столбца: через него проходит больше всего рядов.
    • Прежде чем бросить фишку, посмотрите, что даст сопернику место над ней.
