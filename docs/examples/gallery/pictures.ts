import {
  ColorDialog,
  connect,
  Label,
  LinearGradient,
  Painter,
  PainterPath,
  Palette,
  Pixmap,
  PushButton,
  VBoxLayout,
  Widget,
} from 'slotkit';
import type { Report } from './report.js';

function landscape(skyColor: string): Pixmap {
  const picture = new Pixmap(240, 140);
  const painter = new Painter(picture);
  const sky = new LinearGradient(0, 0, 0, picture.height);
  sky.setColorAt(0, skyColor);
  sky.setColorAt(1, 'white');
  painter.fillRect(picture.rect, sky);
  const hills = new PainterPath({ x: 0, y: 140 });
  hills.cubicTo(50, 30, 110, 130, 160, 90);
  hills.quadTo(210, 50, 240, 140);
  painter.fillPath(hills, 'seagreen');
  return picture;
}

export function picturesPage(report: Report): Widget {
  const page = new Widget();
  let color = '#2f80d0';

  const picture = new Label();
  picture.setAccessibleName('Hills under a sky');
  const caption = new Label('A label with a palette');
  caption.setFrameStyle(['Panel', 'Sunken']);
  caption.setAlignment({ horizontal: 'center', vertical: 'center' });
  caption.setMinimumSize(240, 40);
  caption.setAutoFillBackground(true);
  const choose = new PushButton('&Colour…');

  function showColor(): void {
    const sky = landscape(color);
    picture.setPixmap(sky);
    choose.setIcon(sky);
    caption.setPalette(new Palette(color));
  }

  connect(choose, 'clicked', page, async () => {
    color = (await ColorDialog.getColor(color, page, 'Sky')) ?? color;
    report(`Colour: ${color}`);
    showColor();
  });
  showColor();

  const layout = new VBoxLayout(page);
  for (const widget of [picture, caption, choose]) {
    layout.addWidget(widget, 0, { horizontal: 'start' });
  }
  layout.addStretch();
  return page;
}
