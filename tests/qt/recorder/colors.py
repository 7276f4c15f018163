"""Records Qt's global colours, and what lighter() and darker() make of random ones.

Usage: python colors.py SEED COUNT > colors.json
"""
import json
import random
import sys

from PySide6.QtCore import Qt, qVersion
from PySide6.QtGui import QColor


def css(color):
    return color.name() + (f"{color.alpha():02x}" if color.alpha() < 255 else "")


rng = random.Random(int(sys.argv[1]))
named = {each.name: QColor(each) for each in Qt.GlobalColor if not each.name.startswith("color")}
colors = [*named.values(), *(QColor(*rng.choices(range(256), k=3)) for _ in range(int(sys.argv[2])))]
shades = []
for color in colors:
    factor = rng.choice([50, 110, 150, 200, 300])
    shades.append([css(color), factor, css(color.lighter(factor)), css(color.darker(factor))])
print(json.dumps({"format": 1, "qt": qVersion(), "global": {name: css(color) for name, color in named.items()}, "shades": shades}))
