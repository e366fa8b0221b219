game-connect4 = Төрт қатар
about-connect4 = Дойбы тастап, төртеуін тізіңіз
board-column = { $number }-баған
