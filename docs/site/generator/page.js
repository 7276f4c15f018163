import { posix } from 'node:path';

/** The page that is being made. It gives relative addresses, and remembers where they lead. */
export class Page {
  linkedRoutes = new Set();
  #outputOf;

  /**
   * @param {string} route The page's path in the site, such as `course/index.html`.
   * @param {(file: string) => string} outputOf Where the site has a bundled source file.
   */
  constructor(route, outputOf) {
    this.route = route;
    this.#outputOf = outputOf;
  }

  /** The address of another route. */
  link(route) {
    this.linkedRoutes.add(route);
    return this.#relative(route).replace(/(^|\/)index\.html$/, '$1') || './';
  }

  /** The address of one of the `bundledFiles()`. */
  bundled(file) {
    return this.#relative(this.#outputOf(file));
  }

  #relative(path) {
    return encodeURI(posix.relative(posix.dirname(`/${this.route}`), `/${path}`));
  }
}
