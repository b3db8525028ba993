import { defineConfig, type UserConfig } from 'vitest/config';

/** The page: static files that work under any path. */
const app: UserConfig = {
  base: './',
  worker: { format: 'es' },
  build: { outDir: 'dist/app', target: 'es2023', license: { fileName: 'LICENSES.md' } },
  test: { include: ['tests/**/*.test.ts'], testTimeout: 120_000 },
};

/** The library and the command. Small libraries are bundled, which makes start-up several times shorter. */
const node: UserConfig = {
  ssr: { noExternal: true, external: ['fast-check', 'piscina', 'pixi.js'] },
  build: {
    ssr: true,
    outDir: 'dist/node',
    target: 'node20',
    license: { fileName: 'LICENSES.md' },
    copyPublicDir: false,
    rolldownOptions: {
      input: { index: 'src/index.ts', phish: 'src/cli/phish.ts' },
      // With `var` in place of `const`, the engine could not treat constants as constant.
      output: { chunkFileNames: '[name]-[hash].js', topLevelVar: false },
    },
  },
};

export default defineConfig(({ mode }) => (mode === 'node' ? node : app));
