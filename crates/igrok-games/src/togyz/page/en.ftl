game-togyz = Togyzkumalak
about-togyz = Sow, capture and win a tuzdyk
game-bestemshe = Bestemshe
about-bestemshe = Togyzkumalak on five pits
togyz-pit = { $seat }, pit { $number }: { $stones }
togyz-tuzdyk = Pit { $number }: a tuzdyk, held by { $seat }
togyz-kazan = { $seat }, kazan: { $stones }
