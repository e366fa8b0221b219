### The frame

app-language = Язык
app-theme = Светлая или тёмная тема
app-sections = Разделы
app-offline = Сервер не отвечает. Запущен ли «igrok serve»?
app-close = Закрыть
app-cancel = Отмена
app-open-file = Открыть файл
app-save = Сохранить
app-delete = Удалить
app-replace = Заменить
app-send = Ответить
app-yes = Да
app-no = Нет
app-unknown = Не знаю
app-back = Назад
app-again = Ещё раз
app-restart = Начать сначала
app-pause = Пауза
app-game = Игра
app-games = Партии
app-position = Позиция
app-type-move = Введите ход
app-make-move = Ход
section-play = Игра
section-study = Анализ
section-lab = Опыты
section-rules = Логика
page-play = Выберите игру
about-play = Любой здешний соперник объяснит, почему он так пошёл.
page-study = Доска
page-history = Партии
about-history = Ваши партии отсюда и из терминала. Каждая сохраняется ход за ходом.
page-profile = Профиль
about-profile = Что igrok узнал о вашей игре. Эти сведения остаются на этом компьютере.
page-tree = Дерево игры
about-tree = Минимакс смотрит все варианты. Альфа-бета получает ту же оценку, отсекая то, что не может повлиять. Нажмите на позицию, чтобы раскрыть её.
page-matchbox = Коробки́
about-matchbox = У машины есть коробок на каждую позицию и бусина на каждый ход. После проигрыша бусину убирают. Учите её игрой.
page-patterns = Образцы
about-patterns = Фигуры, по которым обучаемая программа судит о позиции в «пять в ряд», и результат ходящего при каждой из них.
page-beetle = Жук
about-beetle = Жук всегда шагает в ту соседнюю клетку, где бывал реже всего. Рисуйте стены, чтобы он как можно дольше не дошёл до выхода.
page-guess = Отгадчик
about-guess = Загадайте что-нибудь, и программа отгадает. Если не сможет, научите её новому вопросу.
page-classify = Признаки
about-classify = Перечислите признаки предмета, и программа назовёт его. Учится она только на ошибках.
page-dragons = Драконы
about-dragons = Добрые драконы дают золото. Это те, кто подходит под одно тайное имя в каждом из списков. Встречайте драконов и найдите эти имена.
page-rules = Экспертные системы и логика
about-rules = Запишите знания простыми правилами. Программа спросит, что ей нужно, и покажет, откуда вывод.

## Games, their settings and their players

setting-rules = Правила
value-standard = Стандартные
value-free = Свободно
player-search = igrok
player-classic = Классическая программа
player-mcts = Монте-Карло
player-minimax = Простой минимакс
player-oneply = На ход вперёд
player-matchbox = Необученная машина из коробков
player-random = Случайные ходы


## Study

verdict-good = Хороший ход
verdict-inaccuracy = Неточность
verdict-mistake = Ошибка
verdict-blunder = Зевок
history-none = Партий пока нет.
history-plies = полуходов: { $plies }
history-win = Победа
history-loss = Поражение
history-draw = Ничья
history-open = Продолжить
history-sure = Удалить эту партию?
history-more = Показать ещё
profile-name = Ваше имя
profile-keep = Учиться на моих партиях
profile-wipe = Забыть всё
profile-sure = Забыть всё, что о вас известно?
profile-none = Профиль появится после первой законченной партии.
profile-wins = Победы
profile-draws = Ничьи
profile-losses = Поражения
profile-plan = Следующий стиль igrok: { $style }. Ходов, которых он теперь избегает: { $lessons }.
manner-plain = обычный
manner-aggressive = напористый
manner-solid = надёжный
manner-scheming = хитрый
manner-hoarding = выжидательный

## Dragons

dragons-meet = Встретить дракона
dragons-skip = Найти доброго
dragons-best = Пусть выберет igrok
dragons-ask = Спросить такого дракона
dragons-name = Вот они, добрые
dragons-met = Встреченные драконы
dragons-none = Пока никого.
dragons-gold = Золото!
dragons-no-gold = Золота нет

## Rules

rules-file = Файл правил
rules-examples = Примеры
example-hiring = Приём на работу: экспертная система
example-exchange = Акции: ненадёжные правила
example-character = Тест характера
example-probability = Цепочка вероятностей
example-birds = Птицы: фреймы
example-adventure = Приключение: сеть и план
example-zebra = Чья зебра?
example-train = Смит, Джонс и Робинсон
example-carroll = Сориты Льюиса Кэрролла
example-river = Переправа
rules-sound = Ошибок нет. Выполнено ожиданий: { $expects }.
rules-mend = Исправьте ошибку, чтобы продолжить.
rules-show = Что показать
rules-consult-tab = Консультация
rules-facts-tab = Факты
rules-net-tab = Сеть
rules-solve-tab = Решение
rules-verdicts-tab = Выводы
rules-goal = Что выяснить
rules-start = Выяснить
rules-why-asked = Зачем это нужно?
rules-proof = Откуда это известно
rules-in-file = записано в файле
rules-any-fact = Любой факт, верный или нет
rules-count = Фактов: { $count }. Нажмите на факт, чтобы увидеть доказательство.
rules-derived = Показать выведенное правилами
rules-no-net = В этом файле нет ни фреймов, ни отношений.
rules-no-verdicts = Этот файл не задаёт вопросов.
rules-no-problem = В этом файле нет ни загадки, ни плана.
plan-method = Искать план
plan-forwards = от начала
plan-backwards = от цели
plan-both = с обоих концов
plan-divide = через промежуточные состояния
history-together = Вдвоём за одной доской
profile-about-name = Партии без имени переходят к первому введённому имени. Чтобы сменить игрока, введите другое.
