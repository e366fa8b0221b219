amount = { $units ->
    [1] пешку
    [one] материал, равный { $units } пешке
   *[other] материал, равный { $units } пешкам
}
reason-forced-win = { $moves ->
    [1] { $move } — мат.
    [one] { $move } ведёт к мату в { $moves } ход: { $line }.
    [few] { $move } ведёт к мату в { $moves } хода: { $line }.
   *[other] { $move } ведёт к мату в { $moves } ходов: { $line }.
}
seat-0 = Белые
    .gen = белых
seat-1 = Чёрные
    .gen = чёрных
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

## Men and squares.

piece-pawn = пешка
    .gen = пешки
    .dat = пешке
    .acc = пешку
    .ins = пешкой
piece-knight = конь
    .gen = коня
    .dat = коню
    .acc = коня
    .ins = конём
piece-bishop = слон
    .gen = слона
    .dat = слону
    .acc = слона
    .ins = слоном
piece-rook = ладья
    .gen = ладьи
    .dat = ладье
    .acc = ладью
    .ins = ладьёй
piece-queen = ферзь
    .gen = ферзя
    .dat = ферзю
    .acc = ферзя
    .ins = ферзём
piece-king = король
    .gen = короля
    .dat = королю
    .acc = короля
    .ins = королём
the-king = король
    .gen = короля
    .dat = королю
    .acc = короля
    .ins = королём
man = { $piece } на { $square }
    .gen = { $piece-gen } на { $square }
    .dat = { $piece-dat } на { $square }
    .acc = { $piece-acc } на { $square }
    .ins = { $piece-ins } на { $square }
square = поле { $square }
    .gen = поля { $square }
mate-plain = мат
    .gen = мата
    .dat = мату
    .ins = матом
mate-back-rank = мат по последней горизонтали
    .gen = мата по последней горизонтали
    .dat = мату по последней горизонтали
    .ins = матом по последней горизонтали
mate-smothered = спёртый мат
    .gen = спёртого мата
    .dat = спёртому мату
    .ins = спёртым матом

## Tactics.

does-mate = ставит { $mate }
later-mate = ведёт к { $mate-dat } в { $moves } { $moves ->
    [one] ход
    [few] хода
   *[other] ходов
}
allows-mate = Ход { $played } допускает { $mate }
allows-later-mate = Ход { $played } допускает { $mate } в { $moves } { $moves ->
    [one] ход
    [few] хода
   *[other] ходов
}
missed-mate = Был мат в один ход
threatens-mate = грозит { $mate-ins }
stops-mate = защищает от { $mate-gen }
lost-mate = При точной игре соперника партию не спасти: после хода { $played } она кончается { $mate-ins }
does-mate-threat = грозит матом { $threat }, и защита от него стоит материала
missed-later-mate = Был { $mate } в { $moves } { $moves ->
    [one] ход
    [few] хода
   *[other] ходов
}
does-mating-net = грозит матом { $threat }, и от мата уже не уйти
does-hanging-piece = забирает { $victim-acc }, пользуясь отсутствием защиты
allows-hanging-piece = Ход { $played } оставляет { $victim-acc } под боем без защиты
threatens-hanging-piece = нападает на { $victim-acc }, а защиты там нет
stops-hanging-piece = спасает { $victim-acc }
does-takes-dearer = забирает { $victim-acc } { $piece-ins }
allows-takes-dearer = Ход { $played } позволяет { $piece-dat } забрать { $victim-acc }
threatens-takes-dearer = нападает { $piece-ins } на { $victim-acc }
stops-takes-dearer = спасает { $victim-acc } от { $piece-gen }
does-takes = забирает { $victim-acc }
does-captures = забирает { $victim-acc }
allows-takes = Ход { $played } теряет { $victim-acc }
threatens-takes = грозит забрать { $victim-acc }
stops-takes = спасает { $victim-acc }
does-outnumbered = забирает { $victim-acc }, так как защитников не хватает
does-recapture = отыгрывает материал, забирая { $victim-acc }
allows-recapture = Ход { $played } теряет материал: соперник забирает { $victim-acc }
does-wins-material = выигрывает { $victim-acc }
allows-wins-material = Ход { $played } теряет { $victim-acc }
does-wins-for = выигрывает { $victim-acc } за { $piece-acc }
allows-wins-for = Ход { $played } отдаёт { $victim-acc } за { $piece-acc }
does-wins-in-all = выигрывает материал, так как в разменах гибнет { $victim }
allows-wins-in-all = Ход { $played } теряет материал, так как в разменах гибнет { $victim }
does-fork = делает вилку на { $targets-acc }
does-double-attack = нападает сразу на { $targets-acc }
does-skewer = наносит сквозной удар через { $front-acc } и выигрывает { $back-acc }
does-pin = связывает { $front-acc }, а позади стоит { $back }
does-pinned-prey = нападает на { $front-acc } и использует связку с { $back-ins }
does-pinned-guard = проходит из-за связки, так как { $front } прикрывает { $back-acc }
does-pinned-attacker = может оставить { $target-acc } под боем, так как { $front } прикрывает короля
does-discovered-attack = вскрывает нападение { $by-gen } на { $target-acc }
does-discovers-with-check = с шахом вскрывает нападение { $by-gen } на { $target-acc }
does-discovered-check = объявляет вскрытый шах { $by-ins }
does-double-check = объявляет двойной шах вместе с { $by-ins }
does-trapped-piece = ловит { $victim-acc }, так как отступать некуда
does-promotion = превращает пешку в { $piece-acc } на { $square }
does-pawn-runs = продвигает пешку на { $square }, и она проходит в ферзи
does-pawn-costs = продвигает пешку на { $square }, и за неё приходится отдать фигуру
does-two-pawns = соединяет проходные { $square } и { $other }, и одна из двух станет ферзём или будет стоить фигуры
does-removing-the-defender = уничтожает { $guard-acc }, защиту { $ward-gen }
does-deflection = отвлекает { $guard-acc } от защиты { $ward-gen }
does-attraction = завлекает { $lured-acc } на { $square }
does-stalemate = ставит пат, а это ничья: шаха нет, и ходить нечем
does-ends-in-stalemate = ведёт к пату, а это ничья
does-perpetual-check = даёт ничью вечным шахом

## What a quiet move does.

does-castling = уводит короля на { $square } и вводит в игру ладью
does-trade = разменивает { $piece-acc } на { $victim-acc }
does-trades-defender = разменивает { $victim-acc } и лишает защиты { $target-acc }
does-trades-attacker = разменивает { $victim-acc } и снимает нападение на { $target-acc }
does-trades-when-ahead = разменивает { $victim-acc }, а при лишнем материале размены выгодны
does-trades-to-double = разменивает { $victim-acc } и сдваивает сопернику пешки по линии { $file }
does-trades-for-pair = разменивает { $piece-acc } на { $victim-acc } и получает преимущество двух слонов
does-trades-to-uncastle = разменивает { $victim-acc } и лишает соперника рокировки
does-trades-in-time = разменивает { $piece-acc } на { $victim-acc }, чтобы не тратить темп на отступление
does-starts-exchanges = забирает { $victim-acc }, а отданное отыгрывает в разменах
does-sacrifice = отдаёт { $piece-acc } за { $victim-acc }
does-unsound = отдаёт { $piece-acc } за { $victim-acc } без достаточной компенсации
does-opens-king = жертвует { $piece-acc } за { $victim-acc }, чтобы вскрыть короля
does-escape = уводит { $target-acc } из-под удара
does-defence = защищает { $target-acc } от нападения
does-second-guard = добавляет защиту { $target-dat }
does-leaves-check = уводит короля от шаха { $target-gen }
does-blocks-check = закрывает от шаха { $target-gen }
does-unpins = освобождает { $target-acc } от связки
does-attack = нападает на { $target-acc }
does-pressure = давит на { $target-acc }
does-check = даёт шах и выигрывает темп
does-drives-king = шахом гонит короля на { $square }
does-blockade = задерживает проходную, то есть { $target-acc }
does-frees = открывает дорогу { $target-dat }
does-prepares-castling = готовит рокировку
does-preparation = готовит продвижение пешки на { $square }
does-passed-pawn = продвигает проходную на { $square }, до ферзя ей { $steps ->
    [one] { $steps } шаг
    [few] { $steps } шага
   *[other] { $steps } шагов
}
does-new-passed-pawn = создаёт проходную на { $square }
does-behind-pawn = ставит ладью позади проходной, { $target-gen }
does-pawn-break = подрывает { $target-acc }, чтобы вскрыть линии
does-centre = занимает центр пешкой { $square }
does-covers = берёт под контроль { $squares } в центре
does-luft = открывает королю форточку на { $square }
does-prophylaxis = не пускает { $target-acc } на { $square }
does-opposition = занимает оппозицию, и королю соперника придётся уступить дорогу
does-king-to-pawn = приближает короля к { $target-dat }
does-king-activity = ведёт короля к центру, где ему и место в эндшпиле
does-development = развивает { $piece-acc } на { $square }
does-develops-to-centre = развивает { $piece-acc } с прицелом на { $squares } в центре
does-outpost = ставит коня на форпост { $square }, откуда его не прогнать пешкой
does-seventh-rank = вторгается ладьёй на { $square }, на предпоследнюю горизонталь
does-open-file = занимает ладьёй открытую линию { $file }
does-half-open-file = ставит ладью на полуоткрытую линию { $file }
does-doubles-rooks = сдваивает ладьи по линии { $file }
does-king-attack = усиливает атаку на короля с прицелом на { $squares }
does-manoeuvre = переводит { $piece-acc } на { $goal } через { $square }
does-activity = активизирует { $piece-acc }, и доступных полей становится { $after } вместо { $before }

## What a move spoils.

does-allows-perpetual = допускает ничью вечным шахом
does-wrong-bishop = ведёт к ничьей, так как король держит угол, недоступный слону
does-no-time-to-win = ведёт к ничьей, так как по правилу пятидесяти ходов на выигрыш не хватает времени
does-drawn-ending = ведёт к окончанию, где лишний материал не выигрывает
does-loses-castling = лишает короля рокировки
does-king-shelter = ослабляет пешечное прикрытие короля на { $square }
does-doubled-pawns = оставляет сдвоенные пешки по линии { $file }
does-queen-trade = ведёт к размену ферзей, а их стоило сохранить
does-knight-on-rim = ставит коня на край доски, на { $square }, где у него мало ходов
does-goes-home = возвращает { $piece-acc } на { $square } и задерживает развитие
does-loses-time = теряет темп, так как { $piece-acc } прогоняют с { $square }
does-exposed-king = позволяет сопернику напасть на короля: к нему подбираются { $men }
does-king-driven = позволяет выгнать короля на { $square } и лишить его рокировки
does-passer-allowed = пропускает проходную пешку соперника на { $square }
does-rook-invades = пропускает ладью соперника на { $square }, в тыл пешкам
does-king-invades = пропускает короля соперника на { $square }
does-outpost-allowed = отдаёт коню соперника поле { $square }, откуда его не прогнать пешкой
does-centre-conceded = уступает центр: пешки соперника встают на { $squares }
does-slow-development = теряет время, пока фигуры не развиты: ход { $best } выводил { $target-acc }
does-bishop-pair = отдаёт преимущество двух слонов: { $target } разменивается на коня
does-isolated-pawn = оставляет изолированную пешку на { $square }, которую не защитить пешкой
does-shut-in = оставляет { $target-acc } взаперти, почти без ходов
does-early-trade = разменивает слишком рано: взятие вводит в игру { $target-acc }

theme-fork = Вилка
theme-double-attack = Двойной удар
theme-pin = Связка
theme-skewer = Сквозной удар
theme-discovered-attack = Вскрытое нападение
theme-double-check = Двойной шах
theme-hanging-piece = Фигура под боем
theme-hanging-pawn = Пешка под боем
theme-recapture = Ответное взятие
theme-trapped-piece = Ловля фигуры
theme-deflection = Отвлечение
theme-attraction = Завлечение
theme-removing-the-defender = Уничтожение защиты
theme-promotion = Превращение пешки
theme-wins-material = Расчёт взятий
theme-mate = Матовая атака
theme-back-rank-mate = Мат по последней горизонтали
theme-smothered-mate = Спёртый мат
theme-mate-threat = Угроза мата
theme-stalemate = Пат
theme-perpetual-check = Вечный шах
theme-development = Развитие фигур
theme-castling = Рокировка
theme-centre = Борьба за центр
theme-attack = Нападение на фигуру
theme-pressure = Давление
theme-check = Шахи
theme-escape = Уход из-под удара
theme-capture = Взятия
theme-trade = Размены
theme-sacrifice = Жертвы
theme-pawn-break = Пешечный подрыв
theme-passed-pawn = Проходная пешка
theme-blockade = Блокада
theme-open-file = Открытая линия
theme-seventh-rank = Седьмая горизонталь
theme-outpost = Форпост
theme-king-attack = Атака на короля
theme-king-activity = Активный король
theme-opposition = Оппозиция
theme-luft = Форточка
theme-prophylaxis = Профилактика
theme-preparation = Подготовка хода
theme-activity = Активность фигур
theme-manoeuvre = Манёвры
theme-saving-draw = Спасение ничьей
theme-drawn-ending = Ничейные окончания
theme-loses-castling = Потеря рокировки
theme-king-shelter = Прикрытие короля
theme-doubled-pawns = Сдвоенные пешки
theme-loses-time = Потеря темпа
theme-passive-piece = Пассивные фигуры
theme-exposed-king = Король под атакой
theme-passer-allowed = Борьба с проходными
theme-invasion = Защита от вторжения
theme-centre-conceded = Борьба за центр
theme-slow-development = Отставание в развитии
theme-bishop-pair = Два слона
theme-isolated-pawn = Изолированные пешки
theme-shut-in = Запертые фигуры
theme-early-trade = Поспешные размены

drill-queen = Мат ферзём
drill-queen-advice = Держите ферзя на расстоянии хода коня от короля и оттесняйте его к краю. Затем оставьте ему два поля, подведите своего короля и остерегайтесь пата.
drill-rook = Мат ладьёй
drill-rook-advice = Отрежьте короля ладьёй и подведите своего. Когда короли стоят друг против друга, шах оттесняет его на одну линию.
drill-sixth-rank = Король идёт впереди
drill-sixth-rank-advice = Король на шестой горизонтали впереди своей пешки выигрывает всегда. Сначала поставьте туда короля, потом двигайте пешку.
drill-opposition = Выигрыш оппозиции
drill-opposition-advice = Идите королём вперёд и вставайте против чужого короля, чтобы он уступал дорогу. Ходы пешкой берегите для передачи хода.
drill-blockade = Ничья против пешки
drill-blockade-advice = Стойте перед пешкой. Когда чужой король выходит вперёд, вставайте напротив, а отступайте прямо назад.
drill-rook-pawn = Ладейная пешка
drill-rook-pawn-advice = Бегите в угол или на c8. Если король успевает туда, ладейная пешка не проходит.
