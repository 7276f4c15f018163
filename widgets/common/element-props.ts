// The props of a drop-in element in React and Vue, worked out from its class. The build declares
// each tag with them. Neither framework is imported, so these compile where neither is installed.
import type { DropInWidget } from 'slotkit';

/* eslint-disable @typescript-eslint/no-unnecessary-type-parameters -- they are the trick below */
/** Assignability ignores `readonly`. Only the comparison of two generic functions notices it. */
type IsSame<A, B> =
  (<T>() => T extends A ? 1 : 0) extends <T>() => T extends B ? 1 : 0 ? true : false;
/* eslint-enable @typescript-eslint/no-unnecessary-type-parameters */

type IsWritable<E, Key extends keyof E> = IsSame<Pick<E, Key>, { -readonly [K in Key]: E[K] }>;

type PropertyName<E> = {
  [Key in keyof E]-?: Key extends keyof DropInWidget
    ? never
    : E[Key] extends (...args: never[]) => unknown
      ? never
      : IsWritable<E, Key> extends true
        ? Key
        : never;
}[keyof E];

/** A template may write a number as text, and a text such as a seed as a number. */
type AsWritten<T> = number extends T ? T | `${number}` : string extends T ? T | number : T;

/** `Wider` names the setters that take more than their getters give. */
type Properties<E, Wider> = {
  [Key in PropertyName<E>]?: AsWritten<E[Key]> | Wider[Key & keyof Wider] | null | undefined;
};

type Events = GlobalEventHandlersEventMap;
type EventName<Prefix extends string> = keyof Events & `${Prefix}-${string}`;

/** `Plain` is what React allows on any element. React 19 hears `mines-end` as `onmines-end`. */
export type ReactProps<E, Prefix extends string, Wider, Plain> = Omit<Plain, 'ref'> &
  Properties<E, Wider> & {
    [Name in EventName<Prefix> as `on${Name}`]?: (event: Events[Name]) => void;
  } & { ref?: ((element: E | null) => unknown) | { current: E | null } | null };

type PascalCase<Name extends string> = Name extends `${infer First}-${infer Rest}`
  ? `${Capitalize<First>}${PascalCase<Rest>}`
  : Capitalize<Name>;

/** Vue's checker reads a tag as a component, and `@mines-end` as the prop `onMinesEnd`. */
export type VueComponent<E, Prefix extends string, Wider> = new () => E & {
  $props: Properties<E, Wider> & {
    [Name in EventName<Prefix> as `on${PascalCase<Name>}`]?: (event: Events[Name]) => void;
  } & Partial<Record<'id' | 'lang' | 'class' | 'style' | 'hidden' | 'key' | 'ref', unknown>>;
};
