export interface Size {
  readonly width: number;
  readonly height: number;
}

export type Axis = keyof Size;

/** Qt's `QSizePolicy::Policy`: what a widget lets a layout do to its size hint. */
export type SizePolicy =
  'Fixed' | 'Minimum' | 'Maximum' | 'Preferred' | 'Expanding' | 'MinimumExpanding' | 'Ignored';

export const POLICIES: Record<SizePolicy, { shrinks: boolean; grows: boolean; expands: boolean }> =
  {
    Fixed: { shrinks: false, grows: false, expands: false },
    Minimum: { shrinks: false, grows: true, expands: false },
    Maximum: { shrinks: true, grows: false, expands: false },
    Preferred: { shrinks: true, grows: true, expands: false },
    Expanding: { shrinks: true, grows: true, expands: true },
    MinimumExpanding: { shrinks: false, grows: true, expands: true },
    Ignored: { shrinks: true, grows: true, expands: false },
  };

/** A length that only the browser knows: that of the content. Any sum with it is unknown too. */
export const CONTENT = NaN;

export const isKnown = (length: number): boolean => !Number.isNaN(length);

/** What an item asks of a layout along one axis, in pixels. */
export interface Extent {
  readonly min: number;
  readonly hint: number;
  readonly max: number;
  readonly expands: boolean;
}

/** What has been set on a widget for one axis. */
export interface Constraint {
  policy: SizePolicy;
  min?: number;
  max?: number;
}

/** Applies a widget's policy and limits to what its size hint, layout or content asks for. */
export function constrain(wish: Omit<Extent, 'max'>, { policy, min, max }: Constraint): Extent {
  const { shrinks, grows, expands } = POLICIES[policy];
  const hint = Math.max(min ?? 0, Math.min(wish.hint, max ?? Infinity));
  if (policy === 'Ignored') return { min: min ?? 0, hint: 0, max: max ?? Infinity, expands };
  return {
    min: min ?? (shrinks ? Math.min(wish.min, hint) : hint),
    hint,
    max: max ?? (grows ? Infinity : hint),
    expands: expands || (grows && wish.expands),
  };
}
