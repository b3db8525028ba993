import fc from 'fast-check';
import { createSimulator, readScenario, toYaml } from 'phish-tank';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { setValue } from '../../src/scenario/edit.ts';

const SPECIES = 'species:\n  Guppy: { population: 5 }\n';
const NOTES = `# Guppies #1

Try: watch; then max(a, b), and [ this ] colour: #ff8800.

- one
  - "two": 2

| a | b |
|---|---|
| 1 | 2 |

\`\`\`
seed: 4
\`\`\``;
const indented = (text, indent = '  ') => text.replace(/^(?=.)/gm, indent);
const notesOf = (text) => readScenario(text).notes;

const TYPED = {
  'a | block': `notes: |\n${indented(NOTES)}\n`,
  'a > block': `notes: >-\n${indented(NOTES)}\n`,
  'no mark at all': `notes:\n${indented(NOTES)}\n`,
  'a comment after the mark': `Notes: | # for the class\n\n${indented(NOTES, '    ')}\n\n# The fish\n`,
  tabs: `notes: |\n${indented(NOTES, '\t')}\n`,
  'Windows line ends': `notes: |\n${indented(NOTES)}\n`.replaceAll('\n', '\r\n'),
  'a first line indented too far': `notes: |\n    ${indented(NOTES)}\n`,
  'a start on the same line': `notes: ${indented(NOTES)}\n`,
  'quotation marks': `notes: ${JSON.stringify(NOTES)} # for the class\n`,
};

test.each(Object.entries(TYPED))('notes typed with %s are read whole, and outlast an edit', (_, notes) => {
  for (const text of [notes + SPECIES, SPECIES + notes]) {
    expect(notesOf(text)).toBe(NOTES);
    const edited = setValue(text, ['tank', 'width'], 300);
    expect(notesOf(edited)).toBe(NOTES);
    // Any other reader of YAML then agrees.
    expect(Object.values(parse(edited))).toContain(`${NOTES}\n`);
    for (const comment of ['# The fish', '# for the class'])
      expect(edited.includes(comment)).toBe(text.includes(comment));
  }
});

test.each([
  ['notes: |\n  One\nTwo is not indented.\n', 5, 'start it with 2 spaces'],
  ['notes: |\n    One\n\n## Two\n    Three\n', 6, 'start it with 4 spaces'],
  ['notes:\n- one\n', 4, 'start it with 2 spaces'],
  ['notes: |\n  One\nTry: raise the speed a little\n', 5, 'start it with 2 spaces'],
  ['notes: |\n  One\n\n  seed: 4\n', 6, '"seed" is indented, which makes it part of the notes'],
  ['notes: |\n  a; b\n  c; d\nseed = 4\n', 6, 'change "seed = 4" to "seed: 4"'],
  [`notes: ${'x'.repeat(20_001)}\n`, 3, 'has 20,001 characters, which is more than the limit of 20,000'],
])('a slip in or beside the notes is named: %#', (notes, line, message) => {
  expect(() => readScenario(SPECIES + notes)).toThrow(
    expect.objectContaining({
      problems: [expect.objectContaining({ line, message: expect.stringContaining(message) })],
    }),
  );
});

test('notes that only start like a quotation with comments are read as they stand', () => {
  const notes = `"Fish"${' # one'.repeat(100)}\nswim`;
  expect(notesOf(`${SPECIES}notes:\n${indented(notes)}`)).toBe(notes);
});

test('any notes are written as YAML that reads back the same', () => {
  const pieces = [
    '#',
    ' ',
    '\n',
    '\t',
    '- ',
    '"',
    "'",
    '|',
    '>',
    ': ',
    'a',
    'null',
    '*',
    '&a ',
    '---',
    '[ a ]',
    'é',
    '\\',
  ];
  fc.assert(
    fc.property(fc.array(fc.constantFrom(...pieces), { minLength: 1 }), (parts) => {
      const notes = parts.join('').trim();
      const text = toYaml({ ...readScenario(SPECIES), notes });
      expect(notesOf(text)).toBe(notes);
      expect(notesOf(setValue(text, ['stop'], 'tick > 5'))).toBe(notes);
    }),
    { numRuns: 300 },
  );
});

test('notes and a subject leave the run as it was', () => {
  const [plain, noted] = [SPECIES, `subject: Fish\n${TYPED['a | block']}${SPECIES}`].map((text) =>
    createSimulator(text),
  );
  for (const simulator of [plain, noted]) simulator.run(20);
  expect(noted.hash()).toBe(plain.hash());
});
