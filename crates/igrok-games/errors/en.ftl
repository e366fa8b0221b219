no-such-format = this program has no game that is written in that format
