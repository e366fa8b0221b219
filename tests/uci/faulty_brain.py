"""A Gomocup brain that plays the first free point, with the named habit: faulty_brain.py HABIT

suggests  answers with SUGGEST, and moves only when told to PLAY
deaf      throws away what it is sent for a while after each move
mute      the same for a shorter while, and never answers ABOUT
grumpy    answers ABOUT late, and with an error
"""

import sys
import time

habit, size, stones, deaf_until = sys.argv[1], 0, set(), 0.0


def point(text):
    return tuple(int(number) for number in text.split(",")[:2])


def play(x, y):
    global deaf_until
    stones.add((x, y))
    deaf_until = time.monotonic() + {"deaf": 0.12, "mute": 0.02}.get(habit, 0)
    print(f"{x},{y}", flush=True)


def think():
    x, y = next((x, y) for x in range(size) for y in range(size) if (x, y) not in stones)
    if habit == "suggests":
        print(f"SUGGEST {x},{y}", flush=True)
    else:
        play(x, y)


for line in sys.stdin:
    match line.split():
        case _ if time.monotonic() < deaf_until:
            pass
        case ["START", side]:
            size = int(side)
            print("OK - everything is good", flush=True)
        case ["ABOUT"] if habit == "grumpy":
            time.sleep(0.07)
            print("ERROR no such command", flush=True)
        case ["ABOUT"] if habit != "mute":
            print('name="faulty"', flush=True)
        case ["TURN", text]:
            stones.add(point(text))
            think()
        case ["BEGIN"] | ["DONE"]:
            think()
        case ["PLAY", text]:
            play(*point(text))
        case ["END"]:
            break
        case [text] if "," in text:
            stones.add(point(text))
