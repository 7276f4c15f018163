// What the kinds of `RangeControl` share. They are symbols, so that no name in a program's own
// subclass can hide one.
export const ROUND = Symbol('round');
export const BOUND = Symbol('bound');
export const STORE = Symbol('store');
export const APPLY_RANGE = Symbol('applyRange');
export const DECIMALS = Symbol('decimals');
