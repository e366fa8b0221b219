game-kalah = Калах
about-kalah = Раскладывайте зёрна и наполняйте свой амбар
kalah-house = { $seat }, лунка { $house }: { $seeds }
