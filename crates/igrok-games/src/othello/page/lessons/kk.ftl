lesson-othello-goal = Тасты аудару
lesson-othello-goal-text = Ойын соңында сіздің тасыңыз көп болуы керек. Тасыңызды қарсылас тастарының қатары сол тас пен өзіңіздің басқа тасыңыздың арасында қалатындай қойыңыз. Олардың бәрі сіздің түсіңізге аударылады. Қаралар бастайды.
lesson-othello-goal-task = Ақ тасты аударыңыз.
lesson-othello-goal-done = Әр жүріс кемінде бір тасты аударуы керек.

lesson-othello-lines = Бірнеше сызық қатар
lesson-othello-lines-text = Жүріс өзі жапқан барлық сызықты аударады: көлденең, тік және диагональ бойымен.
lesson-othello-lines-task = Бір жүріспен үш сызықты аударыңыз.
lesson-othello-lines-done = Жаңа аударылған тас басқа тасты аудармайды.

lesson-othello-corner = Бұрыштар
lesson-othello-corner-text = Бұрыштағы тасты қоршау мүмкін емес, сондықтан ол түбегейлі сіздікі.
lesson-othello-corner-task = Бұрышты алыңыз.
lesson-othello-corner-done = Бұрышқа сізді оның жанындағы ақ тас жіберді.

lesson-othello-pass = Жүрісті өткізу
lesson-othello-pass-text = Бірде-бір жүрісіңіз тас аудармаса, жүрісті өткізесіз. Жүріс бар болса, жүру міндетті.
lesson-othello-pass-task = Жүрісіңіз жоқ. Жүрісті өткізіңіз.
lesson-othello-pass-done = Енді қарсылас тағы жүреді.

lesson-othello-count = Ойынның соңы
lesson-othello-count-text = Екі жақтың да жүрісі қалмағанда ойын бітеді. Тасы көп жақ жеңеді, бос шаршылар да соған тиеді.
lesson-othello-count-task = Сіз артта келесіз. Соңғы шаршыға жүріңіз.
lesson-othello-count-done = Бір жүріс ойынды өзгертті. Тек соңғы есеп маңызды.

lesson-othello-tips = Алғашқы кеңестер
lesson-othello-tips-text = Басында тасты аз аударып, оларды ішке ұстаңыз: бастысы — жүрісіңіз қарсыластан көп болуы. Бұрыштары бос тұрғанда белгіленген шаршыларға жүрмеңіз.
