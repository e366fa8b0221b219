## Around a cause

line-column = { $line }-жол, { $column }-баған
file-line-column = { $file } файлында, { $line }-жол, { $column }-баған
with-fix = { $cause }; { $fix }
did-you-mean = мүмкін, `{ $name }` болар?
in-rule = `{ $rule }` ережесінде: { $cause }
in-condition = `{ $condition }` шартында: { $cause }

## Characters and words

text-too-long = мәтін 256 МБ шегінен асады
open-bracket = бұл `[` жақшасы жабылмаған
close-name = атаудан кейін `]` қойыңыз
open-quote = бұл тырнақша жабылмаған
close-quote = мәтіннен кейін `"` қойыңыз
stray-sign = мұнда `{ $sign }` таңбасының мағынасы жоқ
write-keyword = `{ $word }` деп жазыңыз
write-fraction = бөлшек түрінде жазыңыз, мысалы 0.9
lone-question-mark = айнымалының атауы таңбадан кейін бірден жазылады, мысалы ?x; сұрақ "тырнақшаға" алынады
bracket-sign = мұндай таңбасы бар атау [тік жақшаға] алынады
number-too-large = сан тым үлкен: ең үлкен сан — { $most }
bad-escape = бұл кері қиғаш сызықтан кейін арнайы таңба тұрған жоқ
double-backslash = сызықтың өзі керек болса, оны екі рет жазыңыз
open-brace = бұл ирек жақша жабылмаған
close-brace = оны мәннен кейін жабыңыз не алдына кері қиғаш сызық қойыңыз

## What the parser needs. `$need` is one of the `need-` clauses.

but-found = { $need }, бірақ `{ $found }` тұр
but-ends = { $need }, бірақ жазба аяқталып қалды
need-token = мұнда `{ $token }` керек
need-keyword = мұнда `{ $words }` сөздерінің бірі керек
need-end = мәтін осы жерде аяқталуы керек
need-statement-end = жазба осы жерде аяқталуы керек
need-name = мұнда атау керек
need-number = мұнда сан керек
need-variable = мұнда ?айнымалы керек
need-operand = мұнда атау, сан не ?айнымалы керек
need-condition = мұнда ?айнымалысы бар шарт керек
need-question = мұнда сұрақ керек
need-file-name = мұнда "тырнақшаға" алынған файл атауы керек
need-comma-or-bracket = мұнда `,` не `)` керек
join-conditions = шарттарды `{ $word }` сөзімен байланыстырыңыз
put-or-indent = осы жерге `{ $word }` қойыңыз немесе келесі жол осының жалғасы болуы үшін оны шегініспен бастаңыз
two-comparisons = екі салыстыру жазып, оларды `{ $word }` сөзімен байланыстырыңыз
put-keyword = осы жерге `{ $word }` қойыңыз; бірнеше сөзден тұратын атау [тік жақшаға] алынады
put-sign = осы жерге `{ $sign }` қойыңыз
no-else = тілде «әйтпесе» жоқ; `{ $word }` сөзімен екінші ереже жазыңыз
no-commas = санда үтір қойылмайды, ал шарттар мен қорытындылар `{ $word }` сөзімен байланысады
one-per-line = әр жазба жеке жолға жазылады, ал бірнеше сөзден тұратын атау [тік жақшаға] алынады
bracket-keyword = кілт сөзді атау ретінде қолдану үшін оны [тік жақшаға] алыңыз
close-bracket = жақшаны жабыңыз; бірнеше сөзден тұратын атау [тік жақшаға] алынады
quote-question = оны атаудан кейін "тырнақшаға" алып жазыңыз
remove-comma = үтірді алып тастаңыз
write-decimal-point = бөлшек нүктемен жазылады, мысалы 3.5
bracket-words = бірнеше сөзден тұратын атау [тік жақшаға], ал одан кейінгі сұрақ "тырнақшаға" алынады

## Statements

too-many-arguments = аргумент саны шектен асады (ең көбі { $most })
too-deep = өрнектің тереңдігі шектен асады (ең көбі { $most })
name-a-part = оның бір бөлігіне жеке атау беріңіз
full-stop = жазбаның соңына нүкте қойылмайды
remove-full-stop = `.` таңбасын алып тастаңыз
bad-range = аралық өсу ретімен жазылады және онда ең көбі { $most } сан болады
unknown-language = кілт сөздердің тілі — `en` не `ru`
language-not-first = `language` жазбасы бірінші тұруы керек
move-to-top = оны файлдың басына көшіріңіз
unknown-opener = жазба `{ $word }` сөзінен басталмайды
declare-russian = кілт сөздерді орысша жазу үшін файлды `language ru` жолынан бастаңыз
belongs-in-block = бұл сөз `{ $puzzle }` не `{ $plan }` ішінде шегініспен жазылады
not-a-fact = бұл дерек емес
not-a-plain-fact = бұл жай дерек емес
write-fact = `атау = мән` не `атау(a, b)` деп жазыңыз
bad-certainty = сенімділік — 0 мен 1 аралығындағы сан
write-point = оны нүктемен жазыңыз, мысалы 0.9

## Included files

no-file = қосылатын `{ $name }` файлы жоқ
not-included = `{ $name }` файлын қосу мүмкін емес: { $cause }
too-many-files = қосылған файлдар саны шектен асады (ең көбі { $most })
included-russian = `{ $name }` файлының кілт сөздері орысша, ал негізгі файлдікі орысша емес

## Rules

asked-twice = `{ $name }` екі рет сұралған
remove-one = екеуінің бірін алып тастаңыз
bad-conclusion = бұл қорытынды бола алмайды
conclude-no = ережелер деректі тек қосады: қорытындыда `атау = { $word }` деп жазыңыз
write-conclusion = `атау` не `атау = мән` деп жазыңыз; таңдау үшін екі ереже жазыңыз
unnamed-frame = ереженің қорытындысында фреймнің атауы көрсетілуі керек
too-many-alternatives = мұндағы `or` тіркесімдерінің саны шектен асады (ең көбі { $most })
split-alternatives = нұсқалардың әр тобын жеке ереже етіп жазыңыз
too-many-conditions = мұндағы шарт саны шектен асады (ең көбі { $most })
split-conditions = олардың бір бөлігін жеке ереже етіп жазыңыз
quantifier-in-rule = `every`, `some` және `count` тек жұмбақта не жоспарда қолданылады
variable-is-any = ережеде ?айнымалы онсыз да кез келген мәнді білдіреді, ал оларды `{ $word }(?x: ШАРТ)` санайды
value-for-condition = бұл шарт емес, мән
compare-it = оны бір нәрсемен салыстырыңыз
condition-for-value = бұл — шарт, ал мұнда мән керек
unbound-variable = ?{ $name } айнымалысына еш жерде мән берілмейді
bind-by-condition = ?{ $name } мәнін анықтайтын, `{ $word }` сөзі жоқ шарт қосыңыз
cycle = циклде { $tie ->
    [default] әдепкі мән
    [not] `not`
    [sum] қосынды
    [aggregate] санау, қосынды, ең кіші не ең үлкен мән
    [priority] басымдық
    [evidence] `evidence`
   *[arithmetic] қорытындыдағы есептеу
} болмауы керек, ал мұнда әрқайсысы келесісіне тәуелді: { $steps } → { $first }
more-steps = { $steps } → тағы { $count }
rename-conclusion = қорытындыға басқа атау беріңіз

## Drawing conclusions

name-in-arithmetic = атауға арифметикалық амал қолданылған
division-by-zero = нөлге бөлуге болмайды
overflow = сан тым үлкен
long-text = мәтін ұзындығы шектен асады (ең көбі { $most } байт)
too-many-facts = дерек саны шектен асты (ең көбі { $most })
too-many-values = деректердегі мән саны шектен асты (ең көбі { $most })
too-many-ways = шарттардың орындалу жолдарының саны шектен асты (ең көбі { $most })
no-memory = { $facts } деректен кейін жад таусылды
too-much-work = әрекет саны шектен асты (ең көбі { $most })
clash = қайшылық: `{ $first }` және `{ $second }` — екеуі де күмәнсіз
rank-the-rules = шарттарды бірін-бірі жоққа шығаратындай етіңіз не ережелерге әртүрлі басымдық беріңіз (көрсетілмесе, ол 0-ге тең)
never-broken = қайшылық: `{ $rule }` тыйымы бұзылды
link-cycle = `{ $link }` байланысында цикл болмауы керек, ал мұнда { $chain }

## Queries, answers and edits

not-asked = `{ $name }` деген сұрақ жоқ
unknown-name = файлда мұндай `{ $name }` жоқ
arguments-in-file = файлда оның { $count } аргументі бар
bad-arguments = `{ $name }` үшін сандар ақырлы, ал аргументтер ең көбі 15 болуы керек
answer-not-number = `{ $answer }` жауабы `{ $name }` сұрағына келмейді: сан керек
answer-not-offered = `{ $answer }` жауабы `{ $name }` сұрағына келмейді, мүмкін жауаптар: { $choices }
input-not-number = `{ $name }` кірісіне `{ $value }` емес, сан керек
input-not-offered = `{ $name }` кірісі `{ $value }` бола алмайды; мүмкін мәндері: { $choices }
not-an-input = файлда `{ $name }` кірісі жоқ
declare-input = оны жариялаңыз: `{ $word } { $name }`
save-version = бұл сақтаудың пішімі — `{ $version }`, оны igrok бағдарламасының осы нұсқасы оқи алмайды
not-only-facts = сақталған мәтінде тек деректер болуы керек, ал мұнда басқа жазбалар да бар
no-statement-on-line = { $line }-жолдан ешбір жазба басталмайды
no-thing = `{ $name }` деген нысан жоқ

## Methods

no-method = `{ $name }` деген әдіс жоқ
method-calls-itself = `{ $name }` әдісі өзін-өзі шақырады
no-version = әдістің ешбір нұсқасы `{ $call }` шақыруына келмейді
several-versions = `{ $call }` шақыруына бірнеше нұсқа келеді, бірақ ішінде ең нақтысы жоқ
add-version = нысанның өз фрейміне арналған нұсқа қосыңыз
unknown-value = `{ $effect }` үшін керек мән белгісіз
no-change = бұл ештеңені өзгертпейді
write-change = `?x.слот = мән`, `{ $not } ДЕРЕК` не `{ $new } ?y { $is } ФРЕЙМ` деп жазыңыз

## Warnings

never-holds = `{ $text }` файлдағы ештеңеден шықпайды, сондықтан ереже бұл шарт бойынша іске қосылмайды
denial-always-holds = `{ $text }` файлдағы ештеңеден шықпайды, сондықтан оның `not` шарты әрқашан орындалады
arguments-elsewhere = басқа жерде оның { $count } аргументі бар
unread-answer = бұл сұрақтың жауабын ешбір ереже қолданбайды
word-for-number = мұнда `{ $word }` мәнімен емес, сөздің өзімен салыстырылады
add-zero = `{ $word } + 0` деп жазыңыз
word-for-value = мұнда `{ $word }` мәні емес, сөздің өзі қорытылады
read-value = `{ $word } = ?мән` шартын қосып, қорытындыда `?мән` деп жазыңыз не сөзді "тырнақшаға" алыңыз
word-for-variable = бұл — `?{ $word }` айнымалысы емес, `{ $word }` сөзі
add-question-mark = `?{ $word }` деп жазыңыз не сөзді "тырнақшаға" алыңыз
unknown-parent = `{ $name }` не екені еш жерде айтылмаған
below-threshold = бұл ереже іске қосылмайды: оның сенімділігі { $threshold } шегінен төмен
exclusive-conditions = бұл ереже іске қосылмайды: оның шарттары бір-бірін жоққа шығарады

## Why an `expect` line fails

does-not-hold = бұл орындалмайды
holds-instead = шын мәнінде мынау дұрыс: { $facts }
other-certainty = оның сенімділігі — { $cf }
clues-contradict = шарттар бір-біріне қайшы
clues-rule-out = шарттар мұны жоққа шығарады
clues-leave-open = шарттардан бұл анықталмайды
other-length = ең қысқа жоспарда { $length } қадам бар
unreachable-goal = жоспар жоқ

## Puzzles and plans

no-puzzle = `{ $name }` деген жұмбақ жоқ
no-plan = `{ $name }` деген жоспар жоқ
declared-twice = `{ $name }` екі рет жарияланған
too-many-variables = шектен асты: ең көбі { $variables } айнымалы, барлығы { $values } мән болуы мүмкін
no-set = `{ $name }` деген жиын жоқ
declare-set = оны жариялаңыз: `{ $word } { $name }: a, b, c`
bad-set-size = жиында кемінде 1, ең көбі { $most } мән болады
undeclared = `{ $name }` еш жерде жарияланбаған
declare-variable = оны `{ $word }` арқылы жариялаңыз не жиынға қосыңыз
not-yes-or-no = `{ $name }` мәні «иә» не «жоқ» емес
compare-with-value = оны өз мәндерінің бірімен салыстырыңыз
number-for-condition = бұл шарт емес, сан
bind-by-quantifier = оны `{ $every }` не `{ $some }` арқылы беріңіз немесе әрекеттің параметрі етіңіз
impossible-value = `{ $name }` ешқашан `{ $value }` бола алмайды
its-values = мүмкін мәндері: { $values }
too-many-terms = ашып жазғанда формулалардағы мүше саны шектен асады (ең көбі { $most })
complex-argument = аргумент тұрақты не бір айнымалы болуы керек
no-variable = `{ $name }` деген айнымалы жоқ
check-arguments = аргументтерін жариялануымен салыстырыңыз
too-many-argument-ways = аргумент тіркесімдерінің саны шектен асады (ең көбі { $most })
too-many-value-ways = мұндағы мән тіркесімдерінің саны шектен асады (ең көбі { $most })
too-many-clauses = жұмбақтағы дизъюнкт саны шектен асты (ең көбі { $most })
split-sum = ұзын қосындыны бірнеше қысқа қосындыға бөліңіз, мысалы бағандап қосқандағыдай разряд бойынша
puzzle-too-hard = жұмбақ тым қиын: шешу қадамдарының саны шектен асты (ең көбі { $most })
no-goal = жоспардың мақсаты жоқ
add-goal = `{ $word }: ...` жолын қосыңыз
too-many-tries = іздеудегі әрекет саны шектен асты (ең көбі { $most })
too-many-states = іздеудегі күй саны шектен асты (ең көбі { $most })
narrow-search = мақсатты бөліктерге бөлсе не екі шетінен іздесе, іздеу қысқарады
sets-no-state = бұл күйді өзгертпейді
write-assignment = `{ $word }` жолында жарияланған атаумен `атау = мән` деп жазыңыз
unknown-action = жоспарда `{ $action }` деген әрекет жоқ
not-an-action = жоспарда мұндай әрекет жоқ
cannot-act = `{ $action }` әрекетін қазір жасау мүмкін емес
not-in-block = мұны жұмбақ не жоспар ішінде есептеу мүмкін емес
conclude-outside = оны ережемен қорытып, мұнда сол деректі пайдаланыңыз
bad-start = бастапқы шарт бір айнымалыға тұрақты мән беруі керек
no-start = `{ $name }` мәндерінің ішінде бастапқысы жоқ
add-start = оның жариялануына `{ $word } МӘН` деп жазыңыз не `{ $word }: ...` жолын қосыңыз

## Dice

dice-number-too-large = бұл сан шектен асады (ең көбі { $most })
dice-needed = мұнда сан не ойын сүйектері керек, мысалы 3d6
no-sides = сүйектің жақ санын көрсету керек, мысалы d6
too-many-dice = ең көбі { $dice } сүйек және { $totals } түрлі қосынды болуы мүмкін
not-a-roll = бұл артық: лақтыру 3d6+2>=12 түрінде жазылады

## Mazes

maze-too-large = лабиринт қабырғасындағы тор саны шектен асады (ең көбі { $most })
maze-too-small = лабиринтте қабырғаларын қоса есептегенде кемінде үш тордан үш қатар болуы керек
second-start = бастау орны екінші рет көрсетілген
bad-cell = `{ $mark }` таңбасы `#` (қабырға), `.` (бос тор) не `S` емес
uneven-row = бұл қатарда { $length } тор бар, ал біріншісінде — { $width }
wall-gap = сыртқы қабырғаның осы жері ашық
start-is-wall = қоңыз осы жерден бастайды, бірақ мұнда қабырға тұр
exit-is-wall = лабиринт тұйық: шығатын жерде қабырға тұр
no-way-out = лабиринт тұйық: бұл жерден шығатын жол жоқ

## Dragons

two-parents = `{ $name }` екі ұғымға бағынады, ал иерархия ағаш түрінде болуы керек
no-hierarchy = мұнда иерархия жоқ; фреймдер жазыңыз, мысалы `frame көк is түс`
too-many-concepts = ұғым саны шектен асады (ең көбі { $most })
too-many-pairs = ұғым саны мен айдаһар санының көбейтіндісі шектен асады (ең көбі { $most })
not-in-hierarchy = `{ $word }` ешбір иерархияда жоқ
same-hierarchy = `{ $other }` және `{ $name }` бір иерархияға жатады; біреуін ғана көрсетіңіз
