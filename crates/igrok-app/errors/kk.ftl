field = `{ $name }`
in-text = { $name }, { $error }
gone = енгізу не шығару жабылды
no-files = мұнда файл жазуға болмайды
