import { Action, FontMetrics, LinearGradient, Painter, PainterPath, Pixmap } from 'slotkit';
import { processEvents, PushButton } from 'slotkit';
import { expect, test } from 'vitest';
import { stubGlobal } from '../../support.js';
import { mountColumn } from '../../widgets.js';

const [RED, BLUE, NONE] = ['255,0,0,255', '0,0,255,255', '0,0,0,0'];

const pixelIn = (canvas, x, y) => canvas.getContext('2d').getImageData(x, y, 1, 1).data.join();
const pixelOf = (pixmap, x, y) => pixelIn(pixmap.toCanvas(), x, y);

/** Red, with a blue right half. */
function flag(width = 40, height = 20) {
  const pixmap = new Pixmap(width, height);
  pixmap.fill('red');
  new Painter(pixmap).fillRect(width / 2, 0, width / 2, height, 'blue');
  return pixmap;
}

test('a copy is a picture of its own, cut to what there is', () => {
  const pixmap = flag();
  const [whole, part] = [new Pixmap(pixmap), pixmap.copy(19, 0, 100, 5)];
  pixmap.fill('transparent');
  expect([pixelOf(pixmap, 0, 0), pixelOf(whole, 0, 0)]).toEqual([NONE, RED]);
  expect([part.width, pixelOf(part, 0, 0), pixelOf(part, 1, 0)]).toEqual([21, RED, BLUE]);
  expect(pixmap.copy(50, 0, 5, 5).isNull).toBe(true);
});

test.each([
  ['IgnoreAspectRatio', 30, 30],
  ['KeepAspectRatio', 30, 15],
  ['KeepAspectRatioByExpanding', 60, 30],
])('scaled() with %s gives %s by %s, with hard edges', (mode, width, height) => {
  const scaled = flag().scaled(30, 30, mode);
  expect(scaled.size).toEqual({ width, height });
  expect([-1, 0].map((by) => pixelOf(scaled, width / 2 + by, 0))).toEqual([RED, BLUE]);
});

test.each([1, 1.5, 3])('at a pixel ratio of %s it is sharp, and saves whole', async (ratio) => {
  stubGlobal('devicePixelRatio', ratio);
  const pixmap = flag();
  expect(pixmap.toCanvas().width).toBe(40 * Math.ceil(ratio));
  const loaded = await Pixmap.load(await pixmap.toBlob());
  expect(loaded.size).toEqual({ width: 40, height: 20 });
  expect([pixelOf(loaded, 19, 0), pixelOf(loaded, 20, 0)]).toEqual([RED, BLUE]);
});

test('a picture loads from an address, whatever its type says', async () => {
  const url = URL.createObjectURL(new Blob([await flag().toBlob('image/jpeg')]));
  expect((await Pixmap.load(url)).width).toBe(40);
  URL.revokeObjectURL(url);
  await expect(Pixmap.load(url)).rejects.toThrow(`Cannot load "${url}"`);
});

test.each(['', 'Dear diary'])('a file that holds "%s" is refused by name', async (text) => {
  const file = new File([text], 'notes.png', { type: 'image/png' });
  await expect(Pixmap.load(file)).rejects.toThrow('"notes.png" is no picture');
});

test('what cannot work throws', async () => {
  expect(() => new Pixmap(20_000, 1)).toThrow('The limit is 16384 a side');
  expect(() => new Pixmap(9000, 9000)).toThrow('64 million');
  expect(() => new Pixmap('cat.png')).toThrow('Pixmap.load(url)');
  expect(() => new Painter(new Pixmap())).toThrow('null pixmap');
  await expect(flag().toBlob('image/bmp')).rejects.toThrow('"image/bmp"');
});

test('a painter works between begin() and end(), and starts afresh', () => {
  const [painter, pixmap] = [new Painter(), flag()];
  painter.begin(pixmap);
  painter.setPen({ color: 'red', width: 3 });
  painter.setBrush('blue');
  expect([painter.device, painter.pen.width, painter.brush]).toEqual([pixmap, 3, 'blue']);
  painter.end();
  expect(() => painter.drawLine(0, 0, 5, 5)).toThrow('not active');
  painter.begin(pixmap);
  expect([painter.pen.color, painter.brush]).toEqual(['black', 'NoBrush']);
});

test('fillPath() and strokePath() leave the pen and the brush alone', () => {
  const [pixmap, path] = [new Pixmap(20, 20), new PainterPath()];
  const painter = new Painter(pixmap);
  path.addRect(4, 4, 12, 12);
  painter.fillPath(path, 'red');
  painter.strokePath(path, { color: 'blue', width: 2 });
  expect([pixelOf(pixmap, 10, 10), pixelOf(pixmap, 4, 10)]).toEqual([RED, BLUE]);
  expect([painter.pen.color, painter.brush]).toEqual(['black', 'NoBrush']);
});

test('a fade to transparent keeps its hue', () => {
  const [pixmap, fade] = [new Pixmap(100, 1), new LinearGradient(0, 0, 100, 0)];
  fade.setColorAt(0, 'red');
  fade.setColorAt(1, 'transparent');
  new Painter(pixmap).fillRect(pixmap.rect, fade);
  expect(pixelOf(pixmap, 50, 0)).toMatch(/^25\d,0,0,12\d$/);
});

test('an icon keeps the picture that it was given', () => {
  const [pixmap, button, action] = [flag(), new PushButton('Go'), new Action('Go')];
  button.setIcon(pixmap);
  action.setIcon(pixmap);
  pixmap.fill('blue');
  mountColumn(button);
  processEvents();
  expect(pixelIn(button.querySelector('canvas'), 0, 0)).toBe(RED);
  expect(pixelOf(action.icon, 0, 0)).toBe(RED);
});

test('font metrics measure text, and elide it to fit', () => {
  const metrics = new FontMetrics({ family: 'monospace', pointSize: 30 });
  const width = metrics.horizontalAdvance('abcde');
  expect(width).toBeGreaterThan(100);
  expect(
    ['ElideLeft', 'ElideMiddle', 'ElideRight'].map((mode) =>
      metrics.elidedText('abcdefghij', mode, width),
    ),
  ).toEqual(['…ghij', 'ab…ij', 'abcd…']);
});
