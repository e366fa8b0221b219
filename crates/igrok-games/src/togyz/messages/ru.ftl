amount = { $units ->
    [one] { $units } кумалак
    [few] { $units } кумалака
   *[other] { $units } кумалаков
}
reason-level = В лучшем варианте разница в казанах не меняется: { $line }.
seat-0 = Белые
    .gen = белых
    .dat = белым
seat-1 = Чёрные
    .gen = чёрных
    .dat = чёрным
ending-kazan = больше половины кумалаков
ending-even-kazans = поровну в казанах
ending-atsyrau = атсырау
term-row-stones = кумалаки в своём ряду
term-filled-pits = число непустых лунок
term-waiting-moves = запас выжидательных ходов
term-largest-pit = самая большая лунка
term-tuzdyk = борьба за туздык
term-row-shape = расстановка в рядах
count-waiting-moves = Выжидательные ходы
motif-tuzdyk = взят туздык
motif-atsyrau = атсырау, сопернику нечем ходить
reason-defend = Решал защитник: соперник грозит туздыком или крупным взятием, и { $move } оставляет ему меньше всего.
reason-carry-on = Подготовленная атака ещё проходит и продолжается ходом { $move }. План по лункам: { $plan }.
reason-attack = Решал нападающий: { $move } берёт больше всего.
reason-prepare = Решал стратег: { $move } готовит взятие. План по лункам: { $plan }.
reason-wait = Решал выжидающий: { $move } подставляет меньше всего.
reason-vetoed = Сначала рассматривался ход { $move }, но он подставляет больше допустимого.
reason-planner-style = Стиль в этой партии: { $style }.
reason-forced-win = Ход { $move } форсированно выигрывает: { $line }.

## Motifs. $from is the pit played, and $target the pit that it reaches, which held $held stones.

a-move = { $name }
pit = лунка { $number } { $side-gen }
    .gen = лунки { $number } { $side-gen }
    .acc = лунку { $number } { $side-gen }
    .loc = лунке { $number } { $side-gen }
does-capture = выигрывает { $taken }, делая чётной { $target-acc }
allows-capture = Ход { $played } оставляет { $target-acc } { $odd ->
    [1] нечётной
   *[other] под ударом
} (в ней { $held }), а ход из { $from-gen } достаёт её и выигрывает { $taken }
threatens-capture = грозит выиграть { $taken } в { $target-loc } ходом из { $from-gen }
stops-capture = спасает { $target-acc }, где { $from } выигрывала { $taken }
does-tuzdyk = берёт туздык в { $target-loc }, где было два кумалака
allows-tuzdyk = Ход { $played } отдаёт туздык в { $target-loc }, до неё достаёт { $from }
threatens-tuzdyk = грозит взять туздык в { $target-loc } ходом из { $from-gen }
stops-tuzdyk = не даёт взять туздык в { $target-loc }
does-tuzdyk-stones = приносит { $taken } через туздык в { $target-loc }
does-prevents-tuzdyk = не даёт взять туздык в { $target-loc }, куда доставала { $from }
does-empties-pit = освобождает { $target-acc }, где { $from } выигрывала { $taken }
does-evens-pit = делает { $target-acc } чётной (в ней { $now }), и { $from } её уже не возьмёт
does-spoils-aim = не даёт выиграть { $taken } в { $target-loc } ходом из { $from-gen }
does-aims = нацеливается на { $target-acc }, и теперь { $from } может выиграть там { $taken }
does-aims-at-tuzdyk = нацеливается на туздык в { $target-loc }, куда теперь достаёт { $from }
does-stays-home = выжидает: кумалаки остаются в своём ряду и не достаются { $other-dat }
does-waits-safely = надёжно выжидает: кумалаки остаются в своём ряду, и { $other-dat } нечего взять
does-waits-with-heap = выжидает, сберегая { $taken } в { $target-loc }, и не оставляет { $other-dat } ни одного взятия
does-waits-for-stones = выжидает, пока у { $other-gen } кончатся выжидательные ходы и придётся отдавать кумалаки. Без этого не выиграть: в казане и лунках у { $side-gen } только { $held } против { $facing }
does-waits-ahead = выжидает и сохраняет перевес в выжидательных ходах: у { $side-gen } их { $own }, у { $other-gen } — { $theirs }, и ходить им. У кого ходы кончатся раньше, тот отдаёт кумалаки
does-waits = выжидает и не даёт сопернику оторваться: выжидательных ходов у { $side-gen } { $own }, у { $other-gen } — { $theirs }. У кого они кончатся раньше, тот отдаёт кумалаки
does-waits-behind = придерживает кумалаки, пока можно: выжидательных ходов у { $side-gen } { $own ->
    [0] больше нет
   *[other] всего { $own }
}, и отдавать кумалаки первыми придётся им
does-sends-fewest = отдаёт меньше всего: выжидательных ходов нет, а из ряда уходит только { $taken }
does-saves-waiting = отдаёт один кумалак сейчас, зато сберегает выжидательные ходы: в запасе их { $own }
does-waiting-moves = отдаёт из ряда { $taken }, зато выигрывает время: выжидательных ходов у { $side-gen } было { $had }, а стало { $own } против { $theirs }
does-loses-waiting = { $cause }, а у кого они кончатся раньше, тот отдаёт кумалаки. Было { $had } у { $side-gen } и { $against } у { $other-gen }, стало { $own } и { $theirs }, а после хода из лунки { $best } — { $kept } и { $facing }
does-loses-race = ухудшает счёт выжидательных ходов, а у кого они кончатся раньше, тот отдаёт кумалаки. После хода из лунки { $best } у { $side-gen } было бы { $kept } против { $facing }, а в этом варианте — { $own } против { $theirs }
does-safe-move = один из всех не оставляет { $other-dat } ни одного взятия
waiting-wasted = зря тратит выжидательные ходы ({ $count })
waiting-given = дарит { $other-dat } выжидательные ходы ({ $count })
does-feeds-row = уводит из своего ряда { $taken }, а ход из лунки { $best } — { $fewer ->
    [0] ни одного
   *[other] только { $fewer }
}. Отданные кумалаки становятся ходами соперника: выжидательных ходов у { $other-gen } было { $against }, а стало { $theirs }
does-stones-over = уводит из своего ряда { $taken }, а ход из лунки { $best } — { $fewer ->
    [0] ни одного
   *[other] только { $fewer }
}. Кумалаки в своём ряду нужны для выжидания и идут в счёт в конце
does-tuzdyk-fed = даром отдаёт { $taken } в туздык { $other-gen }, а ход из лунки { $best } его обходит
does-heap = копит в { $target-loc } уже { $taken }, и пока её не достать
does-breaks-heap = слишком рано раскрывает { $from-acc }, где скопилось { $taken }
does-holdings = упускает { $taken } на чужую сторону: в этом варианте у { $side-gen } остаётся { $own } в казане и лунках вместе, а после хода из лунки { $best } — { $kept }
does-exposes-pit = позже теряет { $taken }: { $target } остаётся { $odd ->
    [1] нечётной
   *[other] под ударом
}, и { $from } достаёт её
does-tuzdyk-allowed = позволяет { $other-dat } взять туздык в { $target-loc }
does-worse-tuzdyk = отдаёт { $other-dat } лучший туздык, в { $target-loc }, а { $side-dat } достаётся лишь { $second }
does-tuzdyk-wasted = тратит единственный туздык на { $target-acc }, хотя можно было взять лучший, в { $second-loc }
does-tuzdyk-missed = упускает туздык в { $target-loc }: его { $plies ->
    [1] сразу давал ход из лунки { $best }
   *[other] давали ход из лунки { $best }, а затем из лунки { $next }
}
does-atsyrau = даёт атсырау: { $other-dat } нечем ходить, и { $taken } достаются { $side-dat }
does-forces-atsyrau = выигрывает через атсырау: у { $other-gen } ходы кончаются раньше, и { $taken } достаются { $side-dat }
lost-forces-atsyrau = При точной игре соперника партию не спасти: после хода { $played } у { $other-gen } ходы кончаются раньше, и атсырау приносит { $side-dat } { $taken }
does-wins-race = форсированно выигрывает окончание
lost-wins-race = При точной игре соперника окончание проиграно и после хода { $played }, и после любого другого
does-full-kazan = выигрывает { $taken } в { $target-loc }, а с ними и партию: в казане { $total }

theme-capture = Лунки под ударом
theme-tuzdyk = Взятие туздыка
theme-tuzdyk-threat = Угроза туздыка
theme-tuzdyk-prevented = Защита от туздыка
theme-tuzdyk-allowed = Отданный туздык
theme-tuzdyk-wasted = Туздык в слабой лунке
theme-tuzdyk-missed = Упущенный туздык
theme-tuzdyk-stones = Кумалаки в свой туздык
theme-tuzdyk-fed = Кумалаки в чужой туздык
theme-safe-move = Единственный безопасный ход
theme-waiting-moves = Выжидательные ходы
theme-stones-over = Кумалаки на чужую сторону
theme-heap = Богатая лунка
theme-holdings = Сбережение кумалаков
theme-atsyrau = Атсырау
theme-full-kazan = Завершение партии

drill-waiting = Запас выжидательных ходов
drill-waiting-advice = У кого кончатся ходы, тот отдаёт оставшиеся кумалаки. Ходите по одному кумалаку и не соединяйте лунки, пока есть другой ход.
drill-counting = Подсчёт ходов
drill-counting-advice = Одиночный кумалак даёт по ходу на каждую лунку впереди. Посчитайте ходы обеих сторон: один лишний ход решает партию.
drill-atsyrau = Игра на атсырау
drill-atsyrau-advice = Каждый кумалак, ушедший к сопернику, даёт ему новые ходы. Держите свои дома, пока его ряд не опустеет.
