page-learn = How to play
