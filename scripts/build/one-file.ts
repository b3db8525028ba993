import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { build, type Plugin, type PluginOption, type Rolldown } from 'vite';
import { APP_FILE, APP_START } from '../../src/storage/page-parts.ts';
import { licences } from './licences.ts';

const WORKER = /new Worker\(\s*new URL\((['"])(.+?)\1, import\.meta\.url\),\s*\{ type: ['"]module['"] \},?\s*\)/g;

/** A page on disk or in a sandbox can start only a classic worker, and only from a blob. */
const inlineWorkers: Plugin = {
  name: 'inline-workers',
  enforce: 'pre',
  transform: {
    filter: { id: /src[\\/]app[\\/]/, code: 'new Worker(' },
    handler(code): string {
      const imports: string[] = [];
      const changed = code.replace(WORKER, (_, __, path) => {
        const count = imports.push(`import InlineWorker${imports.length + 1} from '${path}?worker&inline';`);
        return `new InlineWorker${count}()`;
      });
      return imports.join('') + changed;
    },
  },
};

/** Text that can end neither a comment nor the script element around it. */
const asComment = (text: string): string => text.replaceAll('*/', '* /').replace(/<(?=!--|\/?script)/gi, '< ');

/** The whole app as one script, with its licences in a comment at the top. */
async function buildApp(trim: PluginOption): Promise<string> {
  const { collect, write } = licences();
  const { output } = (await build({
    configFile: false,
    publicDir: false,
    logLevel: 'error',
    // The development server builds this too.
    define: { 'process.env.NODE_ENV': '"production"' },
    oxc: { jsx: { development: false } },
    plugins: [inlineWorkers, trim, collect, write],
    worker: {
      format: 'iife',
      plugins: () => [trim, collect],
      // In a stack, only the user's own code may go by a blob's address.
      rolldownOptions: { output: { postFooter: '//# sourceURL=worker.js' } },
    },
    build: {
      write: false,
      target: 'es2023',
      modulePreload: false,
      cssCodeSplit: false,
      reportCompressedSize: false,
      assetsInlineLimit: () => true,
      rolldownOptions: { input: 'src/app/main.tsx', output: { format: 'iife', strict: true } },
    },
  })) as Rolldown.RolldownOutput;
  const [script, style, notices] = ['.js', '.css', '.md'].map((ending) => {
    const file = output.find(({ fileName }) => fileName.endsWith(ending));
    return String(file?.type === 'chunk' ? file.code : file?.source);
  });
  if (output.length !== 3) throw new Error(`one file cannot hold ${output.map(({ fileName }) => fileName).join(', ')}`);
  if (script.includes('\0')) throw new Error('the script holds the character that parts it from the style');
  const packed = gzipSync(`${style}\0${script}`).toString('base64');
  const terms = asComment(`${readFileSync('LICENSE', 'utf8')}\n${notices}`);
  return `${APP_START}${terms}*/\n((packed) => {\n${readFileSync('scripts/build/unpack.js', 'utf8')}})('${packed}');\n`;
}

/** Gives the served app the script that Export puts in a page. The development server builds it when asked. */
export function oneFile(trim: PluginOption): Plugin {
  let built: Promise<string> | undefined;
  return {
    name: 'one-file',
    async generateBundle(): Promise<void> {
      this.emitFile({ type: 'asset', fileName: APP_FILE, source: await buildApp(trim) });
    },
    watchChange(): void {
      built = undefined;
    },
    configureServer({ middlewares }): void {
      middlewares.use(`/${APP_FILE}`, (_, response, next) => {
        built ??= buildApp(trim);
        built.then((app) => response.setHeader('content-type', 'text/javascript').end(app), next);
      });
    },
  };
}
