field = `{ $name }`
in-text = { $name }, { $error }
gone = ввод или вывод закрыт
no-files = здесь нельзя записывать файлы
