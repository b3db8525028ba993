// Installs whatever is missing: the packages, and with --browser or --bench, a browser or the peers.
import { execSync } from 'node:child_process';
import { existsSync, statSync } from 'node:fs';

const run = (command, cwd = '.') => execSync(command, { cwd, stdio: 'inherit' });

function installPackages(folder) {
  const installed = statSync(`${folder}/node_modules/.package-lock.json`, { throwIfNoEntry: false });
  if (installed && installed.mtimeMs >= statSync(`${folder}/package-lock.json`).mtimeMs) return;
  run('npm ci --include=dev --ignore-scripts --no-audit --no-fund', folder);
}

installPackages('.');
if (process.argv.includes('--bench')) installPackages('bench');
if (process.argv.includes('--browser')) {
  const { findChromium } = await import('./browser.mjs');
  if (
    !findChromium() &&
    process.getuid?.() === 0 &&
    existsSync('/etc/debian_version') &&
    !existsSync('/etc/lsb-release')
  ) {
    // Root on Debian, as in a container: its own package brings the libraries that a browser needs.
    run('apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq chromium');
  }
  if (!findChromium()) run('npx playwright install chromium');
}
