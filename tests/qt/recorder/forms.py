"""Records what Qt's QUiLoader makes of Designer files. See tests/widgets/ui-form/compare.js.

Usage: QT_QPA_PLATFORM=offscreen python forms.py FOLDER > FOLDER/expected.json
"""
import json
import pathlib
import sys
import xml.etree.ElementTree as Xml

from PySide6 import QtCore, QtUiTools, QtWidgets

RANGE = ["value", "minimum", "maximum"]
BUTTON = ["text", "isChecked"]
PAGES = ["count", "currentIndex"]
# The classes that Slotkit builds, and what is compared on each. Any other becomes a placeholder.
PROPERTIES = {
    "QWidget": [], "QFrame": [], "Line": [], "QDialog": [], "QMainWindow": [], "QGroupBox": [], "QScrollArea": [],
    "QSplitter": [], "QDialogButtonBox": [], "QMenuBar": [], "QMenu": [], "QToolBar": [], "QStatusBar": [],
    "QListView": [], "QTableView": [], "QTextEdit": [], "QPlainTextEdit": [], "QLCDNumber": [],
    "QLabel": ["text"], "QLineEdit": ["text"], "QPushButton": BUTTON, "QToolButton": BUTTON,
    "QCheckBox": [*BUTTON, "isTristate"], "QDial": [*RANGE, "wrapping", "notchesVisible"],
    "QDateEdit": [], "QTimeEdit": [], "QDateTimeEdit": [],
    "QRadioButton": BUTTON, "QSpinBox": RANGE, "QDoubleSpinBox": RANGE, "QSlider": RANGE, "QProgressBar": RANGE,
    "QComboBox": [*PAGES, "isEditable"], "QTabWidget": PAGES, "QStackedWidget": PAGES, "QListWidget": ["count"],
    "QTableWidget": ["rowCount", "columnCount"],
}
# The main window and the style place these, so no file says where they are.
UNPLACED = {"QMenuBar", "QMenu", "QToolBar", "QStatusBar", "QDockWidget"}


def widgets_in(element):
    """Each widget under `element`, with whether a layout holds it."""
    for child in element:
        if child.tag == "widget":
            yield child, element.tag == "item"
        elif child.tag in ("layout", "item"):
            yield from widgets_in(child)


def describe(element, parent, all_names):
    for child, is_laid_out in widgets_in(element):
        name, kind = child.get("name"), child.get("class")
        widget = parent.findChild(QtWidgets.QWidget, name)
        if widget is None or all_names.count(name) > 1:
            continue
        entry = {"name": name, "class": kind, "parent": element.get("name")}
        if kind in PROPERTIES:
            values = {member: getattr(widget, member)() for member in ["isEnabled", *PROPERTIES[kind]]}
            if "<" in values.get("text", "") or "&" in values.get("text", ""):
                del values["text"]
            entry["values"] = values
        if widget.isVisible() and kind not in UNPLACED:
            corner = widget.mapTo(parent, QtCore.QPoint())
            rect = [corner.x(), corner.y(), widget.width(), widget.height()]
            has_geometry = child.find("property[@name='geometry']") is not None
            if is_laid_out:
                entry["laidOut"] = rect
            elif has_geometry and element.get("class") in ("QWidget", "QDialog", "QFrame"):
                entry["fixed"] = rect
        yield entry
        if kind in PROPERTIES:
            yield from describe(child, widget, all_names)


def main(folder):
    loader, app, forms = QtUiTools.QUiLoader(), QtWidgets.QApplication([]), []
    for path in sorted(folder.rglob("*.ui")):
        top = Xml.parse(path).find("widget")
        form = loader.load(str(path))
        form.show()
        app.processEvents()
        names = [element.get("name") for element in top.iter("widget")]
        recorded = {"file": path.relative_to(folder).as_posix(), "name": top.get("name"), "size": [form.width(), form.height()]}
        forms.append(json.dumps({**recorded, "widgets": list(describe(top, form, names))}, separators=(",", ":")))
        form.hide()
    print(f'{{"format": 1, "qt": "{QtCore.qVersion()}", "forms": [\n' + ",\n".join(forms) + "\n]}")


main(pathlib.Path(sys.argv[1]))
