import { onTestFinished } from 'vitest';
import { serve } from '../support/serve.js';
import { project, readInstalled } from './consumer.js';
import { pageOf } from './mine-game.js';

export const SCRIPT = '<script src="game.js"></script>';

/** A folder with a page and nothing of the package but the one script. */
export const site = (name, body) =>
  project(name, {
    'index.html': pageOf(body),
    'game.js': readInstalled('dist/mine-sweeper.min.js'),
  });

export async function served(folder, headers) {
  const server = await serve(folder, headers);
  onTestFinished(() => server.close());
  return server.url;
}
