seat-0 = Атакующий
    .gen = атакующего
seat-1 = Защитник
    .gen = защитника
ending-wiped-out = полная победа: уничтожены все защитники
ending-post-fell-tank-left = штаб уничтожен, а кибертанк ушёл
ending-post-fell-tank-lost = минимальная победа: штаб уничтожен, но кибертанк потерян
ending-post-held-tank-left = минимальная победа: штаб устоял, но кибертанк ушёл
ending-post-held-tank-lost = штаб устоял, а кибертанк потерян
ending-post-held-in-strength = полная победа: кибертанк потерян, а штаб и основные силы целы
phase-setup = защитник расставляет силы
phase-drive = кибертанк движется
phase-fire = кибертанк стреляет
phase-move = защитники движутся
phase-volley = защитники стреляют
phase-dash = катера движутся снова
unit-post = штаб
unit-howitzer = гаубица
unit-heavy = тяжёлый танк
unit-rocket = ракетный танк
unit-hover = катер на воздушной подушке
unit-infantry = пехота
part-missile = ракета
part-main = главное орудие
part-secondary = вспомогательное орудие
part-ap = пулемёт
part-treads = гусеницы

reason-hex = Путь в { $hex } получает HEXVAL { $total }: ATTACKVAL { $attack }, DAMAGEVAL { $damage }, TARGETVAL { $target } и { $extra } за местность и режим.
reason-runner-up = Другой вариант: { $hex }, HEXVAL { $total }: ATTACKVAL { $attack }, DAMAGEVAL { $damage }, TARGETVAL { $target } и { $extra } за местность и режим.
reason-post-in-reach = Этот путь позволяет уничтожить штаб, а это важнее всего.
reason-escape = Этот путь уводит кибертанк с карты.
reason-mode-rush = Оборона держится на артиллерии, режим — рывок: полный ход и всё оружие.
reason-mode-lure = Оборона держится на прикрытой артиллерии, режим — приманка: ждать подвижные части на фланге, вне её досягаемости.
reason-mode-zigzag = Оборона держится на катерах, режим — зигзаг: шаг в сторону ловит отбившихся.
reason-mode-divide = Оборона смешанная, режим — разделение: вставать там, куда достаёт лишь её часть.
reason-mode-retreat = Штаб уничтожен, режим — отход к южному краю.
reason-target-post = Текущая цель — штаб в { $hex }.
reason-target-howitzer = Текущая цель — гаубица в { $hex }, по пути к штабу.
reason-target-flank = Текущая цель — { $hex }, куда не достаёт ни одна гаубица.
reason-entry-shortest = Вход в { $hex } даёт прямой путь к штабу.
reason-entry-corner = Вход в { $hex }, напротив угла со штабом, выманивает защитников.
reason-entry-hovercraft = Вход в { $hex }: напротив него меньше всего катеров.
reason-shot = Следующая цель — { $unit } в { $hex }, %HIT равен { $hit }.
reason-hold-fire = Оставшиеся выстрелы не стоят того.
reason-set-up = Силы стоят линиями перед штабом. Гаубиц: { $howitzer }, тяжёлых танков: { $heavy }, ракетных танков: { $rocket }, катеров: { $hover }, отделений: { $infantry }.
reason-close-in = Защитники сближаются: в этот ход могут стрелять { $ready } из { $all } единиц подвижной силы.
reason-hold-back = В этот ход могли бы стрелять лишь { $ready } из { $all } единиц подвижной силы, поэтому медленные части занимают места для следующего.
reason-hit-and-run = Вторым ходом катера уходят от орудий кибертанка, оставаясь достаточно близко для нового удара.
reason-at-weapon = Выгоднее всего атака силой { $strength }, цель — { $part }: соотношение { $odds }, шанс уничтожить { $chance }%.
reason-at-treads = Выгоднее всего бить по гусеницам: шанс { $chance }%, урон до { $strength }.
## Motifs.

does-ram = ведёт к тарану, цель — { $unit } в { $hex }
does-overrun = ведёт кибертанк через пехоту в { $hex }
does-closes-in = ведёт в { $halt }, откуда орудия достают цель: { $unit } в { $hex }
does-advance = ведёт в { $hex }, откуда до штаба { $distance }, { $strength ->
    [0] а защитники туда не достают
   *[other] а ответный огонь там не сильнее { $strength }
}
does-under-fire = приводит в { $hex } под огонь силой до { $strength }, а на лучшем пути — до { $less }
does-rams-tank = таранит кибертанк, чтобы повредить гусеницы (таранит { $unit })
does-pulls-back = отводит отряд ({ $unit }) в { $hex }, куда орудия кибертанка не достанут
does-takes-aim = ставит отряд ({ $unit }) в { $hex }, на дальность выстрела по кибертанку
does-approach = подводит отряд ({ $unit }) к кибертанку на расстояние { $distance }
does-fire = атакует цель ({ $unit } в { $hex }) при соотношении { $odds }, шанс уничтожить — { $chance }%
does-disarm = бьёт по оружию кибертанка ({ $part }) при соотношении { $odds }, шанс уничтожить — { $chance }%
does-slow-down = бьёт по гусеницам, шанс разбить до { $strength } из них — { $chance }%
