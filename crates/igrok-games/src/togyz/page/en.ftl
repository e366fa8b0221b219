togyz-editor-pit = { $seat }, pit { $number }
togyz-editor-kazan = { $seat }: kazan
togyz-editor-tuzdyk = { $seat }: tuzdyk in pit
togyz-editor-total = Stones: { $total } of { $all }
game-togyz = Togyzkumalak
about-togyz = Sow, capture and win a tuzdyk
game-bestemshe = Bestemshe
about-bestemshe = Togyzkumalak on five pits
togyz-pit = { $seat }, pit { $number }: { $stones }
togyz-tuzdyk = Pit { $number }: a tuzdyk, held by { $seat }
togyz-kazan = { $seat }, kazan: { $stones }
togyz-no-empty = This pit is empty.
togyz-no-theirs = That pit is your opponent's. Sow from your own row.
togyz-no-tuzdyk = Nobody sows from a tuzdyk.
togyz-took = { $name } took { $stones } { $stones ->
    [one] stone
   *[other] stones
} from pit { $number }.
togyz-made-tuzdyk = { $name } made a tuzdyk of pit { $number }.
togyz-toll = { $name } got { $stones } { $stones ->
    [one] stone
   *[other] stones
} from the tuzdyk.
togyz-swept = { $name } swept the { $stones } { $stones ->
    [one] stone
   *[other] stones
} left in the row into the kazan.
togyz-final = Final score { $own } : { $other }
