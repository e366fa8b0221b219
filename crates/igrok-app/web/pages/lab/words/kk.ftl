## The game tree

tree-depth = Жартылай жүрістер
tree-method = Әдіс
tree-minimax = Минимакс
tree-alphabeta = Альфа-бета
tree-strategy = Стратегия
tree-visited = қаралды
tree-whole = минимакс қарар еді
tree-value = баға
tree-watch = Іздеуді көру
tree-step = Бір қадам
tree-cut = кесілді
tree-too-large = Бұл ағаш тым үлкен. Тереңдікті азайтыңыз.
tree-source = Ағаш
tree-source-game = ойыннан
tree-source-numbers = сандардан
tree-name = Ағаш
tree-text = Жапырақтар
tree-text-help = Бүтін сандарды теріп, әр түйіннің тармақтарын жақшаға алыңыз. Тараптар деңгей сайын кезектеседі.
tree-comma = «{ $pair }» екі жапырақ болып оқылды: { $first } және { $second }. Үтір жапырақтарды бөледі, ал бөлшек сандар мұнда жоқ.
tree-first-mover = Түбірде
tree-examples = Мысалдар
tree-example-six = Алты жапырақ
tree-example-deep = Үш деңгей
tree-play = Келесі позицияның ағашын көру үшін жүріс жасаңыз.
tree-from-here = Осы жерден іздеу
tree-uncounted = санауға тым көп
tree-leaves = жапырақ қаралды
tree-part = { $part } / { $whole }
tree-progress = Іздеу қадамы
tree-first = Басына
tree-back = Бір қадам артқа
tree-last = Соңына
tree-cuts = Кесу саны: { $count }
tree-root = Түбір
tree-enter = { $side ->
    [min] Мұнда MIN таңдайды: ол ең төмен бағаны іздейді.
    [chance] Мұнда кездейсоқтық шешеді, сондықтан бағалардың орташасы алынады.
   *[max] Мұнда MAX таңдайды: ол ең жоғары бағаны іздейді.
}
tree-first-window = Әзірге ешбір тарапқа ештеңе кепілденбеген: α = { $alpha }, β = { $beta }.
tree-window = Жоғарыдан α = { $alpha } және β = { $beta } берілді.
tree-gives = { $bound ->
    [least] { $move } бағасы — кемінде { $value }.
    [most] { $move } бағасы — ең көбі { $value }.
   *[exact] { $move } бағасы — { $value }.
}
tree-best = { $side ->
    [min] Әзірге ең төмені — { $best }.
   *[max] Әзірге ең жоғарысы — { $best }.
}
tree-alpha-rises = Сондықтан α өседі: α = { $alpha }.
tree-beta-falls = Сондықтан β кемиді: β = { $beta }.
tree-cut-min = Мұнда MIN ең көбі { $best } береді, ал жоғарыда MAX өзіне { $alpha } қамтамасыз етіп қойған. β ≤ α болғандықтан, оған мұнда келудің пайдасы жоқ. Кесіледі: { $moves }.
tree-cut-max = Мұнда MAX кемінде { $best } алады, ал жоғарыда MIN оған ең көбі { $beta } беретін жол тапқан. α ≥ β болғандықтан, оны мұнда жіберудің пайдасы жоқ. Кесіледі: { $moves }.
tree-end = Іздеу аяқталды, бағасы — { $value }.
tree-choice = { $side ->
    [min] MIN таңдауы — { $move }.
   *[max] MAX таңдауы — { $move }.
}
tree-key = α — MAX кепілі · β — MIN кепілі · ✂ кесілді · ≥ ≤ шек
tree-game-key = #2 MAX екі жүрісте ұтады · #-1 бір жүрісте ұтылады · бөлшек сан — жуық баға

## Matchboxes

matchbox-play = Онымен ойнаңыз
matchbox-progress = Қалай үйренеді
matchbox-contents = Оның қораптары
matchbox-mode = Үйрену тәсілі
mode-beads = Моншақ жоғалту
mode-relay = Берілмеу
mode-sequential = Жүрістер ретімен
mode-reward = Сыйлық пен жаза
matchbox-seat = Машина жүреді
matchbox-seat-0 = бірінші
matchbox-seat-1 = екінші
matchbox-partner = Жаттығу серігі
matchbox-symmetry = Симметрияны ескеру
matchbox-train = Жаттықтыру: { $games }
matchbox-forget = Басынан бастау
matchbox-again = Жаңа ойын
matchbox-wins = Ұтты
matchbox-losses = Ұтылды
matchbox-beads = Моншақтар
matchbox-bead-count = моншақ
lab-games = ойын
matchbox-chart = Әр ойыннан кейінгі жеңістері мен жеңілістерінің айырмасы
matchbox-empty = Машина позицияны алғаш кездестіргенде қорап пайда болады.
matchbox-won = Машина ұтты.
matchbox-lost = Сіз ұттыңыз, ал машина үйренді.
matchbox-resigns = Қорап бос, сондықтан машина беріледі.
matchbox-name = Машина
matchbox-left = Басқа баптауға басқа қораптар керек, сондықтан бұл — жаңа машина. «{ $name }» үйренгенінің бәрімен тізімде қалды.
matchbox-retry = Қайталап көру
matchbox-gives-up = Бірінші қорап бос: машина әр алғашқы жүрісімен ұтылған, сондықтан бірден беріледі.
matchbox-this-game = Оның осы ойындағы жүрістері
matchbox-last-game = Оның соңғы жаттығу ойынындағы жүрістері
matchbox-drew = Ол { $move } жүрісінің моншағын алды: қораптағы { $all } моншақтың ішінде ондайы { $own } еді.
matchbox-mirrored = Бұрылған не айнадағыдай шағылған осы тақтада бұл — { $move } жүрісі.
matchbox-removed = Ол ұтылды, сондықтан бұл моншақ алынып тасталды.
matchbox-refilled = Бірінші қорап босап қалды, оған әр жүріске бір моншақтан қайта салынды.
matchbox-added = Сыйлыққа қосылған моншақ саны: { $beads }.
matchbox-key = Шыққан моншақ сақинамен, алынып тасталғаны айқышпен, қосылғаны плюспен белгіленген.
matchbox-learns-beads = Машина моншақты кездейсоқ алып, соның жүрісін жасайды. Ұтылса, соңғы шыққан моншақ алынып тасталады. Қорап бос болса, машина беріледі.
matchbox-learns-relay = Машина моншақты кездейсоқ алып, соның жүрісін жасайды. Ұтылса, таңдауы бар қораптан соңғы шыққан моншақ алынып тасталады, сондықтан қораптар босамайды.
matchbox-learns-sequential = Машина әрқашан қораптағы бірінші моншақты алады. Ұтылса, таңдауы бар қораптан соңғы шыққан моншақ алынып тасталады.
matchbox-learns-reward = Басында әр жүрісте төрт моншақ бар, машина біреуін кездейсоқ алады. Жасалған әр жүріске жеңісте үш, тең ойында бір моншақ қосылады, ал ұтылса, біреуі алынады.

## Patterns

patterns-knowledge = Білім
patterns-discovered = Өзі тапқан
patterns-classic = Алдын ала берілген
patterns-classes = Кластар
patterns-all-classes = Барлығын көрсету: { $count }
patterns-count = үлгі
patterns-class-count = класс
patterns-positions = Позиция саны: { $positions }
patterns-key = Қара тастар үлгі иесінікі, бос қиылыста тас жоқ, ал «?» орнында кез келгені болуы мүмкін. Үлгі кез келген бағытта саналады. Әр пайыз — жүрушінің алатын ұпай үлесі.
patterns-classes-key = Әр позиция бір ғана класқа жатады: сол кластың барлық тұжырымы ол үшін ақиқат. Класта позиция аз болса, оның нәтижесі сақтықпен бағаланады.
patterns-numbered = { $number }-үлгі
pattern-short-attack = Төрттік (қысқа шабуыл)
pattern-long-attack = Ашық үштік (ұзын шабуыл)
patterns-none = { $side ->
    [mover] Жүрушіде жоқ
   *[other] Қарсыласта жоқ
}
patterns-at-least = { $side ->
    [mover] Жүрушіде кемінде { $least }
   *[other] Қарсыласта кемінде { $least }
}
patterns-at-most = { $side ->
    [mover] Жүрушіде ең көбі { $most }
   *[other] Қарсыласта ең көбі { $most }
}
patterns-exactly = { $side ->
    [mover] Жүрушіде дәл { $least }
   *[other] Қарсыласта дәл { $least }
}
patterns-between = { $side ->
    [mover] Жүрушіде { $least }–{ $most }
   *[other] Қарсыласта { $least }–{ $most }
}
patterns-not-all = Мыналардың бәрі бірге емес:
patterns-and = және
patterns-or = немесе

## The beetle

beetle-keys = Лабиринт. Бағыт пернелері жылжытады, бос орын қабырға қояды не алады.
beetle-key = Сақина — шығатын жер. Тордың қызғылт сары түсі неғұрлым қанық болса, қоңыз онда соғұрлым жиі болған.
beetle-count = Қадам саны
beetle-best = Сіздің рекордыңыз
beetle-watch = Қоңызды жіберу
beetle-scatter = Кездейсоқ лабиринт
beetle-harden = igrok күрделендірсін
beetle-clear = Тазалау
beetle-rule = Тең торлардан таңдайтыны
beetle-classic = жоғарғысы, сосын сол жақтағысы
beetle-buglab = тура алдындағысы (Buglab)
beetle-random = кез келгені, жеребемен
beetle-name = Лабиринт
beetle-download = Жүктеп алу

## The guessing game

guess-mind = Оның болжамы
guess-mode = Сұрақты таңдауы
guess-tree = Ағашпен
guess-bayes = Ықтималдықпен
guess-type-thing = Оның атауы
guess-type-question = Сұрақ
guess-things = Заттар
guess-questions = Сұрақтар
guess-search = Тізімнен іздеу
guess-more = тағы { $count }
guess-no-tree = Ол әзірге ештеңе білмейді.
guess-large-tree = Бұл ағаш бетке сыймайды. Оны «igrok guess tree» командасы шығарады.

## The attribute learner

classify-ask = Бір зат ойлаңыз. Онда не бар?
classify-example = дөңгелек, есік, зеңбірек
classify-other = Басқа нәрсе
classify-learnt = Рақмет. Тізімдер түзетілді.
classify-lists = Оның білетіні
classify-any = Кез келген зат
classify-shared = Ортақ: { $attributes }

## The bases of those two

base-name = База
base-usual = Негізгі база
base-mend = Өзгерту
base-help = Жазбаны өзгерту не жою үшін оны басыңыз. База атауының жанындағы көрсеткілер өзгерісті кері қайтарады және қайталайды.
base-tree = Оның ағашы
