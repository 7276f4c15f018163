import { checkKeyword } from '../core/check-keyword.js';

export interface Size {
  readonly width: number;
  readonly height: number;
}

export type Axis = keyof Size;

/** Qt's `QSizePolicy::Policy`: what a widget lets a layout do to its size hint. */
export type SizePolicy =
  'Fixed' | 'Minimum' | 'Maximum' | 'Preferred' | 'Expanding' | 'MinimumExpanding' | 'Ignored';

const POLICIES: Record<SizePolicy, { shrinks: boolean; grows: boolean; expands: boolean }> = {
  Fixed: { shrinks: false, grows: false, expands: false },
  Minimum: { shrinks: false, grows: true, expands: false },
  Maximum: { shrinks: true, grows: false, expands: false },
  Preferred: { shrinks: true, grows: true, expands: false },
  Expanding: { shrinks: true, grows: true, expands: true },
  MinimumExpanding: { shrinks: false, grows: true, expands: true },
  Ignored: { shrinks: true, grows: true, expands: false },
};

export function checkPolicy(policy: SizePolicy): void {
  if (!(policy in POLICIES)) checkKeyword(policy, 'size policy', Object.keys(POLICIES));
}

/** A length that only the browser knows: that of the content. Any sum with it is unknown too. */
export const CONTENT = NaN;

export const isKnown = (length: number): boolean => !Number.isNaN(length);

/** What an item asks of a layout along one axis, in pixels. */
export interface Extent {
  readonly min: number;
  readonly hint: number;
  readonly max: number;
  readonly expands: boolean;
  /** Whether an unknown `min` is the content's full size, and not the least that it wraps to. */
  readonly isRigid?: boolean;
  /** How much of the length is a layout's margins. */
  readonly margins?: number;
}

/** What has been set on a widget for one axis. */
export interface Constraint {
  readonly policy: SizePolicy;
  readonly min: number;
  readonly max: number;
}

// Like widgets share one constraint and one extent, by which a layout sees that they are alike.

export const UNLIMITED = /* @__PURE__ */ Object.fromEntries(
  /* @__PURE__ */ Object.keys(POLICIES).map((policy) => [
    policy,
    { policy, min: 0, max: Infinity },
  ]),
) as Record<SizePolicy, Constraint>;

export const ANY_CONTENT = { min: CONTENT, hint: CONTENT, expands: false };

const contentExtents = new WeakMap<Constraint, Extent>();

/** The extent of a widget that has neither a size hint nor a layout. */
export function extentOfContent(constraint: Constraint): Extent {
  let extent = contentExtents.get(constraint);
  if (!extent) contentExtents.set(constraint, (extent = constrain(ANY_CONTENT, constraint)));
  return extent;
}

/** Applies a widget's policy and limits to what its size hint, layout or content asks for. */
export function constrain(wish: Omit<Extent, 'max'>, { policy, min, max }: Constraint): Extent {
  const { shrinks, grows, expands } = POLICIES[policy];
  if (policy === 'Ignored') return { min, hint: 0, max, expands, margins: wish.margins };
  const hint = min >= max ? min : Math.max(min, Math.min(wish.hint, max));
  // As in Qt, a limit that has been set overrules the policy, and a minimum of 0 is no limit.
  return {
    min: min || (shrinks ? Math.min(wish.min, hint) : hint),
    hint,
    max: grows || max < Infinity ? max : hint,
    expands: expands || (grows && wish.expands),
    isRigid: !shrinks && max === Infinity,
    margins: wish.margins,
  };
}
