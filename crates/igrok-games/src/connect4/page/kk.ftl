connect4-editor-how = Бағандарды таңдаңыз: фишкалар кезекпен түседі.
connect4-editor-lift = Соңғы фишканы алу
game-connect4 = Төрт қатар
about-connect4 = Дойбы тастап, төртеуін тізіңіз
board-column = { $number }-баған
connect4-full = Бұл баған толып қалды.
