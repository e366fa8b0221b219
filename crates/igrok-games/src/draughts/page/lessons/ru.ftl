lesson-draughts-goal = Цель и первый ход
lesson-draughts-goal-text = Побейте или заприте все шашки соперника. Играют только на тёмных полях, у каждой стороны по двенадцать шашек. Простая ходит на одно поле вперёд по диагонали.
lesson-draughts-goal-task = Нажмите на свою шашку, затем на соседнее поле по диагонали.
lesson-draughts-goal-done = Это и есть ход. Назад простая не ходит.

lesson-draughts-capture = Взятие
lesson-draughts-capture-text = Перепрыгните через соседнюю шашку соперника на свободное поле за ней. Если можно бить, бить обязательно.
lesson-draughts-capture-task = Побейте шашку соперника.
lesson-draughts-capture-done = Побитая шашка снимается с доски.

lesson-draughts-backwards = Взятие назад
lesson-draughts-backwards-text = Ходить назад простая не может, а бьёт и назад.
lesson-draughts-backwards-task = Побейте шашку позади себя.
lesson-draughts-backwards-done = Опасно стоять рядом с чужой шашкой — и спереди, и сзади.

lesson-draughts-chain = Несколько за ход
lesson-draughts-chain-text = Если после прыжка можно бить дальше, взятие продолжается. Из нескольких взятий вы выбираете любое.
lesson-draughts-chain-task = Побейте три шашки. Нажимайте на каждое поле, куда прыгаете.
lesson-draughts-chain-done = Три шашки за один ход.

lesson-draughts-crown = Дамка
lesson-draughts-crown-text = Шашка, дошедшая до последнего ряда, становится дамкой.
lesson-draughts-crown-task = Проведите шашку в дамки.
lesson-draughts-crown-done = Дамка ходит и назад.

lesson-draughts-flying = Ход дамки
lesson-draughts-flying-text = Дамка ходит по диагонали на любое расстояние. Она бьёт издалека и встаёт на любое свободное поле за шашкой.
lesson-draughts-flying-task = Побейте шашку дамкой.
lesson-draughts-flying-done = Если с одного из этих полей можно бить дальше, встать нужно на него.

lesson-draughts-midway = Превращение во время боя
lesson-draughts-midway-text = Если шашка попадает на последний ряд во время взятия, она сразу становится дамкой и бьёт дальше как дамка.
lesson-draughts-midway-task = Побейте две шашки.
lesson-draughts-midway-done = Побитые шашки снимают после хода, и дважды через одну не прыгают.

lesson-checkers-king = Ход дамки
lesson-checkers-king-text = Дамка ходит и бьёт на одно поле в любую сторону по диагонали. Простая бьёт только вперёд, а став дамкой, заканчивает ход.
lesson-checkers-king-task = Побейте дамкой назад.
lesson-checkers-king-done = Назад бьют только дамки.

lesson-draughts-shot = Удар
lesson-draughts-shot-text = Раз бить обязательно, можно отдать шашку и заставить чужую встать туда, куда вам нужно.
lesson-draughts-shot-task = Отдайте одну шашку и заберите две.
lesson-draughts-shot-done = Две за одну. Ищите такие удары перед каждым ходом — и за себя, и за соперника.

lesson-draughts-tips = Победа и ничья
lesson-draughts-tips-text = Начинают белые. Вы выиграли, если у соперника нет шашек или ходов. Ничья — при третьем повторении позиции, после 15 ходов одними дамками или если в окончании долго нет взятий и новых дамок. Держите шашки вместе и занимайте центр.

lesson-checkers-tips = Победа и ничья
lesson-checkers-tips-text = Начинают чёрные. Вы выиграли, если у соперника нет шашек или ходов. Ничья — при третьем повторении позиции или после 40 ходов без взятий и без ходов простыми. Занимайте центр и как можно дольше берегите последний ряд.
