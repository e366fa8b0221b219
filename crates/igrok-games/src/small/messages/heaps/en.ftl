ending-last-match = the last match is taken
