// The inspector's own wiring diagram. The views and the controllers do not know each other.
import { connect } from 'slotkit';
import type { InspectorActions } from './actions.js';
import type { InspectorController } from './controllers/inspector-controller.js';
import type { LogController } from './controllers/log-controller.js';
import type { Panel } from './view/panel.js';

interface InspectorObjects {
  readonly actions: InspectorActions;
  readonly controller: InspectorController;
  readonly log: LogController;
  readonly panel: Panel;
}

export function wire({ actions, controller, log, panel }: InspectorObjects): void {
  const { wiringView, logView, outline, exportDialog } = panel;
  const { diagram, switches, tree } = wiringView;

  connect(actions.clear, 'triggered', log, 'clear');
  connect(actions.pause, 'triggered', log, 'setPaused');
  connect(actions.back, 'triggered', log, 'stepBack');
  connect(actions.step, 'triggered', log, 'step');
  connect(actions.showAll, 'triggered', tree, 'deselect');
  connect(actions.restoreAll, 'triggered', controller, 'restoreAll');
  connect(actions.export, 'triggered', controller, 'exportWiring');

  connect(logView.filter, 'textChanged', log, 'setFilter');
  connect(logView.list, 'rowChosen', log, 'select');
  connect(diagram, 'cutRequested', controller, 'setCut');
  connect(switches, 'cutRequested', controller, 'setCut');
  connect(tree, 'objectSelected', controller, 'selectObject');
  connect(tree, 'objectSelected', outline, 'setObject');

  connect(controller, 'targetScanned', panel, 'setTarget');
  connect(controller, 'targetScanned', tree, 'setTarget');
  connect(controller, 'targetChanged', tree, 'reset');
  connect(controller, 'targetChanged', log, 'reset');
  connect(controller, 'wiringChanged', wiringView, 'setWiring');
  connect(controller, 'litChanged', diagram, 'setLit');
  connect(controller, 'edgeReached', diagram, 'scrollToEdge');
  connect(controller, 'exported', exportDialog, 'showText');
  connect(controller, 'delivered', log, 'add');
  connect(controller, 'reported', log, 'report');

  connect(log, 'changed', logView, 'setLog');
  connect(log, 'changed', controller, 'followLog');
}
