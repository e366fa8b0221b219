## Settings

unclaimed-needs-renju = `unclaimed` үшін `rule=renju` керек
opening-needs-centre = `opening={ $name }` үшін тақта өлшемі тақ және кемінде { $least } болуы керек
bad-size = тақтаның бір жағында 5–{ $most } нүкте болады, ал мұнда { $size }
field = `{ $name }`
unknown-knowledge = мүмкін мәндері: discovered, classic

## Positions and moves

game-over = ойын аяқталып қойған
not-a-point = нүкте әріп пен саннан тұрады, мысалы h8
off-board = бұл тақтадан тыс: ең шеткі нүкте — { $corner }
point-taken = онда тас тұр
move = { $number }-жүріс, `{ $shown }`
stone = `{ $word }` тасы
bad-offset = `{ $word }` жарамайды: ортадан тақта шегіндегі қадам саны керек
odd-offsets = ортадан саналатын қадамдар жұбымен жазылады
two-fives = қараларда да, ақтарда да қатарынан бесеу бар
choice-needs-swap2 = мұндай таңдау тек swap2 дебютінде болады
choice-not-now = дебюттің бұл жерінде мұндай таңдау жоқ
pass-not-allowed = пас үшін `pass=allowed` және тақтада алты тас керек
pass-too-soon = тақтада алты тас болғанша пас етуге болмайды
outside-centre = бірінші тас ортаға қойылады: { $centre }
outside-square = бұл тас ортадағы { $side } × { $side } шаршыға қойылады
twin-of-offer = { $offer } ұсынылып қойған, ал бұл — сол жүріс не оған симметриялы жүріс
not-offered = бесінші жүріс ұсынылғандардың ішінен таңдалады: { $offers }
number-wanted = алдымен қаралар неше бесінші жүріс ұсынатынын айтыңыз: `offer1` … `offer8`

## Records

format-of-five = .pos, .psq және .sgf пішіміне тек «бес қатар» партиясын жазуға болады
not-in-turn = тастар кезекпен қойылмаған, мұны тек .pgn және .sgf пішіміне жазуға болады
board-not-square = тақта өлшемі қате: тақта шаршы пішінді болуы керек
too-many-moves = жүріс саны тақтадағы нүкте санынан көп
psq-off-board = { $x },{ $y } нүктесі тақтадан тыс
psq-move-after-names = жүріс ойыншылардың аттарынан кейін тұр; әр партияның өз бірінші жолы болуы керек
psq-bad-move = жүріс `x,y,ms` түрінде жазылады
xml-element-too-long = элемент 4 МБ-тан ұзын
xml-cut-short = файл партияның ортасында үзіліп қалған
xml-unreadable = XML бүлінген, сондықтан осы жолдан кейінгісі оқылмайды: { $error }
xml-damaged = XML бүлінген, сондықтан осы жолдан кейінгісі оқылмайды ({ $error })
sgf-open-game = партияның `(` жақшасы жабылмаған
sgf-hidden-bracket = кері қиғаш сызық мәннің соңындағы `]` жақшасын жасырып тұр; егер ол таңбаның жартысы болса, кодтауды CA[] ішінде көрсетіңіз
sgf-stray-part = бұл бір жолы оқылмай қалған алдыңғы партияның бөлігі болуы мүмкін
sgf-other-game = «бес қатар» ойынының GM[4] белгісі жоқ; егер бұл сол ойын болса, --game көрсетіңіз
sgf-off-board = бұл { $size }×{ $size } тақтадан тыс
sgf-bad-move = жүріс екі әріппен жазылады: баған және қатар
sgf-bad-point = нүкте екі әріппен жазылады: баған және қатар
sgf-late-set-up = тастарды тек бірінші жүріске дейін орналастыруға болады

## Masks and classes

line = { $number }-жол
no-masks = файлда бірде-бір маска жоқ
bad-games = `games` үшін сан керек
bad-class-record = жазбада он алтылық түрдегі белгілер, ұпай және ұпайдан кем емес салмақ болуы керек
bad-line = жолда маска, `pattern АТАУ МАСКА...` немесе `feature ШАРТ...` болуы керек
too-many-masks = маска тым көп: шегі — { $most }
too-many-features = белгі немесе бір белгідегі шарт тым көп: шегі — { $most }
bad-statement = `{ $word }` жарамайды: `move` немесе жоғарыда сипатталған үлгінің атауымен `we:АТАУ` не `they:АТАУ>=N` керек
mask-too-large = `{ $mask }` маскасы 9×9 өлшемінен үлкен
mask-bad-sign = `{ $mask }` маскасында тек X, O, . және ? таңбалары, ал қатарлар арасында / болады
mask-empty = `{ $mask }` маскасында бірде-бір тас жоқ

## Under the board in a terminal

note-colours = X: { $black }-ойыншы, O: { $white }-ойыншы
note-three = Своп-2: X, O және X қойыңыз
note-choose = Своп-2: X алу үшін `swap`, O алу үшін нүкте немесе `two`
note-five = Своп-2: O және X қойыңыз
note-settle = Своп-2: X алу үшін `swap` немесе O алу үшін нүкте
note-declare = X неше бесінші жүріс ұсынатынын айтыңыз: `offer1`–`offer8`
note-pick = X бесінші жүрісін таңдаңыз: { $offers }
note-offer = Бесінші жүрісті ұсыныңыз: { $number } / { $wanted }
note-centre = { $stone } тасын ортаға қойыңыз: { $centre }
note-square = { $stone } тасын ортадағы { $side } × { $side } шаршыға қойыңыз
note-place = { $stone } тасын қойыңыз
note-or = немесе `{ $choice }`
