## Orders

not-a-hex = `{ $text }` — не клетка: нужны две цифры столбца и две цифры ряда, например 0822
not-a-part = `{ $text }` — не часть кибертанка; есть missile, main, secondary, ap и treads
not-a-unit = отряда `{ $kind }` нет; есть такие: { $kinds }
not-a-firer = `{ $firer }` — не клетка и не оружие (missile, main, secondary или ap)
not-an-order = это не приказ; сейчас возможны такие: { $forms }
not-a-count = `/{ $count }` — не число отделений или орудий
out-of-phase-with-forms = это приказ другой фазы; в фазе `{ $phase }` возможны такие: { $forms }

## The forms of the orders in each phase

forms-roll = от d1 до d6
forms-entry = КЛЕТКА последнего ряда
forms-setup = post@КЛЕТКА, howitzer@КЛЕТКА, heavy@КЛЕТКА, rocket@КЛЕТКА, hover@КЛЕТКА, infantry@КЛЕТКА[/ОТДЕЛЕНИЯ], end
forms-drive = КЛЕТКА, stay, leave, stop
forms-fire = missile|main|secondary|ap>КЛЕТКА[/ЧИСЛО], end
forms-fire-aimed = missile|main|secondary|ap>КЛЕТКА[/ЧИСЛО], fire
forms-move = КЛЕТКА-КЛЕТКА[/ОТДЕЛЕНИЯ], КЛЕТКА=КЛЕТКА, stop
forms-volley = КЛЕТКА>missile|main|secondary|ap|treads[/ОТДЕЛЕНИЯ], end
forms-volley-aimed = КЛЕТКА>missile|main|secondary|ap[/ОТДЕЛЕНИЯ], fire
forms-dash = КЛЕТКА-КЛЕТКА, stop

## The rules that an order may break

out-of-phase = это приказ другой фазы
stacking = в клетке может стоять одна машина, штаб или до трёх отделений
one-target = у атаки одна цель: сначала завершите начатую приказом `fire`
must-roll = нужно бросить кубик: от `d1` до `d6`
needs-post = в обороне должен быть штаб
must-enter = сначала кибертанк должен войти с южного края
leaves-by-south = кибертанк уходит только с южного края
no-defender = в этой клетке нет защитников
nothing-aimed = оружие ещё не наведено
attack-pending = атака не завершена: сначала дайте приказ `fire`
off-map = клетка за краем карты
crater = в воронку входить нельзя
one-post = штаб может быть только один
too-many-squads = отделений стало бы больше, чем позволяет сценарий
too-many-vehicles = машины стоили бы больше очков, чем позволяет сценарий
approach-zone = в зоне подхода расставлять силы нельзя
forward-too-strong = сила атаки в передовой зоне стала бы больше, чем позволяет сценарий
no-room-for-post = нужно оставить клетку для штаба
enters-by-south = кибертанк входит с южного края
one-hex-a-step = кибертанк идёт по одной клетке, на соседнюю
cannot-move = гаубицы и штаб не двигаются
only-hovercraft-dash = второй раз ходят только катера
disabled-cannot-move = подбитая машина не может двигаться
fewer-squads = в клетке нет столько отделений
moves-once = отряд ходит один раз за фазу
same-hex = ход должен вести в другую клетку
too-far = отряд не ходит так далеко
no-way = путь слишком длинный: воронки непроходимы, а машины не проходят ещё и через гряды и кибертанк
lower-hex-first = первой пишется клетка с меньшим номером
swap-needs-two = поменяться местами могут только два отряда защитника
swap-would-ram = машина, входящая в клетку кибертанка, таранит его
two-rams = кибертанк таранит не больше двух раз за ход
nothing-to-ram = кибертанк остаётся на месте, только чтобы таранить или давить тех, кто в его клетке
overrun-needs-gun = чтобы давить пехоту, нужен пулемёт
fewer-weapons = у кибертанка нет столько такого оружия
weapon-fires-once = оружие стреляет один раз за ход
target-out-of-range = цель слишком далеко
guns-harm-infantry = пулемёты опасны только для пехоты и штаба
guns-sweep-once = пулемёты бьют по одной группе только раз за ход
post-cannot-fire = штаб не стреляет
disabled-cannot-fire = подбитая машина не может стрелять
unit-fires-once = отряд стреляет один раз за ход
tank-out-of-range = кибертанк слишком далеко
target-is-a-part = защитник стреляет по одному из орудий кибертанка или по его гусеницам
no-such-weapon = такого оружия у кибертанка не осталось
no-treads = у кибертанка не осталось гусениц
treads-alone = по гусеницам бьёт одна машина или одна группа

## Positions

unknown-phase = есть такие фазы: { $phases }
needless-roll = `rolling`: нет ни тарана, ни атаки, для которых нужен кубик
needs-number = нужно число от { $least } до { $most }
needs-four-counts = нужны четыре числа: missile/main/secondary/ap
unknown-word = это не отряд вроде heavy@0711, не наведённое оружие, не `rolling` и не значение turn, phase, tank, treads, weapons, fired, spent или rams
bad-unit = отряд записывается так: heavy@0711
bad-unit-state = отряд может быть `:spent` в фазах защитника, машина — `:disabled` после входа кибертанка, а пехота — `:swept`, пока он стреляет
enters-after-set-up = кибертанк входит после расстановки
needs-tank-hex = кибертанк входит своим ходом в начале первого хода: укажите его клетку, например tank=0822
spent-needs-drive = `spent` бывает только в фазе `drive`
rams-above-spent = каждый таран стоит очка движения, поэтому `rams` не больше `spent`
fired-needs-fire = `fired` бывает только в фазе `fire`
too-many-fired = выстрелило больше орудий, чем есть у кибертанка
fired-missile = выпущенную ракету в `weapons` не указывают

## Maps

empty-map-file = в файле нет ни одной из таблиц `map`, `forces` и `defence`
defence-does-not-fit = готовая оборона `{ $name }` не подходит: { $cause }
line = строка { $line }
bad-toml = ошибка в записи TOML ({ $text })
map-too-large = файл больше 256 КБ, а таких карт не бывает
map-needs-key = для карты нужно указать `{ $key }`
hex-off-map = клетка { $hex } за краем карты, где { $columns } { $columns ->
    [one] столбец
    [few] столбца
   *[many] столбцов
} и { $rows } { $rows ->
    [one] ряд
    [few] ряда
   *[many] рядов
}
crater-twice = воронка { $hex } указана дважды
bad-ridges = `ridges` — это таблица клеток и их сторон
not-a-side = `{ $name }` — не сторона клетки; есть N, NE, SE, S, SW и NW
ridge-twice = гряда { $hex } { $name } указана дважды
bad-cybertank = `cybertank` может быть "medium" или "large"
forces-too-large = очков на машины и отделений в сумме может быть не больше { $most }
not-a-table = `{ $name }` — это таблица: [{ $name }]
unknown-key = ключа `{ $key }` нет; есть такие: { $keys }
key-needs-number = для `{ $key }` нужно число от { $least } до { $most }
needs-quotes = клетки и стороны пишутся в кавычках, например "0822"
no-entry = весь южный край занят воронками, и кибертанку негде войти
no-camp = зоны расстановки целиком заняты воронками
cut-off = воронки отрезают { $hex } от { $entry }, а все открытые клетки должны быть связаны
