import { InputError } from '../input-error.js';

export function truncated(format: string): InputError {
  const message = `The ${format} data is truncated: it ends too early.`;
  return new InputError('truncated', { format }, message);
}

export function unsupported(): InputError {
  const message =
    'Unsupported format. A board must be plain text, MBF or a Tatham game ID, and a replay must ' +
    'be RAWVF: convert AVF, EVF, MVF and RMV to it first.';
  return new InputError('unsupported', {}, message);
}

export function checkLength(format: string, length: number, expected: number): void {
  if (length < expected) throw truncated(format);
  if (length === expected) return;
  const message = `The ${format} data is too long for the board that it describes.`;
  throw new InputError('too-long', { format }, message);
}

export function checkStated(name: string, stated: number, found: number): void {
  if (stated === found) return;
  const message = `The file contradicts itself: ${name} is ${stated}, but its board has ${found}.`;
  throw new InputError('contradiction', { name, stated, found }, message);
}
