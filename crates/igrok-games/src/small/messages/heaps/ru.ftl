ending-last-match = взята последняя спичка
