to-move = Жүріс кезегі: { $seat }.
chance-to-act = Қазір жеребе шешеді.

games-settings = баптаулар: { $list }
games-players = ойыншылар: { $list }
games-footer = Ойын мен ойыншының баптаулары қос нүктеден кейін жазылады: chess:rules=960, search:depth=8,threads=2

perft-total = { $nodes } тізбек, { $millis } мс

analyse-best = Ең жақсы жүріс: { $move }
analyse-value = баға { $score }, жеңу мүмкіндігі { $win }
analyse-effort = Тереңдік { $depth }, { $nodes } түйін, { $millis } мс

replay-plies = жарты жүріс: { $plies }
replay-by-rules = тақтада { $result }
replay-recorded = жазба бойынша { $result }
replay-unfinished = нәтижесі жоқ
replay-error = қатеден тоқтады

solve-win = { $plies ->
    [unknown] Жеңіс.
    [0] Ойын бітіп қойған: жеңіс.
   *[other] { $plies } жарты жүрісте жеңіс.
}
solve-loss = { $plies ->
    [unknown] Жеңіліс.
    [0] Ойын бітіп қойған: жеңіліс.
   *[other] { $plies } жарты жүрісте жеңіліс.
}
solve-draw = Тең ойын.
solve-unknown = Берілген шекте сөзсіз нәтиже жоқ.
solve-open = Шешілмеді.
solve-best = Ең жақсы жүрістер: { $moves }
solve-margin = Ақырына дейін ойнағандағы ұпай айырмасы: { $margin }.
solve-best-by-margin = Ұпай айырмасы бойынша ең жақсысы: { $moves }
solve-keys = { $count } шешім бар: { $moves }
solve-stopped = Есеп аяқталмады: шегіне жетті ({ $limits }; ең көбі { $hash } МБ).

match-score = { $games } ойын: { $wins } жеңіс, { $draws } тең, { $losses } жеңіліс; ұпай { $score }
match-elo = Эло { $elo } (95% аралық: { $low } … { $high })
match-forfeits = Техникалық жеңілістер: бірінші ойыншыда { $first }, екіншісінде { $second }
match-resumed = { $file } файлында осы матчтың { $games } партиясы бар, олар есепке алынды.
match-sprt = SPRT { $llr } (шектері ±{ $bound }): { $accepted ->
    [high] үлкен айырма қабылданды
    [low] кіші айырма қабылданды
   *[none] шешім жоқ
}

bench-solved = Шешілгені: { $solved } / { $puzzles }
bench-technique = Тәсіл
bench-used = Қосулы
bench-without = Онсыз түйін
bench-with = Онымен түйін
bench-saved = Үнем

selfplay-done = { $played } ойын ойналды; { $file } файлында барлығы { $games }.
tune-done = Салмақтар { $games } ойынның { $positions } позициясы бойынша бапталып, { $file } файлына жазылды.
tune-loss = Қате: бұрын { $before }, қазір { $after }
tune-held-out = Бөлек қалдырылған ойындарда: бұрын { $before }, қазір { $after }
book-searched = { $file } файлына { $positions } позиция үшін { $entries } жүріс жазылды.
generation-kept = { $number }-буын { $games } партияда { $score } ұпай жинады (Эло { $elo }) және { $file } файлына сақталды.
generation-dropped = { $number }-буын { $games } партияда { $score } ұпай жинады (Эло { $elo }) және сақталмады.
book-done = { $games } ойыннан { $entries } жүріс { $file } файлына жазылды.

count-total = Позициялар саны: { $positions }; симметрияны ескергенде: { $classes }
tree-total = Бағасы ({ $seat }): { $value }; қаралған позициялар: { $nodes }
tree-legend = *, ━ таңдалды   ≥ ≤ шек   #3 — 3 жүрісте жеңіс   →[n] жалғасы [n] сияқты
tree-folded = a1 (c1) a1 жүрісі көрсетілген, c1 оған симметриялы

matchbox-boxes = Қораптар: { $boxes }; моншақтар: { $beads }
matchbox-more = және тағы { $boxes }
matchbox-curve = { $games } партиядағы жеңіс пен жеңілістің айырмасы (жеңіс { $wins }, тең { $draws }, жеңіліс { $losses })

play-no-boxes = Қарсылас — қорап машинасы емес.
play-welcome = Сіздің жағыңыз: { $seat }. Жүрісті немесе «help» сөзін теріңіз.
play-help =
    Жүрісті немесе мына пәрмендердің бірін теріңіз:
      moves       мүмкін жүрістерді көрсету
      hint        жүріс ұсынып, себебін айту
      why         компьютердің соңғы жүрісін түсіндіру
      undo        соңғы жүрісіңізді қайтару
      board       тақтаны қайта салу
      save ФАЙЛ   ойынды файлға жазу
      load ФАЙЛ   файлдағы соңғы ойынды жалғастыру
      new         жаңа партия бастау
      boxes       машинаның қораптарын көрсету
      resign      берілу
      quit        шығу
play-hint = Кеңес: { $move }
play-why = Компьютердің жүрісі: { $move }
play-nothing-to-explain = Компьютер әлі жүрген жоқ.
play-nothing-to-undo = Қайтаратын жүрісіңіз жоқ.
play-over = Партия аяқталды. new, undo, save, load немесе quit деп жазуға болады.
play-saved = Ойын { $file } файлына жазылды.
play-loaded = { $file } жүктелді; сіздің жағыңыз: { $seat }.
play-file-exists = { $file } файлында басқа дерек бар, ойын жазылмады. Ауыстыру үшін: save! { $file }
