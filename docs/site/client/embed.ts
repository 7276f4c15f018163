import { connect, Timer, Widget } from 'slotkit';
import { byId } from './by-id.js';
import { copyText } from './copy.js';
import { fromQuery, toQuery } from './embed-address.js';
import { EmbedForm } from './embed-form.js';
import { snippetOf } from './embed-options.js';

/** Typing "100" should not build boards of 1 and 10 rows on the way. */
const TYPING_PAUSE_MS = 250;

const form = new EmbedForm();
const [snippet, preview] = [byId('snippet'), byId('preview')];
const [problem, linkProblem, copied] = [byId('problem'), byId('link-problem'), byId('copied')];

function showSnippet(): void {
  snippet.textContent = snippetOf(form.game, form.chosen);
  copied.textContent = '';
  for (const note of document.querySelectorAll<HTMLElement>('[data-game]')) {
    note.hidden = note.dataset.game !== form.game.tag;
  }
}

async function showPreview(): Promise<void> {
  const { game } = form;
  await game.load();
  if (game !== form.game) return;
  const element = document.createElement(game.tag);
  for (const [name, value] of form.chosen) {
    // Under the chosen key, a preview could overwrite a game that is saved on this site.
    if (name !== 'storage-key') element.setAttribute(name, value);
  }
  if (game.tag === 'arkanoid-game') element.setAttribute('storage-key', 'embed-preview');
  if (preview.firstChild instanceof Widget) preview.firstChild.destroy();
  problem.textContent = '';
  preview.replaceChildren(element);
}

/** The game judges its own attributes, and says what it would take. */
function showProblem(event: Event): void {
  problem.append(`${(event as CustomEvent<{ message: string }>).detail.message}\n`);
}

function offerToReopen(): void {
  const button = document.createElement('button');
  button.textContent = 'Reopen the preview';
  button.addEventListener('click', () => void showPreview());
  preview.append(button);
  button.focus();
}

async function copySnippet(): Promise<void> {
  const isCopied = await copyText(snippet);
  copied.textContent = isCopied ? 'Copied' : 'Selected: copy it with your keyboard or menu';
}

function writeAddress(): void {
  const query = toQuery({ game: form.game, attributes: form.chosen });
  history.replaceState(null, '', location.pathname + query + location.hash);
  linkProblem.textContent = '';
}

function readAddress(): void {
  const { refused, ...choices } = fromQuery(location.search);
  form.setChoices(choices);
  if (refused.length === 0) return;
  linkProblem.textContent = `This link has ${refused.join(' and ')}, which the form does not offer. The default applies.`;
}

const pause = new Timer(form);
pause.setSingleShot(true);
connect(form, 'changed', form, showSnippet);
connect(form, 'changed', form, writeAddress);
connect(form, 'changed', pause, () => pause.start(TYPING_PAUSE_MS));
connect(pause, 'timeout', form, showPreview);

preview.addEventListener('mines-error', showProblem);
preview.addEventListener('arkanoid-error', showProblem);
preview.addEventListener('mines-close', offerToReopen);
byId('copy').addEventListener('click', () => void copySnippet());
window.addEventListener('popstate', readAddress);

byId('options').append(form);
readAddress();
pause.stop();
void showPreview();
