game-kalah = Калах
about-kalah = Дәндерді таратып, өз қамбаңызды толтырыңыз
kalah-house = { $seat }, { $house }-ұя: { $seeds }
