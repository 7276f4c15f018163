import { connect, DateEdit, DateTimeEdit, Dial, FormLayout, TimeEdit, Widget } from 'slotkit';
import { expect, onTestFinished, test } from 'vitest';
import { axeViolations, devtools, keyboard } from '../../support/input.js';
import { mount } from '../widgets.js';
import { focused, logOf } from './support.js';

const local = (text) => new Date(text.includes('T') ? text : `${text}T00:00`);
const namesIn = (log) => log.map((entry) => entry.split(':')[0]);

test.each([
  [DateTimeEdit, '2024-03-05T14:30', ['dateTimeChanged', 'dateChanged', 'timeChanged']],
  [DateEdit, '2024-03-05', ['dateTimeChanged', 'dateChanged']],
  [TimeEdit, '14:30', ['dateTimeChanged', 'timeChanged']],
])('$0.name shows %s, and emits once what Qt emits', (Edit, text, signals) => {
  const edit = new Edit();
  const log = logOf(edit, 'dateTimeChanged', 'dateChanged', 'timeChanged');
  const moment = new Date(2024, 2, 5, 14, 30, 10, 7);
  edit.setDateTime(moment);
  edit.setDateTime(moment);
  expect([edit.native.value, namesIn(log)]).toEqual([text, signals]);
  expect([edit.dateTime, edit.date]).toEqual([moment, local('2024-03-05')]);
  expect(edit.time).toEqual(local('2000-01-01T14:30:10.007'));
});

test.each(['America/Los_Angeles', 'Pacific/Kiritimati'])('in %s no day slips', async (zone) => {
  await devtools('Emulation.setTimezoneOverride', { timezoneId: zone });
  onTestFinished(() => devtools('Emulation.setTimezoneOverride', { timezoneId: '' }));
  for (const date of ['2024-03-10', new Date(2024, 2, 10), new Date(2024, 2, 10, 23, 59)]) {
    const edit = new DateEdit(date);
    // Los Angeles had no such time that day.
    edit.setTime('02:30');
    expect([edit.native.value, edit.date.getDate()]).toEqual(['2024-03-10', 10]);
    expect(edit.time.getHours()).toBe(2);
  }
});

test('a range brings the value in, and one end pushes the other', () => {
  const edit = new DateEdit('1600-01-01');
  expect(edit.date).toEqual(local('1752-09-14'));
  edit.setMinimumDate('2030-01-01');
  expect(edit.date).toEqual(local('2030-01-01'));
  edit.setMaximumDate('2020-01-01');
  expect([edit.minimumDate, edit.date]).toEqual([local('2020-01-01'), local('2020-01-01')]);
  edit.setDateRange('2030-01-01', '2020-01-01');
  expect(edit.maximumDate).toEqual(local('2030-01-01'));
});

test("a time edit's range holds on any day", () => {
  const edit = new TimeEdit();
  edit.setTimeRange('09:00', '17:00');
  expect(edit.native.value).toBe('09:00');
  edit.setDateTime('2024-03-05T23:00');
  expect(edit.dateTime).toEqual(local('2024-03-05T17:00'));
});

test('a date is typed digit by digit, also while another edit follows it both ways', async () => {
  const [edit, twin] = [new DateEdit(), new DateEdit()];
  connect(edit, 'dateChanged', twin, 'setDate');
  connect(twin, 'dateChanged', edit, 'setDate');
  const spy = focused(edit, 'dateChanged');
  await keyboard.type('11112024');
  expect(twin.date).toEqual(local('2024-11-11'));
  expect(new Set(spy.values.map((date) => date.getFullYear()))).toEqual(new Set([2000, 2024]));
});

test.each([['Backspace'], ['ArrowDown']])(
  'after %s, text that is no date in range is marked, and Enter brings the date back',
  async (key) => {
    const edit = new DateEdit('2024-05-05');
    edit.setMinimumDate('2024-05-05');
    const spy = focused(edit, 'editingFinished');
    await keyboard.press(key);
    expect([edit.hasAcceptableInput, edit.native.ariaInvalid]).toEqual([false, 'true']);
    await keyboard.press('Enter');
    expect([edit.native.value, edit.native.ariaInvalid]).toEqual(['2024-05-05', null]);
    expect(spy.values).toHaveLength(1);
  },
);

test('a key changes what is shown, and keeps the rest', async () => {
  const edit = new TimeEdit('09:15:42');
  const spy = focused(edit, 'timeChanged');
  await keyboard.press('ArrowUp');
  expect(spy.values).toEqual([local('2000-01-01T10:15:42')]);
});

test('a display format chooses the field', () => {
  const edit = new DateTimeEdit('2024-03-05T14:30:15');
  const shown = ['dd.MM.yyyy', "h:mm:ss AP 'today'", 'd MMM yy HH:mm:ss'].map((format) => {
    edit.setDisplayFormat(format);
    return edit.native.value;
  });
  expect(shown).toEqual(['2024-03-05', '14:30:15', '2024-03-05T14:30:15']);
  expect(() => edit.setDisplayFormat('mm:ss')).toThrow('"mm:ss"');
});

test.each(['2023-02-30', '05.03.2024', '14:30', '2024-03-05T10:00Z', new Date(NaN), 2024, null])(
  'setDate(%s) throws and changes nothing',
  (value) => {
    const edit = new DateEdit();
    expect(() => edit.setDate(value)).toThrow('is no date');
    expect(edit.date).toEqual(local('2000-01-01'));
  },
);

test('the rows of a form name the edits, and a dial, for screen readers', async () => {
  const panel = new Widget();
  const form = new FormLayout(panel);
  for (const Field of [DateEdit, TimeEdit, DateTimeEdit, Dial])
    form.addRow(Field.name, new Field());
  expect(await axeViolations(mount(panel))).toEqual([]);
});
