ending-last-match = the last match is taken
ending-even-total = the winner holds an even number of matches
ending-no-jump = the knight has no move
seat-0 = First player
seat-1 = Second player
