togyz-editor-pit = { $seat }, лунка { $number }
togyz-editor-kazan = { $seat }: казан
togyz-editor-tuzdyk = { $seat }: туздык в лунке
togyz-editor-total = Камней: { $total } из { $all }
game-togyz = Тогызкумалак
about-togyz = Сейте, берите камни и туздык
game-bestemshe = Бестемше
about-bestemshe = Тогызкумалак на пяти лунках
togyz-pit = { $seat }, лунка { $number }: { $stones }
togyz-tuzdyk = Лунка { $number }: туздык, владелец — { $seat }
togyz-kazan = { $seat }, казан: { $stones }
togyz-no-empty = Эта лунка пуста.
togyz-no-theirs = Это лунка соперника. Ходите из своего ряда.
togyz-no-tuzdyk = Из туздыка не ходят.
togyz-took = { $name }: { $stones } { $stones ->
    [one] камень
    [few] камня
   *[other] камней
} из лунки { $number } — в казан.
togyz-made-tuzdyk = { $name }: взят туздык в лунке { $number }.
togyz-toll = { $name }: туздык принёс { $stones } { $stones ->
    [one] камень
    [few] камня
   *[other] камней
}.
togyz-swept = { $name }: ещё { $stones } { $stones ->
    [one] камень
    [few] камня
   *[other] камней
} из своего ряда — в казан.
togyz-final = Итоговый счёт { $own } : { $other }
