seat-0 = Ақтар
seat-1 = Қаралар

amount = { $units } тас
ending-no-pieces = тас қалмады
ending-blocked = тастар қамалды
ending-forty-moves = 40 жүріс бойы тас желінбеді, жай тас жүрмеді
ending-king-moves = 15 жүріс бойы тек дамкалар жүрді
ending-three-kings = жалғыз дамка 15 жүрісте ұсталмады
ending-same-balance = күш арақатынасы тым ұзақ өзгермеді
ending-long-diagonal = жалғыз дамка үлкен жолды 5 жүріс ұстап тұрды

does-capture = { $squares } шаршысындағы { $count ->
    [one] тасты
   *[other] тастарды
} жейді
threatens-capture = { $squares } шаршысындағы { $count ->
    [one] тасқа
   *[other] тастарға
} шабуыл жасайды
stops-capture = { $squares } шаршысындағы { $count ->
    [one] тасты
   *[other] тастарды
} құтқарады
does-recapture = { $squares } шаршысында қайта жеп, алмасуды аяқтайды
does-shot = соққы бастайды: { $given } тас беріп, { $won } тас алады
does-free-move = қарсылас жеуге мәжбүр кездегі бос жүрісті пайдаланады: { $given } тас беріп, { $won } тас алады
does-noose = құрбандық беріп дамканы тұзаққа түсіреді де, { $squares } шаршысында жейді
does-breeches = { $squares } арасына кіреді, екі тастың бірі желінеді
does-breakthrough = { $squares } шаршысында дамкаға шығуға жол ашады
does-sacrifice-breakthrough = дамкаға жол ашу үшін { $given } тас береді
does-runaway = { $squares } тасын дамкаға апарады: алдында қарсыластың тасы жоқ
does-crowning = { $squares } шаршысында дамка шығарады
does-block = { $squares } шаршысындағы соңғы { $count ->
    [one] тасты
   *[other] тастарды
} қамайды
does-exchange = { $given } тасты { $given } тасқа алмастырып, { $squares } шаршысын алады
does-exchange-ahead = { $given } тасты { $given } тасқа алмастырады: тас азайған сайын артықшылық салмақты болады
does-bind = қарсыласты қысады: оның тас бермейтін жүрісі — { $moves }
does-self-bind = қыспаққа апарады: тас бермейтін жүріс саны — { $moves }
does-opposition = { $squares } тасына қарсы оппозиция алады
does-outpost = { $squares } шаршысына қазық қағып, қарсыластың қанатын байлайды
does-centre = ортадағы { $squares } шаршысын алады
does-column = { $squares } тасының артына алмасуға дайын тізбек құрады
does-development = артта қалған { $squares } тасын ойынға қосады
does-long-diagonal = { $squares } шаршысында үлкен жолды алады
does-leaves-long-diagonal = { $squares } шаршысынан кетіп, үлкен жолды береді
does-double-corner = { $squares } шаршысында қос бұрышқа тығылады
does-back-rank = соңғы қатардағы { $squares } шаршысын босатып, қарсыласқа дамкаға жол ашады
does-gaps = { $squares } тастарының арасында саңылау қалдырады, бұл соққыға жол ашады
does-edge = тасты шетке, { $squares } шаршысына апарады, онда оның бір ғана жолы бар

theme-capture = Желінетін тастар
theme-shot = Соққылар
theme-free-move = Бос жүріс
theme-noose = Дамканы тұзаққа түсіру
theme-breeches = Екі тастың арасына кіру
theme-breakthrough = Бұзып өту
theme-crowning = Дамка шығару
theme-block = Қамау
theme-exchange = Алмасу
theme-bind = Қыспақ
theme-opposition = Оппозиция
theme-outpost = Қазық
theme-centre = Орталық
theme-column = Тізбектер
theme-development = Тастарды ойынға қосу
theme-long-diagonal = Үлкен жол
theme-double-corner = Қос бұрыш
theme-back-rank = Соңғы қатар
theme-gaps = Саңылаулар
theme-edge = Шеткі тастар

drill-opposition = Оппозиция
drill-opposition-advice = Тасыңызды қарсыластың тасына тура қарсы, бір қатар аралатып қойыңыз. Содан кейін кім жүрсе, соның тасы желінеді.
drill-noose = Екі дамка біреуін ұстайды
drill-noose-advice = Қос бұрыштағы дамканың қауіпсіз шаршысы аз. Бір дамкаңызды беріп, оны екіншісінің соққысына түсіріңіз немесе барлық шаршысын жабыңыз.
drill-triangle = Петров үшбұрышы
drill-triangle-advice = Үлкен жолды ұстаңыз. Ұшы жалғыз дамка тұрған шетке қараған үшбұрыш құрып, бір не екі дамка беріп, оны ұстаңыз.
drill-long-diagonal = Үлкен жолды ұстау
drill-long-diagonal-advice = a1–h8 диагоналінен кетпеңіз. Әр жүріс алдында құрбандық дамкаңызды соққыға тартпай ма, соны тексеріңіз.
drill-two-kings = Екі дамка біреуіне қарсы
drill-two-kings-advice = Бір дамкамен қос бұрышқа кіріп, қарсыластың дамкасын шығарыңыз, екіншісімен оны шетке қысыңыз.
drill-double-corner = Қос бұрыштағы пана
drill-double-corner-advice = Қос бұрышқа барып, оның екі шаршысында ары-бері жүріңіз. Жалғыз дамка сізді одан шығара алмайды.
