game-togyz = Тогызкумалак
about-togyz = Сейте, берите камни и туздык
game-bestemshe = Бестемше
about-bestemshe = Тогызкумалак на пяти лунках
togyz-pit = { $seat }, лунка { $number }: { $stones }
togyz-tuzdyk = Лунка { $number }: туздык, владелец — { $seat }
togyz-kazan = { $seat }, казан: { $stones }
