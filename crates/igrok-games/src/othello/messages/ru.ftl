seat-0 = Чёрные
    .gen = чёрных
seat-1 = Белые
    .gen = белых

amount = { $units ->
    [one] { $units } фишку
    [few] { $units } фишки
   *[other] { $units } фишек
}
count-discs = Фишки
ending-discs = по числу фишек
ending-wipeout = у соперника не осталось фишек

does-wipeout = занимает { $squares } и переворачивает последние фишки соперника
does-corner = занимает угол { $squares }, который уже не перевернуть
does-wins-corner = готовит взятие угла { $squares }
does-trades-corners = отдаёт угол, чтобы получить угол { $squares }
does-gives-corner = пускает соперника в угол { $squares }
does-stoner-trap = встаёт на X-поле, чтобы выиграть угол { $squares }, как в ловушке Стонера
does-stable-discs = делает стабильными ещё { $size ->
    [one] { $size } фишку
    [few] { $size } фишки
   *[other] { $size } фишек
}: их уже не перевернуть
does-mobility = оставляет сопернику { $size ->
    [one] { $size } ход
    [few] { $size } хода
   *[other] { $size } ходов
}, а другие ходы — около { $other }
does-opens-moves = даёт сопернику { $count ->
    [one] { $count } ход
    [few] { $count } хода
   *[other] { $count } ходов
}, а лучший ход оставлял { $other }
does-forces-pass = после { $squares } не оставляет сопернику ходов и выигрывает темп
does-tempo = выигрывает темп на { $squares }: новых ходов у соперника не появляется
does-quiet-move = делает тихий ход: переворачивает только внутренние фишки на { $squares }
does-wall = строит стенку: внешних фишек становится { $count }, а после лучшего хода — { $other }
does-wedge = вбивает клин между { $squares }, и вдоль стороны его не перевернуть
does-diagonal-control = берёт под контроль диагональ и не пускает соперника на { $squares }
does-parity = идёт в нечётную область (полей: { $size }), чтобы сделать в ней последний ход
does-even-region = открывает чётную область (полей: { $size }), где последний ход может достаться сопернику
does-x-square = занимает X-поле у пустого угла { $squares }
does-c-square = занимает C-поле у пустого угла { $squares }
does-unbalanced-edge = оставляет несбалансированную сторону из { $size } фишек, уязвимую для клина

theme-wipeout = Разгром
theme-corner = Углы
theme-stoner-trap = Ловушка Стонера
theme-stable-discs = Стабильные фишки
theme-mobility = Мобильность
theme-tempo = Темп
theme-quiet-move = Тихие ходы
theme-wall = Стенки
theme-wedge = Клин
theme-diagonal-control = Контроль диагонали
theme-parity = Чётность
theme-x-square = X-поля
theme-c-square = C-поля
theme-unbalanced-edge = Несбалансированная сторона

drill-counting = Счёт последних ходов
drill-counting-advice = Когда осталось четыре поля, проиграйте в уме каждый порядок ходов и сосчитайте, сколько фишек останется у вас.
drill-parity = Чётность
drill-parity-advice = Разбейте пустые поля на области. Ходите в нечётную, а отвечайте там же, где сыграл соперник.
drill-sacrifice = Жертва угла
drill-sacrifice-advice = В конце партии угол стоит лишь тех фишек, которые он удерживает. X-поле может выиграть, если последние ходы останутся за вами.
