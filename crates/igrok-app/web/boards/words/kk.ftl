board-taken = Бұл орын бос емес.
