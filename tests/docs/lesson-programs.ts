// What each lesson promises of its programs. Each function plays one with real input, and gets
// Playwright's locator of the program and its page.
import { expect } from 'vitest';

const button = (app, name) => app.getByRole('button', { name, exact: true });
const shows = (app, text) => expect.poll(() => app.innerText()).toContain(text);
const lcd = (app) => expect.poll(() => app.locator('.sk-lcd-number').getAttribute('aria-label'));
const width = async (locator) => (await locator.boundingBox()).width;
const cell = (app, index) => app.locator('.sk-cell button').nth(index);
const pebbles = (app) => expect.poll(async () => (await app.innerText()).split('●').length - 1);

const necklace = (app) => expect.poll(() => app.locator('.sk-label').innerText());

/** The colour at a place in a widget's picture, given as shares of its width and height. */
const colourAt = (widget, x, y) =>
  expect.poll(() =>
    widget.locator('canvas').evaluate(
      (canvas, [x, y]) => {
        const { data } = canvas
          .getContext('2d')
          .getImageData(x * canvas.width, y * canvas.height, 1, 1);
        return data[3] ? data.slice(0, 3).join() : 'none';
      },
      [x, y],
    ),
  );

/** Opens cell 0 of a field whose mines are the first five cells of the fifth row. */
async function startMines(app, page) {
  await page.evaluate(() => {
    const [random, mines] = [Math.random, [24, 25, 26, 27, 28]];
    Math.random = () => (mines.length > 0 ? (mines.shift() + 0.5) / 36 : random());
  });
  await cell(app, 0).click();
  await shows(app, 'Playing');
}

async function takePhoto(app, page) {
  await page.clock.install();
  await button(app, 'Take a photo').click();
  await page.clock.runFor(3000);
}

export const programs = {
  '01-first-widget/main': {
    async 'the badge takes a name and a tick, with no click first'(app, page) {
      await page.keyboard.type('Guest');
      await page.keyboard.press('Tab');
      await page.keyboard.press('Space');
      expect(await app.getByLabel('Your name').inputValue()).toBe('Guest');
      expect(await app.getByLabel('Staying for lunch').isChecked()).toBe(true);
    },
  },
  '01-first-widget/solution-1': {
    async 'Print is disabled'(app) {
      expect(await button(app, 'Print').isDisabled()).toBe(true);
    },
  },
  '01-first-widget/solution-2': { 'the heading changes': (app) => shows(app, 'Speaker') },

  '02-signals-and-slots/main': {
    async 'the dial, the button and the display agree'(app) {
      await app.getByLabel('Degrees').press('ArrowUp');
      await lcd(app).toBe('22');
      await button(app, 'Night').click();
      await lcd(app).toBe('16');
      expect(await app.getByLabel('Degrees').inputValue()).toBe('16');
    },
    async 'the inspector logs the deliveries'(app, page) {
      await button(app, 'Night').click();
      await expect
        .poll(() => page.locator('signal-inspector [part~=emission]').allTextContents())
        .toContainEqual(expect.stringMatching(/targetChanged.*display/s));
    },
  },
  '02-signals-and-slots/solution-1': {
    async 'Fahrenheit is right at the start and after a change'(app) {
      await shows(app, '70 °F');
      await button(app, 'Night').click();
      await shows(app, '61 °F');
    },
  },
  '02-signals-and-slots/solution-2': {
    async 'a blocked signal is dropped'(app) {
      await app.getByLabel('Block signals').check();
      await app.getByLabel('Degrees').press('ArrowUp');
      await app.getByLabel('Block signals').uncheck();
      await lcd(app).toBe('21');
      await app.getByLabel('Degrees').press('ArrowUp');
      await lcd(app).toBe('23');
    },
  },

  '03-layouts/main': {
    async 'Alt+S goes to the Street field'(app, page) {
      await page.keyboard.press('Alt+s');
      await page.keyboard.type('High');
      expect(await app.getByLabel('Street').inputValue()).toBe('High');
    },
    async 'the fields take new width, the note new height, and the buttons neither'(app, page) {
      const parts = [app.getByLabel('Street'), app.getByText('This way up'), button(app, 'Send')];
      const measure = () => Promise.all(parts.map((part) => part.boundingBox()));
      const [field, note, send] = await measure();
      const box = await app.boundingBox();
      const [x, y] = [box.x + box.width - 6, box.y + box.height - 6];
      await page.mouse.move(x, y);
      await page.mouse.down();
      await page.mouse.move(x + 100, y + 80);
      await page.mouse.up();
      const gain = (await width(app)) - box.width;
      expect(gain).toBeGreaterThan(50);
      await expect
        .poll(measure)
        .toMatchObject([
          { width: expect.closeTo(field.width + gain, 0), height: field.height },
          { height: expect.closeTo(note.height + 80, 0) },
          { width: expect.closeTo(send.width, 0), height: send.height },
        ]);
    },
  },
  '03-layouts/solution-1': {
    async 'the new field lines up with the others'(app) {
      expect(await width(app.getByLabel('Postal code'))).toBe(
        await width(app.getByLabel('Street')),
      );
    },
  },
  '03-layouts/solution-2': {
    async 'Air is twice as wide as Sea'(app) {
      expect(await width(button(app, 'Air'))).toBeCloseTo(2 * (await width(button(app, 'Sea'))), 0);
    },
  },

  '04-ownership/main': {
    async 'rows come and go, and the count follows'(app, page) {
      await app.getByLabel('New item').click();
      await page.keyboard.type('Map\n');
      await shows(app, '3 to pack');
      await button(app, 'Packed').first().click();
      await shows(app, '2 to pack');
      expect(await app.locator('.sk-item-row .sk-label').allInnerTexts()).toEqual(['Torch', 'Map']);
    },
  },
  '04-ownership/solution-1': {
    async 'one button packs everything'(app) {
      await button(app, 'Pack everything').click();
      await shows(app, '0 to pack');
    },
  },
  '04-ownership/solution-2': {
    async 'the row goes with the bag'(app) {
      await button(app, 'Take the bag').click();
      await shows(app, '1 to pack');
      expect(await app.innerText()).not.toContain('Torch');
    },
  },

  '05-your-own-widget/main': {
    async 'a click and the arrow keys set the rating'(app, page) {
      await app.getByRole('slider').click({ position: { x: 140, y: 20 } });
      await shows(app, '4 out of 5');
      await page.keyboard.press('ArrowLeft');
      await shows(app, '3 out of 5');
      await colourAt(app.getByRole('slider'), 0.5, 0.5).toBe('255,140,0');
      await colourAt(app.getByRole('slider'), 0.7, 0.5).toBe('211,211,211');
    },
  },
  '05-your-own-widget/solution-1': {
    async 'the value follows a drag, even outside the widget'(app, page) {
      const rating = app.getByRole('slider').last();
      await rating.hover({ position: { x: 20, y: 20 } });
      await page.mouse.down();
      await page.mouse.move(900, 400);
      await page.mouse.up();
      await expect.poll(() => rating.getAttribute('aria-valuenow')).toBe('5');
    },
  },
  '05-your-own-widget/solution-2': {
    async 'a digit reaches the filter on the card'(app) {
      await app.getByRole('slider').press('2');
      await shows(app, '2 out of 5');
    },
  },

  '06-timers-and-queues/main': {
    async 'the queued slot runs after the direct one'(app, page) {
      await takePhoto(app, page);
      await shows(app, 'Smile! Flash. Saved.');
    },
  },
  '06-timers-and-queues/solution-1': {
    async 'the camera becomes ready again'(app, page) {
      await takePhoto(app, page);
      await shows(app, 'Saved.');
      await page.clock.runFor(2000);
      await shows(app, 'Ready.');
    },
  },
  '06-timers-and-queues/solution-2': {
    async 'the job runs to its end'(app, page) {
      await takePhoto(app, page);
      await shows(app, '100%');
    },
  },

  '07-model-and-controller/main': {
    async 'the referee refuses a bad move, and the last pebble wins'(app) {
      for (const count of [3, 3, 3, 3]) await button(app, `Take ${count}`).click();
      await pebbles(app).toBe(1);
      await button(app, 'Take 1').click();
      await shows(app, 'Player 2 wins');
      await button(app, 'New game').click();
      await pebbles(app).toBe(10);
    },
  },
  '07-model-and-controller/solution-1': {
    async 'the computer wins after a weak first move'(app) {
      for (const left of [8, 4, 0]) {
        await button(app, 'Take 1').click();
        await pebbles(app).toBe(left);
      }
      await shows(app, 'Player 2 wins');
    },
  },
  '07-model-and-controller/solution-2': { 'the test passes': (app) => shows(app, 'Passed') },

  '08-painting/main': {
    async 'the needle follows the slider'(app) {
      await app.getByLabel('Heading').fill('180');
      await colourAt(app.getByLabel('Compass'), 0.5, 0.68).toBe('220,20,60');
      await app.getByLabel('Heading').fill('0');
      await colourAt(app.getByLabel('Compass'), 0.5, 0.68).toBe('none');
    },
    async 'the strip keeps the marks of earlier headings'(app) {
      await app.getByLabel('Heading').fill('180');
      const colourFor = (degrees) => colourAt(app.locator('.sk-label'), (degrees + 1) / 362, 0.5);
      for (const degrees of [60, 180]) await colourFor(degrees).toBe('220,20,60');
      await colourFor(120).toBe('245,222,179');
    },
  },
  '08-painting/solution-1': {
    async 'the bar is half full at 180 degrees'(app) {
      await app.getByLabel('Heading').fill('180');
      await colourAt(app.locator('.sk-bar'), 0.48, 0.5).toBe('0,128,0');
      await colourAt(app.locator('.sk-bar'), 0.52, 0.5).toBe('none');
    },
  },
  '08-painting/solution-2': {
    async 'the dot is at the south at 180 degrees'(app) {
      await app.getByLabel('Heading').fill('180');
      await colourAt(app.locator('.sk-dotted-compass'), 0.5, 0.95).toBe('0,0,255');
    },
  },

  '09-main-window/main': {
    async 'the key, the button and the menu all count'(app, page) {
      await page.keyboard.press('n');
      await button(app, 'Next').click();
      await app.getByRole('menuitem', { name: 'Count' }).click();
      await app.getByRole('menuitem', { name: 'Next' }).click();
      await lcd(app).toBe('3');
    },
    async 'Reset is disabled at 0, and asks first'(app, page) {
      expect(await button(app, 'Reset').isDisabled()).toBe(true);
      await page.keyboard.press('n');
      for (const [answer, count] of [
        ['Escape', '1'],
        ['Enter', '0'],
      ]) {
        await page.keyboard.press('Alt+c');
        await page.keyboard.press('r');
        await shows(app, 'Start again?');
        await page.keyboard.press(answer);
        await lcd(app).toBe(count);
      }
    },
  },
  '09-main-window/solution-1': {
    async 'B takes a row off, down to 0'(app, page) {
      for (const key of 'nbbnn') await page.keyboard.press(key);
      await lcd(app).toBe('2');
    },
  },
  '09-main-window/solution-2': {
    async 'the View menu hides the tool bar'(app) {
      await app.getByRole('menuitem', { name: 'View' }).click();
      await app.getByRole('menuitemcheckbox', { name: 'Tool Bar' }).click();
      await app.getByRole('toolbar').waitFor({ state: 'hidden' });
    },
  },

  '10-model-and-view/main': {
    async 'an edit in the list and an added row show in both views'(app, page) {
      await app.getByLabel('Foods').getByText('Plums').dblclick();
      await page.keyboard.type('Pears\n');
      await button(app, 'Add pickles').click();
      for (const name of ['Stock', 'Foods']) {
        for (const food of ['Pears', 'Pickles']) await shows(app.getByLabel(name), food);
      }
    },
    async 'the model refuses a negative number'(app, page) {
      await app.getByRole('gridcell', { name: '7' }).dblclick();
      await page.keyboard.type('-1\n');
      await shows(app.getByLabel('Stock'), '7');
    },
  },
  '10-model-and-view/solution-1': {
    async 'the total follows an edit'(app, page) {
      await app.getByRole('gridcell', { name: '7' }).dblclick();
      await page.keyboard.type('10\n');
      await shows(app, 'Total: 16');
    },
  },
  '10-model-and-view/solution-2': {
    async 'the search leaves one row'(app) {
      await app.getByLabel('Search').fill('hon');
      await expect.poll(() => app.getByRole('gridcell').allInnerTexts()).toEqual(['Honey', '2']);
    },
  },

  '10-model-and-view/solution-3': {
    async 'a box of items edits the jars'(app, page) {
      await app.getByRole('gridcell', { name: '7' }).dblclick();
      expect(await app.getByRole('combobox').inputValue()).toBe('7 jars');
      for (const key of ['ArrowDown', 'Enter']) await page.keyboard.press(key);
      await expect.poll(() => app.getByRole('gridcell').allInnerTexts()).toContain('8');
    },
  },

  '12-designer-form/main': {
    async "the file's connection and the slot by name both work"(app) {
      await app.getByLabel('Cups of lemonade').press('End');
      await lcd(app).toBe('12');
      await app.getByLabel('With ice').click();
      await button(app, 'Order').click();
      await shows(app, 'Ordered: 12, iced');
    },
  },
  '12-designer-form/solution-1': {
    async 'Start again resets the slider, and the display follows'(app) {
      await app.getByLabel('Cups of lemonade').press('End');
      await button(app, 'Start again').click();
      await lcd(app).toBe('1');
    },
  },

  '11-undo/main': {
    async 'beads come and go, and a push drops what was undone'(app, page) {
      for (const bead of '◆●') await button(app, `Add ${bead}`).click();
      for (let i = 0; i < 3; i++) await page.keyboard.press('Control+z');
      await necklace(app).toBe('○●○');
      await button(app, 'Redo Add ◆').click();
      await button(app, 'Add ○').click();
      await necklace(app).toBe('○●○◆○');
      expect(await button(app, 'Redo').isDisabled()).toBe(true);
    },
  },
  '11-undo/solution-1': {
    async 'Clear can be undone'(app) {
      await button(app, 'Clear').click();
      await necklace(app).toBe('');
      await button(app, 'Undo Clear').click();
      await necklace(app).toBe('○●○');
    },
  },
  '11-undo/solution-2': {
    async 'one Undo takes the pattern back'(app) {
      await button(app, 'Pattern').click();
      await necklace(app).toBe('○●○◆●◆');
      await button(app, 'Undo Pattern').click();
      await necklace(app).toBe('○●○');
    },
  },

  '13-drop-in-element/main': {
    async 'the page hears the roll'(app, page) {
      await button(app, 'Roll 1 to 12').click();
      const rolled = await app.locator('.sk-lcd-number').getAttribute('aria-label');
      await shows(page.locator('body'), `The page heard ${rolled}.`);
    },
    async 'a bad attribute gives the default'(app) {
      await app.evaluate((dice) => dice.setAttribute('sides', 'many'));
      await button(app, 'Roll 1 to 6').waitFor();
    },
  },
  '13-drop-in-element/solution-1': {
    async 'the total counts both dice'(app, page) {
      await page.evaluate(() => void (Math.random = () => 0.99));
      for (const sides of [12, 20]) await button(page, `Roll 1 to ${sides}`).click();
      await shows(page.locator('body'), 'Total: 32');
    },
  },
  '13-drop-in-element/solution-2': {
    async 'a click adds a like'(app, page) {
      await button(page, 'Like (0)').click();
      await button(page, 'Like (1)').waitFor();
    },
  },

  '14-mine-game/step-1': {
    async 'the map shows five mines in 36 cells'(app) {
      const faces = await app.locator('.sk-label').allInnerTexts();
      expect(faces.join('')).toMatch(/^[0-5*]{36}$/);
      expect(faces.filter((face) => face === '*')).toHaveLength(5);
    },
  },
  '14-mine-game/step-2': {
    async 'a click opens one cell, and a right click sets a flag'(app) {
      await cell(app, 0).click();
      await cell(app, 7).click({ button: 'right' });
      await shows(cell(app, 7), 'F');
      expect(await app.locator('[data-flat]').count()).toBe(1);
    },
  },
  '14-mine-game/main': {
    async 'opening every safe cell wins'(app, page) {
      await startMines(app, page);
      expect(await app.locator('[data-flat]').count()).toBe(24);
      for (let index = 29; index < 36; index++) await cell(app, index).click();
      await shows(app, 'Won');
    },
    async 'a flag guards its cell, and a mine loses'(app, page) {
      await startMines(app, page);
      await cell(app, 24).click({ button: 'right' });
      await cell(app, 24).click();
      expect(await cell(app, 24).innerText()).toBe('F');
      await cell(app, 25).click();
      await shows(app, 'Lost');
    },
  },
  '14-mine-game/solution-1': {
    async 'the clock runs, and a new game resets it'(app, page) {
      await startMines(app, page);
      await lcd(app).not.toBe('0');
      await button(app, 'New game').click();
      await lcd(app).toBe('0');
    },
  },
  '14-mine-game/solution-2': {
    async 'a click sets a flag while the box is ticked'(app, page) {
      await startMines(app, page);
      await app.getByLabel('Flag').check();
      await cell(app, 24).click();
      expect(await cell(app, 24).innerText()).toBe('F');
      await app.getByLabel('Flag').uncheck();
      await cell(app, 25).click();
      await shows(app, 'Lost');
    },
  },
};
