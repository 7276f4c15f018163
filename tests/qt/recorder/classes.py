"""Lists the classes of QtWidgets.

Usage: python classes.py > widgets-classes.json
"""
import json

from PySide6 import QtCore, QtWidgets

classes = sorted(name for name in dir(QtWidgets) if name[0] == "Q" and name != "QIntList")
print(json.dumps({"format": 1, "qt": QtCore.qVersion(), "classes": classes}, indent=2))
