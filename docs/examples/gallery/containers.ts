import {
  connect,
  Label,
  PushButton,
  ScrollArea,
  Splitter,
  StackedLayout,
  StackedWidget,
  VBoxLayout,
  Widget,
} from 'slotkit';
import type { Report } from './report.js';

function scrollArea(): ScrollArea {
  const lines = new Widget();
  const layout = new VBoxLayout(lines);
  layout.setContentsMargins(8, 8, 8, 8);
  for (let n = 1; n <= 40; n++) layout.addWidget(new Label(`Line ${n}`));

  const area = new ScrollArea();
  area.setFrameShape('StyledPanel');
  area.setWidget(lines);
  area.setFocusPolicy('StrongFocus');
  area.setAccessibleRole('group');
  area.setAccessibleName('Forty lines');
  return area;
}

function cards(): Widget {
  const stack = new StackedWidget();
  stack.setFrameShape('StyledPanel');
  for (const text of ['First card', 'Second card', 'Third card']) {
    const card = new Label(text);
    card.setAlignment({ horizontal: 'center' });
    stack.addWidget(card);
  }

  // A stack is also there as a layout, for a widget of your own.
  const footer = new StackedLayout();
  for (const text of ['1 of 3', '2 of 3', '3 of 3']) {
    footer.addWidget(new Label(text));
  }
  connect(stack, 'currentChanged', footer, 'setCurrentIndex');
  const next = new PushButton('Next card');
  connect(next, 'clicked', stack, () =>
    stack.setCurrentIndex((stack.currentIndex + 1) % stack.count),
  );

  const pane = new Widget();
  const layout = new VBoxLayout(pane);
  layout.addWidget(stack, 1);
  layout.addLayout(footer);
  layout.addWidget(next);
  return pane;
}

export function containersPage(report: Report): Widget {
  const splitter = new Splitter('Horizontal');
  splitter.addWidget(scrollArea());
  splitter.addWidget(cards());
  connect(splitter, 'splitterMoved', splitter, () =>
    report(`Panes: ${splitter.sizes.join(' and ')} px`),
  );
  return splitter;
}
