// Replays the pictures that Qt painted. PAINTING.md has the format.
import * as slotkit from 'slotkit';
import { expect, test } from 'vitest';
import { nextFrame } from '../support/input.js';
import colors from './colors.json';
import recording from './painting.json';

const { side } = recording;

class Replay extends slotkit.Widget {
  ops = [];

  paintEvent() {
    const objects = { painter: new slotkit.Painter(this) };
    const decode = (arg) => (arg.ref ? objects[arg.ref] : arg);
    for (const [op, name, member, ...args] of this.ops) {
      if (op === 'new') objects[name] = new slotkit[member](...args.map(decode));
      else objects[name][member](...args.map(decode));
    }
  }
}

function pixelsOverWhite(image) {
  const context = new OffscreenCanvas(side, side).getContext('2d');
  context.fillStyle = 'white';
  context.fillRect(0, 0, side, side);
  context.drawImage(image, 0, 0);
  return context.getImageData(0, 0, side, side).data;
}

async function matches(widget, png) {
  const bytes = Uint8Array.from(atob(png), (letter) => letter.charCodeAt(0));
  const theirs = pixelsOverWhite(await createImageBitmap(new Blob([bytes])));
  const ours = pixelsOverWhite(widget.querySelector('canvas'));
  let wrong = 0;
  for (let i = 0; i < ours.length; i += 4) {
    if ([i, i + 1, i + 2].some((at) => Math.abs(ours[at] - theirs[at]) > 64)) wrong++;
  }
  return wrong <= 0.005 * side * side;
}

test("the painter's pictures match Qt's", async ({ onTestFinished }) => {
  const widgets = recording.cases.map(({ ops }) => Object.assign(new Replay(), { ops }));
  onTestFinished(() => widgets.forEach((widget) => widget.destroy()));
  for (const widget of widgets) widget.style.cssText = `width:${side}px;height:${side}px`;
  document.body.append(...widgets);
  await nextFrame();
  const different = [];
  for (const [i, { name, png }] of recording.cases.entries()) {
    if (!(await matches(widgets[i], png))) different.push(name);
  }
  // In this one a line doubles back on itself, and Qt's smoothing counts its edge twice.
  expect(different).toEqual(['paths-2']);
});

test("the global colours are Qt's", () => {
  expect(slotkit.GlobalColor).toEqual(colors.global);
});

test("lighter() and darker() are within one step of Qt's, which rounds on the way", () => {
  const bytes = (hex) => hex.match(/\w\w/g).map((pair) => parseInt(pair, 16));
  const isNear = (ours, theirs) =>
    bytes(theirs).every((byte, i) => Math.abs(byte - bytes(ours)[i]) <= 1);
  const wrong = colors.shades.filter(
    ([color, factor, lighter, darker]) =>
      !isNear(slotkit.lighter(color, factor), lighter) ||
      !isNear(slotkit.darker(color, factor), darker),
  );
  expect(wrong).toEqual([]);
});
