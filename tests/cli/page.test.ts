import { existsSync, readFileSync, statSync } from 'node:fs';
import { parseHTML } from 'linkedom';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { readPage, writePage } from '../../src/storage/page-file.ts';
import { workspace } from './phish.ts';

const HOSTILE = '</title></script><script>alert(1)</script><!-- <script> $& $` \u2028 é 🐟 &amp;';
const POND = `# ${HOSTILE.replace('\u2028', '')}
name: ${JSON.stringify(HOSTILE)}
species:
  Guppy: { population: 30, speed: 1 } # stays
  Pike: { population: 3, strength: 5 }
`;
const ELDEST = `${readFileSync('examples/eldest.mjs', 'utf8')}\n// a secret\n`;

const hashOf = (run, words) => JSON.parse(run(`run ${words} --ticks 40 --format json`).stdout).hash;

test("a page gives the run of its file and flags, and the user's words stay text", () => {
  const { run, read, path } = workspace({
    'pond.yaml': POND,
    'plan.yaml': 'scenario: pond.yaml\ndesign: points.csv\n',
    'points.csv': 'species.Pike.speed\r\n1\r\n2',
  });
  const flags = '--seed 7 --set species.guppy.speed=2 --resolver lottery';
  expect(run(`page pond.yaml ${flags} --plan plan.yaml`)).toMatchObject({ status: 0, stdout: 'pond.html\n' });
  expect(hashOf(run, 'pond.html')).toBe(hashOf(run, `pond.yaml ${flags}`));
  expect(statSync(path('pond.html')).size).toBeLessThan(3_000_000);

  const html = read('pond.html');
  const { document } = parseHTML(html);
  expect(document.querySelector('title').textContent).toBe(HOSTILE);
  expect(document.querySelectorAll('script')).toHaveLength(2);
  expect(html.match(/<!--|<\/script/gi)).toHaveLength(2);
  const { text, plan } = readPage(html, '');
  expect(text).toContain('speed: 2 } # stays');
  expect(parse(plan)).toEqual({ design: { table: 'species.Pike.speed\n1\n2\n' } });
  for (const name of ['pixi.js', 'zod', '@codemirror/view', 'jstat']) expect(html).toContain(`\n## ${name} - `);
});

test('a page holds a save, or replays one that is too large, and replaces only another page', () => {
  const { run, read, path } = workspace({ 'pond.yaml': POND, 'index.html': '<html>mine</html>' });
  run('run pond.yaml --ticks 25 --save small.phish');
  run(
    'run pond.yaml --ticks 1 --set species.Guppy.population=50000 --resolver ghost --set tank.width=90000 --save large.phish',
  );
  const stateOf = (file) => JSON.parse(run(`run ${file} --ticks 1 --format json`).stdout).hash;
  expect(run('page small.phish --out lesson.html')).toMatchObject({ status: 0, stderr: '' });
  expect(stateOf('lesson.html')).toBe(stateOf('small.phish'));
  expect(run('page large.phish --out lesson.html').stderr).toContain('replays');
  expect(statSync(path('lesson.html')).size).toBeLessThan(3_000_000);
  expect(stateOf('lesson.html')).toBe(stateOf('large.phish'));
  expect(run('page pond.yaml --out index.html')).toMatchObject({ status: 2 });
  expect(read('index.html')).toBe('<html>mine</html>');
  expect(run('run index.html').stderr).toContain('not one that Phish Tank exported');
});

test('code is carried only if that is asked for, and phish run never runs it', () => {
  const importing = `import 'node:fs';\n${ELDEST}`;
  const { run, read, path } = workspace({ 'pond.yaml': POND, 'mine.mjs': ELDEST, 'importing.mjs': importing });
  expect(run('page pond.yaml --resolver ./mine.mjs').stderr).toContain('--with-code');
  expect(read('pond.html')).not.toContain('a secret');
  expect(readPage(read('pond.html'), '')).toMatchObject({ needs: ['eldest'], code: [] });
  run('page pond.yaml --resolver ./mine.mjs --with-code');
  expect(readPage(read('pond.html'), '').code).toEqual([{ name: 'eldest', code: ELDEST }]);
  expect(run('run pond.html')).toMatchObject({ status: 2, stderr: expect.stringContaining('never loads code') });
  expect(run('page pond.yaml --resolver ./importing.mjs --with-code --out b.html').stderr).toContain('imports nothing');
  expect(existsSync(path('b.html'))).toBe(false);
});

test('a page that is newer, cut short or too large is refused', async () => {
  const contents = { name: 'pond', text: POND, needs: [], code: [] };
  const html = new TextDecoder().decode((await writePage('', 'Pond', contents)).bytes);
  expect(readPage(html, '').text).toBe(POND);
  expect(() => readPage(html.replace('"format":2', '"format":3'), '')).toThrow('newer');
  expect(() => readPage(html.slice(0, html.indexOf('Guppy')), '')).toThrow('cut short');
  await expect(writePage('', '', { ...contents, text: '#'.repeat(3_000_000) })).rejects.toThrow('limit is 3,000,000');
});
