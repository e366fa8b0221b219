ending-last-match = соңғы шырпы алынды
