lesson-draughts-goal = Мақсат және алғашқы жүріс
lesson-draughts-goal-text = Қарсыластың барлық тасын алыңыз немесе қамаңыз. Ойын тек қара шаршыларда жүреді, әр жақта он екі тас бар. Жай тас диагональ бойымен алға бір шаршы жүреді.
lesson-draughts-goal-task = Өз тасыңызды, содан кейін алдындағы шаршыны басыңыз.
lesson-draughts-goal-done = Жүріс осы. Жай тас артқа жүрмейді.

lesson-draughts-capture = Тас жеу
lesson-draughts-capture-text = Көрші тұрған қарсылас тасынан секіріп, артындағы бос шаршыға түсіңіз. Жеуге болса, жеу міндетті.
lesson-draughts-capture-task = Қарсыластың тасын жеңіз.
lesson-draughts-capture-done = Желінген тас тақтадан алынады.

lesson-draughts-backwards = Артқа жеу
lesson-draughts-backwards-text = Жай тас артқа жүрмейді, бірақ артқа да жейді.
lesson-draughts-backwards-task = Артыңыздағы тасты жеңіз.
lesson-draughts-backwards-done = Қарсылас тасының алдында да, артында да тұру қауіпті.

lesson-draughts-chain = Бір жүрісте бірнешеу
lesson-draughts-chain-text = Секіргеннен кейін тағы жеуге болса, жеу жалғасады. Бірнеше жолдың кез келгенін таңдай аласыз.
lesson-draughts-chain-task = Үш тасты жеңіз. Түсетін әр шаршыны басыңыз.
lesson-draughts-chain-done = Бір жүрісте үш тас.

lesson-draughts-crown = Дамка шығару
lesson-draughts-crown-text = Соңғы қатарға жеткен тас дамка болады.
lesson-draughts-crown-task = Дамка шығарыңыз.
lesson-draughts-crown-done = Дамка артқа да жүре алады.

lesson-draughts-flying = Дамканың жүрісі
lesson-draughts-flying-text = Дамка диагональ бойымен кез келген қашықтыққа жүреді. Ол алыстан жейді де, тастың артындағы кез келген бос шаршыға түседі.
lesson-draughts-flying-task = Дамкамен жеңіз.
lesson-draughts-flying-done = Сол шаршылардың бірінен әрі қарай жеуге болса, соған түсу керек.

lesson-draughts-midway = Жол үстінде дамка болу
lesson-draughts-midway-text = Жеу кезінде соңғы қатарға жеткен тас бірден дамка болып, әрі қарай дамкаша жейді.
lesson-draughts-midway-task = Екі тасты жеңіз.
lesson-draughts-midway-done = Желінген тастар жүріс біткен соң алынады, бір тастан екі рет секірмейді.

lesson-checkers-king = Дамканың жүрісі
lesson-checkers-king-text = Дамка диагональдің кез келген бағытында бір шаршы жүреді не секіреді. Жай тас тек алға жейді, дамка болғанда жүрісі аяқталады.
lesson-checkers-king-task = Дамкамен артқа жеңіз.
lesson-checkers-king-done = Артқа тек дамка жейді.

lesson-draughts-shot = Соққы
lesson-draughts-shot-text = Жеу міндетті болғандықтан, бір тас беріп, қарсыластың тасын өзіңізге керек жерге тартуға болады.
lesson-draughts-shot-task = Бір тас беріп, екеуін алыңыз.
lesson-draughts-shot-done = Біреуге — екеу. Әр жүріс алдында мұндай соққыны өзіңізге де, қарсыласқа да іздеңіз.

lesson-draughts-tips = Жеңіс және тең ойын
lesson-draughts-tips-text = Ақтар бастайды. Қарсыластың тасы не жүрісі қалмаса, сіз жеңесіз. Позиция үшінші рет қайталанса, 15 жүріс бойы тек дамкалар жүрсе не аз тасты эндшпиль тым созылса, ойын тең бітеді. Тастарыңызды бірге ұстап, ортаны алыңыз.

lesson-checkers-tips = Жеңіс және тең ойын
lesson-checkers-tips-text = Қаралар бастайды. Қарсыластың тасы не жүрісі қалмаса, сіз жеңесіз. Позиция үшінші рет қайталанса не 40 жүріс бойы тас желінбей, жай тас жүрмесе, ойын тең бітеді. Ортаны алып, соңғы қатарыңызды барынша ұзақ сақтаңыз.
