// The analyzer's own declarations leave out the two names that it exports.
import type { Package } from 'custom-elements-manifest/schema.js';
import type { SourceFile } from 'typescript';

declare module '@custom-elements-manifest/analyzer' {
  export function create(options: { modules: SourceFile[] }): Package;
  /** The analyzer's own release of TypeScript, whose nodes alone it understands. */
  export const ts: typeof import('typescript');
}
