to-move = Жүріс кезегі: { $seat }.
chance-to-act = Қазір жеребе шешеді.

games-settings = баптаулар: { $list }
games-players = ойыншылар: { $list }
games-footer = Ойын мен ойыншының баптаулары қос нүктеден кейін жазылады: chess:rules=960, search:depth=8,threads=2

perft-total = { $nodes } тізбек, { $millis } мс

analyse-best = Ең жақсы жүріс: { $move }
analyse-value = баға { $score }, жеңу мүмкіндігі { $win }
analyse-effort = Тереңдік { $depth }, { $nodes } түйін, { $millis } мс

replay-plies = жарты жүріс: { $plies }
replay-by-rules = тақтада { $result }
replay-recorded = жазба бойынша { $result }
replay-unfinished = нәтижесі жоқ
replay-error = қатеден тоқтады

solve-win = { $plies ->
    [unknown] Жеңіс.
    [0] Ойын бітіп қойған: жеңіс.
   *[other] { $plies } жарты жүрісте жеңіс.
}
solve-loss = { $plies ->
    [unknown] Жеңіліс.
    [0] Ойын бітіп қойған: жеңіліс.
   *[other] { $plies } жарты жүрісте жеңіліс.
}
solve-draw = Тең ойын.
solve-unknown = Берілген шекте сөзсіз нәтиже жоқ.
solve-open = Шешілмеді.
solve-best = Ең жақсы жүрістер: { $moves }
solve-line = Ең ұзақ қорғаныста: { $line }
solve-first-proof = Бұл алғаш табылған дәлел, сондықтан ойын ертерек аяқталуы мүмкін.
solve-margin = Ақырына дейін ойнағандағы ұпай айырмасы: { $margin }.
solve-best-by-margin = Ұпай айырмасы бойынша ең жақсысы: { $moves }
solve-keys = { $count } шешім бар: { $moves }
solve-stopped = Есеп аяқталмады: шегіне жетті ({ $limits }; ең көбі { $hash } МБ).
solve-proved = Нәтиже дәлелденді, бірақ жылдамырақ жеңіс не басқа үздік жүрістер болуы мүмкін. Есептеу шекке жетіп тоқтады ({ $limits }; ең көбі { $hash } МБ).

match-score = { $games } ойын: { $wins } жеңіс, { $draws } тең, { $losses } жеңіліс; ұпай { $score }
match-elo = Эло { $elo } (95% аралық: { $low } … { $high })
match-places = { $games } ойын, үстелде { $others } қарсылас; нәтиже { $score } (тең болса — 50%). Орындар, біріншіден бастап: { $places }
match-payoff = Ойынның орташа қорытындысы: { $payoff }
status-places = Орындар: { $places }
match-forfeits = Техникалық жеңілістер: бірінші ойыншыда { $first }, екіншісінде { $second }
match-resumed = { $file } файлында осы матчтың { $games } партиясы бар, олар есепке алынды.
match-sprt = SPRT { $llr } (шектері ±{ $bound }): { $accepted ->
    [high] үлкен айырма қабылданды
    [low] кіші айырма қабылданды
   *[none] шешім жоқ
}

bench-solved = Шешілгені: { $solved } / { $puzzles }
bench-points = Ұпай: { $points } / { $most }
bench-technique = Тәсіл
bench-used = Қосулы
bench-without = Онсыз түйін
bench-with = Онымен түйін
bench-saved = Үнем

selfplay-done = { $played } ойын ойналды; { $file } файлында сұралған { $games } ойынның бәрі бар.
opponent-network = { $seconds } с: нейрожелі { $games } ойыннан үйренді
opponent-margins = { $seconds } с: іздеу шектері { $games } ойында бапталды
opponent-ladder = { $seconds } с: деңгейлер { $games } ойында өлшенді
opponent-done = Қарсылас { $file } файлына жазылды, деңгейлер арасы шамамен { $step } Эло. Онымен search:model={ $file } деп ойнаңыз
endings-done = { $file } файлында тас саны { $pieces }-тен аспайтын барлық эндшпиль бар. Онымен search:endings={ $file } деп ойнаңыз
tune-done = Салмақтар { $games } ойынның { $positions } позициясы бойынша бапталып, { $file } файлына жазылды.
tune-loss = Қате: бұрын { $before }, қазір { $after }
tune-held-out = Бөлек қалдырылған ойындарда: бұрын { $before }, қазір { $after }
book-searched = { $file } файлына { $positions } позиция үшін { $entries } жүріс жазылды.
generation-kept = { $number }-буын { $games } партияда { $score } ұпай жинады (Эло { $elo }) және { $file } файлына сақталды.
generation-dropped = { $number }-буын { $games } партияда { $score } ұпай жинады (Эло { $elo }) және сақталмады.
margins-done = Партия жұптары: { $pairs }. Бапталған шектерді матчта мына ойыншымен тексеріңіз: { $player }
book-done = { $games } ойыннан { $entries } жүріс { $file } файлына жазылды.

count-total = Позициялар саны: { $positions }; симметрияны ескергенде: { $classes }
tree-total = Бағасы ({ $seat }): { $value }; қаралған позициялар: { $nodes }
tree-legend = *, ━ таңдалды   ≥ ≤ шек   #3 — 3 жүрісте жеңіс   →[n] жалғасы [n] сияқты
tree-folded = a1 (c1) a1 жүрісі көрсетілген, c1 оған симметриялы

matchbox-boxes = Қораптар: { $boxes }; моншақтар: { $beads }
matchbox-more = және тағы { $boxes }
matchbox-curve = { $games } партиядағы жеңіс пен жеңілістің айырмасы (жеңіс { $wins }, тең { $draws }, жеңіліс { $losses })

play-no-boxes = Қарсылас — қорап машинасы емес.
play-welcome = Сіздің жағыңыз: { $seat }. Жүрісті немесе «help» сөзін теріңіз.
play-help =
    Жүрісті немесе мына пәрмендердің бірін теріңіз:
      moves       мүмкін жүрістерді көрсету
      hint        жүріс ұсынып, себебін айту
      why         компьютердің соңғы жүрісін түсіндіру
      why not Ж   өз жүрісіңізді жасамай тұрып бағалау
      undo        соңғы жүрісіңізді қайтару
      board       тақтаны қайта салу
      save ФАЙЛ   ойынды файлға жазу
      load ФАЙЛ   файлдағы соңғы ойынды жалғастыру
      new         жаңа партия бастау
      boxes       машинаның қораптарын көрсету
      resign      берілу
      quit        шығу
play-hint = Кеңес: { $move }
play-why = Компьютердің жүрісі: { $move }
play-nothing-to-explain = Компьютер әлі жүрген жоқ.
play-why-secret = Түсіндірме компьютердің қолын ашып қояр еді, сондықтан ол ойын біткен соң беріледі.
play-nothing-to-undo = Қайтаратын жүрісіңіз жоқ.
play-over = Партия аяқталды. new, undo, save, load немесе quit деп жазуға болады.
play-level = Компьютер { $level }-деңгейде ойнайды.
play-saved = Ойын { $file } файлына жазылды.
play-loaded = { $file } жүктелді; сіздің жағыңыз: { $seat }.
play-file-exists = { $file } файлында басқа дерек бар, ойын жазылмады. Ауыстыру үшін: save! { $file }

rules-nothing = Ештеңе шықпайды.
rules-group = Топ
rules-number = сан
rules-yes-no = иә, жоқ
rules-offer = ({ $answers }; немесе: білмеймін, неге)
rules-line = { $line }-жол: { $text }
rules-needed = Жауап мына ережелерге керек:
rules-is-goal = Білу керегі де осы.
rules-stated = { $line }-жолда айтылған
rules-given = берілген
rules-rule = ереже бойынша
rules-inherited = мұраға алынған
rules-transitive = тізбек бойынша
rules-sum = қосынды
rules-from = негізі: { $steps }
rules-not = { $fact } орындалмайды.
rules-no-rule = Мұндай дерек жоқ, оны ешбір ереже шығармайды.
rules-in-problem = Оның мәні тек { $name } ішінде бар; оны «rules solve» түсіндіреді.
rules-instead = Оның орнына мынау дұрыс:
rules-too-weak = Шарттары орындалады, бірақ қорытындысы тым күмәнді.
rules-outranked = Оның шарттары орындалады, бірақ басымдығы жоғары ереже шешеді: { $condition }
rules-unanswered = { $condition } керек, бірақ сұраққа жауап жоқ.
rules-lacks = { $condition } керек, ол орындалмайды.
rules-differs = { $condition } керек, бірақ: { $facts }.
rules-checked = Ескертулер: { $warnings }. Орындалған күтулер: { $held } / { $all }.
rules-all-answers = Жауаптардың барлық { $runs } нұсқасындағы қорытындылар
rules-random-answers = Жауап жиындарының таңдамасы бойынша қорытындылар: { $runs }
rules-rare = сирек, бірақ мүмкін
rules-unreachable = ешқашан: оған жету мүмкін емес ({ $line }-жол)
rules-unseen = кездеспеді, бірақ барлық жауап тексерілген жоқ ({ $line }-жол)
puzzle-conflict = Бұл шарттар бір-біріне қайшы:
puzzle-too-few = Бәрі әртүрлі болу үшін мәндер жеткіліксіз.
puzzle-clues = { $clues } шарты бойынша
puzzle-otherwise = әйтпесе { $clues } шарттары бірге орындалмайды
puzzle-elimination = шығарып тастау арқылы
puzzle-with = белгілісі: { $facts }
puzzle-steps = Қадам бойынша:
puzzle-forced = Анықталғаны:
puzzle-open = Анықталмағаны:
puzzle-conclusion = Қорытынды:
puzzle-follows = Дәлелденді: { $text }
puzzle-does-not-follow = Шықпайды: { $text }
plan-run = { $name } тәсілі
plan-mirrored = { $name } тәсілі, кері ретпен
plan-subgoal = Аралық мақсат, орындалғаны { $met } / { $parts }: { $facts }
plan-none = Жоспар жоқ. Қаралған күйлер: { $states }.
plan-shortest = Қадамдар: { $steps }. Ең қысқа жоспарлар: { $ways }. Қаралған күйлер: { $states }.
plan-found = Қадамдар: { $steps }; жоспар ең қысқасы болмауы мүмкін. Қаралған күйлер: { $states }.
plan-reachable = Жетуге болатын күйлер: { $states }.
shell-welcome = { $file } файлы. Тұжырым немесе «help» деп жазыңыз.
shell-added = Қосылды: { $text }
shell-unsaved = Сақталмаған өзгерістер { $file } файлына жазылды.
shell-help =
    Пәрмендер:
      STATEMENT           дерек, фрейм немесе ереже қосу
      set FACT            деректі бұрынғы мәнінің орнына жазу
      call METHOD(ARGS)   әдісті шақыру
      list [TEXT]         файл жолдарын көрсету
      change N STATEMENT  N-жолдағы тұжырымды ауыстыру
      remove N|FACT|NAME  тұжырымды, деректі, фреймді не нысанды жою
      query [CONDITION]   орындалатын деректерді көрсету
      show NAME           фрейм не нысан туралы бәрін көрсету
      why FACT            дәлелді не кедергіні көрсету
      ask GOAL            мақсатқа керек сұрақтарға жауап беру
      undo                соңғы өзгерісті қайтару
      save [FILE]         файлды сақтау
      quit, quit!         шығу; ! болса, сақталмағаны жойылады

talk-yes = иә
talk-no = жоқ
talk-yes-no = «Иә» не «жоқ» деп жауап беріңіз.
talk-text = Кемінде бір сөз не «шығу» деп теріңіз.
talk-name = Атауын не «шығу» деп теріңіз.
talk-again = Тағы ойнаймыз ба?
guess-cat = мысық
guess-welcome = Бір нәрсе ойлаңыз, мен табамын. «Иә», «жоқ» не «білмеймін» деңіз; «артқа» жауапты қайтарады.
guess-answers = «Иә», «жоқ», «білмеймін», «артқа» не «шығу» деңіз.
guess-is-it = Бұл — { $thing }?
guess-won = Таптым! Қойылған сұрақ саны: { $questions }.
guess-what = Таба алмадым. Бұл не еді?
guess-said = Мен де соны айттым ғой!
guess-known = «{ $thing }» маған басқа жауаптармен таныс еді, екеуін де сақтаймын: { $questions }
guess-question = «{ $thing }» мен «{ $other }» қандай «иә» не «жоқ» сұрағымен ажыратылады?
guess-new-question = Екеуінің жауабы әртүрлі болатын сұрақ керек, не «білмеймін» деңіз.
guess-answer = «{ $thing }» үшін жауап қандай?
guess-learnt = Рақмет. Енді білемін: { $thing }.
guess-size = Заттар: { $things }. Сұрақтар: { $questions }.
guess-tested =
    Әртүрлі заттар: { $things }. Раундтар: { $rounds }.
    Орташа сұрақ саны: { $mean }. Қатесіз табу үшін кемінде { $floor } керек.
    Бірінші реттен табылғаны: { $share }.
classify-car = көлік
classify-tank = танк
classify-common = (ортақ)
classify-welcome = Бір зат ойлап, белгілерін атаңыз. Мен қатеден үйренемін. Әзірге білетінім:
classify-attributes = Оның белгілері қандай? Үтірмен бөліп жазыңыз не «шығу» деңіз.
classify-no-match = Сәйкестік жоқ.
classify-matches = Сәйкес келгені: { $matches }.
classify-what = Бұл не еді?
classify-right = Жақсы.
dragons-welcome = Мейірімді айдаһарлар алтын береді. Олар әр тізімдегі бір құпия атауға жатады. Сол атауларды табыңыз.
dragons-help =
    Мыналардың бірін теріңіз:
      (Enter)      айдаһарды кездестіріп, алтын сұрау
      skip         келесі мейірімді айдаһарға өту
      ask NAMES    таңдаған айдаһардан сұрау
      hint         әлі мүмкін ұғымдарды көрсету
      name NAMES   ұғымды атап, ойынды аяқтау
      resign, quit
dragons-prompt = Енді не істейміз?
dragons-leaves = Айдаһардың әр тізімнен бұтақ ұшындағы бір атауы болады.
dragons-kind = { $dragon }: алтын береді!
dragons-unkind = { $dragon }: алтын жоқ.
dragons-possible = Мүмкін ұғымдар: { $concepts }. Ең ықтималдары:
dragons-certain = Мейірімділері: { $concept }. Кездескен айдаһарлар: { $dragons }.
dragons-won = Дұрыс: { $concept }. Кездескен айдаһарлар: { $dragons }.
dragons-lost = Жоқ, мейірімділері: { $concept }.
dragons-record = Жеңістеріңіз: { $games } ойыннан { $wins }.
dragons-size = Айдаһарлар: { $dragons }. Ұғымдар: { $concepts }. Толық сенімге дейінгі орташа айдаһар саны:
dragons-random = кездейсоқ кездескенде; ойын саны: { $games }
dragons-greedy = ең ақпараттысын таңдағанда
dragons-shown = мейірімдісі көрсетілген соң таңдағанда
beetle-steps = Қадам саны: { $steps }
beetle-designed = Табылған ең қиын лабиринттегі қадам: { $steps }. Сыналған өзгеріс: { $tries }.
odds-total = B ықтималдығы: { $chance }
odds-posterior = B болғандағы A ықтималдығы: { $chance }
odds-stages =
    Бәрінен қатарынан өту ықтималдығы: { $all }
    Тең мүмкіндік үшін әр кезеңде керегі: { $even }
    Басынан бастағандағы орташа әрекет саны: { $restarts }
    Сақтау нүктелерімен орташа әрекет саны: { $checkpoints }
odds-sum = қосынды
odds-mean = Орташа мән: { $mean }
odds-chance = Ықтималдық: { $chance }
odds-die = Ықтималдығы дәл сондай бір лақтыру: d{ $sides } сүйегінде { $faces } не одан аз.
odds-near-die = Ықтималдығы соған жуық бір лақтыру: d{ $sides } сүйегінде { $faces } не одан аз.

review-fault = Бұл — { $verdict }: мүмкіндік { $before } еді, { $after } болды. Ең жақсысы — { $best }.
review-best = Бұл — ең жақсы жүріс: мүмкіндік { $after }.
review-no-value = Бұл ойыншы жүріске баға бермейді, сондықтан оны бағалай алмайды.
review-curve = Жеңу мүмкіндігі ({ $seat }), әр жүрістен кейін:
review-count = { $seat }: дәлдік { $accuracy }, дәлсіздік { $inaccuracies }, қате { $mistakes }, өрескел қате { $blunders }
review-good = Бұл — жақсы жүріс: мүмкіндік { $after }, ал { $best } жүрісінде — { $before }.
review-slower = Жеңіс қолдан кеткен жоқ, бірақ { $best } жылдамырақ еді.
story-level = Екі жақтың ешқайсысы басымдық ала алмады.
story-ahead = { $seat } басынан-ақ басым болды.
story-lead = Ойын { $move } жүрісіне дейін тең өтті. { $seat } содан кейін басымдық алды.
story-swings = Тепе-теңдік алғаш { $move } жүрісінде бұзылды, кейін басымдық { $times } рет қолдан-қолға өтті.
story-turn = Шешуші сәт — { $move } жүрісі. { $reason }
story-worst = Ең қымбатқа түскені — { $move } жүрісі. { $reason }
story-clean = Ойында қате болған жоқ.
story-ends-ahead = Соңында { $seat } басым тұр.
story-ends-level = Соңында мүмкіндіктер шамалас.

history-empty = Әзірге ойын жоқ.
history-footer = Ойынды жалғастыру: `igrok play ОЙЫН --resume N`. Уақыт UTC бойынша.
history-deleted = Өшірілген ойын саны: { $games }.
history-imported = Импортталған ойын: { $imported }. Өткізіп жіберілгені (бұрыннан бар не жүрісі жоқ): { $skipped }.
history-aliases = { $name } мына есімдермен де ойнайды: { $aliases }
history-no-aliases = { $name } ойыншысының басқа есімі жоқ.
history-reviewed = Талдауы бар ойын: { $games }. Қазір талданғаны: { $reviewed }.

report-games = Ойын саны
report-results = Нәтиже
report-score = Ұпай
report-accuracy = Дәлдік
report-partial = Әзірге { $games } ойынның ішінен талданғаны: { $reviewed }. Дәлдік пен қателер солар бойынша есептелген.
report-work = Неге көңіл бөлу керек
report-no-work = Талдау бұл ойындардан белгілі бір тақырыпқа жататын қате таппады.
report-allowed = Қарсыласқа мүмкіндік берілгені: { $times }.
report-missed = Пайдаланылмаған өз мүмкіндігі: { $times }.
report-cost = Бұдан барлығы шамамен { $cost } ұпай жоғалды.
report-played = Жүрілгені: { $move }.
report-better = { $best } жақсырақ еді.
report-trend = Ойыннан ойынға дәлдік
report-halves = Ертеректегі ойындарда { $earlier }, кейінгілерінде { $later }.
report-faults = Кезең және тақырып бойынша қателер
report-phase = Кезең
report-opening = Ойын басы
report-middlegame = Ойын ортасы
report-ending = Ойын соңы
report-moves = Жүріс
report-inaccuracies = Дәлсіздік
report-mistakes = Қате
report-blunders = Өрескел қате
report-motif = Тақырып
report-times = Неше рет
report-others = Басқалары
report-openings = Ойын бастаулары
report-set-up = Қойылған позициядан
theme-threat = Қауіптер
theme-defence = Қорғаныс
sheet-title = Есептер
sheet-pupil = Аты-жөні: ______________________________
sheet-answers = Жауаптар
sheet-written = { $file } жазылды. Оқу не басып шығару үшін оны браузерде ашыңыз.
explore-move = Жүріс
explore-none = Ешбір ойында бұл позициядан жүріс жоқ.
explore-footer = Нәтижелер кім ойнағанына қарамай, жүретін жақ ({ $seat }) үшін берілген.
puzzle-win = Жүріс кезегі: { $seat }. Ұтысты табыңыз.
puzzle-hold = Жүріс кезегі: { $seat }. Жалғыз дұрыс жүрісті табыңыз.
puzzle-level = { $level }-деңгей
puzzle-instead = Ойында оның орнына { $move } жүрілді.
puzzle-after = Бұл — ойындағы { $move } жүрісінің жазасы.
puzzle-none = Мұнда есеп жоқ. Есеп үшін талданған ойындағы қате және анық жақсы бір ғана жүрісі бар позиция керек.
puzzle-all-done = Әзірге осы. Қайталайтын уақыты келгенде есептер қайта шығады.
puzzle-standing = Қайталайтыны: { $due }. Жаңасы: { $new }.
puzzle-how = Жүрісті, «кеңес», «білмеймін» не «шығу» деп теріңіз.
puzzle-look-for = Тақырыбы:
puzzle-play = Керек жүріс —
puzzle-wrong = Бұл емес.
puzzle-go-on = Дұрыс. Жалғастырыңыз.
puzzle-solved = Шешілді.
goal-win = Сіздің жағыңыз: { $seat }. Жеңіңіз.
goal-win-in = Сіздің жағыңыз: { $seat }. { $moves } жүрісте жеңіңіз.
goal-hold = Сіздің жағыңыз: { $seat }. { $moves } жүріс бойы тең ойынды ұстаңыз.
drill-how = Жүрісті, «кеңес», «артқа» не «шығу» деп теріңіз.
drill-again = Басқа жүріс жасап көріңіз.
drill-loses = Бұл жүріс ұтылысқа әкеледі.
drill-draws = Жеңіс қолдан кетті: енді тең ойын.
drill-too-slow = Бұдан кейін қалған жүрістерде жеңу мүмкін емес.
drill-unproved = Бұдан кейін дәл есептеу мақсатқа жетуге болатынын растамайды.
drill-won = { $moves } жүрісте жеңдіңіз.
drill-held = Тең ойын сақталды.
drill-holds = Тең ойын сақталып тұр. Қалған жүріс: { $moves }.
drill-slower = Жеңіс сақталды, бірақ { $best } { $moves } жүріске жылдам еді.
drill-wins-in = Ең жақсы жүріс. Жеңіске { $moves } жүріс қалды.
drill-wins = Жеңіс сақталды.

profile-empty = { $name } профилі әлі жоқ. Ол алғашқы аяқталған ойыннан кейін пайда болады.
profile-is-off = Профильдер өшірулі. Қосу үшін: --on.
profile-results = Нәтижелер
profile-rating = Рейтингі
profile-rating-value = шамамен { $rating }, бұл { $level }-деңгей
profile-openings = Сүйікті дебюттері
profile-style = Мәнері
profile-mistakes = Жиі қателері
profile-styles = Компьютердің ұпайы
profile-next = Оның келесі мәнері
profile-lessons = Ол қайталамайтын жүрістер
class-unknown = әлі белгісіз
class-greedy = ашкөз
class-careless = бейқам
class-attacking = шабуылшыл
class-waiting = күтуші
class-balanced = байсалды
habit-takes = ұсынылғанды алады
habit-answers = қауіпке жауап береді
habit-attacks = шабуылдайды
habit-waits = күтеді
habit-promotes = тұздыққа не уәзірге ұмтылады
mistake-allows-win = сөзсіз жеңіске жол береді
mistake-loses-material = материал жоғалтады
mistake-missed-win = жеңісті жіберіп алады
mistake-missed-gain = ұтысты жіберіп алады
mistake-worse = позициялық қателер
ending-agreement = келісім бойынша
ending-time-draw = уақыт бітті, бірақ қарсыластың жеңуге күші жоқ

backup-saved = Сақтық көшірме сақталды. Ойналған партия: { $games }; импортталған: { $records }; тарау: { $chapters }; құжат: { $documents }; талдау: { $reviews }.
backup-restored = Мұнда жоқ нәрселер қосылды. Ойналған партия: { $games }; импортталған: { $records }; тарау: { $chapters }; құжат: { $documents }; талдау: { $reviews }.
