// The compiler's thread. It answers the calls of `Compiler`, each on the port that came with it.
import { messageOf, type Files } from '../program.js';
import { compile } from './compile.js';
import { Language, type Declarations } from './language.js';

export type Question = 'problems' | 'completions' | 'describe';

export type Call =
  | { method: 'compile'; args: [name: string, text: string] }
  | { method: Question; args: unknown[]; files: Files; typesUrl: string };

let loading: Promise<Language> | undefined;

async function loadLanguage(url: string): Promise<Language> {
  try {
    const response = await fetch(url);
    if (!response.ok) throw new Error(`${url} answered ${response.status}.`);
    return new Language((await response.json()) as Declarations);
  } catch (error) {
    loading = undefined;
    throw error;
  }
}

async function answer(call: Call): Promise<unknown> {
  // Compiling needs no declarations, so Run does not wait for them.
  if (call.method === 'compile') return compile(...call.args);
  const language = await (loading ??= loadLanguage(call.typesUrl));
  language.setFiles(call.files);
  return (language[call.method] as (...args: unknown[]) => unknown)(...call.args);
}

onmessage = ({ data, ports: [port] }: MessageEvent<Call>) => {
  answer(data).then(
    (result) => port.postMessage({ result }),
    (error: unknown) => port.postMessage({ error: messageOf(error) }),
  );
};
