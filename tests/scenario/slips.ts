import { readFileSync } from 'node:fs';
import { BUNDLED, InputError, readScenario, toYaml } from 'phish-tank';

const examples = (file) =>
  [...readFileSync(file, 'utf8').matchAll(/```yaml.*\n([^`]*)```/g)].map(([, text], nth) => [`${file} ${nth}`, text]);

export const TEXTS = [...BUNDLED, ...examples('README.md'), ...examples('docs/model.md')];

/** Each kind of slip: where in a line it can be made, and what is typed there. */
export const KINDS = {
  'a missing comma': [/,(?<=[{[].*)/g, ''],
  'a missing }': [/ ?\}/g, ''],
  'a missing ]': [/\]/g, ''],
  'a missing {': [/\{ ?/g, ''],
  'a missing colon': [/:(?= |$)/g, ''],
  'no space after a colon': [/: /g, ':'],
  '= for a colon': [/: /g, ' = '],
  '; for a comma': [/,(?<=[{[].*)/g, ';'],
  'a line indented one space too little': [/^ /g, ''],
  'a line indented two spaces too little': [/^ {2}/g, ''],
  'a line indented three spaces too little': [/^ {3}/g, ''],
  'a line indented one space too far': [/^(?= *\S)/g, ' '],
  'a line not indented at all': [/^ +/g, ''],
  'a decimal comma': [/(?<=\d)\.(?=\d)/g, ','],
  "Word's dash": [/(?<= )-/g, '–'],
  'a dash before one species': [/(?<=^ {2})(?=[A-Z]\w+:( &\w+)?$)/g, '- '],
};

/** A line without its comment, and with a quoted name or description blotted out: its punctuation is the author's own. */
const codeOf = (line) =>
  line.replace(/(^|\s+)# .*/, '').replace(/(?<=(name|description): ")[^"]*/, (words) => 'x'.repeat(words.length));

/** Every way to make one slip of a kind in the texts. */
export function slipsOf(kind) {
  const [where, typed] = KINDS[kind];
  return TEXTS.flatMap(([name, clean]) => {
    const lines = clean.split('\n');
    // The notes come last. Their punctuation is the author's own, so only their indentation can slip.
    const notes = kind.includes('indented') ? -1 : lines.indexOf('notes: |');
    return lines.slice(0, notes + 1 || undefined).flatMap((line, index) =>
      Array.from(codeOf(line).matchAll(where), ({ 0: good, index: at }) => {
        const slipped = line.slice(0, at) + typed + line.slice(at + good.length);
        // A bracket that stood alone leaves no line to name but the one above.
        return { name, clean, line: slipped.trim() ? index + 1 : index, text: lines.with(index, slipped).join('\n') };
      }),
    );
  });
}

/** Does just what a message says, as its reader would. */
export function follow(text, { line, column, message }) {
  const lines = text.split('\n');
  const typed = lines[line - 1];
  const [, from, to] = /; change ["“](.*)["”] to ["“](.*)["”]$/.exec(message) ?? [];
  const [, spaces] = /; start it with (\w+) spaces?$/.exec(message) ?? [];
  const [, whole, part] = /; write (-?\d+)\.(\d+)$/.exec(message) ?? [];
  let mended = typed;
  if (from) {
    const at = typed.lastIndexOf(from, column - 1);
    mended = typed.slice(0, at) + to + typed.slice(at + from.length);
  } else if (spaces) mended = ' '.repeat(Number(spaces) || 0) + typed.trimStart();
  else if (whole) mended = typed.replace(`${whole},${part}`, `${whole}.${part}`);
  return lines.with(line - 1, mended).join('\n');
}

export function outcomeOf(text) {
  try {
    return { scenario: readScenario(text), problems: [] };
  } catch (error) {
    if (error instanceof InputError) return { problems: error.problems };
    throw error;
  }
}

/** What is wrong with the answer to a slip, if anything. */
export function faultIn({ name, clean, line, text }) {
  // A formula keeps its text, in which a dash is a minus.
  // A space or two before a line of Markdown leaves it as it was.
  const meaningOf = (scenario) =>
    scenario && toYaml({ ...scenario, notes: scenario.notes?.replace(/^ +/gm, '') }).replaceAll('–', '-');
  const isClean = ({ scenario }) => meaningOf(scenario) === meaningOf(readScenario(clean));
  const outcome = outcomeOf(text);
  const [problem, ...others] = outcome.problems;
  const said = outcome.problems.map((each) => `${each.line}: ${each.message}`).join(' | ');
  const fault = (what) => `${name}:${line} ${JSON.stringify(text.split('\n')[line - 1])} ${what}. ${said}`;
  if (!problem) return isClean(outcome) ? undefined : fault('was misread in silence');
  if (problem.line !== line || others.length > 0) return fault('did not get one message on its line');
  const ourWords = said.replace(/“.*?”|".*?"/g, '');
  if (/\b(flow|implicit|scalar|token|mapping|seq|node|keys?)\b/i.test(ourWords)) return fault('got jargon');
  return isClean(outcomeOf(follow(text, problem))) ? undefined : fault('got a mend that does not work');
}
