seat-0 = Белые
    .gen = белых
seat-1 = Чёрные
    .gen = чёрных

amount = { $units ->
    [one] { $units } шашку
    [few] { $units } шашки
   *[other] { $units } шашек
}
ending-no-pieces = не осталось шашек
ending-blocked = шашки заперты
ending-forty-moves = 40 ходов без взятий и без ходов простыми
ending-king-moves = 15 ходов одними дамками
ending-three-kings = одинокая дамка не поймана за 15 ходов
ending-same-balance = слишком долго не меняется соотношение сил
ending-long-diagonal = дамка 5 ходов удерживала большую дорогу

does-capture = бьёт { $count ->
    [one] шашку
    [few] шашки
   *[other] шашки
} на { $squares }
threatens-capture = нападает на { $count ->
    [one] шашку
    [few] шашки
   *[other] шашки
} на { $squares }
stops-capture = спасает { $count ->
    [one] шашку
    [few] шашки
   *[other] шашки
} на { $squares }
does-recapture = бьёт в ответ на { $squares } и завершает размен
does-shot = начинает удар: отдаёт { $given }, а забирает { $won }
does-free-move = использует роздых, пока соперник обязан бить: отдаёт { $given }, а забирает { $won }
does-noose = жертвой заманивает дамку в петлю и бьёт на { $squares }
does-breeches = входит в любки между { $squares }, и одна из шашек пропадает
does-breakthrough = прорывается в дамки на { $squares }
does-sacrifice-breakthrough = жертвует { $given ->
    [one] шашку
    [few] { $given } шашки
   *[other] { $given } шашек
} и прорывается в дамки
does-runaway = ведёт шашку { $squares } в дамки: перед ней нет шашек соперника
does-crowning = проводит дамку на { $squares }
does-block = запирает { $count ->
    [one] последнюю шашку
    [few] последние шашки
   *[other] последние шашки
} на { $squares }
does-exchange = проводит размен { $given } на { $given } и занимает поле { $squares }
does-exchange-ahead = проводит размен { $given } на { $given }: чем меньше шашек, тем весомее перевес
does-bind = зажимает соперника: безопасных ходов у него остаётся { $moves }
does-self-bind = ведёт в зажим: безопасных ходов остаётся { $moves }
does-opposition = занимает оппозицию против шашки { $squares }
does-outpost = ставит кол на { $squares } и сковывает фланг соперника
does-centre = занимает центральное поле { $squares }
does-column = строит за шашкой { $squares } колонну для размена
does-development = вводит в игру отсталую шашку { $squares }
does-long-diagonal = занимает большую дорогу на { $squares }
does-leaves-long-diagonal = уходит с { $squares } и отдаёт большую дорогу
does-double-corner = укрывается в двойнике на { $squares }
does-back-rank = снимает шашку с { $squares } и открывает сопернику путь в дамки
does-gaps = оставляет решето между шашками { $squares }, а это повод для удара
does-edge = уводит шашку на борт, на { $squares }, где у неё лишь один ход

theme-capture = Шашки под боем
theme-shot = Удары
theme-free-move = Роздых
theme-noose = Петля
theme-breeches = Любки
theme-breakthrough = Прорыв
theme-crowning = Проход в дамки
theme-block = Запирание
theme-exchange = Размены
theme-bind = Зажим
theme-opposition = Оппозиция
theme-outpost = Кол
theme-centre = Центр
theme-column = Колонны
theme-development = Развитие
theme-long-diagonal = Большая дорога
theme-double-corner = Двойник
theme-back-rank = Дамочные поля
theme-gaps = Решето
theme-edge = Бортовые шашки

drill-opposition = Оппозиция
drill-opposition-advice = Поставьте шашку прямо напротив чужой, через один ряд. Кто после этого ходит, тот идёт под бой.
drill-noose = Две дамки ловят одну
drill-noose-advice = У дамки на двойнике мало безопасных полей. Отдайте дамку так, чтобы чужая встала под удар второй, или отнимите у неё все поля.
drill-triangle = Треугольник Петрова
drill-triangle-advice = Держите большую дорогу. Постройте треугольник остриём к борту, где стоит чужая дамка, и поймайте её, отдав одну или две дамки.
drill-long-diagonal = На большой дороге
drill-long-diagonal-advice = Не сходите с диагонали a1–h8. Перед каждым ходом проверяйте, не затянет ли жертва вашу дамку под бой.
drill-two-kings = Две дамки против одной
drill-two-kings-advice = Войдите одной дамкой в двойной угол и вытесните чужую, а второй прижмите её к борту.
drill-double-corner = Спасение в двойном углу
drill-double-corner-advice = Идите в двойной угол и ходите по двум его полям. Одна дамка вас оттуда не вытеснит.
