// The editor's colours. They are the site's own, so a file looks the same before and after it loads.
import { HighlightStyle, syntaxHighlighting } from '@codemirror/language';
import { EditorView } from '@codemirror/view';
import { tags } from '@lezer/highlight';

const wash = (colour: string, percent: number): string =>
  `color-mix(in srgb, var(${colour}) ${percent}%, transparent)`;

const colours = HighlightStyle.define([
  { tag: tags.comment, class: 'hljs-comment' },
  { tag: [tags.keyword, tags.processingInstruction, tags.tagName], class: 'hljs-keyword' },
  { tag: [tags.string, tags.regexp], class: 'hljs-string' },
  { tag: [tags.number, tags.bool, tags.null, tags.attributeName], class: 'hljs-number' },
  {
    tag: [
      tags.typeName,
      tags.className,
      tags.function(tags.variableName),
      tags.function(tags.propertyName),
    ],
    class: 'hljs-title',
  },
]);

const theme = EditorView.theme({
  '&': { height: '100%', fontSize: 'var(--code-size)' },
  '&.cm-focused': { outline: 'none' },
  '.cm-scroller': { fontFamily: 'var(--mono)', lineHeight: '1.55', scrollbarWidth: 'thin' },
  '.cm-content': { padding: '0.6rem 0', caretColor: 'var(--text)' },
  '.cm-line': { padding: '0 0.75rem 0 0.25rem' },
  '.cm-gutters': { border: 'none', background: 'var(--surface)', color: 'var(--muted)' },
  '.cm-lineNumbers .cm-gutterElement': {
    minWidth: 'var(--numbers-width)',
    padding: '0 0.75rem 0 0',
  },
  '.cm-activeLine, .cm-activeLineGutter': { background: 'none' },
  '&.cm-focused .cm-activeLine': { background: wash('--accent', 7) },
  '&.cm-focused .cm-activeLineGutter': { color: 'var(--text)' },
  '&.cm-focused .cm-matchingBracket': { background: wash('--accent', 22) },
  '&.cm-editor .cm-line.cm-failed': { background: wash('--danger', 14) },
  '.cm-lintRange-error': {
    padding: 0,
    backgroundImage: 'none',
    textDecoration: 'underline wavy var(--danger)',
    textDecorationSkipInk: 'none',
    textUnderlineOffset: '0.2em',
  },
  '.cm-tooltip': {
    maxWidth: 'min(34rem, 92vw)',
    border: '1px solid var(--line)',
    borderRadius: '0.5rem',
    background: 'var(--surface)',
    boxShadow: '0 6px 20px #0003',
    color: 'var(--text)',
  },
  '.cm-tooltip-hover': { maxHeight: '16rem', overflow: 'auto' },
  '.cm-tooltip-section:not(:first-child)': { borderTop: '1px solid var(--line)' },
  '.cm-tooltip.cm-tooltip-autocomplete > ul': {
    maxHeight: '15em',
    padding: '0.25rem',
    fontFamily: 'var(--mono)',
  },
  '.cm-tooltip.cm-tooltip-autocomplete > ul > li': {
    padding: '0.2rem 0.5rem',
    borderRadius: '0.3rem',
  },
  '.cm-tooltip.cm-tooltip-autocomplete > ul > li[aria-selected]': {
    background: 'var(--accent)',
    color: 'var(--on-accent)',
  },
  '.cm-completionMatchedText': { fontWeight: 700, textDecoration: 'none' },
  '.cm-completionDetail': {
    float: 'right',
    marginLeft: '1.5rem',
    fontStyle: 'normal',
    opacity: 0.8,
  },
  '.cm-tooltip.cm-completionInfo': { padding: 0, whiteSpace: 'normal' },
  '.cm-diagnostic': { margin: 0, padding: '0.5rem 0.75rem', borderLeft: 'none' },
  '.cm-diagnosticAction': {
    padding: '0.15rem 0.5rem',
    background: 'var(--accent)',
    color: 'var(--on-accent)',
  },
  '.cm-description': { padding: '0.5rem 0.75rem', lineHeight: '1.45' },
  '.cm-description > div': {
    fontFamily: 'var(--mono)',
    whiteSpace: 'pre-wrap',
    overflowWrap: 'anywhere',
  },
  '.cm-description > p': { margin: '0.4rem 0 0', color: 'var(--muted)' },
});

export const look = [theme, syntaxHighlighting(colours)];
