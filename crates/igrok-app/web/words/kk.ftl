### The frame

app-language = Тіл
app-theme = Ашық не қараңғы тақырып
app-sections = Бөлімдер
app-offline = Сервер жауап бермейді. «igrok serve» іске қосулы ма?
app-close = Жабу
app-cancel = Болдырмау
app-open-file = Файл ашу
app-save = Сақтау
app-delete = Жою
app-replace = Ауыстыру
app-send = Жіберу
app-yes = Иә
app-no = Жоқ
app-unknown = Білмеймін
app-back = Артқа
app-again = Тағы бір рет
app-restart = Басынан бастау
app-pause = Кідірту
app-game = Ойын
app-games = Ойындар
app-position = Позиция
app-type-move = Жүріс
app-make-move = Жүру
section-play = Ойын
section-study = Талдау
section-lab = Зертхана
section-rules = Логика
page-play = Ойын таңдаңыз
about-play = Мұндағы әр қарсылас неге олай жүргенін түсіндіре алады.
page-study = Тақта
page-history = Тарих
about-history = Осында және терминалда ойнаған ойындарыңыз. Әр жүріс бірден сақталады.
page-profile = Профиль
about-profile = igrok сіздің ойыныңыз туралы не білді. Бұл мәлімет осы компьютерде қалады.
page-tree = Ойын ағашы
about-tree = Минимакс барлық нұсқаны қарайды. Альфа-бета әсер етпейтін тармақтарды кесіп, сол бағаны алады. Позицияны ашу үшін оны басыңыз.
page-matchbox = Қораптар
about-matchbox = Машинада әр позицияға бір қорап, әр жүріске бір моншақ бар. Ұтылса, бір моншақ алынады. Оны ойнап үйретіңіз.
page-patterns = Үлгілер
about-patterns = «Бес қатар» үйренушісі позицияны бағалайтын пішіндер және әрқайсысы тақтада тұрғандағы жүрушінің нәтижесі.
page-beetle = Қоңыз
about-beetle = Қоңыз әрқашан ең аз болған көрші торға барады. Ол шығуға мейлінше кеш жететіндей етіп қабырға салыңыз.
page-guess = Тапқыш
about-guess = Бір нәрсе ойлаңыз, бағдарлама табады. Таба алмаса, оған жаңа сұрақ үйретесіз.
page-classify = Белгілер
about-classify = Заттың белгілерін айтыңыз, бағдарлама оны атайды. Ол тек қателерінен үйренеді.
page-dragons = Айдаһарлар
about-dragons = Мейірімді айдаһарлар алтын береді. Олар әр тізімдегі бір құпия атауға жатады. Айдаһарлармен кездесіп, сол атауларды табыңыз.
page-rules = Сараптамалық жүйелер және логика
about-rules = Білімді қарапайым ережелермен жазыңыз. Бағдарлама керегін сұрап, қорытындысын дәлелдейді.

## Games, their settings and their players

setting-rules = Ережелер
value-standard = Стандартты
value-free = Еркін
player-search = igrok
player-classic = Классикалық бағдарлама
player-mcts = Монте-Карло
player-minimax = Қарапайым минимакс
player-oneply = Бір жүріс алға
player-matchbox = Үйретілмеген қорап машинасы
player-random = Кездейсоқ жүрістер


## Study

verdict-good = Жақсы жүріс
verdict-inaccuracy = Дәлсіздік
verdict-mistake = Қате
verdict-blunder = Өрескел қате
history-none = Әзірге ойын жоқ.
history-plies = жартылай жүріс: { $plies }
history-win = Жеңіс
history-loss = Жеңіліс
history-draw = Тең
history-open = Жалғастыру
history-sure = Осы ойын жойылсын ба?
history-more = Тағы көрсету
profile-name = Атыңыз
profile-keep = Ойындарымнан үйренсін
profile-wipe = Бәрін ұмыту
profile-sure = Сіз туралы білгеннің бәрі ұмытылсын ба?
profile-none = Профиль алғашқы аяқталған ойыннан кейін пайда болады.
profile-wins = Жеңістер
profile-draws = Тең ойындар
profile-losses = Жеңілістер
profile-plan = igrok-тың келесі мәнері: { $style }. Енді жасамайтын жүрістері: { $lessons }.
manner-plain = қалыпты
manner-aggressive = шабуылшыл
manner-solid = сақ
manner-scheming = айлакер
manner-hoarding = күтуші

## Dragons

dragons-meet = Айдаһармен кездесу
dragons-skip = Мейірімдісін табу
dragons-best = igrok таңдасын
dragons-ask = Осы айдаһардан сұрау
dragons-name = Мейірімділері осылар
dragons-met = Кездескен айдаһарлар
dragons-none = Әзірге ешкім жоқ.
dragons-gold = Алтын!
dragons-no-gold = Алтын жоқ

## Rules

rules-file = Ережелер файлы
rules-examples = Мысалдар
example-hiring = Жұмысқа алу: сараптық жүйе
example-exchange = Акциялар: сенімсіз ережелер
example-character = Мінез сынағы
example-probability = Ықтималдықтар тізбегі
example-birds = Құстар: фреймдер
example-adventure = Шытырман: желі мен жоспар
example-zebra = Зебра кімдікі?
example-train = Смит, Джонс және Робинсон
example-carroll = Льюис Кэрролл сориттері
example-river = Өзеннен өту
rules-sound = Қате жоқ. Орындалған күтулер: { $expects }.
rules-mend = Жалғастыру үшін қатені түзетіңіз.
rules-show = Не көрсету керек
rules-consult-tab = Кеңесу
rules-facts-tab = Фактілер
rules-net-tab = Желі
rules-solve-tab = Шешу
rules-verdicts-tab = Қорытындылар
rules-goal = Нені анықтау керек
rules-start = Анықтау
rules-why-asked = Бұл не үшін керек?
rules-proof = Бұл қайдан белгілі
rules-in-file = файлда жазылған
rules-any-fact = Кез келген факт, ақиқат не жалған
rules-count = Факт саны: { $count }. Дәлелін көру үшін фактіні басыңыз.
rules-derived = Ережелердің қорытындысын көрсету
rules-no-net = Бұл файлда фрейм де, қатынас та жоқ.
rules-no-verdicts = Бұл файл сұрақ қоймайды.
rules-no-problem = Бұл файлда жұмбақ та, жоспар да жоқ.
plan-method = Жоспарды іздеу
plan-forwards = басынан
plan-backwards = мақсаттан
plan-both = екі шетінен
plan-divide = аралық күйлер арқылы
history-together = Бір тақтада екеу
profile-about-name = Атсыз ойналған ойындар алғаш енгізілген атқа өтеді. Ойыншыны ауыстыру үшін басқа ат жазыңыз.
