seat-0 = Игрок 0
    .gen = игрока 0
seat-1 = Игрок 1
    .gen = игрока 1
seat-2 = Игрок 2
    .gen = игрока 2
seat-3 = Игрок 3
    .gen = игрока 3
outcome-win = { $winner } и напарник выигрывают ({ $rule }).
ending-out = выставлена последняя кость
ending-fish = рыба
ending-goat = соперники остались козлами
ending-target = набрано нужное число очков
count-match-score = Счёт
motif-fish = рыба
reason-heaviest = { $move } сбрасывает больше всего очков.
reason-double = { $move } сбрасывает самый тяжёлый из подходящих дублей.

## The search's reasons.

reason-deals = { $move } даёт шансы { $share }% на вероятных раскладах закрытых костей (раскладов: { $deals }).
reason-worse = { $move } даёт { $what }, а лучший ход — { $size }.
reason-as-good = { $move } примерно так же хорош.
reason-policy = Стратегия, выученная в игре с собой, даёт ходу { $move } вероятность { $share }%.
reason-forces-pass = После этого игрок { $seat } вынужден пропустить ход.
reason-own-end = К концу { $number } больше никто не может приставить кость.
reason-long-suit = Остаётся открытым конец { $number }, а подходящих к нему костей на руках ещё { $more }.
reason-sheds-double = Уходит дубль, а отрубить можно только дубль.

## The classic player's reasons.

reason-first-move = Числа кости { $move } встречаются на руках чаще всего.
reason-insures-double = { $move } выставляет дубль, который иначе могут отрубить.
reason-guards-double = Если открыть { $number }, дубль могут отрубить, поэтому остаётся { $move }.
reason-fish = { $move } делает рыбу; ожидаемые очки: { $own } у своей пары против { $theirs }.
reason-fish-for-lead = Кон выглядит проигранным, и { $move } делает рыбу ради следующего захода: примерно { $own } против { $theirs }.
reason-avoids-fish = { $move } уклоняется от рыбы, при которой у своей пары было бы примерно { $own } против { $theirs }.
reason-fish-trap = { $move } уклоняется от рыбы: соперник, вероятно, закончил бы последним дублем.
reason-secures-end = { $move } оставляет конец, к которому больше никто не может приставить кость.
reason-denies-end = { $move } не даёт соперникам завести свой конец.
reason-covers = { $tactic } { $move } закрывает число, { $which }.
reason-exposes = { $tactic } { $move } открывает число, { $which }.
reason-covers-fresh = { $tactic } { $move } закрывает число, которое только что открыл предыдущий игрок.
reason-last-tie = { $tactic } Ходы равноценны, и { $move } закрывает большее число.
tactic-self = Игра на себя.
tactic-next = Игра против следующего игрока.
tactic-partner = Игра на напарника.
tactic-previous = Игра против предыдущего игрока.
filter-least-dealt = которого при раздаче пришло меньше всего
filter-most-dealt = которого при раздаче пришло больше всего
filter-least-known = которого видно меньше всего
filter-most-known = которого видно больше всего
filter-least-partner = которого у напарника, вероятно, меньше всего
filter-most-partner = которого у напарника, вероятно, больше всего
filter-least-next = которого у следующего игрока, вероятно, меньше всего
filter-most-next = которого у следующего игрока, вероятно, больше всего
filter-least-size = которое меньше остальных
filter-most-size = которое больше остальных

## `beliefs` and `learn`.

beliefs-heading = { $seat } не видит этих костей. У кого они, вероятно, на руках (сделано ходов: { $moves }):
beliefs-tile = Кость
beliefs-guess = Догадка
beliefs-truth = На деле
beliefs-accuracy = { $who }: верно { $right } из { $tiles }, оценка Брайера { $error } (чем меньше, тем лучше).
beliefs-counting = Только по числу костей и пропускам
beliefs-person = Ваши догадки
beliefs-guessed = Из названных вами костей верно { $right } из { $named }.
learnt-tactics = Принято изменений: { $kept } из { $trials }. Играть с ними: classic:model={ $file }
learnt-policy = Сыграно конов: { $hands }. Играть с этой стратегией: search:model={ $file }
## Motifs.

does-goes-out = выставляет последнюю кость и заканчивает кон
does-fish = делает рыбу: ходить некому, и считаются очки
does-forces-pass = заставляет игрока { $seat } пропустить ход
does-own-end = оставляет конец { $number }, к которому больше никто не приставит кость
does-long-suit = открывает конец { $number }, а подходящих к нему костей на руках ещё { $more }
does-sheds-double = сбрасывает дубль, а отрубить можно только дубль
does-sheds-pips = сбрасывает тяжёлую кость (очков: { $pips })
does-shuts-out = открывает конец { $number }, на котором игрок { $seat } уже пропускал ход
does-partners-suit = открывает конец { $number }, который открывал и напарник
does-covers-suit = закрывает конец { $number }, который открывал игрок { $seat }
does-gives-up-end = закрывает свой конец { $number }, к которому больше никто не мог приставить кость
does-releases = закрывает конец { $number }, на котором игрок { $seat } пропускал ход, и выпускает его
does-starves-partner = открывает конец { $number }, на котором напарник уже пропускал ход
does-no-follow-up = не оставляет на руках ни одной кости к открытым концам

theme-goes-out = Выход
theme-fish = Рыба
theme-forces-pass = Вынужденный пропуск
theme-own-end = Свой конец
theme-long-suit = Длинная масть
theme-shuts-out = Отсечение соперника
theme-partners-suit = Масть партнёра
theme-covers-suit = Закрытие чужой масти
theme-sheds-double = Сброс дублей
theme-sheds-pips = Сброс очков
theme-gives-up-end = Потеря своего конца
theme-releases = Выпуск соперника
theme-starves-partner = Отсечение партнёра
theme-no-follow-up = Нечем продолжить
