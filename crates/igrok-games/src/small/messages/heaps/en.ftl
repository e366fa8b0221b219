ending-last-match = the last match is taken
seat-0 = First player
seat-1 = Second player
