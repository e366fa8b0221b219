ending-last-match = соңғы шырпы алынды
seat-0 = Бірінші ойыншы
seat-1 = Екінші ойыншы
