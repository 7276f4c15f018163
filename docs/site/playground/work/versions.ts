// The versions of a program that are stored beside the one that a learner works on.
import type { Setting, Settings } from 'slotkit';
import type { Program } from '../program.js';
import { programAt } from './storage.js';

/** `work` is being edited, `reset` is what a Reset replaced, and `kept` what anything else did. */
const KINDS = ['work', 'reset', 'kept'] as const;
const KEY = /^(work|reset|kept)\/([\w/-]+)(#[\w-]+)?(?:@(\d{1,15}))?$/;

export type Kind = (typeof KINDS)[number];

/** What a key says: `KIND/ID#FINGERPRINT@TIME`. */
export interface Label {
  readonly kind: Kind;
  readonly id: string;
  /** `#` and the fingerprint of the link that the program came in, or ''. */
  readonly link: string;
  /** When it was put aside, or 0 if that is not known. */
  readonly time: number;
}

export interface Version extends Label {
  readonly setting: Setting<Program | null>;
  readonly program: Program;
}

export function labelOf(key: string): Label | undefined {
  const [, kind, id, link = '', time = '0'] = KEY.exec(key) ?? [];
  return kind ? { kind: kind as Kind, id, link, time: Number(time) } : undefined;
}

/** The stored programs whose labels pass `isWanted`, latest first. */
export function storedVersions(
  settings: Settings,
  isWanted: (label: Label) => boolean = () => true,
): Version[] {
  return KINDS.flatMap((kind) => settings.keysIn(kind))
    .flatMap((key) => {
      const [label, setting] = [labelOf(key), programAt(key)];
      const program = label && isWanted(label) && settings.value(setting);
      return program ? [{ ...label, setting, program }] : [];
    })
    .sort((a, b) => b.time - a.time);
}

/**
 * A free place for a copy of the work on `id`. It is later than any stored key and any of `coming`,
 * even if the clock has gone back.
 */
export function placeForCopy(
  settings: Settings,
  kind: Kind,
  id: string,
  coming: readonly string[] = [],
): Setting<Program | null> {
  const time = [...settings.keysIn(kind), ...coming].reduce(
    (time, key) => Math.max(time, (labelOf(key)?.time ?? 0) + 1),
    Date.now(),
  );
  return programAt(`${kind}/${id}@${time}`);
}

/** Hands the work and the resets of one id to another that has none. */
export function moveVersions(settings: Settings, from: string, to: string): void {
  const versionsOf = (wanted: string): Version[] =>
    storedVersions(settings, ({ id, link }) => id + link === wanted);
  if (versionsOf(to).length > 0) return;
  for (const { setting, program } of versionsOf(from)) {
    const target = programAt(setting.key.replace(from, to));
    // A full storage has room for it only once it has left its old place.
    settings.remove(setting);
    if (settings.store(target, program) === null) continue;
    settings.store(setting, program);
    settings.setValue(target, program);
  }
}
