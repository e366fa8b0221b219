## Labels

error = қате
warning = ескерту

## Places

standard-input = стандартты енгізу
standard-output = стандартты шығару
the-terminal = терминал
position-in-file = { $file }, { $number }-позиция
column-in-file = { $file }, `{ $heading }` бағаны
cell-in-file = { $file }, { $line }-жол, `{ $heading }` бағаны
line = { $number }-жол
the-opening = дебют
the-operations = EPD операциялары
the-roll = лақтыру
stored-maze = сақталған лабиринт
beliefs-of = `{ $player }` ойыншысының болжамдары
name-or-question = атау не сұрақ
a-step = оқыту қадамы

## Files

not-utf8-line = бұл жол UTF-8 кодтауында емес
file-too-large = файл 256 МБ шегінен үлкен
name-not-unicode = атауы Юникодта жазылмаған
must-be-file = мұнда файл керек
is-an-input = бұл — кіріс файлдарының бірі
shared-file = бір файлға үйренгенін бір ғана ойыншы жаза алады, оған басқа ештеңе жазуға болмайды
made-meanwhile = осы аралықта бұл файлды басқа бағдарлама жасап қойды
file-busy = бұл файлға басқа процесс жазып жатыр; басқа файл көрсетіңіз
other-content = файлда { $kind } емес, басқа нәрсе бар; басқа файл көрсетіңіз

## What a file should hold, as the kind in other-content

kind-maze = лабиринт
kind-export = осы базаның экспорты
kind-book = дебют кітабы
kind-classes = кластар
kind-network = нейрожелі
kind-endings = эндшпиль базалары
kind-margins = шектерді баптау нәтижесі
kind-machine = қорап машинасы
kind-selfplay = өзімен-өзі ойнау деректері
kind-tactics = тактика
kind-policy = стратегия
kind-weights = салмақтар
kind-document = igrok қорытындысы не тапсырма парағы
kind-diagram = igrok диаграммасы
kind-records = { $format } пішіміндегі партия жазбалары

## Records and positions

no-game-in-file = файлда бірде-бір партия жоқ
no-position-in-file = файлда бірде-бір позиция жоқ
no-sound-game = қатесіз бірде-бір партия жоқ, сондықтан файл өзгертілмеді
rif-only-read = RIF XML пішімі тек оқылады, сондықтан мұнда PGN жазылады
fault-in-game = { $file }, { $number }-партия, { $fault }
kept-as-comment = { $file }, { $number }-партия, { $fault }; нұсқа түсініктеме ретінде сақталды
game-left-out = { $file }, { $number }-партия, { $fault }; партия есепке алынбады
other-result = жазбада { $recorded } тұр, ал ереже бойынша { $result } шығады
two-results = Result тегінде { $tagged }, ал жүрістердің соңында { $last } тұр; соңғысы қалдырылды
misnumbered = { $number } нөмірі алдыңғы жүрістерге сәйкес келмейді; бір жүріс түсіп қалған не екі рет жазылған болуы мүмкін
games-not-followed = { $games } партияның ішінде соңына дейін ойналмағаны: { $bad }
positions-not-read = { $bad } позиция оқылмады
already-over = партия аяқталып қойған ({ $rule })
no-operand = бұл операциядан кейін ештеңе жоқ
bad-mate-length = маттың ұзындығы жүріс санымен беріледі
open-quote = тырнақша жабылмаған

## Playing

not-kept = { $cause }. Бұл партия сақталмайды
needs-file-name = файлдың атауы керек
needs-move = жүрісті көрсету керек
nothing-to-resume = тарихта { $game } ойынының аяқталмаған партиясы жоқ
of-other-game = бұл { $wanted } емес, { $found } ойынының партиясы
keeps-settings = жалаушаларда не көрсетілсе де, { $id }-партияның орындары, қарсыласы, деңгейі мен сағаты өзгермейді
goes-on-after-end = партия { $result } есебімен аяқталған, енді соңғы жүрісінен жалғасады
not-picked = ол --name және --game бойынша іріктелген партиялардың ішінде жоқ
no-stored-games = қоймада ондай ойын жоқ; файлды көрсетіңіз не `igrok history import ФАЙЛ` орындаңыз
plays-in-none = `{ $name }` бұл ойындардың ешбірінде ойнамайды. Ең жиі есімдер: { $names }. Біреуі соныкі болса, `--as ЕСІМ` қосып қайталаңыз
no-puzzles = параққа қоятын есеп табылмады
records-nameless = бұл жазбаларда ойыншы есімдері жоқ. Оларды `{ $name }` ойыншысына жазу үшін `--side white` не `--side black` қосып қайталаңыз
no-such-motif = бұл есептердің ешбірінде `{ $motif }` тақырыбы жоқ; барлары: { $motifs }
only-svg = диаграмма SVG пішімінде жазылады, сондықтан файл аты .svg деп аяқталуы керек
games-left-out = { $games } партияның ішінде қалып қойғаны: { $bad }

## Analysis

gives-no-values = ол жүрістерге баға бермейді, сондықтан оларды бағалай алмайды
not-for-points = { $game } ұпайға ойналмайды
too-large-to-count = ойын санауға тым үлкен: { $positions } позицияда { $hash } МБ жад шегіне (--hash) жетті
node-limit = есеп { $nodes } түйін шегінде тоқтады (--nodes)
no-tree-after-end = партия аяқталған, сондықтан ағашы жоқ
tree-too-large = ағаш салуға тым үлкен: онда { $visited } позиция бар, ал шегі — { $size } (--size); --json тек санап береді

## Dominoes

only-domino = бұл пәрмен тек доминоға арналған
no-hand-known = ешкімнің қолы белгілі емес: біреуін таратылған күйінде көрсетіңіз, мысалы 00,04,11,12,26,36,56/?/?/? 0
no-hand-dealt = тастар әлі таратылмаған: бір қолды көрсетіңіз, мысалы 00,04,11,12,26,36,56/?/?/? 0
needs-all-hands = салыстыру үшін төрт қолдың бәрі керек
after-too-late = бұл таратуда ең көбі { $last } бола алады
needs-four-lists = тастардың `/` арқылы бөлінген төрт тізімі керек, мысалы ?/01,33/55/?
tile-twice = { $tile } тасы екі рет аталған
tile-not-hidden = { $tile } тасы жасырын емес: ол үстелде не болжап отырған ойыншының қолында

## Matches and outside engines

needs-two-teams = матч үшін кемінде екі жақ ойнайтын ойын керек
opponent-exists = онда нейрожелі бар: `--from` арқылы содан жалғастырыңыз немесе басқа атау таңдаңыз
gtp-needs-othello = GTP қозғалтқыштары тек отелло ойнайды
gtp-refused = қозғалтқыш `{ $command }` пәрменін қабылдамады: { $answer }
needs-open-game = ол позицияны толық көруі керек, ал { $game } ойынында позиция жасырын
empty-shard = бөліктер партия жұптарынан көп, бұл бөлікке ештеңе тимейді
forfeit = `{ $player }` техникалық жеңіліс алды: { $fault }
needs-cmd = `cmd=ЖОЛ` баптауы керек
no-such-folder = мұндай қалта жоқ
open-quote-in-args = `{ $word }` ішіндегі тырнақша жабылмаған; бос орны бар жол былай жазылады: args="-x 'a b'"
only-gomoku = ол тек «қатарынан бес» ойынын ойнайды
did-not-start = `{ $program }` бағдарламасы іске қосылмады: { $error }
no-such-option = `{ $program }` бағдарламасында `{ $name }` баптауы жоқ; бар баптаулар: { $options }
engine-late = `{ $program }` бағдарламасы { $stage ->
    [handshake] UCI байланысын орнату кезінде
    [options] баптаулары берілгеннен кейін
   *[start] START пәрменінен кейін
} уақытында жауап бермеді
engine-ended = `{ $program }` бағдарламасы { $stage ->
    [handshake] UCI байланысын орнату кезінде
    [options] баптаулары берілгеннен кейін
   *[start] START пәрменінен кейін
} тоқтап қалды{ $details }
start-refused = `{ $program }` бағдарламасы START пәрменіне `{ $line }` деп жауап берді
brain-lacks-opening = Gomocup хаттамасында `opening={ $opening }` жоқ

## Learning

nobody-to-move = қазір ешкімнің кезегі емес, сондықтан ештеңе жазылмады
no-book-move = оқылған { $games } партиядан кітапқа бірде-бір жүріс шықпады, сондықтан ештеңе жазылмады
no-masks = класс құрайтын маскалар тек «қатарынан бес» ойынында бар
wrong-checksum = бақылау сомасы сәйкес емес, жол есепке алынбады
empty-data = файл бос, есепке алынбады
no-inputs = бұл ойын үшін нейрожелі кірістері берілмеген
other-network = файлда басқа оқытудан қалған нейрожелі бар; содан жалғастыру үшін оны --from search:model=ФАЙЛ түрінде беріп, басқа --out көрсетіңіз
other-run-in-folder = қалтада басқа оқытудың деректері бар ({ $recipe }); басқа --out және --dir көрсетіңіз
other-files = қалтада бөгде файлдар бар; басқа --dir көрсетіңіз
recipe-difference = онда { $kept }, ал мұнда { $wanted }
earlier-kept = бұрынғы мазмұны { $copy } файлында сақталды
stays-wider = нейрожеліні тарылтуға болмайды, ені { $width } болып қалады
no-generation-won = файл жазылмады: бірде-бір буын { $player } ойыншысын жеңбеді; --generations мәнін үлкейтсеңіз, оқыту көбірек партиямен жалғасады
from-random-weights = оқыту кездейсоқ салмақтардан басталды; кіріктірілген нейрожеліден жалғастыру үшін --from built-in және басқа --out көрсетіңіз
other-run-in-file = файлда басқа оқытудың деректері бар ({ $recipe }); басқа --out көрсетіңіз
other-games = файлда басқа оқытудың партиялары бар ({ $recipe }); басқа --out көрсетіңіз
not-selfplay = бұл өзімен-өзі ойнау деректері емес; басқа --out көрсетіңіз
no-such-margin = `{ $name }` деген шек жоқ; бар шектер: { $margins }
bad-lead = `{ $word }` — -2 мен 2 аралығындағы басымдық емес
bad-margins-line = жол `run` не `leads` сөзінен басталуы керек
own-matchbox = бұл ойынның өз `matchbox` ойыншысы бар

## Spreadsheets

no-rows = кестеде жол жоқ
no-headings = кестеде тақырыптар жоқ, сондықтан бағандар нөмірленді
only-headings = тақырыптар бар, бірақ астында бірде-бір зат жоқ
open-quote-here = мұндағы тырнақша жабылмаған
row-left-out = `{ $name }` жолы ескертпе не жиын деп танылып, есепке алынбады
row-numbers-left-out = жол нөмірлерінің бағаны есепке алынбады: ол идентификатор сияқты әр затта әртүрлі
ids-left-out = `{ $heading }` бағаны есепке алынбады: ол идентификатор сияқты әр затта әртүрлі
row-without-name = бұл жолда атау жоқ
cell-without-heading = `{ $cell }` тақырыбы жоқ { $column }-бағанда тұр
too-many-cells = жолдағы ұяшықтар тақырыптардан көп
heading-twice = мұндай тақырыбы бар баған бұрын кездескен
neither-yes-nor-no = `{ $cell }` «иә» де, «жоқ» та емес, сондықтан әр мәнге жеке сұрақ жасалады
too-many-answers = әр мәнге сұрақ жасалса, жауап саны шектен ({ $most }) асады
no-question-row = сұрақтар аталған жол жоқ; сұрақтар мыналар: { $questions }
no-column-answers = `{ $name }` сұрағына жауап беретін баған жоқ
two-columns-answer = `{ $name }` сұрағына екі баған жауап береді: { $first } және { $second }
ambiguous-number = бұл { $one } не { $other } болуы мүмкін, қайсысы екені басқа сандардан білінбейді; --decimal point не --decimal comma көрсетіңіз
rows-not-scored = { $rows } жолдың ішінде өңделмегені: { $bad }

## Rules

in-file = { $file }, { $fault }
with-answers = жауаптар { $answers } болғанда: { $error }
expectation-fails = `{ $text }` орындалмайды: { $cause }
expectations-fail = { $count } күту орындалмайды
try-dot = { $cause }; --format dot қолданып көріңіз
no-problems = файлда басқатырғыш та, жоспар да жоқ
no-such-problem = файлдағы басқатырғыштар мен жоспарлар: { $names }
change-usage = жол нөмірі мен тұжырым керек
nothing-to-remove = мұндай дерек, фрейм не нысан жоқ
no-change-to-undo = қайтаратын өзгеріс жоқ
not-saved-over = файлда басқа дерек бар, сондықтан ештеңе сақталмады
changed-on-disk = файл оқылғаннан кейін өзгерген, сондықтан ештеңе сақталмады; `save БАСҚА-ФАЙЛ` деп көріңіз

## The laboratory

new-base = { $base } жаңа; бұрыннан барлары: { $others }
may-not-be-empty = мәтін бос болмауы керек
no-thing-or-question = мұндай зат не сұрақ жоқ; тізімін `igrok guess list` көрсетеді
no-such-thing = мұндай атаулы зат жоқ
bad-answer = жауап «иә», «жоқ» не ? болуы керек
question-twice = мұндай сұрақ бұрыннан бар
guess-tree-too-large = ағаш бұл пішім үшін тым үлкен: шегі — { $most } түйін
no-stored-maze = бұл ереже үшін лабиринт әлі жоқ; оны `igrok beetle design` жасайды
harder-maze-kept = --out файлындағы лабиринт қиынырақ, сондықтан ол өзгертілмеді
bad-chance = ықтималдық 0 мен 1 аралығында болады және 0.25, 25% не 1/4 түрінде жазылады
chance-too-small = нөлден үлкен ықтималдық кемінде 1e-307 болуы керек

## The store

set-home = IGROK_HOME айнымалысында қойма қалтасын көрсетіңіз
store-folder = { $folder } қойма қалтасы
store-damaged = { $error }; қойма бүлінген, ол сол күйінде қалдырылды. Жаңасын бастау үшін оны басқа жерге көшіріңіз
unsound-pages = кейбір беттері бұзылған
foreign-store = бұл — басқа бағдарламаның дерекқоры; ол сол күйінде қалдырылды
newer-store = қойманың нұсқасы — { $version }, оған igrok-тың жаңарақ нұсқасы керек; қойма сол күйінде қалдырылды
store-read-only = { $obstacle }, сондықтан қойманы тек оқуға болады
disk-full = дискіде орын жоқ
file-size-limit = файл өлшемі шегіне жетті
disk-read-only = дискіге жазуға болмайды
folder-read-only = қалтаға жазуға болмайды
file-read-only = файлға жазуға болмайды

## The server

the-server = сервер
server-threads = сервер ағындары
listening = осы компьютерде порт ашу
rule-engine = қорытынды шығару машинасы
open-yourself = { $error }; { $address } мекенжайын өзіңіз ашыңыз
no-such-address = бұл мекенжайда ештеңе жоқ
other-host = Host: тек 127.0.0.1:{ $port } және localhost:{ $port } қабылданады
other-origin = Origin: басқа сайттардың беттері бұл серверді пайдалана алмайды
takes-post = API тек POST қабылдайды
takes-json = Content-Type: API тек application/json қабылдайды
bug = igrok-та ақау шықты; толығырақ оның терминалында жазылған
server-busy = сервер бос емес; сәлден соң қайталап көріңіз
rules-need-room = ережелерге веб-нұсқа беретіннен көп жад керек; `igrok rules` пәрменін қолданыңыз
rules-too-slow = ережелер { $seconds } секунд шегінде тоқтатылды; `igrok rules` пәрменін қолданыңыз

backup-exists = мұндай файл бар; жаңа атау беріңіз
