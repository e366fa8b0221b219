## Orders

not-a-hex = `{ $text }` ұяшық емес: бағанның екі цифры мен қатардың екі цифры керек, мысалы 0822
not-a-part = `{ $text }` кибертанк бөлігі емес; оның бөліктері: missile, main, secondary, ap және treads
not-a-unit = `{ $kind }` деген жасақ жоқ; барлары: { $kinds }
not-a-firer = `{ $firer }` ұяшық та, қару да (missile, main, secondary немесе ap) емес
not-an-order = бұл бұйрық емес; қазір мүмкін бұйрықтар: { $forms }
not-a-count = `/{ $count }` бөлімше не қару саны бола алмайды
out-of-phase-with-forms = бұл басқа кезеңнің бұйрығы; `{ $phase }` кезеңіндегі бұйрықтар: { $forms }

## The forms of the orders in each phase

forms-roll = d1–d6
forms-entry = соңғы қатардағы ҰЯШЫҚ
forms-setup = post@ҰЯШЫҚ, howitzer@ҰЯШЫҚ, heavy@ҰЯШЫҚ, rocket@ҰЯШЫҚ, hover@ҰЯШЫҚ, infantry@ҰЯШЫҚ[/БӨЛІМШЕ], end
forms-drive = ҰЯШЫҚ, stay, leave, stop
forms-fire = missile|main|secondary|ap>ҰЯШЫҚ[/САНЫ], end
forms-fire-aimed = missile|main|secondary|ap>ҰЯШЫҚ[/САНЫ], fire
forms-move = ҰЯШЫҚ-ҰЯШЫҚ[/БӨЛІМШЕ], ҰЯШЫҚ=ҰЯШЫҚ, stop
forms-volley = ҰЯШЫҚ>missile|main|secondary|ap|treads[/БӨЛІМШЕ], end
forms-volley-aimed = ҰЯШЫҚ>missile|main|secondary|ap[/БӨЛІМШЕ], fire
forms-dash = ҰЯШЫҚ-ҰЯШЫҚ, stop

## The rules that an order may break

out-of-phase = бұл басқа кезеңнің бұйрығы
stacking = бір ұяшықта бір машина, штаб немесе ең көбі үш бөлімше тұрады
one-target = шабуылдың нысанасы біреу: алдымен басталғанын `fire` бұйрығымен аяқтаңыз
must-roll = сүйек тастау керек: `d1`–`d6`
needs-post = қорғаныста штаб болуы керек
must-enter = алдымен кибертанк оңтүстік шеттен кіруі керек
leaves-by-south = кибертанк тек оңтүстік шеттен кете алады
no-defender = бұл ұяшықта қорғаушы жоқ
nothing-aimed = қару әлі көзделген жоқ
attack-pending = шабуыл аяқталмаған: алдымен `fire` бұйрығын беріңіз
off-map = ұяшық картадан тыс
crater = шұңқырға кіруге болмайды
one-post = штаб біреу ғана болады
too-many-squads = бөлімше саны сценарийдегі шектен асып кетеді
too-many-vehicles = машиналардың құны сценарийдегі ұпай шегінен асып кетеді
approach-zone = жақындау аймағына күш орналастыруға болмайды
forward-too-strong = алдыңғы аймақтағы шабуыл күші сценарийдегі шектен асып кетеді
no-room-for-post = штабқа бір ұяшық қалдыру керек
enters-by-south = кибертанк оңтүстік шеттен кіреді
one-hex-a-step = кибертанк бір-бірлеп, көрші ұяшыққа ғана жүреді
cannot-move = гаубица мен штаб қозғалмайды
only-hovercraft-dash = екінші рет тек катерлер жүреді
disabled-cannot-move = істен шыққан машина жүре алмайды
fewer-squads = ұяшықта сонша бөлімше жоқ
moves-once = жасақ бір кезеңде бір рет жүреді
same-hex = жүріс басқа ұяшыққа апаруы керек
too-far = жасақ мұнша алысқа жүре алмайды
no-way = жол тым ұзақ: шұңқырдан ешкім өте алмайды, ал машиналар жотадан да, кибертанктен де өте алмайды
lower-hex-first = алдымен нөмірі кіші ұяшық жазылады
swap-needs-two = тек қорғаушының екі жасағы орын алмастыра алады
swap-would-ram = кибертанк ұяшығына кірген машина оны таранға алады
two-rams = кибертанк бір жүрісте ең көбі екі рет таранға алады
nothing-to-ram = кибертанк өз ұяшығындағыны таранға алу не таптау үшін ғана орнында қалады
overrun-needs-gun = жаяу әскерді таптау үшін пулемёт керек
fewer-weapons = кибертанкте бұл қарудан сонша жоқ
weapon-fires-once = қару бір жүрісте бір рет атады
target-out-of-range = нысанаға оқ жетпейді
guns-harm-infantry = пулемёт тек жаяу әскер мен штабқа зиян келтіреді
guns-sweep-once = пулемёттер бір топты бір жүрісте бір-ақ рет атады
post-cannot-fire = штаб оқ атпайды
disabled-cannot-fire = істен шыққан машина ата алмайды
unit-fires-once = жасақ бір жүрісте бір рет атады
tank-out-of-range = кибертанкке оқ жетпейді
target-is-a-part = қорғаушы кибертанктің бір қаруын немесе шынжыр табанын атады
no-such-weapon = кибертанкте мұндай қару қалмады
no-treads = кибертанкте шынжыр табан қалмады
treads-alone = шынжыр табанды бір машина немесе бір топ қана атады

## Positions

unknown-phase = кезеңдер мыналар: { $phases }
needless-roll = `rolling`: сүйек тастауды қажет ететін таран да, шабуыл да жоқ
needs-number = { $least }–{ $most } аралығындағы сан керек
needs-four-counts = төрт сан керек: missile/main/secondary/ap
unknown-word = бұл heavy@0711 сияқты жасақ та, көзделген қару да, `rolling` те, turn, phase, tank, treads, weapons, fired, spent не rams мәні де емес
bad-unit = жасақ былай жазылады: heavy@0711
bad-unit-state = жасақ қорғаушы кезеңдерінде `:spent`, машина кибертанк кіргеннен кейін `:disabled`, ал жаяу әскер кибертанк атып жатқанда `:swept` бола алады
enters-after-set-up = кибертанк күштер орналасқаннан кейін кіреді
needs-tank-hex = кибертанк бірінші жүрістің басында өздігінен кіреді: оның ұяшығын көрсетіңіз, мысалы tank=0822
spent-needs-drive = `spent` тек `drive` кезеңінде болады
rams-above-spent = әр таранға бір қозғалыс ұпайы кетеді, сондықтан `rams` мәні `spent` мәнінен аспайды
fired-needs-fire = `fired` тек `fire` кезеңінде болады
too-many-fired = атқан қару саны кибертанктегі қарудан көп
fired-missile = атылған зымыран `weapons` ішінде көрсетілмейді

## Maps

empty-map-file = файлда `map`, `forces`, `defence` кестелерінің бірі де жоқ
defence-does-not-fit = дайын `{ $name }` қорғанысы сәйкес келмейді: { $cause }
line = { $line }-жол
bad-toml = TOML жазбасында қате бар ({ $text })
map-too-large = файл 256 КБ-тан үлкен, ондай карта болмайды
map-needs-key = карта үшін `{ $key }` көрсетілуі керек
hex-off-map = { $hex } ұяшығы { $columns } бағаны, { $rows } қатары бар картадан тыс
crater-twice = { $hex } шұңқыры екі рет берілген
bad-ridges = `ridges` ұяшықтар мен олардың қырларының кестесі болуы керек
not-a-side = `{ $name }` ұяшық қыры емес; қырлары: N, NE, SE, S, SW және NW
ridge-twice = { $hex } { $name } жотасы екі рет берілген
bad-cybertank = `cybertank` мәні "medium" немесе "large" болады
forces-too-large = машина ұпайлары мен бөлімшелердің қосындысы ең көбі { $most } болады
not-a-table = `{ $name }` кесте болуы керек: [{ $name }]
unknown-key = `{ $key }` деген кілт жоқ; барлары: { $keys }
key-needs-number = `{ $key }` үшін { $least }–{ $most } аралығындағы сан керек
needs-quotes = ұяшықтар мен қырлар тырнақшаға алынады, мысалы "0822"
no-entry = оңтүстік шет түгел шұңқыр, сондықтан кибертанк кіре алмайды
no-camp = орналасу аймақтары түгел шұңқыр
cut-off = шұңқырлар { $hex } ұяшығын { $entry } ұяшығынан бөліп тастаған; ашық ұяшықтардың бәрі өзара жалғасуы керек
