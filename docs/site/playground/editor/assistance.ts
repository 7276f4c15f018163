// Completion, doc comments and errors, from the language service.
import {
  autocompletion,
  insertCompletionText,
  type Completion,
  type CompletionSource,
} from '@codemirror/autocomplete';
import type { Diagnostic } from '@codemirror/lint';
import type { Extension } from '@codemirror/state';
import { hoverTooltip } from '@codemirror/view';
import { htmlNode } from 'slotkit';
import type { Compiler } from '../compiler/compiler.js';
import type { Description, Problem } from '../compiler/language.js';
import type { Files } from '../program.js';
import { withCode } from '../view/text.js';
import { completeName } from './complete-name.js';

function render({ signature, documentation }: Description): HTMLElement {
  const text = documentation ? [htmlNode('p', {}, ...withCode(documentation))] : [];
  return htmlNode('div', { class: 'cm-description' }, htmlNode('div', {}, signature), ...text);
}

export function toDiagnostic({ from, to, text, missingImport }: Problem): Diagnostic {
  const actions: Diagnostic['actions'] = missingImport && [
    { name: 'Import it', apply: (view) => view.dispatch({ changes: missingImport }) },
  ];
  return { from, to, severity: 'error', message: text, actions };
}

export function assistance(compiler: Compiler, name: string, files: () => Files): Extension {
  // A compiler that fails is reported once, by the search for problems.
  const describe = (position: number, label?: string): Promise<Description | undefined> =>
    compiler.ask(files(), 'describe', name, position, label).catch(() => undefined);

  const complete: CompletionSource = async (context) => {
    const { pos, explicit } = context;
    const from = context.matchBefore(/[\w$#]*/)?.from ?? pos;
    if (!explicit && from === pos && !context.matchBefore(/(\.|, *['"])$/)) return null;
    const found = await compiler.ask(files(), 'completions', name, pos).catch(() => undefined);
    if (!found) return null;
    const options = found.options.map(({ missingImport, ...option }): Completion => ({
      ...option,
      info: async () => {
        const description = await describe(pos, option.label);
        return description ? render(description) : null;
      },
      apply:
        missingImport &&
        ((view, _completion, start, end) => {
          view.dispatch(insertCompletionText(view.state, option.label, start, end), {
            changes: missingImport,
          });
        }),
    }));
    if (found.nameStart !== undefined) return completeName(context, found.nameStart, options);
    return { from, options, validFor: /^[\w$#]*$/ };
  };

  const hover = hoverTooltip(async (view, position) => {
    const word = view.state.wordAt(position);
    const description = word && (await describe(position));
    if (!description) return null;
    return {
      pos: word.from,
      end: word.to,
      above: true,
      create: () => ({ dom: render(description) }),
    };
  });

  return [autocompletion({ override: [complete], icons: false }), hover];
}
