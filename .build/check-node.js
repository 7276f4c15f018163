// Refuses a Node outside `engines` in one line, where the tools would die with a stack trace.
import { readFileSync } from 'node:fs';

/** @type {string} Alternatives such as `^20.19.0 || >=24.0.0`. */
const range = JSON.parse(readFileSync(new URL('../package.json', import.meta.url), 'utf8')).engines
  .node;
const [major, minor] = process.versions.node.split('.').map(Number);

const isSupported = range.split(' || ').some((part) => {
  const [leastMajor, leastMinor] = part.replace(/^\D+/, '').split('.').map(Number);
  return major === leastMajor ? minor >= leastMinor : part.startsWith('>=') && major > leastMajor;
});

if (!isSupported) {
  console.error(`Slotkit needs Node ${range}, and this is Node ${process.versions.node}.`);
  process.exit(1);
}
