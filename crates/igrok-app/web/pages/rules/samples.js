// The reference's samples, with English and with Russian keywords. Each is a whole file that draws no warning.

/** @type {Record<string, { en: string, ru: string }>} */
export const SAMPLES = {
  adviser: {
    en: `ask rain "Is it raining?"
ask way "How will you go?" from foot, bus
ask degrees "How warm is it?" number

if degrees < 10 then cold
if cold then advice = [a warm coat]
if not cold and rain and way = foot
  then advice = [an umbrella]
if not cold and (not rain or way = bus)
  then advice = [a shirt]`,
    ru: `спросить дождь "Идёт ли дождь?"
спросить путь "Как вы добираетесь?" из пешком, автобусом
спросить градусы "Сколько на улице градусов?" число

если градусы < 10 то холодно
если холодно то совет = [тёплое пальто]
если не холодно и дождь и путь = пешком
  то совет = зонт
если не холодно и (не дождь или путь = автобусом)
  то совет = рубашка`,
  },
  names: {
    en: `# A fact, and a rule with two conclusions.
[ticket price] = 40
ask money "How much have you?" number
if money >= 2 * [ticket price] + 0.5
  then [can go] and company = friend
if money < [ticket price] then [can go] = no`,
    ru: `# Факт и правило с двумя выводами.
[цена билета] = 40
спросить деньги "Сколько у вас денег?" число
если деньги >= 2 * [цена билета] + 0.5
  то [можно идти] и компания = друг
если деньги < [цена билета] то [можно идти] = нет`,
  },
  priority: {
    en: `ask ill "Are you ill?"
ask sunny "Is the sun out?"
if ill then advice = bed priority 1
if sunny then advice = walk
advice = read priority -1`,
    ru: `спросить болезнь "Вы больны?"
спросить солнце "Светит ли солнце?"
если болезнь то совет = лежать приоритет 1
если солнце то совет = гулять
совет = читать приоритет -1`,
  },
  certainty: {
    en: `ask clouds "Is it cloudy?"
if clouds then weather = rain cf 0.7
if clouds then weather = snow cf 0.3`,
    ru: `спросить тучи "На небе тучи?"
если тучи то погода = дождь уверенность 0.7
если тучи то погода = снег уверенность 0.3`,
  },
  tests: {
    en: `ask rain "Is it raining?"
ask wind "Is it windy?"
if rain and not wind then umbrella
expect umbrella given rain, wind = no
never: umbrella and wind`,
    ru: `спросить дождь "Идёт ли дождь?"
спросить ветер "Дует ли ветер?"
если дождь и не ветер то зонт
ожидать зонт при дождь, ветер = нет
никогда: зонт и ветер`,
  },
  variables: {
    en: `parent(Ann, Bob)
parent(Bob, Cid)
if parent(?a, ?b) and parent(?b, ?c)
  then grandchild(?c, ?a)`,
    ru: `родитель(Анна, Борис)
родитель(Борис, Вера)
если родитель(?а, ?б) и родитель(?б, ?в)
  то внучка(?в, ?а)`,
  },
  aggregates: {
    en: `weight(axe) = 3
weight(rope) = 1
things = count(?x: weight(?x) > 0)
load = sum(?w: weight(?x) = ?w)
least = min(?w: weight(?x) = ?w)
most = max(?w: weight(?x) = ?w)`,
    ru: `вес(топор) = 3
вес(верёвка) = 1
вещей = сколько(?x: вес(?x) > 0)
груз = сумма(?в: вес(?x) = ?в)
наименьший = минимум(?в: вес(?x) = ?в)
наибольший = максимум(?в: вес(?x) = ?в)`,
  },
  texts: {
    en: `ask days "For how many days?" number
if days > 0
  then advice = text "Take {days * 2} litres of water."`,
    ru: `спросить дни "На сколько дней поход?" число
если дни > 0
  то совет = текст "Возьмите воды: {дни * 2} л."`,
  },
  scores: {
    en: `ask fights "Do you stand and fight?"
ask hides "Do you hide?"
score courage: 3 if fights; 1 if not hides
score caution: 2 if hides
if share(courage) >= 0.75 then type = hero`,
    ru: `спросить дерётся "Вы примете бой?"
спросить прячется "Вы прячетесь?"
балл смелость: 3 если дерётся; 1 если не прячется
балл осторожность: 2 если прячется
если доля(смелость) >= 0.75 то тип = герой`,
  },
  frames: {
    en: `frame bird: flies = yes; load = self.weight / 4
frame penguin is bird: flies = no; weight = 20
wing part of bird
kind flightless: ?x is bird and ?x.flies = no
on feed(?x is bird): ?x.weight = ?x.weight + 1`,
    ru: `фрейм птица: летает = да; груз = сам.вес / 4
фрейм пингвин это птица: летает = нет; вес = 20
крыло часть птица
вид нелетающая: ?x это птица и ?x.летает = нет
метод кормить(?x это птица): ?x.вес = ?x.вес + 1`,
  },
  inputs: {
    en: `input weather from clear, storm
input gold number
input carries(?item)
if weather = storm and gold > 5 and not carries(tent)
  then action = [go to the inn]`,
    ru: `вход погода из ясно, буря
вход золото число
вход несёт(?вещь)
если погода = буря и золото > 5 и не несёт(палатка)
  то поступок = [идти в трактир]`,
  },
  puzzle: {
    en: `puzzle pets:
  set child: Ann, Bob, Cid
  choose pet(child) from cat, dog, fish all different
  clue: pet(Ann) != cat and pet(Ann) != dog
  clue: pet(Bob) != cat
  tell(?c in child): text "{?c} has the {pet(?c)}."`,
    ru: `загадка питомцы:
  множество дети: Аня, Боря, Вера
  выбрать питомец(дети) из кот, пёс, ёж все разные
  подсказка: питомец(Аня) != кот и питомец(Аня) != пёс
  подсказка: питомец(Боря) != кот
  сказать(?кто в дети): текст "{?кто}: {питомец(?кто)}."`,
  },
  plan: {
    en: `plan tea:
  state water, hot, brewed
  action fill: if not water then water
  action boil: if water then hot
  action brew: if hot then brewed
  goal: brewed
  tell: if hot then text "The kettle whistles."`,
    ru: `план чай:
  состояние вода, кипяток, заварен
  действие налить: если не вода то вода
  действие вскипятить: если вода то кипяток
  действие заварить: если кипяток то заварен
  цель: заварен
  сказать: если кипяток то текст "Чайник свистит."`,
  },
};
