import { chmodSync } from 'node:fs';
import { resolve } from 'node:path';
import { defineConfig, type UserConfig } from 'vitest/config';
import { late } from './scripts/build/late.ts';
import { licences } from './scripts/build/licences.ts';
import { oneFile } from './scripts/build/one-file.ts';
import { rewrite } from './scripts/build/rewrite.ts';
import { WITHOUT_EVAL, WITHOUT_UNUSED } from './scripts/build/trimming.ts';

const { collect, write } = licences();
const trim = rewrite({ ...WITHOUT_EVAL, ...WITHOUT_UNUSED });
// With `var` in place of `const`, the engine could not treat constants as constant.
const output = { chunkFileNames: '[name]-[hash].js', topLevelVar: false };

// Two of our plugins run builds of their own, which is no cause for a warning.
const checks = { pluginTimings: false };

/** The page: static files that work under any path. */
const app: UserConfig = {
  base: './',
  plugins: [trim, collect, write, oneFile(trim)],
  worker: {
    format: 'es',
    plugins: () => [trim, late(), collect],
    // Later scripts then import this chunk, and never a worker's own script, which a browser may run a second time.
    rolldownOptions: {
      checks,
      output: {
        codeSplitting: {
          groups: [
            { name: 'engine', tags: ['$initial'], test: (id) => !/worker(\/index)?\.ts$/.test(id), priority: 1 },
            // The reader comes with all that it imports, so a draft or a link waits for one further request.
            { name: 'reader', test: /worker\/reader\.ts$/ },
          ],
        },
      },
    },
  },
  build: { outDir: 'dist/app', target: 'es2023', chunkSizeWarningLimit: 700, rolldownOptions: { checks } },
  test: {
    include: ['tests/**/*.test.ts'],
    testTimeout: 180_000,
    // The default leaves a core idle, which on two cores doubles the wait.
    maxWorkers: '100%',
    setupFiles: 'tests/seed.ts',
    alias: { 'phish-tank': resolve('src/index.ts') },
  },
};

/** The library, for Node and browsers alike. Its small dependencies are bundled, which makes it load several times faster. */
const lib: UserConfig = {
  publicDir: false,
  plugins: [rewrite(WITHOUT_EVAL), collect, write],
  build: {
    outDir: 'dist/lib',
    target: 'es2023',
    minify: false,
    lib: {
      entry: { index: 'src/index.ts', testing: 'src/testing/index.ts', embed: 'src/embed/index.ts' },
      formats: ['es'],
    },
    rolldownOptions: { external: ['fast-check', /^pixi\.js/], output },
  },
};

const cli: UserConfig = {
  publicDir: false,
  plugins: [
    collect,
    write,
    // A linked `phish` must still run after the next build.
    { name: 'executable', writeBundle: () => chmodSync('dist/cli/phish.js', 0o755) },
  ],
  resolve: {
    alias: {
      // That entry is itself a bundle, which hides whose code it holds.
      'linkedom/worker': 'linkedom',
      // linkedom would otherwise load the native `canvas` package from wherever it is installed.
      '../../commonjs/canvas.cjs': resolve('node_modules/linkedom/commonjs/canvas-shim.cjs'),
    },
  },
  ssr: { noExternal: true, external: ['piscina'] },
  build: {
    ssr: true,
    outDir: 'dist/cli',
    target: 'node20',
    rolldownOptions: { input: { phish: 'src/cli/phish.ts', 'sweep-worker': 'src/cli/sweep/worker.ts' }, output },
  },
};

export default defineConfig(({ mode }) => ({ lib, cli })[mode] ?? app);
