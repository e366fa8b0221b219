illegal-move = так ходить нельзя
no-turn = сейчас не ход игрока
player-resigns = игрок сдаётся
player-tried-illegal-move = игрок попытался сделать невозможный ход
unknown-parts = этот игрок не может считать позицию, в которой не всё известно
system = { $kind ->
    [not-found] нет такого файла или папки
    [denied] нет доступа
    [folder] это папка, а не файл
    [not-folder] в пути вместо папки стоит файл
    [full] на диске нет места
    [read-only] диск доступен только для чтения
    [port-taken] порт занят
   *[other] { $text }
}
