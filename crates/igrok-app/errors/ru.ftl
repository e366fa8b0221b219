## Places

field = `{ $name }`
in-text = { $name }, { $error }
named-game = игра `{ $name }`
numbered-game = партия { $number }
game-in-file = { $file }, партия { $number }
line-in-file = { $file }, строка { $number }
player = игрок `{ $name }`
move = ход { $number }, `{ $text }`
line = строка { $number }
variant-tag = строка { $line }, тег Variant
ply = полуход { $number }
order = действие { $number }
lesson = урок { $number }
line-and-column = строка { $line }, позиция { $column }
base = база `{ $name }`
document = `{ $name }`
on-the-web = в веб-версии
the-body = тело запроса
the-position = позиция
the-clock = часы
the-opponent = соперник
the-maze = лабиринт
the-rules = правила
reason-line = вариант в объяснении
scratch = упакованные позиции, которые на время обучения хранятся рядом с --out

## The host

gone = ввод или вывод закрыт
no-files = здесь нельзя записывать файлы

## Requests

no-route = такого метода API нет
route-of-game = этот метод работает только для { $game }
unknown-field = такого поля нет; этот метод принимает: { $known }
no-fields = такого поля нет; этот метод не принимает полей
field-needed = это поле обязательно
not-a-choice = допустимые значения: { $choices }
outside-limits = { $name ->
    [moves] число ходов ({ $number })
    [attributes] число признаков ({ $number })
    [orders] число действий ({ $number })
   *[other] значение { $number }
} выходит за пределы: можно от { $least } до { $most }
takes-number = в `{ $key }` нужно целое число, а не `{ $text }`
web-players = доступны игроки: { $players }
text-too-long = текст слишком длинный: предел — { $most } { $most ->
    [one] байт
    [few] байта
   *[other] байт
}

## Games and records

no-such-game = такой игры нет; есть: { $games }
record-of-other-game = это запись игры { $variant }, а не { $game }
unknown-variant = в вариант `{ $variant }` igrok не играет
game-not-shown = по записи не понять, какая это игра: укажите в --game одну из { $games }
no-game-in-text = в тексте нет ни одной партии
too-many-games = в тексте больше { $most } { $most ->
    [one] партии
   *[other] партий
}, а это предел
not-a-result = результат — это 1-0, 0-1 или 1/2-1/2
hands-unknown = здесь нужно знать руки всех игроков; `analyse` и `beliefs` обходятся одной

## Studies

numbered-chapter = глава { $number }
study-name-length = длина названия студии — от 1 до { $most } символов
chapter-damaged = глава повреждена
chapter-version = глава записана в формате { $version }, который эта версия igrok не читает
parent-comes-first = ход должен стоять после того, за которым он следует
bad-tag-name = в имени тега нужна буква или цифра
not-base64 = это не Base64

## Players

no-such-player = в игре { $game } нет такого игрока; есть: { $players }
no-such-technique = `{ $key }={ $name }` не подходит; можно: all, guesses, { $techniques }
file-or-model = укажите что-то одно: `file` или `model`
level-or-elo = укажите либо `level`, либо `elo`
no-ratings = у уровней игры { $game } нет рейтингов; укажите `level` от 1 до 10
other-design = в файле машина другого устройства ({ $design }); укажите другой файл
no-move-after-end = хода нет: партия окончена, { $result } ({ $rule })
no-move-to-choose = выбирать нечего: сейчас решает жребий
no-move-to-judge = оценивать нечего: сейчас решает жребий
chose-illegal-move = игрок выбрал недопустимый ход { $text }

## Learning

no-terms = у `{ $player }` в игре { $game } нет именованных слагаемых оценки, подбирать нечего
no-margins = у `{ $player }` в игре { $game } нет порогов, подбирать нечего
no-inputs = для этой игры не заданы входы нейросети
sites-have-one-width = у сети по участкам только одна ширина
only-two-teams = это возможно только для двух сторон, а в игре { $game } их больше
no-endings = у игры { $game } нет эндшпильных баз
too-many-pieces = в базах игры { $game } не больше { $most } фигур
no-built-in-net = у этой игры нет встроенной нейросети
nothing-to-learn = в данных нет ни одной спокойной позиции с оценкой, учиться не на чем

## A game with a person

bad-time-control = контроль времени пишется как СЕКУНДЫ, СЕКУНДЫ+ДОБАВКА или ХОДЫ/СЕКУНДЫ, например 2+0.02; вместо секунд можно М:СС, например 40/1:00
bad-clock = время на часах пишется как СЕКУНДЫ или СЕКУНДЫ+ДОБАВКА, например 300+3
name-has-controls = в имени не может быть управляющих символов
name-length = в имени должно быть от 1 до 60 символов
no-such-seat = в игре { $game } есть места от 0 до { $last }
game-over = партия окончена
not-your-move = сейчас не ваш ход
game-went-on = партия уже ушла дальше этой позиции
no-move-to-undo = нет хода, который можно взять назад
reasons-secret = объяснение раскрыло бы руку компьютера
not-moved-yet = компьютер ещё не ходил

## The store

game-damaged = партия { $id } повреждена
stored-without-seats = в ней не указаны места игроков
stored-wrong-seat = в ней нет такого места
not-among-records = её нет в хранилище
review-damaged = её разбор повреждён ({ $error }); новый сделает `igrok history review --again`
no-games-of = партий игрока `{ $name }` нет
no-games-of-but = партий игрока `{ $name }` нет; чаще всего встречаются: { $names }
no-drills = для игры { $game } нет упражнений
no-such-drill = упражнения `{ $name }` нет; есть такие: { $drills }
profile-damaged = профиль `{ $person }` в игре { $game } повреждён
base-damaged = база `{ $name }` повреждена
base-needs-name = базе нужно название
document-name-length = длина названия в знаках — от 1 до { $most }
document-name-taken = это название уже занято
document-changed = это изменили в другом окне; откройте заново
no-such-document = под этим названием ничего не сохранено
no-change-to-undo = отменять нечего: изменений нет

## The laboratory

bad-taught-text = в тексте должно быть хотя бы одно слово и не больше { $most } { $most ->
    [one] символа
   *[other] символов
}
same-answer = для «{ $thing }» ответ на этот вопрос такой же
not-in-base = в базе этого нет или уже нет
already-in-base = в базе это уже есть
edit-does-not-fit = для `rename` и `remove` нужно одно название, а для `answer` — предмет и вопрос
last-object = последний объект удалить нельзя
one-attribute = в признаке не может быть запятой или точки с запятой
no-numbers = дереву нужны числа в листьях, например (5 6) (3 9)
not-a-leaf = `{ $word }` — не целое число от -{ $most } до { $most }
bracket-not-opened = эта скобка не была открыта
bracket-not-closed = эта скобка не закрыта
empty-brackets = в этих скобках ничего нет
numbers-too-large = дерево слишком велико: узлов может быть до { $nodes }, уровней — до { $levels }
maze-too-large = сторона лабиринта не может быть длиннее { $most } { $most ->
    [one] клетки
   *[other] клеток
}
too-many-lessons = обучение слишком долгое: предел — { $most } { $most ->
    [one] партия
    [few] партии
   *[other] партий
}
lessons-too-long = обучение слишком долгое: предел — { $most } { $most ->
    [one] полуход
    [few] полухода
   *[other] полуходов
}
needs-short-game = машине нужна короткая игра для двоих
own-matchbox = у этой игры свой игрок `matchbox`

## Rules

answer-one-of = возможные ответы: { $choices }
answer-number = ответом должно быть число
answer-yes-no = ответ — «да» или «нет»
not-connected = между `{ $from }` и `{ $to }` нет связи
does-not-hold = `{ $fact }` не выполняется; причину покажет `igrok rules why`
graph-too-large = схема слишком велика: блоков и стрелок может быть не больше { $most }
not-for-two = в эту игру нельзя играть вдвоём за одной доской
numbered-study = студия { $number }
not-among-studies = её нет в хранилище
not-in-store = такой партии в хранилище нет
changed-elsewhere = её изменили или удалили в другом месте; откройте её заново

row-damaged = эта запись хранилища повреждена: { $error }
browser-store = хранилище этого браузера
not-a-backup = это не резервная копия igrok
newer-backup = эту копию сделала более новая версия igrok (формат { $version }); обновите igrok
backup-damaged = резервная копия повреждена или оборвана: { $error }
body-too-large = запрос слишком велик: предел — { $most } { $most ->
    [one] байт
    [few] байта
   *[other] байт
}
