seat-0 = Крестики
seat-1 = Нолики
ending-line = четыре в ряд
ending-full-board = доска заполнена
term-threats = угрозы
term-pairs = открытые двойки
term-cells = центр
