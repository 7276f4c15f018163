// Builds dist/: ES modules, their type declarations and the scripts for pages with no bundler.
import { rmSync } from 'node:fs';
import { copyAssets } from './arkanoid-assets.js';
import { buildDeclarations } from './declarations.js';
import { describeElements } from './describe-elements.js';
import { isBuilt, markAsBuilt } from './fingerprint.js';
import { buildModules } from './modules.js';
import { writeNotices } from './notices.js';
import { buildArkanoidScript, buildModuleScript, buildWholeScript } from './scripts.js';
import { fromRoot } from './sources.js';

// A test run or the dev server may be the caller, and would make this a development build.
process.env.NODE_ENV = 'production';
if (isBuilt()) process.exit();

rmSync(fromRoot('dist'), { recursive: true, force: true });
await buildModules();
await buildWholeScript('mine-sweeper');
await buildModuleScript('mine-sweeper');
await buildWholeScript('ui-form');
await buildArkanoidScript();
await copyAssets();
await describeElements(buildDeclarations());
writeNotices();
markAsBuilt();
