amount = { $units ->
    [one] 1 seed
   *[other] { $units } seeds
}
a-move = house { $name }
does-extra-move = ends in the store, and so earns another move
does-capture = puts { $seeds } seeds into the store
theme-extra-move = Extra moves
theme-capture = Captures
