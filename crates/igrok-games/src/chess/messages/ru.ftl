amount = материал ценой в { $units ->
    [one] { $units } пешку
    [few] { $units } пешки
   *[other] { $units } пешек
}
reason-forced-win = { $moves ->
    [1] { $move } — мат.
    [one] { $move } ведёт к мату в { $moves } ход: { $line }.
    [few] { $move } ведёт к мату в { $moves } хода: { $line }.
   *[other] { $move } ведёт к мату в { $moves } ходов: { $line }.
}
seat-0 = Белые
seat-1 = Чёрные
ending-checkmate = мат
ending-stalemate = пат
ending-fifty-moves = правило пятидесяти ходов
ending-insufficient-material = недостаточно материала
ending-dead-position = мёртвая позиция
term-placement = расположение фигур
term-bishop-pair = преимущество двух слонов
term-king-shelter = прикрытие короля
term-king-attack = игра против короля
term-pawn-structure = пешечная структура
term-rooks = линии для ладей
term-hanging-pieces = фигуры под боем
term-mating-net = оттеснение короля
term-mobility = подвижность фигур
term-minor-pieces = качество лёгких фигур
term-passed-pawns = проходные пешки
term-threats = угрозы
