lesson-connect4-goal = Қатарынан төртеу
lesson-connect4-goal-text = Ойыншылар кезекпен бағанға дойбы тастайды, ол ең төменгі бос орынға түседі. Төртеуін бірінші болып қатар тізген жеңеді. Тақта толып қалса — тең ойын.
lesson-connect4-goal-task = Төменгі қатарыңызды толықтыратын бағанды басыңыз.
lesson-connect4-goal-done = Төртеуі тізілді. Сіз жеңдіңіз!

lesson-connect4-diagonal = Қиғаш қатар да саналады
lesson-connect4-diagonal-text = Қатар көлденең, тік не қиғаш болуы мүмкін. Қиғашын байқамай қалу оңай.
lesson-connect4-diagonal-task = Қиғаш қатармен жеңіңіз.
lesson-connect4-diagonal-done = Дойбы үш дойбының үстіне, дәл керек жерге түсті.

lesson-connect4-block = Үштікті жабыңыз
lesson-connect4-block-text = Қарсылас келесі жүрісте төртеуін тізетін болса, ол орынды өзіңіз алыңыз.
lesson-connect4-block-task = Қарсыластың қатарын тоқтатыңыз.
lesson-connect4-block-done = Дер кезінде жаптыңыз.

lesson-connect4-fork = Қос қауіп
lesson-connect4-fork-text = Қарсылас бір жүрісте бір ғана орынды жабады. Ал екі ұшы бос үштік екі жерден қауіп төндіреді.
lesson-connect4-fork-task = Төменде әуелі үшеуін, сосын төртеуін қатар тізіңіз.
lesson-connect4-fork-done = Бір ұшы жабылды, ал сіз екінші ұшынан жеңдіңіз.

lesson-connect4-tips = Алғашқы кеңестер
lesson-connect4-tips-text =
    • Ортаңғы бағаннан бастаңыз: қатарлардың көбі сол арқылы өтеді.
    • Дойбы тастамас бұрын, оның үстіндегі орын қарсыласқа не беретінін қараңыз.
