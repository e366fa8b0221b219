amount = { $units } сарбазға тең материал
reason-forced-win = { $moves ->
    [one] { $move } — мат.
   *[other] { $move } жүрісінен бастап { $moves } жүрісте мат: { $line }.
}
seat-0 = Ақтар
seat-1 = Қаралар
ending-checkmate = мат
ending-stalemate = пат
ending-fifty-moves = елу жүріс ережесі
ending-insufficient-material = материал жеткіліксіз
ending-dead-position = өлі позиция
term-placement = фигуралардың орналасуы
term-bishop-pair = қос піл артықшылығы
term-king-shelter = патшаның қорғанысы
term-king-attack = патшаға шабуыл
term-pawn-structure = сарбаз құрылымы
term-rooks = тураларға ашық жолдар
term-hanging-pieces = соққыдағы фигуралар
term-mating-net = патшаны ығыстыру
term-mobility = фигуралардың қозғалғыштығы
term-minor-pieces = жеңіл фигуралардың сапасы
term-passed-pawns = өтпелі сарбаздар
term-threats = қауіптер
