import {
  connect,
  DateEdit,
  DateTimeEdit,
  FormLayout,
  TextEdit,
  TimeEdit,
  Widget,
} from 'slotkit';
import type { Report } from './report.js';

export function datesPage(report: Report): Widget {
  const page = new Widget();
  const now = new Date();
  const edits = {
    '&Day:': new DateEdit(now),
    '&Time:': new TimeEdit(now),
    '&Both:': new DateTimeEdit(now),
  };
  const diary = new TextEdit();
  diary.setPlaceholderText('Each change is noted here.');

  const form = new FormLayout(page);
  for (const [label, edit] of Object.entries(edits)) {
    form.addRow(label, edit);
    connect(edit, 'dateTimeChanged', diary, (moment) => {
      diary.append(moment.toLocaleString());
      report(moment.toLocaleString());
    });
  }
  form.addRow('Diar&y:', diary);
  return page;
}
