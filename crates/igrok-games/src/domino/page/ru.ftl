game-domino = Домино
about-domino = Козёл, пара на пару
setting-play = Длина игры
setting-target = Игра до
setting-lead = Первый заход
setting-opener = Начальный дубль
setting-redeal = Пересдача
setting-score = Запись
setting-out = Очки при выходе
setting-fish = Очки при рыбе
setting-eggs = Яйца
setting-threshold = Порог записи
setting-small = Меньшие суммы
setting-blank = Одиночный 0-0
setting-sixes = Одиночный 6-6
value-kozel = Козёл
value-latin = Латиноамериканские
value-hand = Один кон
value-match = Матч
value-double = С дубля
value-until-score = С дубля до первой записи
value-both = Масть и дубли
value-suit = Масть
value-none = Никогда
value-penalties = Проигравшим
value-credits = Выигравшим
value-losers = Проигравших
value-all = Всех
value-void = Сгорают
value-carry = Переносятся
value-hang = Висят
player-heaviest = Сначала тяжёлые кости
player-doubles = Сначала дубли
domino-hand = { $seat }, костей: { $tiles }
domino-voids = нет { $numbers }
domino-ends = На концах { $left } и { $right }
domino-pass = Пас
domino-beliefs = У кого что?
domino-beliefs-wait = На вашем ходу здесь видно, с какой вероятностью каждая закрытая кость у каждого игрока.
domino-fish = Рыба
domino-out = Выход
domino-points = очков: { $points }
domino-penalties = Набравшие { $target } проигрывают
domino-credits = Набравшие { $target } выигрывают
domino-pips = Осталось очков
domino-we = Мы
domino-they = Они
domino-team = { $one } и { $other }
domino-went-out = { $name }: выход, костей больше нет.
domino-made-fish = { $name }: рыба! Ходить нечем, побеждает пара с меньшей суммой.
domino-left = { $team }: на руках { $pips } { $pips ->
    [one] очко
    [few] очка
   *[other] очков
}.
domino-won = Кон выигрывают { $team }, его цена — { $points } { $points ->
    [one] очко
    [few] очка
   *[other] очков
}.
domino-tied = Очков поровну, и кон не выигрывает никто.
domino-carried = На следующий кон переходит: { $points }.
domino-eggs = За ничейную рыбу добавляется { $points }.
domino-against = { $team } получают штраф: { $points } { $points ->
    [one] очко
    [few] очка
   *[other] очков
}.
domino-for = { $team } получают { $points } { $points ->
    [one] очко
    [few] очка
   *[other] очков
}.
domino-with-hanging = В том числе висевшие: { $points }.
domino-short = { $team } ещё не открыли счёт: для этого нужно не меньше { $threshold }, а тут { $points }.
domino-unwritten = Ничего не записывается.
domino-hang = До открытия счёта висит: { $points }.
domino-wiped = { $team }: висевшие очки ({ $points }) сгорают.
domino-passed = { $name }: пас, нет ни { $left }, ни { $right }.
domino-passed-one = { $name }: пас, нет { $left }.
domino-theirs = Это кость другого игрока.
domino-must-lead = Этот кон начинают с { $tile }.
domino-must-pass = Ни одна кость не подходит: пасуйте.
domino-misfit = Кость не подходит: нужно { $left } или { $right }.
domino-misfit-one = Кость не подходит: нужно { $left }.
