seat-0 = X
seat-1 = O
ending-line = four in a line
ending-full-board = the board is full
term-threats = threats
term-pairs = open pairs
term-cells = the centre
## Motifs.

a-move = column { $name }
cell = row { $row } of column { $column }
does-four = completes four in a line, on { $cells }
allows-four = { $played } leaves the win on { $cells } unblocked
threatens-four = threatens four in a line on { $cells }
stops-four = blocks four in a line on { $cells }
does-double-threat = makes two threats at once, on { $cells }
does-stacked-threats = stacks two threats, on { $cells }, so that blocking one allows the other
does-zugzwang = wins, since the other side must in the end play under the threat on { $cells }
does-threat = threatens four in a line on { $cells }
does-hidden-threat = sets a threat on { $cells }, under which the other side dare not play
does-good-threat = sets a threat on { $cells }, a row that falls to this side as the board fills
does-block = blocks four in a line on { $cells }
does-blocks-pair = cuts a line in which the other side has two discs, on { $cells }
does-centre = lands on { $cells }, where its side can still make { $lines ->
    [one] one line
   *[other] { $lines } lines
} of four
does-under-threat = plays under the winning cell on { $cells }
does-spoils-threat = plays under its own threat on { $cells }, which can then be blocked
does-edge = lands on { $cells }, where its side can make { $lines ->
    [0] no line
    [one] only one line
   *[other] only { $lines } lines
} of four

theme-four = Four in a line
theme-double-threat = Double threats
theme-stacked-threats = Stacked threats
theme-zugzwang = Zugzwang
theme-block = Blocking
theme-under-threat = Playing under a threat
theme-spoils-threat = Spoiling one's own threat
theme-centre = The centre
theme-edge = The edge
