## Settings

start-needs-960 = `start` үшін `rules=960` керек

## Moves

not-a-move = бұл шахмат жүрісі емес; жүріс Nf3 немесе g1f3 түрінде жазылады
while-in-check = { $cause } (патшаға шах берілген)
ambiguous = бұл { $moves } болуы мүмкін
either = { $one } немесе { $other }
no-castling = бұл жаққа қазір рокировка жасауға болмайды
no-pawn-takes = { $from } тігіндегі ешбір сарбаз { $to } тігінде ештеңе ала алмайды
no-such-step = { $from } шаршысынан { $to } шаршысына жүруге болмайды
no-such-piece = { $piece ->
    [pawn] ешбір сарбаз
    [knight] ешбір ат
    [bishop] ешбір піл
    [rook] ешбір тура
    [queen] уәзір
   *[king] патша
} { $to } шаршысына бұлай жүре алмайды

## The letters of the pieces

two-readings = жүріс { $first } ({ $one }) деп те, { $second } ({ $other }) деп те оқылады, партия екеуінде де ережеге сай; фигураларды ағылшын әріптерімен жазыңыз
english = ағылшын нотациясы
german = неміс нотациясы
russian = орыс нотациясы
ukrainian = украин нотациясы
french = француз нотациясы
portuguese = португал нотациясы
romanian = румын нотациясы
dutch = нидерланд нотациясы
polish = поляк нотациясы
czech = чех нотациясы
hungarian = мажар нотациясы
finnish = фин нотациясы
estonian = эстон нотациясы
icelandic = исланд нотациясы
turkish = түрік нотациясы
bulgarian = болгар нотациясы
russian-with-k = патшасы K деп жазылатын орыс нотациясы
spanish-or-italian = испан немесе итальян нотациясы

## FEN

fen-fields = FEN бірден алтыға дейін өрістен тұрады, ал мұнда { $count }
bad-counter = { $opcode ->
    [hmvc] жартылай жүріс саны
   *[fmvn] жүріс нөмірі
} 65535-тен аспайтын сан болуы керек, ал мұнда `{ $text }`
bad-mover = жүріс кезегі w немесе b деп белгіленеді, ал мұнда `{ $other }`
bad-en-passant = жолай алу үшін шаршы немесе `-` жазылады, ал мұнда `{ $text }`
waiting-side-in-check = { $side ->
    [white] ақтардың патшасына шах берілген, бірақ кезек қараларда
   *[black] қаралардың патшасына шах берілген, бірақ кезек ақтарда
}
rank-count = тақтада { $count } көлденең бар, ал 8 болуы керек
not-a-piece = { $rank }-көлденеңде `{ $letter }` тұр, ондай фигура жоқ
square-count = { $rank }-көлденеңде { $count } шаршы бар, ал 8 болуы керек
no-king = { $side ->
    [white] ақтарда
   *[black] қараларда
} патша жоқ
many-kings = { $side ->
    [white] ақтарда
   *[black] қараларда
} { $kings } патша бар
pawn-on-last-rank = { $side ->
    [white] ақтардың
   *[black] қаралардың
} сарбазы { $square } шаршысында тұр, ал онда сарбаз тұра алмайды
too-many-men = { $side ->
    [white] ақтарда
   *[black] қараларда
} { $men } фигура бар, оның ішінде { $pawns } сарбаз; ең көбі 16 фигура, 8 сарбаз болады
kings-touch = патшалар көрші шаршыларда тұр
bad-castling = рокировка өрісінде `{ $letter }` тұр, ал K, Q, k, q немесе тік қатардың әрпі керек

## Books and tables

book-too-large = кітап көлемі 1 ГБ-тан аспайтын файл болуы керек
book-cut-short = бұл толық Polyglot кітабы емес: файл көлемі 16 байтқа еселі емес
book-unsorted = бұл Polyglot кітабы емес: кілттері ретімен тұрған жоқ
no-tables = мұнда Syzygy кестелері (.rtbw) жоқ
other-tables-open = басқа ойыншыда өзге Syzygy кестелері ашық тұр; кестелер бәріне ортақ болуы керек
tables-not-opened = Syzygy кестелері ашылмады ({ $code })
not-a-table = файл толық емес немесе бұл Syzygy кестесі емес
no-volume-name = бұл дискіде том атауы жоқ, сондықтан жұмыс қалтасы да осы дискіде болуы керек
