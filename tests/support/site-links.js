// Checks the links of a built site without a browser.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, posix } from 'node:path';

const EXTERNAL = /^([a-z][a-z\d+.-]*:|\/\/)/i;

/** The HTML files of a site, as paths from its top. */
export const pagesOf = (site) =>
  readdirSync(site, { recursive: true })
    .filter((file) => file.endsWith('.html'))
    .map((file) => file.replaceAll('\\', '/'));

/** Each link, anchor or resource that leads nowhere, or that would be fetched from outside. */
export function brokenLinks(site) {
  const pages = new Map(
    pagesOf(site).map((page) => [page, readFileSync(join(site, page), 'utf8')]),
  );

  function works(page, tag, address) {
    if (EXTERNAL.test(address)) return tag === 'a';
    const [path, anchor] = address
      .replace(/^([^#?]*)\?[^#]*/, '$1')
      .split('#')
      .map(decodeURIComponent);
    const target = path
      ? posix.join(posix.dirname(page), path.replace(/\/$/, '/index.html'))
      : page;
    if (path.startsWith('/') || target.startsWith('..')) return false;
    if (!anchor) return existsSync(join(site, target));
    return pages.get(target)?.includes(` id="${anchor}"`) ?? false;
  }

  return [...pages].flatMap(([page, html]) =>
    [...html.matchAll(/<(\w+) [^>]*>/g)].flatMap(([element, tag]) =>
      [...element.matchAll(/ (?:href|src|srcset)="([^"]*)"/g)]
        .filter(([, address]) => !works(page, tag, address))
        .map(([, address]) => `${page}: ${address}`),
    ),
  );
}
