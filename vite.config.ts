import { chmodSync } from 'node:fs';
import { resolve } from 'node:path';
import { defineConfig, type UserConfig } from 'vitest/config';

const license = { fileName: 'LICENSES.md' };
// With `var` in place of `const`, the engine could not treat constants as constant.
const output = { chunkFileNames: '[name]-[hash].js', topLevelVar: false };

/** The page: static files that work under any path. */
const app: UserConfig = {
  base: './',
  worker: { format: 'es' },
  build: { outDir: 'dist/app', target: 'es2023', license, chunkSizeWarningLimit: 700 },
  test: {
    include: ['tests/**/*.test.ts'],
    testTimeout: 180_000,
    setupFiles: 'tests/seed.ts',
    alias: { 'phish-tank': resolve('src/index.ts') },
  },
};

/** The library, for Node and browsers alike. Its small dependencies are bundled, which makes it load several times faster. */
const lib: UserConfig = {
  build: {
    outDir: 'dist/lib',
    target: 'es2023',
    license,
    minify: false,
    lib: {
      entry: { index: 'src/index.ts', testing: 'src/testing/index.ts', embed: 'src/embed/index.ts' },
      formats: ['es'],
    },
    rolldownOptions: { external: ['fast-check', /^pixi\.js/], output },
  },
};

const cli: UserConfig = {
  // A linked `phish` must still run after the next build.
  plugins: [{ name: 'executable', writeBundle: () => chmodSync('dist/cli/phish.js', 0o755) }],
  ssr: { noExternal: true, external: ['piscina'] },
  build: {
    ssr: true,
    outDir: 'dist/cli',
    target: 'node20',
    license,
    rolldownOptions: { input: { phish: 'src/cli/phish.ts', 'sweep-worker': 'src/cli/sweep/worker.ts' }, output },
  },
};

export default defineConfig(({ mode }) => ({ lib, cli })[mode] ?? app);
