// Installs Chromium when the machine has none.
import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { findChromium } from './browser.js';

if (!findChromium()) {
  const debianRoot = process.getuid?.() === 0 && existsSync('/etc/debian_version');
  execSync(
    debianRoot
      ? 'apt-get update -qq && apt-get install -y -qq chromium-headless-shell fonts-liberation'
      : 'npx playwright install chromium',
    { stdio: 'inherit', env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } },
  );
}
