amount = { $units ->
    [one] { $units } кумалак
    [few] { $units } кумалака
   *[other] { $units } кумалаков
}
reason-level = В лучшем варианте разница в казанах не меняется: { $line }.
seat-0 = Белые
seat-1 = Чёрные
ending-kazan = больше половины кумалаков
ending-even-kazans = поровну в казанах
ending-atsyrau = атсырау
term-row-stones = кумалаки в своём ряду
term-filled-pits = число непустых лунок
term-waiting-moves = запас выжидательных ходов
term-largest-pit = самая большая лунка
term-tuzdyk = борьба за туздык
term-row-shape = расстановка в рядах
count-waiting-moves = Выжидательные ходы
motif-tuzdyk = взят туздык
motif-atsyrau = атсырау, сопернику нечем ходить
reason-defend = Решал защитник: соперник грозит туздыком или крупным взятием, и { $move } оставляет ему меньше всего.
reason-carry-on = Подготовленная атака ещё проходит и продолжается ходом { $move }. План по лункам: { $plan }.
reason-attack = Решал нападающий: { $move } берёт больше всего.
reason-prepare = Решал стратег: { $move } готовит взятие. План по лункам: { $plan }.
reason-wait = Решал выжидающий: { $move } подставляет меньше всего.
reason-vetoed = Сначала рассматривался ход { $move }, но он подставляет больше допустимого.
reason-planner-style = Стиль в этой партии: { $style }.
