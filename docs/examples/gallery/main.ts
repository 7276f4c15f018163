import {
  Action,
  ActionGroup,
  connect,
  MainWindow,
  Menu,
  pathIcon,
  TabWidget,
  VBoxLayout,
  Widget,
} from 'slotkit';
import { buttonsPage } from './buttons.js';
import { containersPage } from './containers.js';
import { datesPage } from './dates.js';
import { addDialogs } from './dialogs.js';
import { displaysPage } from './displays.js';
import { inputsPage } from './inputs.js';
import { picturesPage } from './pictures.js';
import { viewsPage } from './views.js';

const main = new MainWindow();
main.setWindowTitle('Gallery');
const report = (text: string): void => main.statusBar.showMessage(text);
report('Try any control.');

const tabs = new TabWidget();
tabs.addTab(buttonsPage(report), 'Buttons');
tabs.addTab(inputsPage(report), 'Inputs');
tabs.addTab(datesPage(report), 'Dates');
tabs.addTab(displaysPage(), 'Displays');
tabs.addTab(picturesPage(report), 'Pictures');
tabs.addTab(containersPage(report), 'Containers');
tabs.addTab(viewsPage(report), 'Views');

const centre = new Widget();
const layout = new VBoxLayout(centre);
layout.setContentsMargins(8, 8, 8, 8);
layout.addWidget(tabs);
main.setCentralWidget(centre);

const lock = new Action('&Disable all', main);
lock.setIcon(pathIcon('M5 11h14v10H5zM8 11V7a4 4 0 0 1 8 0v4'));
lock.setShortcut('Ctrl+D');
lock.setCheckable(true);
connect(lock, 'toggled', tabs, (isLocked) => tabs.setEnabled(!isLocked));

const view = main.menuBar.addMenu('&View');
view.addAction(lock);
const sizeMenu = view.addMenu(new Menu('&Text size', main));
const sizes = new ActionGroup(main);
for (const pointSize of [10, 12, 14]) {
  const action = sizeMenu.addAction(`${pointSize} pt`);
  action.setCheckable(true);
  sizes.addAction(action);
  connect(action, 'triggered', main, () => main.setFont({ pointSize }));
}

const dialogs = main.menuBar.addMenu('D&ialogs');
addDialogs(dialogs, main, report);

const toolBar = main.addToolBar('Tools');
toolBar.setToolButtonStyle('TextBesideIcon');
toolBar.addAction(lock);
toolBar.addSeparator();
toolBar.addAction(sizeMenu.menuAction);

main.show();
