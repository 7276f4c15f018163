// Joins the site to Vite, which bundles its scripts and styles. The pages are made by routes.js.
import { extname, relative } from 'node:path';
import { fromRoot } from '../../../.build/sources.js';
import { apiFiles } from './api-pages.js';
import { Page } from './page.js';
import { bundledFiles, findRoute, firstRoutes } from './routes.js';

const TYPES = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.json': 'application/json',
  '.svg': 'image/svg+xml',
  '.txt': 'text/plain; charset=utf-8',
};

/** `npm start`: makes each page when it is asked for, so that it starts at once. */
const servePages = {
  name: 'serve-pages',
  apply: 'serve',

  configureServer(server) {
    async function respond(request, response, next) {
      const { pathname } = new URL(request.url, 'http://localhost');
      const route = decodeURIComponent(pathname)
        .slice(1)
        .replace(/(^|\/)$/, '$1index.html');
      const make = await findRoute(route);
      if (!make) {
        const isFolder = await findRoute(`${route}/index.html`);
        return isFolder ? response.writeHead(302, { location: `${pathname}/` }).end() : next();
      }
      let body = await make(new Page(route, (file) => file));
      if (route.endsWith('.html')) {
        body = body.replace('</head>', '<script type="module" src="/@vite/client"></script>$&');
      }
      response.setHeader('content-type', TYPES[extname(route)] ?? 'application/octet-stream');
      response.end(body);
    }
    server.middlewares.use((request, response, next) => {
      respond(request, response, next).catch(next);
    });
  },

  hotUpdate({ file }) {
    if (file.endsWith('.md')) this.environment.hot.send({ type: 'full-reload' });
  },
};

/** `npm run site`: writes the first page, and every page and file that links lead to from there. */
const writePages = {
  name: 'write-pages',
  apply: 'build',

  config: () => ({
    build: { rolldownOptions: { input: bundledFiles().map((file) => fromRoot(file)) } },
  }),

  // TypeDoc has a process of its own, and works while Vite bundles.
  buildStart: () => void apiFiles(),

  generateBundle: {
    order: 'post',
    async handler(_options, bundle) {
      const outputs = outputsBySource(bundle);
      const routes = new Set(firstRoutes());
      for (const route of routes) {
        const make = await findRoute(route);
        if (!make) {
          this.warn(`A link leads to ${route}, which does not exist.`);
          continue;
        }
        const page = new Page(route, (file) => outputs.get(file));
        this.emitFile({ type: 'asset', fileName: route, source: await make(page) });
        for (const linked of page.linkedRoutes) routes.add(linked);
      }
    },
  },
};

function outputsBySource(bundle) {
  const outputs = new Map();
  for (const { facadeModuleId, originalFileNames = [], fileName } of Object.values(bundle)) {
    for (const source of originalFileNames) outputs.set(source, fileName);
    if (!facadeModuleId) continue;
    outputs.set(relative(fromRoot(), facadeModuleId).replaceAll('\\', '/'), fileName);
  }
  return outputs;
}

export const sitePlugins = () => [servePages, writePages];
