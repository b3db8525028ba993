import { existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { Experiment } from '../src/experiment/experiment.ts';
import { readDraftPlan } from '../src/experiment/plan.ts';
import { BUNDLED, createSimulator } from '../src/index.ts';
import { workspace } from './cli/phish.ts';

const pages = [
  'README.md',
  ...readdirSync('docs')
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
];
const blocksOf = (page) =>
  Array.from(
    readFileSync(page, 'utf8').matchAll(/^```(\w+)(?: title="([^"]+)")?\n(.*?)^```/gms),
    ([, language, title, text]) => ({ language, title, text }),
  );
const isCommands = ({ language, text }) => language === 'sh' && !text.startsWith('npm');

test.each(pages.filter((page) => blocksOf(page).some(isCommands)))(
  'the commands of %s work on its examples',
  (page) => {
    const blocks = blocksOf(page);
    const { shell, path } = workspace(
      Object.fromEntries(blocks.filter(({ title }) => title).map(({ title, text }) => [title, text])),
    );
    mkdirSync(path('node_modules'));
    symlinkSync(resolve('.'), path('node_modules/phish-tank'));
    const { status, stderr } = shell(
      blocks
        .filter(isCommands)
        .map(({ text }) => text)
        .join('\n'),
    );
    expect(status, stderr).toBe(0);
  },
);

const resolvers = await Promise.all(
  readdirSync('examples')
    .filter((name) => name.endsWith('.mjs'))
    .map(async (name) => (await import(resolve('examples', name))).default),
);
const examples = readdirSync('examples')
  .filter((name) => name.endsWith('.yaml'))
  .map((title) => ({ title, text: readFileSync(`examples/${title}`, 'utf8') }));

test.each([...pages.flatMap(blocksOf).filter(({ language }) => language === 'yaml'), ...examples])(
  'the example $title is valid',
  ({ text }) => {
    if (!/^scenario:/m.test(text)) return expect(createSimulator(text, { resolvers }).run(500)).toBe(true);
    const { scenario: file, table: named } = readDraftPlan(text, 'plan');
    const table = named && { ...named, text: pages.flatMap(blocksOf).find(({ title }) => title === named.file).text };
    const scenario = {
      file,
      text: BUNDLED.get(file) ?? pages.flatMap(blocksOf).find(({ title }) => title === file).text,
    };
    return expect(new Experiment({ plan: { file: 'plan', text }, scenario, table }).design().species).not.toEqual([]);
  },
);

/** A heading's anchor drops its punctuation. */
const anchorsOf = (path) =>
  Array.from(readFileSync(path, 'utf8').matchAll(/^#+ (.*)/gm), ([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );

test.each(pages)('the links of %s lead somewhere', (page) => {
  const broken = Array.from(readFileSync(page, 'utf8').matchAll(/\]\((?!https:)([^)#]+)#?([^)]*)\)/g)).filter(
    ([, file, anchor]) => {
      const path = join(dirname(page), file);
      return !existsSync(path) || (anchor && !anchorsOf(path).includes(anchor));
    },
  );
  expect(broken.map(([link]) => link)).toEqual([]);
});

test("the README's guppies evolve to a speed of about 1.6, and slow down without danger", () => {
  const simulator = createSimulator(blocksOf('README.md').find(({ title }) => title === 'tank.yaml').text);
  simulator.run(2000);
  expect(Math.abs(simulator.measures().get('pace') - 1.6)).toBeLessThan(0.2);
  simulator.setParameter('danger', 0);
  simulator.run(2000);
  expect(simulator.measures().get('pace')).toBeLessThan(1.2);
});
