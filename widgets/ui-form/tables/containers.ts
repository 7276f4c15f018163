// How each of Qt's containers takes a child that is in no layout.
import { ToolBar } from 'slotkit';
import { take, type Properties, type Value } from '../file/values.js';
import { Part, type Plan } from '../plan/plan.js';
import { table } from './classes.js';

export interface Child {
  readonly part: Part;
  /** The horizontal and the vertical stretch of its size policy. */
  readonly stretch: number[];
  /** What the file says of the child for its parent's sake, such as the title of its tab. */
  readonly attributes: Properties;
  readonly geometry?: Value;
}

/** Returns false for a child that the container has no place for. `own` are the parent's. */
type Adopt = (plan: Plan, parent: Part, child: Child, index: number, own: Properties) => unknown;

/** Qt's containers whose children are pages, and are not placed by their geometry. */
export const HAS_PAGES = /^Q(MainWindow|(Tab|Stacked|Dock)Widget|(Scroll|Mdi)Area|ToolBox|Wizard)$/;

const AREA_NUMBERS = table({ 1: 'Left', 2: 'Right', 4: 'Top', 8: 'Bottom' });

export function areaOf(attributes: Properties, name: string): string {
  const area = take(attributes, name)?.keyword.replace('DockWidgetArea', '') ?? 'Top';
  return AREA_NUMBERS.get(area) ?? (/^(Left|Right|Bottom)$/.test(area) ? area : 'Top');
}

const DOCKS_AT_SIDE = { 'max-height': '100%', overflow: 'auto' };
const DOCKS_ACROSS = { flex: '100%', 'align-items': 'stretch' };

const by =
  (method: string): Adopt =>
  (plan, parent, { part }) =>
    plan.call(parent, method, part);

const IN_MAIN_WINDOW = table<Adopt>({
  QMenuBar: by('setMenuBar'),
  QStatusBar: by('setStatusBar'),
  QToolBar(plan, window, { part, attributes }) {
    // Designer writes this for every tool bar. Only a break that is there is worth a warning.
    if (!attributes.get('toolBarBreak')?.isTrue) attributes.delete('toolBarBreak');
    plan.call(window, 'addToolBar', areaOf(attributes, 'toolBarArea'), part);
  },
  // There are no docks, so the placeholders of each side share a tool bar there.
  QDockWidget(plan, window, { part, attributes }) {
    const area = areaOf(attributes, 'dockWidgetArea');
    const role = `${area} docks`;
    let bar = plan.parts.find(({ qtClass }) => qtClass === role);
    if (!bar) {
      bar = plan.add(new Part(ToolBar, role));
      plan.call(window, 'addToolBar', area, bar);
      plan.style(bar, /Left|Right/.test(area) ? DOCKS_AT_SIDE : DOCKS_ACROSS);
    }
    plan.call(bar, 'addWidget', part);
    plan.style(part, { flex: 'auto' });
  },
});

export const CONTAINERS = table<Adopt>({
  QMainWindow(plan, window, child, ...rest) {
    const hasCentre = (): boolean =>
      plan.calls.some(
        ({ target, setting }) => target === window && setting[0] === 'setCentralWidget',
      );
    const adopt =
      IN_MAIN_WINDOW.get(child.part.qtClass) ?? (!hasCentre() && by('setCentralWidget'));
    return adopt && adopt(plan, window, child, ...rest);
  },
  QScrollArea(plan, area, { part, geometry }, _index, own) {
    plan.call(area, 'setWidget', part);
    if (geometry && !own.get('widgetResizable')?.isTrue)
      plan.call(part, 'resize', ...geometry.size);
  },
  QSplitter(plan, splitter, { part, stretch }, index, own) {
    const factor = stretch[own.get('orientation')?.keyword === 'Vertical' ? 1 : 0];
    plan.call(splitter, 'addWidget', part);
    if (factor) plan.call(splitter, 'setStretchFactor', index, factor);
  },
  QStackedWidget: by('addWidget'),
  QStatusBar: by('addWidget'),
  QTabWidget: (plan, tabs, { part, attributes }) =>
    plan.call(tabs, 'addTab', part, take(attributes, 'title')?.text ?? ''),
  QToolBar: by('addWidget'),
});
