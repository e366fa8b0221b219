## The game tree

tree-depth = Полуходы
tree-method = Метод
tree-minimax = Минимакс
tree-alphabeta = Альфа-бета
tree-strategy = Стратегия
tree-visited = просмотрено
tree-whole = просмотрел бы минимакс
tree-value = оценка
tree-watch = Показать перебор
tree-step = Один шаг
tree-cut = отсечено
tree-too-large = Это дерево слишком велико. Возьмите меньше полуходов.
tree-source = Дерево
tree-source-game = игры
tree-source-numbers = чисел
tree-name = Дерево
tree-text = Листья
tree-text-help = Введите целые числа; потомков каждого узла заключите в скобки. Стороны чередуются по уровням.
tree-comma = «{ $pair }» прочитано как два листа, { $first } и { $second }: запятая разделяет листья, а дробей здесь нет.
tree-first-mover = В корне
tree-examples = Примеры
tree-example-six = Шесть листьев
tree-example-deep = Три уровня
tree-play = Сделайте ход, чтобы увидеть дерево после него.
tree-from-here = Искать отсюда
tree-uncounted = не сосчитать
tree-leaves = листьев просмотрено
tree-part = { $part } из { $whole }
tree-progress = Шаг перебора
tree-first = В начало
tree-back = Шаг назад
tree-last = В конец
tree-cuts = Отсечений: { $count }
tree-root = Корень
tree-enter = { $side ->
    [min] Здесь выбирает MIN: он ищет наименьшую оценку.
    [chance] Здесь решает случай, поэтому оценки усредняются.
   *[max] Здесь выбирает MAX: он ищет наибольшую оценку.
}
tree-first-window = Пока ни одной стороне ничего не обеспечено: α = { $alpha }, β = { $beta }.
tree-window = Сверху переданы α = { $alpha } и β = { $beta }.
tree-gives = { $bound ->
    [least] { $move } даёт не меньше { $value }.
    [most] { $move } даёт не больше { $value }.
   *[exact] { $move } даёт { $value }.
}
tree-best = { $side ->
    [min] Наименьшая оценка пока { $best }.
   *[max] Наибольшая оценка пока { $best }.
}
tree-alpha-rises = Поэтому α повышается до { $alpha }.
tree-beta-falls = Поэтому β понижается до { $beta }.
tree-cut-min = Здесь MIN не отдаст больше { $best }, а выше MAX уже обеспечил себе { $alpha }. Раз β ≤ α, идти сюда ему незачем. Отсекаем: { $moves }.
tree-cut-max = Здесь MAX получит не меньше { $best }, а выше MIN уже может ограничить его оценкой { $beta }. Раз α ≥ β, пускать его сюда незачем. Отсекаем: { $moves }.
tree-end = Перебор окончен, оценка равна { $value }.
tree-choice = { $side ->
    [min] MIN выбирает { $move }.
   *[max] MAX выбирает { $move }.
}
tree-key = α — что обеспечил себе MAX · β — что обеспечил себе MIN · ✂ отсечено · ≥ ≤ граница
tree-game-key = #2 выигрыш MAX в два хода · #-1 проигрыш в один ход · дробное число — приблизительная оценка

## Matchboxes

matchbox-play = Сыграйте с ней
matchbox-progress = Как она учится
matchbox-contents = Её коробки
matchbox-mode = Способ обучения
mode-beads = Терять бусину
mode-relay = Не сдаваться
mode-sequential = Ходы по порядку
mode-reward = Награда и наказание
matchbox-seat = Машина ходит
matchbox-seat-0 = первой
matchbox-seat-1 = второй
matchbox-partner = Партнёр для тренировки
matchbox-symmetry = Учитывать симметрию
matchbox-train = Тренировать: { $games }
matchbox-forget = Начать заново
matchbox-again = Новая партия
matchbox-wins = Выиграла
matchbox-losses = Проиграла
matchbox-beads = Бусины
matchbox-bead-count = { $count ->
    [one] бусина
    [few] бусины
   *[many] бусин
}
lab-games = { $count ->
    [one] партия
    [few] партии
   *[many] партий
}
matchbox-chart = Её победы за вычетом поражений, партия за партией
matchbox-empty = Коробок появляется, когда машина впервые встречает позицию.
matchbox-won = Машина выиграла.
matchbox-lost = Вы выиграли, а машина сделала вывод.
matchbox-resigns = Коробок пуст, и машина сдаётся.
matchbox-name = Машина
matchbox-left = Для других настроек нужны другие коробки, поэтому это новая машина. «{ $name }» осталась в списке со всем, чему научилась.
matchbox-retry = Повторить
matchbox-gives-up = Первый коробок пуст: машина проиграла с каждым первым ходом и сдаётся сразу.
matchbox-this-game = Её ходы в этой партии
matchbox-last-game = Её ходы в последней тренировочной партии
matchbox-drew = Она вынула бусину хода { $move }: таких в коробке было { $own } из { $all }.
matchbox-mirrored = На этой доске, повёрнутой или отражённой, это ход { $move }.
matchbox-removed = Она проиграла, и эту бусину убрали.
matchbox-refilled = Первый коробок опустел, и в него снова положили по бусине на каждый ход.
matchbox-added = Добавлено бусин в награду: { $beads }.
matchbox-key = Кольцом отмечена вынутая бусина, крестиком — убранная, плюсом — добавленная.
matchbox-learns-beads = Машина вынимает бусину наугад и делает её ход. После проигрыша последнюю вынутую бусину убирают. Если коробок пуст, машина сдаётся.
matchbox-learns-relay = Машина вынимает бусину наугад и делает её ход. После проигрыша убирают последнюю бусину, вынутую из коробка, где ещё был выбор, поэтому коробки не пустеют.
matchbox-learns-sequential = Машина всегда берёт первую бусину в коробке. После проигрыша убирают последнюю бусину, взятую из коробка, где ещё был выбор.
matchbox-learns-reward = У каждого хода вначале четыре бусины, и машина вынимает одну наугад. Каждый сделанный ход получает три бусины за победу, одну за ничью и теряет одну за проигрыш.

## Patterns

patterns-knowledge = Знания
patterns-discovered = Найдены самой программой
patterns-classic = Заданы заранее
patterns-classes = Классы
patterns-all-classes = Показать все: { $count }
patterns-count = { $count ->
    [one] образец
    [few] образца
   *[many] образцов
}
patterns-class-count = { $count ->
    [one] класс
    [few] класса
   *[many] классов
}
patterns-positions = Позиций: { $positions }
patterns-key = Чёрные камни принадлежат тому, у кого есть образец; пустое пересечение свободно, а на месте «?» может быть что угодно. Образец считается в любом направлении. Каждый процент — доля очков, которую набирает ходящий.
patterns-classes-key = Каждая позиция входит ровно в один класс — тот, все утверждения которого для неё верны. Если позиций в классе мало, его результат оценивается осторожнее, чем следовало бы из них одних.
patterns-numbered = Образец { $number }
pattern-short-attack = Четвёрка (короткая атака)
pattern-long-attack = Открытая тройка (длинная атака)
patterns-none = { $side ->
    [mover] У ходящего нет
   *[other] У соперника нет
}
patterns-at-least = { $side ->
    [mover] У ходящего хотя бы { $least }
   *[other] У соперника хотя бы { $least }
}
patterns-at-most = { $side ->
    [mover] У ходящего не больше { $most }
   *[other] У соперника не больше { $most }
}
patterns-exactly = { $side ->
    [mover] У ходящего ровно { $least }
   *[other] У соперника ровно { $least }
}
patterns-between = { $side ->
    [mover] У ходящего от { $least } до { $most }
   *[other] У соперника от { $least } до { $most }
}
patterns-not-all = Не всё из этого сразу:
patterns-and = и
patterns-or = или

## The beetle

beetle-keys = Лабиринт. Стрелки перемещают, пробел ставит или убирает стену.
beetle-key = Кольцо — это выход. Чем гуще оранжевый цвет клетки, тем чаще жук в ней бывал.
beetle-count = Число шагов
beetle-best = Ваш рекорд
beetle-watch = Пустить жука
beetle-scatter = Случайный лабиринт
beetle-harden = Пусть igrok усложнит
beetle-clear = Очистить
beetle-rule = Из равных клеток он выбирает
beetle-classic = верхнюю, затем левую
beetle-buglab = ту, что прямо (Buglab)
beetle-random = любую, по жребию
beetle-name = Лабиринт
beetle-download = Скачать

## The guessing game

guess-mind = Что она подозревает
guess-mode = Вопросы выбираются
guess-tree = По дереву
guess-bayes = По вероятностям
guess-type-thing = Название
guess-type-question = Вопрос
guess-things = Предметы
guess-questions = Вопросы
guess-search = Найти в списках
guess-more = и ещё { $count }
guess-no-tree = Она пока ничего не знает.
guess-large-tree = Это дерево слишком велико для страницы. Его выводит команда «igrok guess tree».

## The attribute learner

classify-ask = Задумайте предмет. Что у него есть?
classify-example = колёса, двери, пушка
classify-other = Что-то другое
classify-learnt = Спасибо. Списки исправлены.
classify-lists = Что она знает
classify-any = Любой предмет
classify-shared = Общее: { $attributes }

## The bases of those two

base-name = База
base-usual = Основная база
base-mend = Изменить
base-help = Нажмите на запись, чтобы изменить или удалить её. Стрелки рядом с названием базы отменяют и возвращают изменения.
base-tree = Её дерево
