// The pages at addresses that lessons once had. A shared link has its program after the `#`, so
// each passes that on, which a server's redirect or a `<meta>` refresh cannot be relied on to do.
import { posix } from 'node:path';
import { FORMER_IDS } from '../playground/former-ids.ts';
import { htmlDocument } from './html.js';
import { lessons, playgroundRouteOf } from './programs.js';
import { isProgram, list, runRouteOf } from './repository.js';

function movedPage(page, route) {
  const body = `<body><main><h1>This page has moved</h1><p><a href="${page.link(route)}">Go to its new address</a></p></main>
<script>location.replace(document.links[0].href + location.search + location.hash);</script>
</body>`;
  return htmlDocument(page, { title: 'Moved', styles: 'program', body });
}

const routesOf = (lesson) => [
  ...['index.html', 'embed.html'].map((name) => posix.join(lesson.id, name)),
  ...list(lesson.folder).filter(isProgram).map(runRouteOf),
  playgroundRouteOf(lesson),
];

/** The function that makes each of these pages, by its route. */
export const movedRoutes = () =>
  new Map(
    lessons()
      .filter(({ id }) => id in FORMER_IDS)
      .flatMap((lesson) =>
        routesOf(lesson).map((route) => [
          route.replace(lesson.id, FORMER_IDS[lesson.id]),
          (page) => movedPage(page, route),
        ]),
      ),
  );
