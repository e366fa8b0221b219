ending-last-match = взята последняя спичка
seat-0 = Первый игрок
seat-1 = Второй игрок
