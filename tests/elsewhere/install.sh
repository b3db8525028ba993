#!/usr/bin/env bash
# Installs the last commit in empty folders, from a tarball and from a git URL, and uses it as a stranger would.
set -euo pipefail
project=$(cd "$(dirname "$0")/../.." && pwd)
work=$(mktemp -d)
trap 'kill $(jobs -p) 2>/dev/null || true; rm -rf "$work"' EXIT
git clone -q "$project" "$work/clone"
(cd "$work/clone" && node scripts/install.mjs && npm pack --silent --pack-destination "$work")

# The clone's development server must export too.
(cd "$work/clone" && exec node node_modules/vite/bin/vite.js --host 127.0.0.1 --port 4181 --strictPort >/dev/null) &
sleep 2
(cd "$project" && npx tsx tests/elsewhere/exports.ts "$work" http://127.0.0.1:4181/)
kill $(jobs -p) && wait || true

for source in "$work"/phish-tank-*.tgz "git+file://$work/clone"; do
  cd "$(mktemp -d "$work/user.XXXX")"
  echo '{ "private": true, "type": "module" }' >package.json
  npm install --silent "$source" typescript vite
  PATH=$PWD/node_modules/.bin:$PATH

  phish run classic | tail -1
  phish page reef --out lesson.html && phish run lesson.html --ticks 1 | tail -1
  echo '{ scenario: classic, replicates: 2 }' >plan.yaml
  phish sweep plan.yaml --out out && phish report out
  test -s node_modules/phish-tank/species/scenario.schema.json

  cat >use.ts <<'TS'
import { createSimulator, type PAnimal, type PSimulator, type Resolver } from 'phish-tank';
import { checkResolver } from 'phish-tank/testing';
const resolver: Resolver<{ fee: number }> = {
  name: 'toll',
  options: { fee: { type: 'number', default: 1 } },
  resolve(contacts, tank, { fee }) {
    for (const { a } of contacts) tank.feed(a, -fee * a.species.strength);
  },
};
checkResolver(resolver, { runs: 5 });
const simulator: PSimulator = createSimulator('classic', { resolver });
const first: PAnimal = simulator.animals[0];
// @ts-expect-error: animals are read-only
export const move = (): number => (first.x = 1);
TS
  tsc --strict --module nodenext --target es2023 use.ts && node use.js

  echo '<!doctype html><div id="tank"></div><script type="module" src="main.js"></script>' >index.html
  echo "import { embedTank } from 'phish-tank/embed'; embedTank(document.querySelector('#tank'), 'schooling');" >main.js
  vite build -l error
  vite preview --host 127.0.0.1 --port 4179 --strictPort >/dev/null &
  phish serve --port 4180 >/dev/null &
  sleep 2
  (cd "$project" && node --input-type=module -e "
    import { chromium } from '@playwright/test';
    import { launchOptions } from './scripts/browser.mjs';
    const browser = await chromium.launch(launchOptions());
    const page = await browser.newPage();
    for (const port of [4179, 4180]) {
      await page.goto('http://127.0.0.1:' + port);
      await page.waitForFunction(() => document.querySelector('canvas')?.dataset.tick > 20 && document.querySelector('canvas').clientHeight > 200);
    }
    await browser.close();")
  (cd "$project" && npx tsx tests/elsewhere/exports.ts "$work" http://127.0.0.1:4180/)
  kill $(jobs -p) && wait || true
  echo "Works from $source"
done
