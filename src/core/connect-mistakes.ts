// Types that make the compiler name a mistake in `connect()`. Each gives a sentence where the call
// has a name, and the compiler quotes it: "… is not assignable to parameter of type '…'".
import type { BaseObject } from './base-object.js';
import type { Signal } from './signal.js';

/** Inferring `Members` from this lists an object's members, even for `this` and the private ones. */
export type ObjectWith<Members> = { [Key in keyof Members]: Members[Key] } | BaseObject;

type SignalNames<Members> = {
  [Key in keyof Members]: Members[Key] extends { payloadType: unknown } ? Key : never;
}[keyof Members] &
  string;

export type PayloadOf<Members, Name> = Members[Name & keyof Members] extends {
  payloadType: infer T;
}
  ? T
  : never;

export type CheckedSignal<Members, Name extends string> =
  Name extends SignalNames<Members>
    ? Name
    : `The sender has no signal ${Name}` | `Try ${SignalNames<Members>}`;

type Taking<T> = ((value: T) => unknown) | { emit: (value: T) => void } | Signal;

export type CheckedSlot<Members, Name extends string, T> = [Name] extends [never]
  ? Name // Never taken, but the compiler infers `Name` through it.
  : string extends Name
    ? 'Give the name of a slot in quotes, or a function that takes what the signal carries'
    : Name extends keyof Members
      ? Members[Name] extends Taking<T>
        ? `The slot ${Name} is private or protected: make it public, or connect a function`
        : Members[Name] extends ((...values: never[]) => unknown) | { payloadType: unknown }
          ? `The slot ${Name} does not take what the signal carries: connect a function that converts it`
          : `${Name} is a property, and a slot is a method`
      : `The receiver has no public slot ${Name}`;

/** A sentence for the compiler to quote. Written bare, it would move its overload to the front. */
export type Advice<Sentence extends string> = Sentence;
