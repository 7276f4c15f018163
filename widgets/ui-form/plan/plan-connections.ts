import { childOf, wordIn } from '../file/xml.js';
import { SIGNALS, SLOTS } from '../tables/signals.js';
import type { Plan } from './plan.js';

/** `setValue(int)` gives `setValue` and `int`. */
function split(signature: string): [name: string, parameters: string] {
  const [name, parameters = ''] = signature.split(/[()]/);
  return [name, parameters];
}

export function planConnections(plan: Plan, connections: Element[]): void {
  for (const connection of connections) {
    const [from, signature, to, slotSignature] = ['sender', 'signal', 'receiver', 'slot'].map(
      (tag) => wordIn(childOf(connection, tag)).replace(/\bconst\b|[\s&]/g, ''),
    );
    const subject = `The connection from ${from}.${signature} to ${to}.${slotSignature}`;
    const [sender, receiver] = [plan.find(from), plan.find(to)];
    const [[name, offered], [slot, taken]] = [split(signature), split(slotSignature)];
    if (!sender || !receiver) {
      plan.warn(`${subject} was left out: the form has no "${sender ? to : from}"`);
      continue;
    }
    if (taken && !`${offered},`.startsWith(`${taken},`)) {
      plan.warn(`${subject} was left out: the arguments differ`);
      continue;
    }

    const source = SIGNALS.get(`${sender.qtClass}.${signature}`) ?? SIGNALS.get(signature);
    const target = SLOTS.get(`${receiver.qtClass}.${slot}`) ?? SLOTS.get(slot);
    if (source?.caveat) plan.warn(source.caveat, from);
    const conversions = [source?.conversion ?? [], target?.conversion ?? []].flat();
    const carries = source?.carries;
    const arity = taken ? taken.split(',').length : 0;
    const fields = (source?.fields ?? ['']).slice(0, arity);
    const isAdapted = taken ? !!(carries ?? source?.fields) || conversions.length > 0 : !!target;
    plan.links.push({
      sender,
      signal: source?.signal ?? name,
      receiver,
      method: target?.method ?? slot,
      adapter: isAdapted ? { fields, carries, conversions } : undefined,
      arity,
      slot,
      subject,
    });
  }
}
