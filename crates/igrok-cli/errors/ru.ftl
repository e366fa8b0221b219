## Labels

error = ошибка
warning = предупреждение

## Places

standard-input = стандартный ввод
standard-output = стандартный вывод
the-terminal = терминал
position-in-file = { $file }, позиция { $number }
column-in-file = { $file }, столбец `{ $heading }`
cell-in-file = { $file }, строка { $line }, столбец `{ $heading }`
line = строка { $number }
the-opening = дебют
the-operations = операции EPD
the-roll = бросок
stored-maze = сохранённый лабиринт
beliefs-of = предположения игрока `{ $player }`
name-or-question = название или вопрос
a-step = шаг обучения

## Files

not-utf8-line = эта строка не в кодировке UTF-8
file-too-large = файл больше предела в 256 МБ
name-not-unicode = имя записано не в Юникоде
must-be-file = здесь нужен файл
is-an-input = это один из входных файлов
shared-file = в файл может записывать выученное только один игрок, и ничего другого туда писать нельзя
made-meanwhile = тем временем этот файл создала другая программа
file-busy = в этот файл пишет другой процесс; укажите другой файл
other-content = в файле не { $kind }, а что-то другое; укажите другой файл

## What a file should hold, as the kind in other-content

kind-maze = лабиринт
kind-export = выгрузка этой базы
kind-book = дебютная книга
kind-classes = классы
kind-network = нейросеть
kind-endings = эндшпильные базы
kind-margins = подбор порогов
kind-machine = машина из коробков
kind-selfplay = данные игры с самим собой
kind-tactics = тактика
kind-policy = стратегия
kind-weights = веса
kind-document = отчёт или лист задач igrok
kind-diagram = диаграмма igrok
kind-records = записи партий в формате { $format }

## Records and positions

no-game-in-file = в файле нет ни одной партии
no-position-in-file = в файле нет ни одной позиции
no-sound-game = нет ни одной партии без ошибок, поэтому файл не изменён
rif-only-read = формат RIF XML только читается, поэтому сюда будет записан PGN
fault-in-game = { $file }, партия { $number }, { $fault }
kept-as-comment = { $file }, партия { $number }, { $fault }; вариант сохранён как комментарий
game-left-out = { $file }, партия { $number }, { $fault }; партия пропущена
other-result = в записи стоит { $recorded }, а по правилам выходит { $result }
two-results = в теге Result стоит { $tagged }, а после ходов — { $last }; оставлен второй результат
misnumbered = номер { $number } не сходится с предыдущими ходами; возможно, ход пропущен или записан дважды
games-not-followed = не удалось воспроизвести до конца { $bad } из { $games } { $games ->
    [one] партии
   *[other] партий
}
positions-not-read = не удалось прочитать { $bad } { $bad ->
    [one] позицию
    [few] позиции
   *[other] позиций
}
already-over = партия уже окончена ({ $rule })
no-operand = после этой операции ничего нет
bad-mate-length = длина мата задаётся числом ходов
open-quote = кавычка не закрыта

## Playing

not-kept = { $cause }. Эта партия не будет сохранена
needs-file-name = нужно имя файла
needs-move = нужно указать ход
nothing-to-resume = в истории нет незаконченной партии в { $game }
of-other-game = это партия в { $found }, а не в { $wanted }
keeps-settings = в партии { $id } остаются прежние места, соперник, уровень и часы, что бы ни было задано флагами
goes-on-after-end = партия закончилась со счётом { $result } и будет продолжена с последнего хода
not-picked = её нет среди партий, отобранных по --name и --game
no-stored-games = в хранилище нет таких партий; укажите файл или выполните `igrok history import ФАЙЛ`
plays-in-none = `{ $name }` не играет ни в одной из этих партий. Чаще всего встречаются: { $names }. Если одно из имён подходит, повторите с `--as ИМЯ`
no-puzzles = для листа не нашлось ни одной задачи
records-nameless = в этих записях нет имён игроков. Чтобы отнести их к игроку `{ $name }`, повторите с `--side white` или `--side black`
no-such-motif = ни в одной из этих задач нет темы `{ $motif }`; есть такие: { $motifs }
only-svg = диаграмма пишется в SVG, поэтому имя файла должно оканчиваться на .svg
games-left-out = { $bad ->
    [one] пропущена
    [few] пропущены
   *[other] пропущено
} { $bad } из { $games } { $games ->
    [one] партии
   *[other] партий
}

## Analysis

gives-no-values = он не даёт ходам оценок и не может о них судить
not-for-points = в { $game } не играют на очки
too-large-to-count = игра слишком велика для подсчёта: предел памяти в { $hash } МБ (--hash) достигнут на { $positions } { $positions ->
    [one] позиции
   *[other] позициях
}
node-limit = расчёт остановлен на пределе в { $nodes } { $nodes ->
    [one] узел
    [few] узла
   *[other] узлов
} (--nodes)
no-tree-after-end = партия окончена, поэтому дерева нет
tree-too-large = дерево слишком велико для рисунка: в нём { $visited } { $visited ->
    [one] позиция
    [few] позиции
   *[other] позиций
} при пределе { $size } (--size); с --json они только подсчитываются

## Dominoes

only-domino = эта команда только для домино
no-hand-known = не известна ни одна рука: укажите одну, какой она была после раздачи, например 00,04,11,12,26,36,56/?/?/? 0
no-hand-dealt = кости ещё не розданы: укажите руку, например 00,04,11,12,26,36,56/?/?/? 0
needs-all-hands = для сравнения нужны все четыре руки
after-too-late = в этом коне можно указать не больше { $last }
needs-four-lists = нужны четыре списка костей через `/`, например ?/01,33/55/?
tile-twice = кость { $tile } названа дважды
tile-not-hidden = кость { $tile } не скрыта: она на столе или на руке у того, кто угадывает

## Matches and outside engines

needs-two-teams = для матча нужна игра хотя бы двух сторон
opponent-exists = там уже есть нейросеть: продолжите с неё через `--from` или выберите другое имя
gtp-needs-othello = по протоколу GTP играют только в отелло
gtp-refused = движок отклонил команду `{ $command }`: { $answer }
needs-open-game = ему нужно видеть всю позицию, а в { $game } она скрыта
empty-shard = частей больше, чем пар партий, и этой части ничего не достаётся
forfeit = `{ $player }` получает техническое поражение: { $fault }
needs-cmd = нужна настройка `cmd=ПУТЬ`
no-such-folder = такой папки нет
open-quote-in-args = в `{ $word }` не закрыта кавычка; путь с пробелами пишется так: args="-x 'a b'"
only-gomoku = он играет только в «пять в ряд»
did-not-start = программа `{ $program }` не запустилась: { $error }
no-such-option = у `{ $program }` нет настройки `{ $name }`; есть: { $options }
engine-late = программа `{ $program }` не ответила вовремя { $stage ->
    [handshake] при установке связи по UCI
    [options] после передачи настроек
   *[start] после команды START
}
engine-ended = программа `{ $program }` завершилась{ $details } { $stage ->
    [handshake] при установке связи по UCI
    [options] после передачи настроек
   *[start] после команды START
}
start-refused = на команду START программа `{ $program }` ответила `{ $line }`
brain-lacks-opening = в протоколе Gomocup нет `opening={ $opening }`

## Learning

nobody-to-move = сейчас ничей ход, поэтому ничего не записано
no-book-move = из { $games } { $games ->
    [one] прочитанной партии
   *[other] прочитанных партий
} не вышло ни одного хода для книги, поэтому ничего не записано
no-masks = маски, из которых строятся классы, есть только в игре «пять в ряд»
wrong-checksum = контрольная сумма не сходится, строка пропущена
empty-data = файл пуст и пропущен
no-inputs = для этой игры не заданы входы нейросети
other-network = в файле нейросеть из другого запуска; чтобы продолжить с неё, укажите её как --from search:model=ФАЙЛ и задайте другой --out
other-run-in-folder = в папке данные другого запуска ({ $recipe }); задайте другие --out и --dir
other-files = в папке есть посторонние файлы; задайте другой --dir
recipe-difference = там { $kept }, а здесь { $wanted }
earlier-kept = прежнее содержимое сохранено в { $copy }
stays-wider = нейросеть нельзя сузить, её ширина остаётся { $width }
no-generation-won = файл не записан: ни одно поколение не обыграло { $player }; увеличьте --generations, и обучение продолжится на большем числе партий
from-random-weights = обучение началось со случайных весов; чтобы продолжить со встроенной нейросети, укажите --from built-in и другой --out
other-run-in-file = в файле данные другого запуска ({ $recipe }); задайте другой --out
other-games = в файле партии другого запуска ({ $recipe }); задайте другой --out
not-selfplay = это не данные игры с самим собой; задайте другой --out
no-such-margin = порога `{ $name }` нет; есть: { $margins }
bad-lead = `{ $word }` — не перевес от -2 до 2
bad-margins-line = строка должна начинаться с `run` или `leads`
own-matchbox = у этой игры свой игрок `matchbox`

## Spreadsheets

no-rows = в таблице нет строк
no-headings = в таблице нет заголовков, поэтому столбцы пронумерованы
only-headings = заголовки есть, но под ними нет ни одного предмета
open-quote-here = здесь не закрыта кавычка
row-left-out = строка `{ $name }` принята за примечание или итог и пропущена
row-numbers-left-out = столбец с номерами строк пропущен: как и идентификатор, он у каждого предмета свой
ids-left-out = столбец `{ $heading }` пропущен: как и идентификатор, он у каждого предмета свой
row-without-name = в этой строке нет названия
cell-without-heading = `{ $cell }` стоит в столбце { $column }, у которого нет заголовка
too-many-cells = ячеек в строке больше, чем заголовков
heading-twice = столбец с таким заголовком уже был
neither-yes-nor-no = `{ $cell }` — не «да» и не «нет», поэтому для каждого значения будет свой вопрос
too-many-answers = если завести вопрос на каждое значение, число ответов превысит предел { $most }
no-question-row = нет строки с названиями вопросов; вопросы такие: { $questions }
no-column-answers = нет столбца с ответами на `{ $name }`
two-columns-answer = на `{ $name }` отвечают сразу два столбца: { $first } и { $second }
ambiguous-number = это может быть и { $one }, и { $other }, а по другим числам не понять; укажите --decimal point или --decimal comma
rows-not-scored = не удалось обработать { $bad } из { $rows } { $rows ->
    [one] строки
   *[other] строк
}

## Rules

in-file = { $file }, { $fault }
with-answers = при ответах { $answers }: { $error }
expectation-fails = `{ $text }` не выполняется: { $cause }
expectations-fail = не { $count ->
    [one] выполняется
   *[other] выполняются
} { $count } { $count ->
    [one] ожидание
    [few] ожидания
   *[other] ожиданий
}
try-dot = { $cause }; попробуйте --format dot
no-problems = в файле нет ни загадки, ни плана
no-such-problem = в файле есть такие загадки и планы: { $names }
change-usage = нужны номер строки и утверждение
nothing-to-remove = такого факта, фрейма или объекта нет
no-change-to-undo = отменять нечего: изменений нет
not-saved-over = в файле уже есть другие данные, поэтому ничего не записано
changed-on-disk = файл изменился после чтения, поэтому ничего не записано; попробуйте `save ДРУГОЙ-ФАЙЛ`

## The laboratory

new-base = { $base } — новая; уже есть: { $others }
may-not-be-empty = текст не может быть пустым
no-thing-or-question = такого предмета или вопроса нет; список покажет `igrok guess list`
no-such-thing = предмета с таким названием нет
bad-answer = ответ — «да», «нет» или ?
question-twice = вопрос с таким текстом уже есть
guess-tree-too-large = дерево слишком велико для этого формата: предел — { $most } { $most ->
    [one] узел
    [few] узла
   *[other] узлов
}
no-stored-maze = лабиринта для этого правила пока нет; его построит `igrok beetle design`
harder-maze-kept = в --out лабиринт труднее, поэтому файл не изменён
bad-chance = вероятность — это число от 0 до 1 в виде 0.25, 25% или 1/4
chance-too-small = ненулевая вероятность должна быть не меньше 1e-307

## The store

set-home = укажите в IGROK_HOME папку для хранилища
store-folder = папка хранилища { $folder }
store-damaged = { $error }; хранилище повреждено и оставлено как есть. Чтобы завести новое, уберите его в другое место
unsound-pages = часть страниц испорчена
foreign-store = это база данных другой программы; она оставлена как есть
newer-store = у хранилища версия { $version }, для неё нужен igrok поновее; оно оставлено как есть
store-read-only = { $obstacle }, поэтому хранилище можно только читать
disk-full = на диске нет места
file-size-limit = достигнут предел размера файлов
disk-read-only = диск защищён от записи
folder-read-only = папка защищена от записи
file-read-only = файл защищён от записи

## The server

the-server = сервер
server-threads = потоки сервера
listening = открытие порта на этом компьютере
rule-engine = машина вывода
open-yourself = { $error }; откройте { $address } сами
no-such-address = по этому адресу ничего нет
other-host = Host: обслуживаются только 127.0.0.1:{ $port } и localhost:{ $port }
other-origin = Origin: страницам других сайтов нельзя обращаться к этому серверу
takes-post = API принимает только POST
takes-json = Content-Type: API принимает только application/json
bug = в igrok произошёл сбой; подробности в его терминале
server-busy = сервер перегружен; повторите чуть позже
rules-need-room = правилам нужно больше памяти, чем даёт веб-версия; воспользуйтесь `igrok rules`
rules-too-slow = вывод по правилам остановлен: предел — { $seconds } { $seconds ->
    [one] секунда
    [few] секунды
   *[other] секунд
}; воспользуйтесь `igrok rules`

backup-exists = такой файл уже есть; укажите новый
