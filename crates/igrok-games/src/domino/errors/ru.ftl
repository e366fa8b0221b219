## Positions

game-over = партия уже окончена
not-a-position = позиция — это четыре руки и номер того, кто заходит, например 00,04,11,12,26,36,56/?/?/? 0
bad-leader = заходить может игрок 0, 1, 2 или 3, а не `{ $lead }`
lacks-opener = игрок { $leader } должен зайти с { $tile }, но этой кости у него нет
move = ход { $number }, `{ $word }`
score-needs-match = счёт есть только в матче: добавьте к игре play=match
bad-score = `{ $text }` — не число от 0 до { $most }
needs-two-scores = нужно по числу для каждой пары, например 40:0
unknown-score = здесь может быть только score, hanging или eggs
hand-count = нужны 4 руки через `/`, а здесь { $count }
hand = рука игрока { $seat }
deal-out-of-order = во время раздачи руки заполняются по очереди, и последняя ещё не полна
dealt-twice = кость { $tile } роздана дважды
tile-count = на руку раздают 7 костей, а не { $count }

## Moves

tile-to-show = сейчас нужно показать кость, например d25
tile-to-deal = сейчас нужно раздать кость, например d25
not-a-move = ход — это кость, например 1-1, кость с указанием конца, например 5>6, или «пас»
fits-both-ends = кость { $tile } подходит к обоим концам: напишите { $low }>{ $high } или { $high }>{ $low }
not-a-tile = `{ $text }` — не кость: кость записывается двумя числами от 0 до 6
leader-cannot-pass = игрок { $seat } заходит и не может пасовать
pass-with-tile = игрок { $seat } не может пасовать: у него есть { $tile }
pass-with-some-tile = игрок { $seat } не может пасовать: судя по числу костей и пасам, у него есть подходящая кость
already-laid = кость { $tile } уже на столе, с хода { $number }
not-in-shown-hand = кости { $tile } не может быть в руке, которую показывают
already-dealt = кость { $tile } уже у кого-то на руках
must-open-with = заходить нужно с { $tile }
no-such-end = конца с числом { $from } нет: на концах { $left } и { $right }
not-held = у игрока { $seat } нет кости { $tile }
held-by-another = кость { $tile } не у игрока { $seat }, а у другого
denied-by-pass = у игрока { $seat } не может быть кости { $tile }: на ходу { $at } он пасовал, когда на конце было { $number }
denied-by-counts = у игрока { $seat } не может быть кости { $tile }: судя по числу костей и пасам, она у другого

## Beliefs

field = `{ $name }`
no-hand-in-play = сейчас не идёт розыгрыш
hand-unknown = кости игрока { $seat } неизвестны
no-beliefs = `{ $name }` не строит догадок о чужих костях; спросите search, classic или random, который учитывает только число костей и пасы

## Models

not-a-filter = `{ $word }` — не фильтр; фильтры пишутся как cover, max-L(x) или min-EP(a)
bad-increment = для `{ $name }` нужно число от -1 до 1
unknown-tactic = `{ $name }` не подходит; возможны: { $known }
too-many-weights = весов слишком много
weights-out-of-place = здесь должны быть веса `{ $name }`
bad-weight = `{ $word }` — не число от -{ $largest } до { $largest }
weight-count = в файле { $count } { $count ->
    [one] вес
    [few] веса
   *[many] весов
}, а должно быть { $cells }
