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
