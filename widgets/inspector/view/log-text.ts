import type { Delivery, Place } from '../model/delivery.js';
import type { Words } from '../model/filter.js';
import type { InspectorTr } from './strings.js';

export function lineOf(tr: InspectorTr, delivery: Delivery): string {
  const { sender, signal, payload, receiver, slot, type } = delivery;
  return `${sender}.${signal}(${payload}) → ${receiver}.${slot} ${tr(type)}`;
}

export function headingOf(tr: InspectorTr, { input }: Place): string {
  return input ? tr(input.kind, { key: input.key ?? '' }) : tr('noInput');
}

export const wordsFor =
  (tr: InspectorTr): Words =>
  (delivery) => ({ line: lineOf(tr, delivery), heading: headingOf(tr, delivery.place) });
