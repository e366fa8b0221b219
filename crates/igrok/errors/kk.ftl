illegal-move = бұлай жүруге болмайды
no-turn = қазір ойыншының жүрісі емес
player-resigns = ойыншы беріледі
player-tried-illegal-move = ойыншы ережеге қайшы жүріс жасамақ болды
unknown-parts = бұл ойыншы белгісіз бөліктері бар позицияны есептей алмайды
system = { $kind ->
    [not-found] мұндай файл не қалта жоқ
    [denied] рұқсат жоқ
    [folder] бұл файл емес, қалта
    [not-folder] жолда қалтаның орнында файл тұр
    [full] дискіде орын жоқ
    [read-only] диск тек оқуға арналған
    [port-taken] порт бос емес
   *[other] { $text }
}
