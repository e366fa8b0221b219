seat-0 = Крестики
seat-1 = Нолики
ending-line = три в ряд
ending-full-board = доска заполнена
