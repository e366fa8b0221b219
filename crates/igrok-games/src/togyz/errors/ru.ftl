## Moves

not-a-move = ход — это номер лунки, а за ним номер последней лунки, например 7 или 76
no-such-pit = лунки { $from } нет
pit-is-tuzdyk = лунка { $from } — туздык соперника
empty-pit = лунка { $from } пуста
lands-elsewhere = последний кумалак из лунки { $from } попадает в лунку { $last }, а не { $to }
makes-no-tuzdyk = ход помечен как туздык, но туздыка не даёт
other-kazan = после хода в казане { $count }, а не { $stated }

## Positions

field-count = в позиции шесть полей (ряды, два казана, два туздыка, w или b), например `{ $example }`, а здесь { $count }
not-two-rows = доска записывается как два ряда через `/`
pit-count = в ряду { $side ->
    [white] белых
   *[black] чёрных
} { $count } { $count ->
    [one] лунка
    [few] лунки
   *[many] лунок
}, а должно быть { $pits }
stone-count = в лунках и казанах { $total } { $total ->
    [one] кумалак
    [few] кумалака
   *[many] кумалаков
}, а должно быть { $stones }
no-tuzdyks = в бестемше нет туздыка
tuzdyk-pit = лунка { $pit } не может быть туздыком { $side ->
    [white] белых
   *[black] чёрных
}
same-tuzdyks = оба туздыка не могут быть в лунках с номером { $pit }
tuzdyk-not-empty = лунка { $pit } { $side ->
    [white] чёрных — туздык белых
   *[black] белых — туздык чёрных
}, она должна быть пуста
bad-tuzdyk = туздык { $side ->
    [white] белых
   *[black] чёрных
} записывается номером лунки или `-`, а не `{ $text }`
bad-mover = очередь хода обозначается { $white } или { $black }, а не `{ $text }`
bad-stones = { $place }: `{ $text }` не может быть числом кумалаков
kazan = казан { $side ->
    [white] белых
   *[black] чёрных
}
pit = лунка { $number } { $side ->
    [white] белых
   *[black] чёрных
}
some-pit = лунка в ряду { $side ->
    [white] белых
   *[black] чёрных
}
