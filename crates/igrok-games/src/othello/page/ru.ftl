game-othello = Отелло (реверси)
about-othello = Переворачивайте фишки, чтобы ваших стало больше
othello-discs = { $count ->
    [one] { $count } фишка
    [few] { $count } фишки
   *[other] { $count } фишек
}
othello-taken = Здесь уже стоит фишка.
othello-flips-nothing = Ход должен перевернуть хотя бы одну фишку соперника.
othello-must-pass = Перевернуть нечего.
othello-pass = Пропустить ход
othello-pass-move = пас
othello-passed = { $name }: ходов нет, пас
