import { connect, Timer, Widget } from 'slotkit';
import { byId } from './by-id.js';
import { copyText } from './copy.js';
import { fromQuery, toQuery } from './embed-address.js';
import { EmbedForm } from './embed-form.js';
import { SCRIPT, scriptOf, snippetOf } from './embed-options.js';

/** Typing "100" should not build boards of 1 and 10 rows on the way. */
const TYPING_PAUSE_MS = 250;

const form = new EmbedForm();
const [snippet, preview] = [byId('snippet'), byId('preview')];
const [problem, linkProblem, copied] = [byId('problem'), byId('link-problem'), byId('copied')];

/** The values that the game has refused, by attribute. They stay out of the HTML. */
const refused = new Map<string, string | null>();

function showSnippet(): void {
  const allowed = form.chosen.filter(([name, value]) => refused.get(name) !== value);
  snippet.textContent = snippetOf(form.game, allowed);
  copied.textContent = '';
  for (const note of document.querySelectorAll<HTMLElement>('[data-script]')) {
    note.hidden = note.dataset.script !== scriptOf(form.game, allowed);
  }
}

async function showPreview(): Promise<void> {
  const { game } = form;
  await game.load();
  if (game !== form.game) return;
  const element = document.createElement(game.tag);
  for (const [name, value] of form.chosen) {
    // Under the chosen key, a preview could overwrite a game that is saved on this site.
    if (name !== 'storage-key' && name !== SCRIPT) element.setAttribute(name, value);
  }
  if (game.tag === 'arkanoid-game') element.setAttribute('storage-key', 'embed-preview');
  if (preview.firstChild instanceof Widget) preview.firstChild.destroy();
  problem.textContent = '';
  refused.clear();
  preview.replaceChildren(element);
  // The game judges its attributes as it paints.
  await new Promise(requestAnimationFrame);
  showSnippet();
}

/** The game judges its own attributes, and says what it would take. */
function showProblem(event: Event): void {
  const { message } = (event as CustomEvent<{ message: string }>).detail;
  const name = /^<[\w-]+>: ([\w-]+)="/.exec(message)?.[1];
  problem.append(`${message}${name ? ' It is left out of the HTML.' : ''}\n`);
  if (!name) return;
  const game = event.target as Element;
  refused.set(name, game.getAttribute(name));
  // So the preview shows what the HTML gives.
  game.removeAttribute(name);
  showSnippet();
}

function offerToReopen(): void {
  const button = document.createElement('button');
  button.textContent = 'Reopen the preview';
  button.addEventListener('click', () => void showPreview());
  preview.append(button);
  button.focus();
}

async function copySnippet(): Promise<void> {
  // What was typed last has yet to be judged.
  if (pause.isActive) {
    pause.stop();
    previewing = showPreview();
  }
  await previewing;
  const isCopied = await copyText(snippet);
  copied.textContent = isCopied ? 'Copied' : 'Selected: copy it with your keyboard or menu';
}

function writeAddress(): void {
  const query = toQuery({ game: form.game, attributes: form.chosen });
  history.replaceState(null, '', location.pathname + query + location.hash);
  linkProblem.textContent = '';
}

function readAddress(): void {
  const { refused: unknown, ...choices } = fromQuery(location.search);
  form.setChoices(choices);
  if (unknown.length === 0) return;
  linkProblem.textContent = `This link has ${unknown.join(' and ')}, which the form does not offer. The default applies.`;
}

const pause = new Timer(form);
pause.setSingleShot(true);
connect(form, 'changed', form, showSnippet);
connect(form, 'changed', form, writeAddress);
connect(form, 'changed', pause, () => pause.start(TYPING_PAUSE_MS));
connect(pause, 'timeout', form, () => (previewing = showPreview()));

preview.addEventListener('mines-error', showProblem);
preview.addEventListener('arkanoid-error', showProblem);
preview.addEventListener('mines-close', offerToReopen);
byId('copy').addEventListener('click', () => void copySnippet());
window.addEventListener('popstate', readAddress);

byId('options').append(form);
readAddress();
pause.stop();
let previewing = showPreview();
