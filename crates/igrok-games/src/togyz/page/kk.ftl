game-togyz = Тоғызқұмалақ
about-togyz = Құмалақ таратып, тұздық алыңыз
game-bestemshe = Бестемше
about-bestemshe = Бес отаулы тоғызқұмалақ
togyz-pit = { $seat }, { $number }-отау: { $stones }
togyz-tuzdyk = { $number }-отау: тұздық, иесі — { $seat }
togyz-kazan = { $seat }, қазан: { $stones }
