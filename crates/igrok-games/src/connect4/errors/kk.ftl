game-over = ойын аяқталып қойған
character = { $number }-таңба, `{ $sign }`
column-full = { $number }-баған толып тұр
not-a-column = баған 1-ден 7-ге дейінгі санмен жазылады
