import { connect, HBoxLayout, Label, PushButton, Widget } from 'slotkit';

export class ItemRow extends Widget {
  static override className = 'ItemRow';

  constructor(text: string, parent: Widget | null = null) {
    super(parent);
    this.objectName = text;

    const packed = new PushButton('Packed');
    connect(packed, 'clicked', this, 'deleteLater');

    const layout = new HBoxLayout(this);
    layout.addWidget(new Label(text), 1);
    layout.addWidget(packed);
  }
}
