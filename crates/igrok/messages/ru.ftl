reason-forced-win = { $moves ->
    [0] { $move } форсированно выигрывает: { $line }.
    [one] { $move } форсированно выигрывает за { $moves } ход: { $line }.
    [few] { $move } форсированно выигрывает за { $moves } хода: { $line }.
   *[other] { $move } форсированно выигрывает за { $moves } ходов: { $line }.
}
reason-forced-loss = При точной игре соперника партия проиграна, дольше всего держится { $move }: { $line }.
reason-draw = Лучший вариант ведёт к ничьей ({ $what }): { $line }.
reason-known-win = По эндшпильным таблицам { $move } выигрывает.
reason-known-draw = По эндшпильным таблицам { $move } сохраняет ничью.
reason-known-loss = По эндшпильным таблицам партия проиграна при точной игре соперника.
reason-margin-win = Окончание просчитано: при игре до конца { $move } выигрывает с перевесом в { $what }: { $line }.
reason-margin-loss = Окончание просчитано: при игре до конца оно проиграно с разницей в { $what }, и { $move } теряет меньше всего: { $line }.
reason-solved-draw = Позиция просчитана: { $move } сохраняет ничью, и большего не добиться ни одной из сторон: { $line }.
reason-gain = Лучший вариант в итоге выигрывает { $what }: { $line }.
reason-level = В лучшем варианте материальное соотношение не меняется: { $line }.
reason-sacrifice = Лучший вариант отдаёт { $what }: { $line }.
reason-term-up = Плюс варианта: { $what } ({ $size }).
reason-term-down = Минус варианта: { $what } ({ $size }).
reason-rollouts = { $move } набирает { $what } в случайных партиях (всего их { $moves }): { $line }.
reason-beads = Ход { $move } вытянут из коробка, где его бусин { $what } из { $moves }.
reason-safe = { $move } не проигрывает сразу. Ходов, которые проигрывают: { $moves }.
reason-only-legal = { $move } — единственный возможный ход.
reason-book = { $move } — ход из дебютной книги.
reason-random = Ход { $move } выбран случайно.
reason-motif = Ход { $move }: { $what }.
reason-direct-threats = Каждый ход этого варианта создаёт угрозу, на которую нужно отвечать сразу.
reason-threat-sequence = Каждый ход этого варианта продолжает атаку.
reason-threat-win = Ход { $move } грозит выигрышем: { $line }.
reason-threat = Ход { $move } грозит выиграть { $what }: { $line }.
reason-parry-win = Ход отражает угрозу соперника выиграть партию: { $line }.
reason-parry = Ход отражает угрозу соперника выиграть { $what }: { $line }.
reason-only-move = Это единственный ход, который держит позицию. Следующий по силе, { $move }, оставляет { $what } шансов.
reason-allows-win = Ход { $move } позволяет сопернику выиграть: { $line }.
reason-loses-material = Ход { $move } теряет { $what }: { $line }.
reason-missed-win = Выигрывал ход { $move }: { $line }.
reason-missed-gain = Ход { $move } выигрывал { $what }: { $line }.
reason-worse = Ход { $move } оставляет { $what } шансов, а лучший ход — { $size }: { $line }.
reason-stronger = Ход { $first } был сильнее, чем { $played }, хотя быстрой тактики здесь нет. Он сохраняет { $size } шансов против { $what }. Примерное продолжение: { $line }.
reason-as-good = Ход { $move } почти не уступает лучшему.
reason-deals = { $move } набирает { $share }% на вероятных раскладах (всего их { $deals }).
reason-one-deal = { $move } — лучший ход при одном из возможных раскладов.
reason-mean-payoff = Ход { $move } в среднем даёт { $payoff } (пробных партий: { $games }).
reason-dice = План, который начинается с { $move }, оказался лучшим из { $plans } (проверено бросков: { $rolls }).
reason-lesson = Однажды отсюда партия была проиграна другим ходом, поэтому теперь играется { $move }.
reason-style = Из нескольких почти равных ходов { $move } отвечает стилю этой партии ({ $style }).

verdict-good = хороший ход
verdict-inaccuracy = неточность
verdict-mistake = ошибка
verdict-blunder = зевок

style-plain = обычный
style-aggressive = напористый
style-solid = надёжный
style-scheming = хитрый
style-hoarding = выжидательный

amount = { $units ->
    [one] { $units } очко
    [few] { $units } очка
   *[other] { $units } очков
}
seat = Игрок { $number }
    .gen = игрока { $number }

outcome-win = Победа: { $winner } ({ $rule }).
outcome-draw = Ничья ({ $rule }).
outcome-stopped = Партия прекращена ({ $rule }).
ending-rules = по правилам
ending-repetition = троекратное повторение
ending-resignation = партия сдана
ending-illegal-move = невозможный ход
ending-time = просрочка времени
ending-forfeit = техническое поражение
ending-adjudication = присуждение
ending-move-limit = предел числа ходов

## A motif's sentence. $does is its message `does-NAME`, $move the move that does it, and $played the move in question.

reason-equal = Здесь несколько примерно равных ходов: не хуже и { $what }.
frame-move = Ход { $move } { $does }
frame-later = ведёт к ходу { $move }, который { $does }
frame-threatens = грозит ходом { $move }, который { $does }
frame-stops = защищает от хода { $move }, который { $does }
frame-allows = Ход { $played } допускает ответ { $move }, который { $does }
frame-allows-later = На { $played } следует { $first }, а затем { $move }, и этот ход { $does }
frame-missed = Ход { $played } упускает { $move }: этот ход { $does }
frame-missed-later = Ход { $played } упускает { $first } с последующим { $move }: этот ход { $does }
frame-neglects = Ход { $played } пренебрегает защитой. Нужен был ход { $move }: он { $does }
frame-lost = При точной игре соперника партию не спасти. После хода { $played } решает { $move }, и этот ход { $does }
preface-lost = Партия почти проиграна при любом ходе.
preface-equal = Здесь несколько примерно равных ходов.
claim = { $claim }.
claim-and-line = { $claim }: { $line }.
list = { $first } и { $last }
a-move = { $name }
frame-if-taken = не боится взятия из-за ответа { $move }, который { $does }
