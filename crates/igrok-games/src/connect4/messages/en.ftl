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
does-centre = takes { $cells }, through which { $lines } lines of four are still open
does-under-threat = plays under the winning cell on { $cells }
does-spoils-threat = plays under its own threat on { $cells }, which can then be blocked
does-edge = takes { $cells }, through which { $lines ->
    [0] no line of four is
    [one] only one line of four is
   *[other] only { $lines } lines of four are
} still open
