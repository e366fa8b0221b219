## Settings

unclaimed-needs-renju = для `unclaimed` нужно `rule=renju`
opening-needs-centre = для `opening={ $name }` нужна доска нечётного размера, не меньше { $least }
bad-size = сторона доски — от 5 до { $most } пунктов, а не { $size }
field = `{ $name }`
unknown-knowledge = возможные значения: discovered, classic

## Positions and moves

game-over = партия уже окончена
not-a-point = пункт — это буква и число, например h8
off-board = это за краем доски: она кончается на { $corner }
point-taken = там уже стоит камень
move = ход { $number }, `{ $shown }`
stone = камень `{ $word }`
bad-offset = `{ $word }` — не смещение от центра в пределах доски
odd-offsets = смещения от центра пишутся парами
two-fives = пять в ряд есть и у чёрных, и у белых
choice-needs-swap2 = такой выбор бывает только в дебюте swap2
choice-not-now = здесь в дебюте такого выбора нет
pass-not-allowed = для паса нужны `pass=allowed` и шесть камней на доске
pass-too-soon = пасовать можно, только когда на доске шесть камней
outside-centre = первый камень ставят в центр, { $centre }
outside-square = этот камень ставят в центральный квадрат { $side } на { $side }
twin-of-offer = ход { $offer } уже предложен, а этот — тот же или симметричный ему
not-offered = пятый ход выбирают из предложенных: { $offers }
number-wanted = сначала назовите число пятых ходов чёрных: от `offer1` до `offer8`

## Records

format-of-five = в .pos, .psq и .sgf можно записать только партию в «пять в ряд»
not-in-turn = камни ставились не по очереди, а это можно записать только в .pgn и .sgf
board-not-square = размер доски указан неверно: она должна быть квадратной
too-many-moves = ходов больше, чем пунктов на доске
psq-off-board = пункт { $x },{ $y } за краем доски
psq-move-after-names = ход стоит после имён игроков; у каждой партии должна быть своя первая строка
psq-bad-move = ход записывается как `x,y,ms`
xml-element-too-long = элемент длиннее 4 МБ
xml-cut-short = файл обрывается посреди партии
xml-unreadable = XML повреждён, поэтому дальше этой строки файл не читается: { $error }
xml-damaged = XML повреждён, поэтому дальше этой строки файл не читается ({ $error })
sgf-open-game = скобка `(` партии не закрыта
sgf-hidden-bracket = обратная косая черта скрывает `]` в конце значения; если это половина символа, укажите кодировку в CA[]
sgf-stray-part = возможно, это часть предыдущей партии, в которой не удалось прочитать строку
sgf-other-game = нет пометки GM[4], означающей «пять в ряд»; если это та самая игра, укажите --game
sgf-off-board = это за краем доски { $size }×{ $size }
sgf-bad-move = ход — это две буквы: столбец и ряд
sgf-bad-point = пункт — это две буквы: столбец и ряд
sgf-late-set-up = расставлять камни можно только до первого хода

## Masks and classes

line = строка { $number }
no-masks = в файле нет ни одной маски
bad-games = для `games` нужно число
bad-class-record = в записи нужны признаки в шестнадцатеричном виде, очки и вес, который не меньше очков
bad-line = в строке должна быть маска, `pattern ИМЯ МАСКА...` или `feature УСЛОВИЕ...`
too-many-masks = масок больше { $most }
too-many-features = признаков или условий в одном признаке больше { $most }
bad-statement = `{ $word }` не подходит: нужно `move`, `we:ИМЯ` или `they:ИМЯ>=N` с именем шаблона, описанного выше
mask-too-large = маска `{ $mask }` больше, чем 9 на 9
mask-bad-sign = в маске `{ $mask }` могут быть только знаки X, O, . и ?, а между рядами — /
mask-empty = в маске `{ $mask }` нет ни одного камня

## Under the board in a terminal

note-colours = X: игрок { $black }, O: игрок { $white }
note-three = Своп-2: поставьте X, O и X
note-choose = Своп-2: `swap`, чтобы взять X, пункт, чтобы взять O, или `two`
note-five = Своп-2: поставьте O и X
note-settle = Своп-2: `swap`, чтобы взять X, или пункт, чтобы взять O
note-declare = Назовите, сколько пятых ходов предложит X: от `offer1` до `offer8`
note-pick = Выберите пятый ход X: { $offers }
note-offer = Предложите пятый ход: { $number } из { $wanted }
note-centre = Поставьте { $stone } в центр, { $centre }
note-square = Поставьте { $stone } в центральный квадрат { $side } на { $side }
note-place = Поставьте { $stone }
note-or = или `{ $choice }`
