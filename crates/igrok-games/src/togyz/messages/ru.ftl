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
does-stays-home = оставляет все кумалаки из { $from-gen } в своём ряду и ничего не даёт { $other-dat }
does-waits = выжидает: кумалаки остаются в своём ряду и не достаются { $other-dat }. Таких ходов у { $side-gen } остаётся { $own }, а у { $other-gen } — { $theirs }
does-waiting-moves = оставляет { $side-dat } выжидательных ходов { $own } против { $theirs }, а было { $had } против { $against }
does-loses-waiting = { $cause }, а у кого они кончатся раньше, тот отдаёт кумалаки. Было { $had } у { $side-gen } и { $against } у { $other-gen }, стало { $own } и { $theirs }, а после хода из лунки { $best } — { $kept } и { $facing }
does-safe-move = не оставляет { $other-dat } ни одного взятия, а ход из { $from-gen } подставлял { $target-acc }
waiting-wasted = зря тратит выжидательные ходы ({ $count })
waiting-given = дарит { $other-dat } выжидательные ходы ({ $count })
does-feeds-row = уводит из своего ряда { $taken }, а лучший ход — { $fewer }; выжидательных ходов было { $had } у { $side-gen } и { $against } у { $other-gen }, стало { $own } и { $theirs }
does-stones-over = уводит из своего ряда { $taken } из { $from-gen }, а лучший ход — { $fewer }
does-heap = копит в { $target-loc } уже { $taken }, и пока её не достать
does-breaks-heap = слишком рано раскрывает { $from-acc }, где скопилось { $taken }
does-exposes-pit = позже теряет { $taken }: { $target } остаётся { $odd ->
    [1] нечётной
   *[other] под ударом
}, и { $from } достаёт её
does-tuzdyk-allowed = позволяет { $other-dat } взять туздык в { $target-loc }
does-worse-tuzdyk = отдаёт { $other-dat } лучший туздык, в { $target-loc }, а { $side-dat } достаётся лишь { $second }
does-tuzdyk-wasted = тратит единственный туздык на { $target-acc }, хотя можно было взять лучший, в { $second-loc }
does-tuzdyk-missed = упускает туздык в { $target-loc }
does-atsyrau = даёт атсырау: { $other-dat } нечем ходить, и { $taken } достаются { $side-dat }
does-forces-atsyrau = выигрывает через атсырау: у { $other-gen } ходы кончаются раньше, и { $taken } достаются { $side-dat }
does-wins-race = форсированно выигрывает окончание
does-full-kazan = выигрывает { $taken } в { $target-loc }, а с ними и партию: в казане { $total }
