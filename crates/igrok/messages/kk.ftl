reason-forced-win = { $moves ->
    [0] { $move } сөзсіз жеңіске жеткізеді: { $line }.
   *[other] { $move } сөзсіз жеңіске { $moves } жүрісте жеткізеді: { $line }.
}
reason-forced-loss = Қарсылас дәл ойнаса, ойын ұтылады; ең ұзаққа созатын жүріс — { $move }: { $line }.
reason-draw = Ең жақсы нұсқа тең аяқталады ({ $what }): { $line }.
reason-known-win = Эндшпиль кестелері бойынша { $move } ұтады.
reason-known-draw = Эндшпиль кестелері бойынша { $move } тең ойынды сақтайды.
reason-known-loss = Эндшпиль кестелері бойынша қарсылас дәл ойнаса, ойын ұтылады.
reason-margin-win = Ойын соңы толық есептелді: ақырына дейін ойнаса, { $move } { $what } артықшылықпен жеңеді: { $line }.
reason-margin-loss = Ойын соңы толық есептелді: ақырына дейін ойнаса, { $what } айырмамен жеңіліс болады, ең аз шығын — { $move }: { $line }.
reason-solved-draw = Позиция толық есептелді: { $move } тең ойынды сақтайды, екі жақ та одан артыққа жете алмайды: { $line }.
reason-gain = Ең жақсы нұсқада { $what } ұтылып алынады: { $line }.
reason-level = Ең жақсы нұсқада материалдық арақатынас өзгермейді: { $line }.
reason-sacrifice = Ең жақсы нұсқа { $what } береді: { $line }.
reason-term-up = Нұсқаның ұтымды жағы: { $what } ({ $size }).
reason-term-down = Нұсқаның осал жағы: { $what } ({ $size }).
reason-rollouts = { $move } { $moves } кездейсоқ партияда { $what } ұпай жинады: { $line }.
reason-beads = { $move } қораптан алынды: ондағы { $moves } моншақтың ішінде осы жүрістікі — { $what }.
reason-safe = { $move } бірден жеңіліске әкелмейді, ал басқа { $moves } жүріс әкеледі.
reason-only-legal = { $move } — жалғыз мүмкін жүріс.
reason-book = { $move } — дебют кітабындағы жүріс.
reason-random = { $move } жүрісі кездейсоқ таңдалды.
reason-motif = { $move } жүрісі: { $what }.
reason-direct-threats = Бұл нұсқаның әр жүрісі бірден жауап беруді талап ететін қауіп төндіреді.
reason-threat-sequence = Бұл нұсқаның әр жүрісі шабуылды жалғастырады.
reason-threat-win = { $move } жүрісі жеңіп кету қаупін төндіреді: { $line }.
reason-threat = { $move } жүрісі { $what } ұтып алу қаупін төндіреді: { $line }.
reason-parry-win = Бұл жүріс қарсыластың жеңіп кету қаупін тойтарады: { $line }.
reason-parry = Бұл жүріс қарсыластың { $what } ұтып алу қаупін тойтарады: { $line }.
reason-only-move = Позицияны сақтайтын жалғыз жүріс осы. Одан кейінгі { $move } жүрісінде мүмкіндік тек { $what } болады.
reason-allows-win = { $move } жүрісі қарсыласқа жеңуге жол береді: { $line }.
reason-loses-material = { $move } жүрісі { $what } жоғалтады: { $line }.
reason-missed-win = { $move } жүрісі жеңіске жеткізер еді: { $line }.
reason-missed-gain = { $move } жүрісі { $what } ұтар еді: { $line }.
reason-worse = { $move } жүрісінде мүмкіндік { $what } болады, ал ең жақсы жүрісте — { $size }: { $line }.
reason-stronger = Мұнда жылдам тактика жоқ, бірақ { $played } жүрісінен гөрі { $first } күштірек еді: мүмкіндік { $what } емес, { $size } болар еді. Ықтимал жалғасы: { $line }.
reason-as-good = { $move } жүрісі ең жақсы жүрістен кем емес деуге болады.
reason-deals = { $move } ықтимал { $deals } үлестіруде { $share }% жинады.
reason-one-deal = Жасырын бөліктің бір болжамында ең жақсы жүріс — { $move }.
reason-mean-payoff = { $move } жүрісі орта есеппен { $payoff } береді (сынақ ойын саны: { $games }).
reason-dice = { $move } жүрісінен басталатын жоспар { $plans } жоспардың ішінде үздік шықты (текшенің { $rolls } нәтижесі тексерілді).
reason-lesson = Бұрын осы жерден басқа жүріспен ойын ұтылған, сондықтан бұл жолы { $move } жүріледі.
reason-style = Шамалас бірнеше жүрістің ішінен { $move } осы ойындағы мәнерге сай ({ $style }).

verdict-good = жақсы жүріс
verdict-inaccuracy = дәлсіздік
verdict-mistake = қате
verdict-blunder = өрескел қате

style-plain = қалыпты
style-aggressive = шабуылшыл
style-solid = сақ
style-scheming = айлакер
style-hoarding = күтуші

amount = { $units } ұпай
seat = { $number }-ойыншы

outcome-win = { $winner } жеңді ({ $rule }).
outcome-draw = Тең ойын ({ $rule }).
outcome-stopped = Ойын тоқтатылды ({ $rule }).
ending-rules = ереже бойынша
ending-repetition = үш рет қайталану
ending-resignation = берілуге байланысты
ending-illegal-move = ережеге қайшы жүріс
ending-time = уақыт бітті
ending-forfeit = техникалық жеңіліс
ending-adjudication = төреші шешімі
ending-move-limit = жүріс санының шегі

## A motif's sentence. $does is its message `does-NAME`, $move the move that does it, and $played the move in question.

reason-equal = Мұнда бірнеше жүріс шамалас: { $what } жүрісі де кем емес.
frame-move = { $move } жүрісі { $does }
frame-later = жасалған соң, кезегі келгенде { $move } жүрісі { $does }
frame-threatens = қауіп төндіреді, себебі келесі { $move } жүрісі { $does }
frame-stops = қауіптің алдын алады, әйтпесе қарсыластың { $move } жүрісі { $does }
frame-allows = { $played } жүрісінен кейін қарсыластың { $move } жауабы { $does }
frame-allows-later = { $played } жүрісіне қарсылас { $first } деп жауап береді, кейін оның { $move } жүрісі { $does }
frame-missed = { $played } жүрісі мүмкіндікті жіберіп алады, өйткені { $move } жүрісі { $does }
frame-missed-later = { $played } орнына { $first } керек еді, сонда кейін { $move } жүрісі { $does }
frame-neglects = { $played } жүрісі қорғанысты ескермейді. { $move } керек еді, бұл жүріс { $does }
frame-lost = Қарсылас дәл ойнаса, ойынды құтқару мүмкін емес. { $played } жүрісінен кейін оның { $move } жүрісі { $does }
preface-lost = Қалай жүрсе де, ойын ұтылуға жақын.
preface-equal = Мұнда бірнеше жүріс шамалас.
claim = { $claim }.
claim-and-line = { $claim }: { $line }.
list = { $first } және { $last }
a-move = { $name }
frame-if-taken = алынудан қорықпайды, өйткені онда { $move } жүрісі { $does }
