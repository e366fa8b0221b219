ending-last-match = соңғы шырпы алынды
ending-even-total = жеңімпаздағы шырпы саны жұп
ending-no-jump = аттың жүретін жері жоқ
seat-0 = Бірінші ойыншы
seat-1 = Екінші ойыншы
