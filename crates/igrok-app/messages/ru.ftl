to-move = Очередь хода: { $seat }.
chance-to-act = Сейчас решает жребий.

games-settings = настройки: { $list }
games-players = игроки: { $list }
games-footer = Настройки игр и игроков пишутся после двоеточия: chess:rules=960, search:depth=8,threads=2

perft-total = { $nodes } { $nodes ->
    [one] последовательность
    [few] последовательности
   *[other] последовательностей
} за { $millis } мс

analyse-best = Лучший ход: { $move }
analyse-value = оценка { $score }, шансы { $win }
analyse-effort = Глубина { $depth }, { $nodes } { $nodes ->
    [one] узел
    [few] узла
   *[other] узлов
}, { $millis } мс

replay-plies = полуходов: { $plies }
replay-by-rules = { $result } на доске
replay-recorded = { $result } по записи
replay-unfinished = без результата
replay-error = прервано ошибкой

solve-win = { $plies ->
    [unknown] Выигрыш.
    [0] Уже выиграно.
    [one] Выигрыш за { $plies } полуход.
    [few] Выигрыш за { $plies } полухода.
   *[other] Выигрыш за { $plies } полуходов.
}
solve-loss = { $plies ->
    [unknown] Проигрыш.
    [0] Уже проиграно.
    [one] Проигрыш за { $plies } полуход.
    [few] Проигрыш за { $plies } полухода.
   *[other] Проигрыш за { $plies } полуходов.
}
solve-draw = Ничья.
solve-unknown = В заданных пределах форсированного результата нет.
solve-open = Не решено.
solve-best = Лучшие ходы: { $moves }
solve-line = При самой упорной защите: { $line }
solve-first-proof = Это первое найденное доказательство, поэтому развязка может наступить раньше.
solve-margin = Разница в счёте при игре до конца: { $margin }.
solve-best-by-margin = Лучшие по разнице в счёте: { $moves }
solve-keys = Решений несколько ({ $count }): { $moves }
solve-stopped = Расчёт не закончен: достигнут предел ({ $limits }; не более { $hash } МБ).
solve-proved = Результат доказан, но может найтись выигрыш быстрее или другие лучшие ходы. Расчёт не закончен: достигнут предел ({ $limits }; не более { $hash } МБ).

match-score = { $games } { $games ->
    [one] партия
    [few] партии
   *[other] партий
}: побед { $wins }, ничьих { $draws }, поражений { $losses }; очки { $score }
match-elo = Эло { $elo } (95%-й интервал от { $low } до { $high })
match-places = Партий: { $games }, соперников за столом: { $others }; результат { $score } (поровну — 50%). Места, начиная с первого: { $places }
match-payoff = Средний итог партии: { $payoff }
status-places = Места: { $places }
match-forfeits = Технические поражения: у первого игрока { $first }, у второго { $second }
match-resumed = В { $file } уже есть и { $games ->
    [one] учтена { $games } партия
    [few] учтены { $games } партии
   *[other] учтены { $games } партий
} этого матча.
match-sprt = SPRT { $llr } (границы ±{ $bound }): { $accepted ->
    [high] принята большая разница
    [low] принята меньшая разница
   *[none] решения нет
}

bench-solved = Решено { $solved } из { $puzzles }
bench-points = Очков: { $points } из { $most }
bench-technique = Приём
bench-used = Включён
bench-without = Узлов без него
bench-with = Узлов с ним
bench-saved = Экономия

selfplay-done = { $played ->
    [one] Сыграна { $played } партия
    [few] Сыграны { $played } партии
   *[other] Сыграно { $played } партий
}; в { $file } есть все запрошенные: { $games }.
opponent-network = { $seconds } с: нейросеть обучена, партий: { $games }
opponent-margins = { $seconds } с: пороги перебора настроены, партий: { $games }
opponent-ladder = { $seconds } с: уровни измерены, партий: { $games }
opponent-done = Соперник записан в { $file }, шаг между уровнями — около { $step } Эло. Играйте с ним как search:model={ $file }
endings-done = В { $file } записаны все окончания, где фигур не больше { $pieces }. Играйте с ним как search:endings={ $file }
tune-done = Веса подобраны по { $positions } { $positions ->
    [one] позиции
   *[other] позициям
} из { $games } { $games ->
    [one] партии
   *[other] партий
} и записаны в { $file }.
tune-loss = Ошибка: было { $before }, стало { $after }
tune-held-out = На отложенных партиях: было { $before }, стало { $after }
book-searched = Записано в { $file }. Ходов: { $entries }, позиций: { $positions }.
generation-kept = Поколение { $number }: { $score } очков в { $games } { $games ->
    [one] партии
   *[other] партиях
} (Эло { $elo }). Сохранено в { $file }.
generation-dropped = Поколение { $number }: { $score } очков в { $games } { $games ->
    [one] партии
   *[other] партиях
} (Эло { $elo }). Не сохранено.
margins-done = Пар партий: { $pairs }. Проверьте подобранные пороги в матче, указав игрока: { $player }
book-done = Книга записана в { $file } (ходов: { $entries }, партий: { $games }).

count-total = Позиций: { $positions }; с учётом симметрии: { $classes }
tree-total = Оценка ({ $seat }): { $value }; просмотрено позиций: { $nodes }
tree-legend = *, ━ выбран   ≥ ≤ граница   #3 выигрыш в 3 хода   →[n] дальше как в [n]
tree-folded = a1 (c1) показан ход a1, а c1 ему симметричен

matchbox-boxes = Коробков: { $boxes }; бусин: { $beads }
matchbox-more = и ещё { $boxes }
matchbox-curve = Победы минус поражения за { $games } { $games ->
    [one] партию
    [few] партии
   *[other] партий
} (побед { $wins }, ничьих { $draws }, поражений { $losses })

play-no-boxes = Соперник — не машина из коробков.
play-welcome = Ваша сторона: { $seat }. Введите ход или «help».
play-help =
    Введите ход или одну из команд:
      moves       показать возможные ходы
      hint        подсказать ход и объяснить его
      why         объяснить последний ход компьютера
      why not ХОД оценить свой ход, не делая его
      undo        взять свой ход назад
      board       снова нарисовать доску
      save ФАЙЛ   записать партию в файл
      load ФАЙЛ   продолжить последнюю партию из файла
      new         начать новую партию
      boxes       показать коробки машины
      resign      сдаться
      quit        выйти
play-hint = Подсказка: { $move }
play-why = Компьютер сыграл { $move }
play-nothing-to-explain = Компьютер ещё не ходил.
play-why-secret = Объяснение раскрыло бы руку компьютера, поэтому оно будет после игры.
play-nothing-to-undo = У вас нет хода, который можно взять назад.
play-over = Партия окончена. Можно ввести new, undo, save, load или quit.
play-level = Компьютер играет на уровне { $level }.
play-saved = Партия записана в { $file }.
play-loaded = Загружено из { $file }; ваша сторона: { $seat }.
play-file-exists = В { $file } уже есть другие данные, партия не записана. Чтобы заменить их: save! { $file }

rules-nothing = Ничего не следует.
rules-group = Группа
rules-number = число
rules-yes-no = да, нет
rules-offer = ({ $answers }; или: не знаю, почему)
rules-line = строка { $line }: { $text }
rules-needed = Ответ нужен правилам:
rules-is-goal = Это и требуется узнать.
rules-stated = сказано в строке { $line }
rules-given = задано
rules-rule = по правилу
rules-inherited = унаследовано
rules-transitive = по цепочке
rules-sum = сумма
rules-from = из { $steps }
rules-not = { $fact } не выполняется.
rules-no-rule = Такого факта нет, и ни одно правило его не выводит.
rules-in-problem = Значение есть только внутри { $name }; его объяснит «rules solve».
rules-instead = Вместо этого верно:
rules-too-weak = Условия выполнены, но вывод слишком неуверенный.
rules-outranked = Его условия выполнены, но решает правило с более высоким приоритетом: { $condition }
rules-unanswered = Нужно { $condition }, но на вопрос нет ответа.
rules-lacks = Нужно { $condition }, а это не выполняется.
rules-differs = Нужно { $condition }, но: { $facts }.
rules-checked = Предупреждений: { $warnings }. Ожиданий выполнено: { $held } из { $all }.
rules-all-answers = Выводы по всем наборам ответов ({ $runs })
rules-random-answers = Выводы по выборке из { $runs } { $runs ->
    [one] набора
   *[other] наборов
} ответов
rules-rare = редко, но достижимо
rules-unreachable = никогда: недостижимо (строка { $line })
rules-unseen = не встретилось, но проверены не все ответы (строка { $line })
puzzle-conflict = Эти подсказки несовместимы:
puzzle-too-few = Значений слишком мало, чтобы все были разными.
puzzle-clues = по подсказке { $clues }
puzzle-otherwise = иначе подсказки { $clues } не выполнятся вместе
puzzle-elimination = методом исключения
puzzle-with = зная, что { $facts }
puzzle-steps = По шагам:
puzzle-forced = Однозначно:
puzzle-open = Не определено:
puzzle-conclusion = Заключение:
puzzle-follows = Доказано: { $text }
puzzle-does-not-follow = Не следует: { $text }
plan-run = приём { $name }
plan-mirrored = приём { $name } в обратном порядке
plan-subgoal = Подцель, выполнено { $met } из { $parts }: { $facts }
plan-none = Плана нет. Просмотрено состояний: { $states }.
plan-shortest = Шагов: { $steps }. Кратчайших планов: { $ways }. Просмотрено состояний: { $states }.
plan-found = Шагов: { $steps }; план может быть не кратчайшим. Просмотрено состояний: { $states }.
plan-reachable = Достижимых состояний: { $states }.
shell-welcome = Файл { $file }. Введите утверждение или «help».
shell-added = Добавлено: { $text }
shell-unsaved = Несохранённые изменения записаны в { $file }.
shell-help =
    Команды:
      STATEMENT           добавить факт, фрейм или правило
      set FACT            записать факт вместо прежнего значения
      call METHOD(ARGS)   вызвать метод
      list [TEXT]         показать строки файла
      change N STATEMENT  заменить утверждение в строке N
      remove N|FACT|NAME  удалить утверждение, факт, фрейм или объект
      query [CONDITION]   показать верные факты
      show NAME           показать всё о фрейме или объекте
      why FACT            показать доказательство или помеху
      ask GOAL            ответить на вопросы, нужные для цели
      undo                отменить последнее изменение
      save [FILE]         записать файл
      quit, quit!         выйти; с ! — без несохранённых изменений

talk-yes = да
talk-no = нет
talk-yes-no = Ответьте «да» или «нет».
talk-text = Введите хотя бы слово или «выход».
talk-name = Введите название или «выход».
talk-again = Сыграем ещё?
guess-cat = кошка
guess-welcome = Загадайте что-нибудь, а я угадаю. Отвечайте «да», «нет» или «не знаю»; «назад» отменяет ответ.
guess-answers = Ответьте «да», «нет», «не знаю», «назад» или «выход».
guess-is-it = Это { $thing }?
guess-won = Угадано! Задано вопросов: { $questions }.
guess-what = Сдаюсь. Что это было?
guess-said = Но это и был мой ответ!
guess-known = Мне уже известно «{ $thing }» с другими ответами, сохраню оба варианта: { $questions }
guess-question = Каким вопросом с ответом «да» или «нет» различить «{ $thing }» и «{ $other }»?
guess-new-question = Нужен вопрос, на который у них разные ответы, или «не знаю».
guess-answer = Каков ответ для «{ $thing }»?
guess-learnt = Спасибо. Теперь я знаю: { $thing }.
guess-size = Предметов: { $things }. Вопросов: { $questions }.
guess-tested =
    Различных предметов: { $things }. Раундов: { $rounds }.
    Вопросов в среднем: { $mean }. Без ошибок нельзя обойтись меньшим числом, чем { $floor }.
    Угадано с первой попытки: { $share }.
classify-car = автомобиль
classify-tank = танк
classify-common = (общие)
classify-welcome = Загадайте предмет и назовите его признаки. Я учусь на ошибках. Пока я знаю:
classify-attributes = Какие у него признаки? Перечислите через запятую или введите «выход».
classify-no-match = Совпадений нет.
classify-matches = Совпадают: { $matches }.
classify-what = Что это было?
classify-right = Хорошо.
dragons-welcome = Добрые драконы дают золото. Это те, кто подходит под одно тайное название из каждого списка. Найдите эти названия.
dragons-help =
    Введите одно из:
      (Enter)      встретить дракона и попросить золота
      skip         перейти к следующему доброму дракону
      ask NAMES    спросить дракона по своему выбору
      hint         показать ещё возможные понятия
      name NAMES   назвать понятие и закончить игру
      resign, quit
dragons-prompt = Что дальше?
dragons-leaves = У дракона по одному названию с конца ветви из каждого списка.
dragons-kind = { $dragon }: даёт золото!
dragons-unkind = { $dragon }: золота нет.
dragons-possible = Возможных понятий: { $concepts }. Самые вероятные:
dragons-certain = Добрые драконы: { $concept }. Встречено драконов: { $dragons }.
dragons-won = Верно: { $concept }. Встречено драконов: { $dragons }.
dragons-lost = Нет, добрыми были: { $concept }.
dragons-record = Ваших побед: { $wins } из { $games }.
dragons-size = Драконов: { $dragons }. Понятий: { $concepts }. Драконов до полной уверенности, в среднем:
dragons-random = при случайных встречах, за { $games } { $games ->
    [one] игру
    [few] игры
   *[other] игр
}
dragons-greedy = при выборе самых информативных
dragons-shown = при выборе после показа доброго
beetle-steps = Шагов: { $steps }
beetle-designed = Шагов в самом трудном найденном лабиринте: { $steps }. Испробовано изменений: { $tries }.
odds-total = Вероятность B: { $chance }
odds-posterior = Вероятность A, если случилось B: { $chance }
odds-stages =
    Вероятность пройти всё подряд: { $all }
    Для равных шансов нужно на каждом этапе: { $even }
    Попыток в среднем, если начинать сначала: { $restarts }
    Попыток в среднем с сохранениями: { $checkpoints }
odds-sum = сумма
odds-mean = Среднее: { $mean }
odds-chance = Вероятность: { $chance }
odds-die = Один бросок с той же вероятностью: не больше { $faces } на d{ $sides }.
odds-near-die = Один бросок почти с той же вероятностью: не больше { $faces } на d{ $sides }.

review-fault = Это { $verdict }: шансы были { $before }, стали { $after }. Лучше { $best }.
review-best = Это лучший ход: шансы { $after }.
review-no-value = Этот игрок не даёт ходу оценки и не может о нём судить.
review-curve = Шансы на победу ({ $seat }) ход за ходом:
review-count = { $seat }: точность { $accuracy }, неточностей { $inaccuracies }, ошибок { $mistakes }, зевков { $blunders }
review-good = Это хороший ход: шансы { $after }, а после { $best } — { $before }.
review-slower = Выигрыш не упущен, но быстрее было { $best }.
story-level = Ни одна из сторон так и не получила перевеса.
story-ahead = С самого начала перевес был у { $seat-gen }.
story-lead = Игра была равной до хода { $move }, а затем перевес оказался у { $seat-gen }.
story-swings = Равновесие впервые нарушилось на ходу { $move }, а затем перевес переходил из рук в руки { $times ->
    [one] { $times } раз
    [few] { $times } раза
   *[other] { $times } раз
}.
story-turn = Решающим стал ход { $move }. { $reason }
story-worst = Дороже всего обошёлся ход { $move }. { $reason }
story-clean = Ошибок в партии не было.
story-ends-ahead = В конце перевес у { $seat-gen }.
story-ends-level = В конце шансы примерно равны.

history-empty = Партий пока нет.
history-footer = Продолжить партию: `igrok play ИГРА --resume N`. Время указано в UTC.
history-deleted = Удалено партий: { $games }.
history-imported = Импортировано партий: { $imported }. Пропущено (уже есть или без ходов): { $skipped }.
history-aliases = { $name } играет также под именами: { $aliases }
history-no-aliases = У игрока { $name } нет других имён.
history-reviewed = Партий с разбором: { $games }. Разобрано сейчас: { $reviewed }.

report-games = Партии
report-results = Результаты
report-score = Очки
report-accuracy = Точность
report-partial = Пока разобрано партий: { $reviewed } из { $games }. Точность и ошибки посчитаны по ним.
report-work = Над чем работать
report-no-work = Разбор не нашёл в этих партиях ошибок на какую-либо тему.
report-allowed = Позволено сопернику: { $times }.
report-missed = Не использовано своих возможностей: { $times }.
report-cost = Всего это стоило примерно { $cost } очка.
report-played = Сыграно { $move }.
report-better = Лучше было { $best }.
report-trend = Точность от партии к партии
report-halves = В ранних партиях { $earlier }, в поздних — { $later }.
report-faults = Ошибки по стадиям и темам
report-phase = Стадия
report-opening = Дебют
report-middlegame = Середина партии
report-ending = Окончание
report-moves = Ходы
report-inaccuracies = Неточности
report-mistakes = Ошибки
report-blunders = Зевки
report-motif = Тема
report-times = Сколько раз
report-others = Прочие
report-openings = Дебюты
report-set-up = С заданной позиции
theme-threat = Угрозы
theme-defence = Защита
sheet-title = Задачи
sheet-pupil = Имя: ______________________________
sheet-answers = Ответы
sheet-written = Записан файл { $file }. Откройте его в браузере, чтобы прочитать или напечатать.
explore-move = Ход
explore-none = Ни в одной партии нет хода из этой позиции.
explore-footer = Результаты даны для стороны, которая ходит ({ $seat }), кто бы за неё ни играл.
puzzle-win = Ход: { $seat }. Найдите выигрыш.
puzzle-hold = Ход: { $seat }. Найдите единственный хороший ход.
puzzle-level = уровень { $level }
puzzle-instead = В партии вместо этого было { $move }.
puzzle-after = Это опровержение хода из партии: { $move }.
puzzle-none = Задач здесь нет. Для задачи нужна ошибка в разобранной партии и позиция с одним явно лучшим ходом.
puzzle-all-done = Пока всё. Задачи вернутся, когда придёт время их повторить.
puzzle-standing = Повторить: { $due }. Новых: { $new }.
puzzle-how = Введите ход, «подсказка», «не знаю» или «выход».
puzzle-look-for = Тема:
puzzle-play = Нужный ход —
puzzle-wrong = Не то.
puzzle-go-on = Верно. Продолжайте.
puzzle-solved = Решено.
goal-win = Ваша сторона: { $seat }. Выиграйте.
goal-win-in = Ваша сторона: { $seat }. Выиграйте за { $moves ->
    [one] { $moves } ход
    [few] { $moves } хода
   *[other] { $moves } ходов
}.
goal-hold = Ваша сторона: { $seat }. Удержите ничью { $moves ->
    [one] { $moves } ход
    [few] { $moves } хода
   *[other] { $moves } ходов
}.
drill-how = Введите ход, «подсказка», «назад» или «выход».
drill-again = Попробуйте другой ход.
drill-loses = Так вы проигрываете.
drill-draws = Выигрыш упущен: теперь ничья.
drill-too-slow = После этого за оставшиеся ходы не выиграть.
drill-unproved = После этого точный расчёт не подтверждает, что цель достижима.
drill-won = Победа за { $moves ->
    [one] { $moves } ход
    [few] { $moves } хода
   *[other] { $moves } ходов
}.
drill-held = Ничья удержана.
drill-holds = Ничья держится. Осталось ходов: { $moves }.
drill-slower = Выигрыш сохранён, но { $best } было быстрее на { $moves ->
    [one] { $moves } ход
    [few] { $moves } хода
   *[other] { $moves } ходов
}.
drill-wins-in = Лучший ход. До победы { $moves ->
    [one] { $moves } ход
    [few] { $moves } хода
   *[other] { $moves } ходов
}.
drill-wins = Выигрыш сохранён.

profile-empty = Профиля { $name } пока нет. Он появится после первой законченной партии.
profile-is-off = Профили выключены. Включить: --on.
profile-results = Результаты
profile-rating = Рейтинг
profile-rating-value = около { $rating }, это уровень { $level }
profile-openings = Любимые дебюты
profile-style = Стиль
profile-mistakes = Частые ошибки
profile-styles = Очки компьютера
profile-next = Его следующий стиль
profile-lessons = Ходы, которых он избегает
class-unknown = пока неясен
class-greedy = жадный
class-careless = беспечный
class-attacking = атакующий
class-waiting = выжидающий
class-balanced = уравновешенный
habit-takes = берёт, что дают
habit-answers = отвечает на угрозы
habit-attacks = атакует
habit-waits = выжидает
habit-promotes = стремится к туздыку или превращению
mistake-allows-win = допускает форсированный выигрыш
mistake-loses-material = теряет материал
mistake-missed-win = упускает выигрыш
mistake-missed-gain = упускает выгоду
mistake-worse = позиционные ошибки
ending-agreement = по соглашению
ending-time-draw = время вышло, но сопернику нечем выиграть

backup-saved = Резервная копия сохранена. Сыгранных партий: { $games }; импортированных: { $records }; глав: { $chapters }; документов: { $documents }; разборов: { $reviews }.
backup-restored = Добавлено то, чего здесь не было. Сыгранных партий: { $games }; импортированных: { $records }; глав: { $chapters }; документов: { $documents }; разборов: { $reviews }.
