game-kalah = Kalah
about-kalah = Sow your seeds, and fill your store
kalah-house = { $seat }, house { $house }: { $seeds }
