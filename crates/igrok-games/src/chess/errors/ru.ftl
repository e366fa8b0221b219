## Settings

start-needs-960 = для `start` нужно `rules=960`

## Moves

not-a-move = это не шахматный ход; ходы пишутся как Nf3 или g1f3
while-in-check = { $cause } (король под шахом)
ambiguous = это может быть { $moves }
either = { $one } или { $other }
no-castling = рокировка в эту сторону здесь невозможна
no-pawn-takes = ни одна пешка с вертикали { $from } не может бить на вертикали { $to }
no-such-step = с { $from } на { $to } пойти нельзя
no-such-piece = { $piece ->
    [pawn] ни одна пешка
    [knight] ни один конь
    [bishop] ни один слон
    [rook] ни одна ладья
    [queen] ферзь
   *[king] король
} не может так пойти на { $to }

## The letters of the pieces

two-readings = ход читается и как { $first } ({ $one }), и как { $second } ({ $other }), причём партия возможна в обоих случаях; пишите фигуры английскими буквами
english = английская нотация
german = немецкая нотация
russian = русская нотация
ukrainian = украинская нотация
french = французская нотация
portuguese = португальская нотация
romanian = румынская нотация
dutch = нидерландская нотация
polish = польская нотация
czech = чешская нотация
hungarian = венгерская нотация
finnish = финская нотация
estonian = эстонская нотация
icelandic = исландская нотация
turkish = турецкая нотация
bulgarian = болгарская нотация
russian-with-k = русская нотация с K для короля
spanish-or-italian = испанская или итальянская нотация

## FEN

fen-fields = в FEN от одного до шести полей, а здесь { $count }
bad-counter = { $opcode ->
    [hmvc] счётчик полуходов
   *[fmvn] номер хода
} должен быть числом до 65535, а не `{ $text }`
bad-mover = очередь хода обозначается w или b, а не `{ $other }`
bad-en-passant = для взятия на проходе нужно поле или `-`, а не `{ $text }`
waiting-side-in-check = { $side ->
    [white] белый король под шахом, но ход чёрных
   *[black] чёрный король под шахом, но ход белых
}
rank-count = на доске { $count } { $count ->
    [one] горизонталь
    [few] горизонтали
   *[many] горизонталей
}, а должно быть 8
not-a-piece = на горизонтали { $rank } стоит `{ $letter }`, а такой фигуры нет
square-count = на горизонтали { $rank } получается { $count } { $count ->
    [one] поле
    [few] поля
   *[many] полей
}, а должно быть 8
no-king = у { $side ->
    [white] белых
   *[black] чёрных
} нет короля
many-kings = у { $side ->
    [white] белых
   *[black] чёрных
} { $kings } { $kings ->
    [one] король
    [few] короля
   *[many] королей
}
pawn-on-last-rank = у { $side ->
    [white] белых
   *[black] чёрных
} пешка на { $square }, где пешка стоять не может
too-many-men = у { $side ->
    [white] белых
   *[black] чёрных
} { $men } { $men ->
    [one] фигура
    [few] фигуры
   *[many] фигур
}, из них { $pawns } { $pawns ->
    [one] пешка
    [few] пешки
   *[many] пешек
}, а может быть не больше 16 и 8
kings-touch = короли стоят на соседних полях
bad-castling = в поле рокировок стоит `{ $letter }`, а нужны K, Q, k, q или буква вертикали

## Books and tables

book-too-large = книга должна быть файлом не больше 1 ГБ
book-cut-short = это не целая книга Polyglot: размер файла не кратен 16 байтам
book-unsorted = это не книга Polyglot: ключи идут не по порядку
no-tables = здесь нет таблиц Syzygy (.rtbw)
other-tables-open = у другого игрока открыты другие таблицы Syzygy, а они должны быть у всех одни и те же
tables-not-opened = таблицы Syzygy не открылись ({ $code })
not-a-table = файл обрезан или это не таблица Syzygy
no-volume-name = у этого диска нет имени тома, поэтому рабочая папка должна быть на нём же
