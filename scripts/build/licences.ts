import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';

/** The folder of the package that a module is from. The bundler's own helpers have ids that start with a zero byte. */
function packageOf(id: string): string | undefined {
  const helper = /^\0(vite|rolldown)\b/.exec(id);
  return helper ? join('node_modules', helper[1]) : /[^\0]*node_modules\/(@[^/]+\/)?[^/]+/.exec(id)?.[0];
}

interface Notice {
  readonly heading: string;
  readonly text: string;
}

function noticeOf(folder: string): Notice {
  const read = (file: string): string => readFileSync(join(folder, file), 'utf8');
  const { name, version, license } = JSON.parse(read('package.json'));
  const files = readdirSync(folder).filter((file) => /^(licen[cs]e|copying|notice)/i.test(file));
  if (files.length === 0) throw new Error(`${name} is bundled, but has no licence file to ship with it`);
  const text = files.map(read).join('\n\n');
  // Vite's file goes on to the packages inside Vite itself, which are not in its helpers.
  const own = name === 'vite' ? text.split('# Licenses of bundled dependencies')[0] : text;
  return { heading: `${name} - ${version}${license ? ` (${license})` : ''}`, text: own.trim() };
}

/** Characters. A longer text is printed once, since a family of a hundred small packages may share it. */
const LONG_TEXT = 5000;

function printed(notices: readonly Notice[]): string[] {
  const distinct = [...new Map(notices.map((notice) => [notice.heading, notice])).values()];
  const sorted = distinct.sort((a, b) => (a.heading < b.heading ? -1 : 1));
  return sorted.map(({ heading, text }) => {
    const first = sorted.find((other) => other.text === text)?.heading;
    const repeats = text.length > LONG_TEXT && first !== heading;
    return `## ${heading}\n\n${repeats ? `The same licence and copyright notice as ${first}, above.` : text}\n`;
  });
}

/** Ships the licence of each bundled package. Vite's own list omits workers, which are built apart and need `collect`. */
export function licences(): { collect: Plugin; write: Plugin } {
  const folders = new Set<string | undefined>();
  return {
    collect: {
      name: 'collect-licences',
      renderChunk(_, { moduleIds }): void {
        for (const id of moduleIds) folders.add(packageOf(id));
      },
    },
    write: {
      name: 'write-licences',
      generateBundle(): void {
        const notices = printed([...folders].flatMap((folder) => (folder ? noticeOf(folder) : [])));
        const source = ['# Licences\n\nThis build holds code from these packages.\n', ...notices].join('\n');
        this.emitFile({ type: 'asset', fileName: 'LICENSES.md', source });
      },
    },
  };
}
