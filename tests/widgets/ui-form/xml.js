// Small .ui files for tests.
const tagOf = (value) => ({ boolean: 'bool', number: 'number' })[typeof value] ?? 'string';
const escape = (text) => String(text).replaceAll('&', '&amp;').replaceAll('<', '&lt;');

/** `{ raw }` stands for a value that is XML already. */
const property = ([name, value]) =>
  `<property name="${name}">${value.raw ?? `<${tagOf(value)}>${escape(value)}</${tagOf(value)}>`}</property>`;

export const widget = (type, name, properties = {}, content = '') =>
  `<widget class="${type}" name="${name}">${Object.entries(properties).map(property).join('')}${content}</widget>`;

export const column = (...items) =>
  `<layout class="QVBoxLayout">${items.map((item) => `<item>${item}</item>`).join('')}</layout>`;

export const rect = (x, y, width, height) => ({
  raw: `<rect><x>${x}</x><y>${y}</y><width>${width}</width><height>${height}</height></rect>`,
});

/** Each is `sender signal() receiver slot()`. */
export const connections = (...lines) =>
  `<connections>${lines
    .map((line) => line.split(' '))
    .map(
      ([sender, signal, receiver, slot]) =>
        `<connection><sender>${sender}</sender><signal>${signal}</signal><receiver>${receiver}</receiver><slot>${slot}</slot></connection>`,
    )
    .join('')}</connections>`;

export const form = (content, rest = '') =>
  `<ui version="4.0"><class>Form</class>${widget('QWidget', 'Form', {}, content)}${rest}</ui>`;
