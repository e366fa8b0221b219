page-learn = Как играть
