## Around a cause

line-column = строка { $line }, столбец { $column }
file-line-column = в файле { $file }, строка { $line }, столбец { $column }
with-fix = { $cause }; { $fix }
did-you-mean = может быть, `{ $name }`?
in-rule = { $cause } в правиле `{ $rule }`
in-condition = { $cause } в условии `{ $condition }`

## Characters and words

text-too-long = текст длиннее допустимых 256 МБ
open-bracket = эта скобка `[` не закрыта
close-name = поставьте `]` после имени
open-quote = эта кавычка не закрыта
close-quote = поставьте `"` после текста
stray-sign = знак `{ $sign }` здесь ничего не значит
write-keyword = напишите `{ $word }`
write-fraction = напишите дробь, например 0.9
lone-question-mark = имя переменной пишется сразу после знака, как в ?x, а вопрос берётся в "кавычки"
bracket-sign = имя с таким знаком берётся в [квадратные скобки]
number-too-large = переполнение: число не может быть больше { $most }
bad-escape = эта обратная косая черта ничего не экранирует
double-backslash = чтобы получить саму черту, напишите две
open-brace = эта фигурная скобка не закрыта
close-brace = закройте её после значения или поставьте перед ней обратную косую черту

## What the parser needs. `$need` is one of the `need-` clauses.

but-found = { $need }, а стоит `{ $found }`
but-ends = { $need }, но запись закончилась
need-token = здесь нужно `{ $token }`
need-keyword = здесь нужно одно из слов `{ $words }`
need-end = здесь текст должен закончиться
need-statement-end = здесь запись должна закончиться
need-name = здесь нужно имя
need-number = здесь нужно число
need-variable = здесь нужна ?переменная
need-operand = здесь нужно имя, число или ?переменная
need-condition = здесь нужно условие с ?переменной
need-question = здесь нужен вопрос
need-file-name = здесь нужно имя файла в "кавычках"
need-comma-or-bracket = здесь нужна `,` или `)`
join-conditions = соедините условия словом `{ $word }`
put-or-indent = поставьте здесь `{ $word }` или начните следующую строку с отступа, чтобы она продолжала эту
two-comparisons = напишите два сравнения и соедините их словом `{ $word }`
put-keyword = поставьте здесь `{ $word }`; имя из нескольких слов берётся в [квадратные скобки]
put-sign = поставьте здесь `{ $sign }`
no-else = слова «иначе» в языке нет; напишите второе правило с `{ $word }`
no-commas = в числах пишется точка, а не запятая; условия и выводы соединяются словом `{ $word }`
one-per-line = каждая запись занимает свою строку, а имя из нескольких слов берётся в [квадратные скобки]
bracket-keyword = чтобы ключевое слово стало именем, возьмите его в [квадратные скобки]
close-bracket = закройте скобку; имя из нескольких слов берётся в [квадратные скобки]
quote-question = напишите его в "кавычках" после имени
remove-comma = уберите запятую
write-decimal-point = дробь пишется с точкой, например 3.5
bracket-words = имя из нескольких слов берётся в [квадратные скобки], а вопрос после него — в "кавычки"

## Statements

too-many-arguments = аргументов должно быть не больше { $most }
too-deep = глубина вложенности должна быть не больше { $most }
name-a-part = дайте части выражения отдельное имя
full-stop = в конце записи точка не ставится
remove-full-stop = уберите `.`
bad-range = диапазон идёт по возрастанию, и чисел в нём не больше { $most }
unknown-language = язык ключевых слов — `en` или `ru`
language-not-first = запись `язык` должна быть первой
move-to-top = перенесите её в начало файла
unknown-opener = запись не может начинаться с `{ $word }`
declare-russian = чтобы писать ключевые слова по-русски, начните файл со строки `язык ru`
belongs-in-block = это слово пишется с отступом внутри блока `{ $puzzle }` или `{ $plan }`
not-a-fact = это не факт
not-a-plain-fact = это не простой факт
write-fact = напишите `имя = значение` или `имя(а, б)`
bad-certainty = уверенность — это число от 0 до 1
write-point = пишите его с точкой, например 0.9

## Included files

no-file = включаемого файла `{ $name }` нет
not-included = не удаётся включить `{ $name }`: { $cause }
too-many-files = число включаемых файлов превысило предел ({ $most })
included-russian = в файле `{ $name }` ключевые слова русские, а в основном — нет

## Rules

asked-twice = вопрос `{ $name }` задан дважды
remove-one = уберите один из двух
bad-conclusion = это не может быть выводом
conclude-no = правила только добавляют факты: напишите в выводе `имя = { $word }`
write-conclusion = напишите `имя` или `имя = значение`; для выбора нужны два правила
unnamed-frame = фрейм в выводе правила нужно назвать по имени
too-many-alternatives = сочетаний из `или` здесь больше предела ({ $most })
split-alternatives = вынесите каждую группу вариантов в отдельное правило
too-many-conditions = условий здесь больше предела ({ $most })
split-conditions = вынесите часть из них в отдельное правило
quantifier-in-rule = `каждый`, `некоторый` и `сколько` пишутся только в загадке или плане
variable-is-any = в правиле ?переменная и так означает любое значение, а сосчитать их можно так: `{ $word }(?x: УСЛОВИЕ)`
value-for-condition = это значение, а не условие
compare-it = сравните его с чем-нибудь
condition-for-value = это условие, а здесь нужно значение
unbound-variable = переменная ?{ $name } нигде не получает значения
bind-by-condition = добавьте условие без `{ $word }`, которое задаёт ?{ $name }
cycle = в цикле не может быть { $tie ->
    [default] значения по умолчанию
    [not] `не`
    [sum] суммы
    [aggregate] подсчёта, суммы, минимума или максимума
    [priority] приоритета
    [evidence] слова `свидетельство`
   *[arithmetic] вычислений в выводе
}, а здесь каждое звено зависит от следующего: { $steps } → { $first }
more-steps = { $steps } → ещё { $count }
rename-conclusion = дайте выводу другое имя

## Drawing conclusions

name-in-arithmetic = арифметическое действие с именем
division-by-zero = деление на ноль
overflow = переполнение
long-text = длина текста в байтах превысила предел ({ $most })
too-many-facts = число фактов превысило предел ({ $most })
too-many-values = число значений в фактах превысило предел ({ $most })
too-many-ways = число способов выполнить условия превысило предел ({ $most })
no-memory = память закончилась после { $facts } { $facts ->
    [one] факта
    [few] фактов
   *[many] фактов
}
too-much-work = число попыток превысило предел ({ $most })
clash = противоречие: достоверно и `{ $first }`, и `{ $second }`
never-broken = противоречие: нарушен запрет `{ $rule }`
link-cycle = связь `{ $link }` не может замыкаться в цикл, а здесь { $chain }

## Queries, answers and edits

not-asked = вопроса `{ $name }` нет
unknown-name = такого `{ $name }` в файле нет
arguments-in-file = в файле у этого имени { $count } { $count ->
    [one] аргумент
    [few] аргумента
   *[many] аргументов
}
bad-arguments = у `{ $name }` числа должны быть конечными, а аргументов — не больше 15
answer-not-number = ответ `{ $answer }` не подходит к вопросу `{ $name }`: нужно число
answer-not-offered = ответ `{ $answer }` не подходит к вопросу `{ $name }`, возможные ответы: { $choices }
input-not-number = вход `{ $name }` принимает число, а не `{ $value }`
input-not-offered = вход `{ $name }` не может равняться `{ $value }`; возможные значения: { $choices }
not-an-input = в файле нет входа `{ $name }`
declare-input = объявите его: `{ $word } { $name }`
save-version = у этого сохранения формат `{ $version }`, а эта версия igrok его не читает
not-only-facts = в сохранении должны быть только факты, а здесь есть и другие записи
no-statement-on-line = в строке { $line } не начинается ни одна запись
no-thing = объекта `{ $name }` нет

## Methods

no-method = метода `{ $name }` нет
method-calls-itself = метод `{ $name }` вызывает сам себя
no-version = ни один вариант метода не подходит для `{ $call }`
several-versions = для `{ $call }` подходят несколько вариантов метода, и самого точного среди них нет
add-version = добавьте вариант для фрейма самого объекта
unknown-value = для `{ $effect }` нужно значение, которое неизвестно
no-change = это ничего не меняет
write-change = напишите `?x.слот = значение`, `{ $not } ФАКТ` или `{ $new } ?y { $is } ФРЕЙМ`

## Warnings

never-holds = `{ $text }` ни из чего в файле не следует, поэтому по этому условию правило не сработает
denial-always-holds = `{ $text }` ни из чего в файле не следует, поэтому условие с `не` выполняется всегда
arguments-elsewhere = в других местах у этого имени { $count } { $count ->
    [one] аргумент
    [few] аргумента
   *[many] аргументов
}
unread-answer = ответ на этот вопрос не нужен ни одному правилу
word-for-number = здесь сравнение со словом `{ $word }`, а не с его значением
add-zero = напишите `{ $word } + 0`
word-for-value = здесь выводится само слово `{ $word }`, а не его значение
read-value = добавьте условие `{ $word } = ?значение` и выводите `?значение` либо возьмите слово в "кавычки"
word-for-variable = это слово `{ $word }`, а не переменная `?{ $word }`
add-question-mark = напишите `?{ $word }` или возьмите слово в "кавычки"
unknown-parent = нигде не сказано, что такое `{ $name }`
below-threshold = это правило не сработает: его уверенность ниже порога { $threshold }
exclusive-conditions = это правило не сработает: его условия исключают друг друга

## Why an `expect` line fails

does-not-hold = это не выполняется
holds-instead = на самом деле верно: { $facts }
other-certainty = уверенность равна { $cf }
clues-contradict = условия противоречат друг другу
clues-rule-out = условия это исключают
clues-leave-open = из условий это не следует
other-length = в кратчайшем плане { $length } { $length ->
    [one] шаг
    [few] шага
   *[many] шагов
}
unreachable-goal = плана нет

## Puzzles and plans

no-puzzle = загадки `{ $name }` нет
no-plan = плана `{ $name }` нет
declared-twice = переменная `{ $name }` объявлена дважды
too-many-variables = превышен предел: переменных может быть не больше { $variables }, а всех их значений — не больше { $values }
no-set = множества `{ $name }` нет
declare-set = объявите его: `{ $word } { $name }: а, б, в`
bad-set-size = число значений в множестве должно быть от 1 до { $most }
undeclared = имя `{ $name }` нигде не объявлено
declare-variable = объявите его словом `{ $word }` или включите в множество
not-yes-or-no = значения переменной `{ $name }` — не «да» и «нет»
compare-with-value = сравните её с одним из её значений
number-for-condition = это число, а не условие
bind-by-quantifier = задайте её словом `{ $every }` или `{ $some }` либо сделайте параметром действия
impossible-value = `{ $name }` не может равняться `{ $value }`
its-values = возможные значения: { $values }
too-many-terms = число членов в развёрнутых формулах превысило предел ({ $most })
complex-argument = аргумент должен быть константой или одной переменной
no-variable = переменной `{ $name }` нет
check-arguments = сверьте её аргументы с объявлением
too-many-argument-ways = сочетаний аргументов больше предела ({ $most })
too-many-value-ways = сочетаний значений здесь больше предела ({ $most })
too-many-clauses = число дизъюнктов в загадке превысило предел ({ $most })
split-sum = разбейте длинную сумму на несколько коротких, например по разрядам с переносами
puzzle-too-hard = загадка слишком трудна: число шагов решения превысило предел ({ $most })
no-goal = у плана нет цели
add-goal = добавьте строку `{ $word }: ...`
too-many-tries = число попыток при поиске превысило предел ({ $most })
too-many-states = число состояний при поиске превысило предел ({ $most })
narrow-search = перебор будет меньше, если разбить цель на части или искать с двух концов
sets-no-state = это не меняет состояния
write-assignment = напишите `имя = значение` с именем, объявленным в строке `{ $word }`
unknown-action = действия `{ $action }` в плане нет
not-an-action = такого действия в плане нет
cannot-act = действие `{ $action }` сейчас невозможно
not-in-block = внутри загадки или плана это вычислить нельзя
conclude-outside = выведите это правилом, а здесь сошлитесь на полученный факт
bad-start = начальное условие должно задавать одной переменной постоянное значение
no-start = среди значений переменной `{ $name }` нет начального
add-start = допишите `{ $word } ЗНАЧЕНИЕ` в её объявление или добавьте строку `{ $word }: ...`

## Dice

dice-number-too-large = это число больше предела ({ $most })
dice-needed = здесь нужно число или кости, например 3d6
no-sides = у кости нужно указать число граней, например d6
too-many-dice = костей может быть не больше { $dice }, а разных сумм — не больше { $totals }
not-a-roll = это не относится к записи броска вида 3d6+2>=12

## Mazes

maze-too-large = число клеток по стороне лабиринта больше предела ({ $most })
maze-too-small = в лабиринте должно быть хотя бы три ряда по три клетки, считая стены
second-start = старт указан второй раз
bad-cell = `{ $mark }` — не `#` (стена), не `.` (свободная клетка) и не `S`
uneven-row = в этом ряду { $length } { $length ->
    [one] клетка
    [few] клетки
   *[many] клеток
}, а в первом — { $width }
wall-gap = здесь проём во внешней стене
start-is-wall = жук начинает путь отсюда, но здесь стена
exit-is-wall = лабиринт непроходим: на месте выхода стена
no-way-out = лабиринт непроходим: отсюда нет пути к выходу

## Dragons

two-parents = у `{ $name }` два родителя, а иерархия должна быть деревом
no-hierarchy = здесь нет иерархии; опишите фреймы, например `фрейм синий это цвет`
too-many-concepts = понятий больше предела ({ $most })
too-many-pairs = число понятий, умноженное на число драконов, больше предела ({ $most })
not-in-hierarchy = `{ $word }` нет ни в одной иерархии
same-hierarchy = `{ $other }` и `{ $name }` из одной иерархии; укажите что-то одно
