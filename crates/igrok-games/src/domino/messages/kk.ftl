seat-0 = 0-ойыншы
seat-1 = 1-ойыншы
seat-2 = 2-ойыншы
seat-3 = 3-ойыншы
outcome-win = { $winner } мен серіктесі жеңді ({ $rule }).
ending-out = соңғы тас қойылды
ending-fish = балық
ending-goat = қарсыластар «теке» атанды
ending-target = қажетті ұпай жиналды
count-match-score = Есеп
motif-fish = балық
reason-heaviest = { $move } ең көп ұпайдан құтқарады.
reason-double = { $move } келетін дубльдердің ең ауырынан құтқарады.

## The search's reasons.

reason-deals = Жабық тастардың { $deals } ықтимал үлестірімінде { $move } жүрісінің мүмкіндігі — { $share }%.
reason-worse = { $move } { $what } береді, ал ең жақсы жүріс — { $size }.
reason-as-good = { $move } жүрісі де шамамен сондай.
reason-policy = Өзімен ойнап үйренген стратегия { $move } жүрісіне { $share }% ықтималдық береді.
reason-forces-pass = Бұдан кейін { $seat }-ойыншы жүрісін өткізуге мәжбүр.
reason-own-end = { $number } тұрған шетке басқа ешкім тас қоя алмайды.
reason-long-suit = Шетте { $number } қалады, ал қолда оған келетін тағы { $more } тас бар.
reason-sheds-double = Дубль қолдан кетеді, ал қолда тек дубль ғана жабылып қалуы мүмкін.

## The classic player's reasons.

reason-first-move = { $move } тасының сандары қолда ең жиі кездеседі.
reason-insures-double = { $move } жабылып қалуы мүмкін дубльді қояды.
reason-guards-double = { $number } санын ашса, оның дублі өлуі мүмкін, сондықтан { $move } қалады.
reason-fish = { $move } балық жасайды; күтілетін ұпай: өз жұбында { $own }, қарсыластарда { $theirs }.
reason-fish-for-lead = Қол ұтылған сияқты, сондықтан { $move } келесі бастау үшін балық жасайды: шамамен { $own } және { $theirs }.
reason-avoids-fish = { $move } балықтан қашады: онда өз жұбында шамамен { $own }, қарсыластарда { $theirs } ұпай қалар еді.
reason-fish-trap = { $move } балықтан қашады: қарсылас соңғы дубльмен шығып кетуі ықтимал.
reason-secures-end = { $move } басқа ешкім тас қоя алмайтын шет қалдырады.
reason-denies-end = { $move } қарсыластарға жеке шет бермейді.
reason-covers = { $tactic } { $move } { $which } санды жабады.
reason-exposes = { $tactic } { $move } { $which } санды ашады.
reason-covers-fresh = { $tactic } { $move } алдыңғы ойыншы жаңа ғана ашқан санды жабады.
reason-last-tie = { $tactic } Жүрістер тең, ал { $move } үлкен санды жабады.
tactic-self = Өзі үшін ойнайды.
tactic-next = Келесі ойыншыға қарсы ойнайды.
tactic-partner = Серіктесі үшін ойнайды.
tactic-previous = Алдыңғы ойыншыға қарсы ойнайды.
filter-least-dealt = үлестіргенде ең аз келген
filter-most-dealt = үлестіргенде ең көп келген
filter-least-known = ең аз көрінген
filter-most-known = ең көп көрінген
filter-least-partner = серіктесінде ең аз болуы ықтимал
filter-most-partner = серіктесінде ең көп болуы ықтимал
filter-least-next = келесі ойыншыда ең аз болуы ықтимал
filter-most-next = келесі ойыншыда ең көп болуы ықтимал
filter-least-size = ең кіші
filter-most-size = ең үлкен

## `beliefs` and `learn`.

beliefs-heading = { $seat } бұл тастарды көрмеген. Олар кімде болуы ықтимал (жасалған жүріс: { $moves }):
beliefs-tile = Тас
beliefs-guess = Болжам
beliefs-truth = Шындығы
beliefs-accuracy = { $who }: { $tiles } тастың { $right } дұрыс, Брайер бағасы { $error } (аз болғаны жақсы).
beliefs-counting = Тек тас саны мен өткізулер бойынша
beliefs-person = Сіздің болжамдарыңыз
beliefs-guessed = Сіз атаған { $named } тастың { $right } дұрыс.
learnt-tactics = { $trials } өзгерістің { $kept } қабылданды. Олармен ойнау: classic:model={ $file }
learnt-policy = Ойналған қол саны: { $hands }. Осы стратегиямен ойнау: search:model={ $file }
## Motifs.

does-goes-out = соңғы тасты қойып, үлестіруді аяқтайды
does-fish = балық жасайды: ешкім жүре алмайды, ұпай саналады
does-forces-pass = { $seat }-ойыншыны жүрісін өткізуге мәжбүр етеді
does-own-end = басқа ешкім тас қоя алмайтын шет қалдырады ({ $number })
does-long-suit = шетте { $number } қалдырады, ал қолда оған келетін тағы { $more } тас бар
does-sheds-double = дубльден құтқарады, ал қолда тек дубль ғана жабылып қалуы мүмкін
does-sheds-pips = { $pips } ұпайлық ауыр тастан құтқарады
does-shuts-out = шетке { $number } шығарады, { $seat }-ойыншыда ол жоқ екені белгілі
does-partners-suit = шетке { $number } шығарады, оны серіктесі де ашқан
does-covers-suit = { $seat }-ойыншы ашқан шетті жабады ({ $number })
does-gives-up-end = басқа ешкім жүре алмайтын өз шетін жауып тастайды ({ $number })
does-releases = { $seat }-ойыншы жүре алмаған шетті жауып ({ $number }), оған жол ашады
does-starves-partner = шетке { $number } шығарады, ал серіктесінде ол жоқ
does-no-follow-up = қолда екі шеттің ешқайсысына келетін тас қалдырмайды

theme-goes-out = Шығып кету
theme-fish = Балық
theme-forces-pass = Жүрісті өткізуге мәжбүрлеу
theme-own-end = Жеке шет
theme-long-suit = Ұзын масть
theme-shuts-out = Қарсыласты жабу
theme-partners-suit = Серіктестің масті
theme-covers-suit = Қарсылас мастін жабу
theme-sheds-double = Дубльден құтылу
theme-sheds-pips = Ұпайдан құтылу
theme-gives-up-end = Жеке шеттен айырылу
theme-releases = Қарсыласты босату
theme-starves-partner = Серіктесті жабу
theme-no-follow-up = Жалғастыратын тас жоқ
