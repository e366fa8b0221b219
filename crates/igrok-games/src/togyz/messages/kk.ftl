amount = { $units } құмалақ
reason-level = Ең жақсы нұсқада қазандар айырмасы өзгермейді: { $line }.
seat-0 = Бастаушы
    .gen = бастаушының
    .dat = бастаушыға
    .loc = бастаушыда
seat-1 = Қостаушы
    .gen = қостаушының
    .dat = қостаушыға
    .loc = қостаушыда
ending-kazan = құмалақтың жартысынан көбі
ending-even-kazans = қазандар тең
ending-atsyrau = атсырау
term-row-stones = өз жағындағы құмалақтар
term-filled-pits = бос емес отаулар саны
term-waiting-moves = күту жүрістерінің қоры
term-largest-pit = ең бай отау
term-tuzdyk = тұздық үшін күрес
term-row-shape = құмалақтардың орналасуы
count-waiting-moves = Күту жүрістері
motif-tuzdyk = тұздық алынады
motif-atsyrau = атсырау, қарсыластың жүретін құмалағы жоқ
reason-defend = Қорғаушы шешті: қарсылас тұздық не ірі ұтыс қаупін төндіріп тұр, ал { $move } оған ең аз қалдырады.
reason-carry-on = Дайындалған шабуыл әлі де өтеді және { $move } жүрісімен жалғасады. Отаулар бойынша жоспар: { $plan }.
reason-attack = Шабуылшы шешті: { $move } ең көп ұтады.
reason-prepare = Жоспаршы шешті: { $move } ұтысты дайындайды. Отаулар бойынша жоспар: { $plan }.
reason-wait = Күтуші шешті: { $move } ең аз қауіпке ұшыратады.
reason-vetoed = Алдымен { $move } қаралды, бірақ ол шектен көп құмалақты қауіпке тігеді.
reason-planner-style = Осы ойындағы мәнері: { $style }.
reason-forced-win = { $move } жүрісі сөзсіз жеңіске жеткізеді: { $line }.

## Motifs. $from is the pit played, and $target the pit that it reaches, which held $held stones.

a-move = { $name }
pit = { $side-gen } { $number }-отауы
    .acc = { $side-gen } { $number }-отауын
    .dat = { $side-gen } { $number }-отауына
    .loc = { $side-gen } { $number }-отауында
    .abl = { $side-gen } { $number }-отауынан
does-capture = { $target-acc } жұптап, { $taken } ұтады
allows-capture = { $played } жүрісі { $target-acc } { $odd ->
    [1] тақ
   *[other] ашық
} қалдырады (ішінде { $held }), оған { $from } жетіп, { $taken } ұтады
threatens-capture = { $from-abl } жүріп, { $target-abl } { $taken } ұту қаупін төндіреді
stops-capture = { $target-acc } құтқарады, әйтпесе { $from } одан { $taken } ұтар еді
does-tuzdyk = екі құмалағы бар { $target-abl } тұздық алады
allows-tuzdyk = { $played } жүрісі { $target-abl } тұздық береді, оған { $from } жетеді
threatens-tuzdyk = { $from-abl } жүріп, { $target-abl } тұздық алу қаупін төндіреді
stops-tuzdyk = { $target-abl } тұздық алуға жол бермейді
does-tuzdyk-stones = { $target-loc } тұрған тұздыққа { $taken } түсіреді
does-prevents-tuzdyk = { $target-abl } тұздық алуға жол бермейді, оған { $from } жетіп тұрған
does-empties-pit = { $target-acc } босатады, әйтпесе { $from } одан { $taken } ұтар еді
does-evens-pit = { $target-acc } жұп қылады (ішінде { $now }), енді { $from } оны ұта алмайды
does-spoils-aim = { $from-abl } жүріп, { $target-abl } { $taken } ұтуға жол бермейді
does-aims = { $target-acc } нысанаға алады, енді { $from } одан { $taken } ұта алады
does-aims-at-tuzdyk = { $target-abl } тұздық алуды көздейді, оған енді { $from } жетеді
does-stays-home = уақыт ұтады: құмалақ өз жағында қалып, { $other-dat } өтпейді
does-waits-safely = қауіпсіз уақыт ұтады: құмалақ өз жағында қалады, { $other-dat } ұтатын отау жоқ
does-waits-with-heap = уақыт ұтып, { $target-loc } жиналған { $taken } сол күйі қалады, { $other-dat } ұтатын отау жоқ
does-waits-for-stones = қарсыластың күту жүрісі таусылып, құмалақ бергенін күтеді. Онсыз ұту мүмкін емес: { $side-loc } қазан мен отауларда барлығы { $held }, ал { $other-loc } { $facing }
does-waits-ahead = уақыт ұтып, күту жүрісіндегі басымдықты сақтайды: { $side-loc } { $own }, ал кезегі келген { $other-loc } { $theirs }. Кімнің жүрісі бұрын таусылса, сол құмалақ береді
does-waits = уақыт ұтып, қарсыластан көп қалыспайды: күту жүрісі { $side-loc } { $own }, { $other-loc } { $theirs }. Кімнің жүрісі бұрын таусылса, сол құмалақ береді
does-waits-behind = құмалақты мүмкіндігінше өз жағында ұстайды: { $side-loc } күту жүрісі { $own ->
    [0] қалмады
   *[other] тек { $own }
}, сондықтан құмалақты бірінші беруге тура келеді
does-sends-fewest = барынша аз береді: күту жүрісі жоқ, ал өз жағынан тек { $taken } шығады
does-saves-waiting = қазір бір құмалақ беріп, есесіне { $own } күту жүрісін кейінге сақтайды
does-waiting-moves = өз жағынан { $taken } шығарып, есесіне уақыт ұтады: { $side-loc } күту жүрісі { $had } еді, енді { $own }, ал { $other-loc } { $theirs }
does-loses-waiting = { $cause }, ал кімнің жүрісі бұрын таусылса, сол құмалақ береді. Бұған дейін { $side-loc } { $had }, { $other-loc } { $against } еді, енді { $own } және { $theirs }, ал { $best }-отаудан жүрсе, { $kept } және { $facing } болар еді
does-loses-race = күту жүрістерінің есебін нашарлатады, ал кімнің жүрісі бұрын таусылса, сол құмалақ береді. Егер { $best }-отаудан жүрсе, { $side-loc } { $kept }, қарсыласында { $facing } болар еді, ал мына нұсқада — { $own } және { $theirs }
does-safe-move = ғана { $other-dat } ұтатын ештеңе қалдырмайды
waiting-wasted = { $count } күту жүрісін босқа жұмсайды
waiting-given = { $other-dat } { $count } күту жүрісін сыйлайды
does-feeds-row = өз жағынан { $taken } шығарып жібереді, ал { $best }-отаудан жүрсе, { $fewer ->
    [0] бірде-біреуі шықпас
   *[other] тек { $fewer } құмалақ шығар
} еді. Берілген құмалақ қарсыласқа жүріс болады: { $other-loc } күту жүрісі { $against } еді, енді { $theirs }
does-stones-over = өз жағынан { $taken } шығарып жібереді, ал { $best }-отаудан жүрсе, { $fewer ->
    [0] бірде-біреуі шықпас
   *[other] тек { $fewer } құмалақ шығар
} еді. Өз жағындағы құмалақ күтуге керек әрі соңында есепке кіреді
does-tuzdyk-fed = { $other-gen } тұздығына тегін { $taken } түсіреді, ал { $best }-отаудан жүрсе, ештеңе түспес еді
does-heap = { $target-loc } { $taken } жинайды, әзірге оған қол жетпейді
does-breaks-heap = { $taken } жиналған { $from-acc } ерте таратады
does-holdings = { $taken } қарсылас жағына кетіреді: бұл нұсқада { $side-loc } қазан мен отауларда барлығы { $own } қалады, ал { $best }-отаудан жүрсе, { $kept } болар еді
does-exposes-pit = кейін { $taken } жоғалтады: { $target } { $odd ->
    [1] тақ
   *[other] ашық
} қалады, оған { $from } жетеді
does-tuzdyk-allowed = { $other-dat } { $target-abl } тұздық алуға жол береді
does-worse-tuzdyk = { $other-dat } жақсырақ тұздықты береді ({ $target }), ал { $side-dat } тек { $second } тиеді
does-tuzdyk-wasted = жалғыз тұздықты { $target-dat } жұмсайды, ал { $second-abl } жақсырағын алуға болар еді
does-tuzdyk-missed = { $target-abl } тұздық алу мүмкіндігін жіберіп алады: { $plies ->
    [1] { $best }-отаудан
   *[other] алдымен { $best }-отаудан, сосын { $next }-отаудан
} жүру керек еді
does-atsyrau = атсырауға әкеледі: { $other-gen } жүретін құмалағы жоқ, { $taken } { $side-dat } қалады
does-forces-atsyrau = атсыраумен жеңеді: { $other-gen } жүрісі бұрын таусылып, { $taken } { $side-dat } қалады
lost-forces-atsyrau = Қарсылас дәл ойнаса, ойынды құтқару мүмкін емес: { $played } жүрісінен кейін { $other-gen } жүрісі бұрын таусылып, атсырауда { $taken } { $side-dat } қалады
does-wins-race = ойын соңын сөзсіз ұтады
lost-wins-race = Қарсылас дәл ойнаса, { $played } жүрісі де, басқасы да ойын соңын құтқармайды
does-full-kazan = { $target-abl } { $taken } ұтып, жеңіске жетеді: қазанда { $total }

theme-capture = Ұтысқа ашық отаулар
theme-tuzdyk = Тұздық алу
theme-tuzdyk-threat = Тұздық қаупі
theme-tuzdyk-prevented = Тұздыққа жол бермеу
theme-tuzdyk-allowed = Тұздық беріп қою
theme-tuzdyk-wasted = Тиімсіз отаудағы тұздық
theme-tuzdyk-missed = Алынбай қалған тұздық
theme-tuzdyk-stones = Өз тұздығына құмалақ түсіру
theme-tuzdyk-fed = Қарсылас тұздығына құмалақ беру
theme-safe-move = Жалғыз қауіпсіз жүріс
theme-waiting-moves = Күту жүрістері
theme-stones-over = Қарсы жаққа өткен құмалақтар
theme-heap = Бай отауды сақтау
theme-holdings = Құмалақты өз жағында сақтау
theme-atsyrau = Атсырау
theme-full-kazan = Ойынды аяқтау

drill-waiting = Күту жүрістерін үнемдеу
drill-waiting-advice = Жүрісі таусылған жақ қалған құмалақты береді. Бір-бір құмалақпен жүріп, басқа жүріс барда отауларды қоспаңыз.
drill-counting = Жүріс санау
drill-counting-advice = Жалғыз құмалақ алдындағы әр отауға бір жүрістен береді. Екі жақтың жүрісін санаңыз: бір босқа кеткен жүріс бәрін шешеді.
drill-atsyrau = Атсыратуға ойнау
drill-atsyrau-advice = Қарсы жаққа өткен әр құмалақ қарсыласқа жаңа жүріс береді. Оның қатары босағанша құмалақты өз жағыңызда ұстаңыз.
