seat-0 = Крестики
    .gen = крестиков
seat-1 = Нолики
    .gen = ноликов
ending-line = три в ряд
ending-full-board = доска заполнена
