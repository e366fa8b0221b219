## Places

field = `{ $name }`
in-text = { $name }, { $error }
named-game = `{ $name }` ойыны
numbered-game = { $number }-партия
game-in-file = { $file }, { $number }-партия
line-in-file = { $file }, { $number }-жол
player = `{ $name }` ойыншысы
move = { $number }-жүріс, `{ $text }`
line = { $number }-жол
variant-tag = { $line }-жол, Variant тегі
ply = { $number }-жарты жүріс
order = { $number }-әрекет
lesson = { $number }-сабақ
line-and-column = { $line }-жол, { $column }-орын
base = `{ $name }` базасы
document = `{ $name }`
on-the-web = веб-нұсқада
the-body = сұрау денесі
the-position = позиция
the-clock = сағат
the-opponent = қарсылас
the-maze = лабиринт
the-rules = ережелер
reason-line = түсіндірмедегі нұсқа
scratch = оқыту кезінде --out жанында сақталатын сығылған позициялар

## The host

gone = енгізу не шығару жабылды
no-files = мұнда файл жазуға болмайды

## Requests

no-route = мұндай API әдісі жоқ
route-of-game = бұл әдіс тек { $game } ойынына арналған
unknown-field = мұндай өріс жоқ; бұл әдіс қабылдайтын өрістер: { $known }
no-fields = мұндай өріс жоқ; бұл әдіс өріс қабылдамайды
field-needed = бұл өріс міндетті
not-a-choice = мүмкін мәндері: { $choices }
outside-limits = { $name ->
    [moves] жүріс саны ({ $number })
    [attributes] белгі саны ({ $number })
    [orders] әрекет саны ({ $number })
   *[other] { $number } мәні
} рұқсат етілген аралықтан тыс: ең азы { $least }, ең көбі { $most }
takes-number = `{ $key }` баптауына `{ $text }` емес, бүтін сан керек
web-players = қолжетімді ойыншылар: { $players }
text-too-long = мәтін тым ұзын: шегі — { $most } байт

## Games and records

no-such-game = мұндай ойын жоқ; бар ойындар: { $games }
record-of-other-game = бұл { $game } емес, { $variant } ойынының жазбасы
unknown-variant = igrok `{ $variant }` нұсқасын ойнамайды
game-not-shown = жазбадан қай ойын екені білінбейді: --game арқылы мыналардың бірін көрсетіңіз: { $games }
no-game-in-text = мәтінде бірде-бір партия жоқ
too-many-games = мәтіндегі партия тым көп: шегі — { $most }
not-a-result = нәтиже 1-0, 0-1 не 1/2-1/2 болуы керек
hands-unknown = мұнда барлық ойыншының қолы белгілі болуы керек; `analyse` пен `beliefs` үшін біреуі жеткілікті

## Studies

numbered-chapter = { $number }-тарау
study-name-length = студия атауының ұзындығы 1–{ $most } таңба болуы керек
chapter-damaged = тарау бүлінген
chapter-version = тарау { $version }-пішімде жазылған, igrok-тың бұл нұсқасы оны оқи алмайды
parent-comes-first = жүріс өзінің алдындағы жүрістен кейін тұруы керек
bad-tag-name = тег атауында әріп не цифр болуы керек
not-base64 = бұл Base64 емес

## Players

no-such-player = { $game } ойынында мұндай ойыншы жоқ; бар ойыншылар: { $players }
no-such-technique = `{ $key }={ $name }` жарамайды; мүмкін мәндері: all, guesses, { $techniques }
file-or-model = `file` не `model` баптауының біреуін ғана көрсетіңіз
level-or-elo = `level` не `elo` біреуін ғана беріңіз
no-ratings = { $game } деңгейлерінің рейтингі жоқ; 1-ден 10-ға дейінгі `level` беріңіз
other-design = файлда құрылысы басқа машина бар ({ $design }); басқа файл көрсетіңіз
no-move-after-end = жүріс жоқ: партия аяқталды, { $result } ({ $rule })
no-move-to-choose = таңдайтын жүріс жоқ: қазір жеребе шешеді
no-move-to-judge = бағалайтын жүріс жоқ: қазір жеребе шешеді
chose-illegal-move = ойыншы ережеге қайшы жүріс таңдады: { $text }

## Learning

no-terms = { $game } ойынында `{ $player }` ойыншысының бапталатын атаулы баға қосылғыштары жоқ
no-margins = { $game } ойынында `{ $player }` ойыншысының бапталатын шектері жоқ
no-inputs = бұл ойын үшін нейрожелі кірістері берілмеген
sites-have-one-width = учаскелер бойынша желінің бір ғана ені бар
only-two-teams = бұл тек екі жаққа арналған, ал { $game } ойынында олар көбірек
no-endings = { $game } ойынында эндшпиль базалары жоқ
too-many-pieces = { $game } базаларында тас саны { $most }-тен аспайды
no-built-in-net = бұл ойынның кіріктірілген нейрожелісі жоқ
nothing-to-learn = деректерде үйренуге жарайтын, бағасы бар тыныш позиция жоқ

## A game with a person

bad-time-control = уақыт бақылауы СЕКУНД, СЕКУНД+ҮСТЕМЕ не ЖҮРІС/СЕКУНД түрінде жазылады, мысалы 2+0.02; секунд орнына М:СС жазуға болады, мысалы 40/1:00
bad-clock = сағат уақыты СЕКУНД не СЕКУНД+ҮСТЕМЕ түрінде жазылады, мысалы 300+3
name-has-controls = есімде басқару таңбалары болмауы керек
name-length = есімде 1-ден 60-қа дейін таңба болуы керек
no-such-seat = { $game } ойынындағы орындар: 0–{ $last }
game-over = партия аяқталды
not-your-move = қазір сіздің кезегіңіз емес
game-went-on = партия бұл позициядан әрі жалғасып кеткен
no-move-to-undo = қайтаратын жүріс жоқ
reasons-secret = түсіндірме компьютердің қолын ашып қояр еді
not-moved-yet = компьютер әлі жүрген жоқ

## The store

game-damaged = { $id }-партия бүлінген
stored-without-seats = онда ойыншылардың орны көрсетілмеген
stored-wrong-seat = онда мұндай орын жоқ
not-among-records = ол қоймада жоқ
review-damaged = оның талдауы бүлінген ({ $error }); жаңасын `igrok history review --again` жасайды
no-games-of = `{ $name }` ойыншысының ойындары жоқ
no-games-of-but = `{ $name }` ойыншысының ойындары жоқ; ең жиі кездесетін есімдер: { $names }
no-drills = { $game } ойынында жаттығу жоқ
no-such-drill = `{ $name }` жаттығуы жоқ; барлары: { $drills }
profile-damaged = { $game } ойынындағы `{ $person }` профилі бүлінген
base-damaged = `{ $name }` базасы бүлінген
base-needs-name = базаға атау керек
document-name-length = атау ұзындығы 1–{ $most } таңба болуы керек
document-name-taken = бұл атау бос емес
document-changed = бұл басқа терезеде өзгертілген; қайта ашыңыз
no-such-document = бұл атаумен ештеңе сақталмаған
no-change-to-undo = қайтаратын өзгеріс жоқ

## The laboratory

bad-taught-text = мәтінде кемінде бір сөз, ең көбі { $most } таңба болуы керек
same-answer = «{ $thing }» үшін де бұл сұрақтың жауабы дәл сондай
not-in-base = базада бұл жоқ не жойылған
already-in-base = базада бұл бұрыннан бар
edit-does-not-fit = `rename` мен `remove` үшін бір атау, ал `answer` үшін зат пен сұрақ керек
last-object = соңғы нысанды жоюға болмайды
one-attribute = белгіде үтір не нүктелі үтір болмауы керек
no-numbers = ағаштың жапырақтарына сандар керек, мысалы (5 6) (3 9)
not-a-leaf = `{ $word }` жарамайды: -{ $most } мен { $most } аралығындағы бүтін сан керек
bracket-not-opened = бұл жақша ашылмаған
bracket-not-closed = бұл жақша жабылмаған
empty-brackets = бұл жақшалардың іші бос
numbers-too-large = ағаш тым үлкен: шегі — { $nodes } түйін және { $levels } деңгей
maze-too-large = лабиринттің қабырғасы { $most } тордан аспауы керек
too-many-lessons = оқыту тым ұзақ: шегі — { $most } партия
lessons-too-long = оқыту тым ұзақ: шегі — { $most } жарты жүріс
needs-short-game = машинаға екі адамдық қысқа ойын керек
own-matchbox = бұл ойынның өз `matchbox` ойыншысы бар

## Rules

answer-one-of = мүмкін жауаптар: { $choices }
answer-number = жауап сан болуы керек
answer-yes-no = жауап «иә» не «жоқ» болуы керек
not-connected = `{ $from }` және `{ $to }` арасында байланыс жоқ
does-not-hold = `{ $fact }` орындалмайды; себебін `igrok rules why` көрсетеді
graph-too-large = сызба тым үлкен: блоктар мен көрсеткілердің шегі — { $most }
not-for-two = бұл ойынды екі адам бір тақтада ойнай алмайды
numbered-study = { $number }-студия
not-among-studies = ол қоймада жоқ
not-in-store = қоймада мұндай партия жоқ
changed-elsewhere = ол басқа жерде өзгертілген не өшірілген; оны қайта ашыңыз

row-damaged = қойманың бұл жазбасы бүлінген: { $error }
browser-store = осы браузердің қоймасы
not-a-backup = бұл igrok-тың сақтық көшірмесі емес
newer-backup = бұл көшірмені igrok-тың жаңарақ нұсқасы жасаған ({ $version }-пішім); igrok-ты жаңартыңыз
backup-damaged = сақтық көшірме бүлінген немесе үзілген: { $error }
body-too-large = сұрау тым үлкен: шегі — { $most } байт
