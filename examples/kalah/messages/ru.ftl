amount = { $units ->
    [one] { $units } зерно
    [few] { $units } зерна
   *[other] { $units } зёрен
}
a-move = { $name }
does-extra-move = кончается в калахе и даёт ещё один ход
does-capture = кладёт в калах { $seeds ->
    [one] { $seeds } зерно
    [few] { $seeds } зерна
   *[other] { $seeds } зёрен
}
theme-extra-move = Лишние ходы
theme-capture = Захваты
