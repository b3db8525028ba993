// YAML takes Markdown's `#` for a comment and its `- ` for a list, and `>` joins its lines. So a scenario's
// notes are lifted out of the text before it is parsed: all that is indented under `notes:` is Markdown.
import { indentOf } from './lines.ts';

export interface MarkdownBlock {
  /** Offsets of the field's name, and of the start and end of its value. */
  readonly key: number;
  readonly start: number;
  readonly end: number;
  readonly markdown: string;
  /** The comment after its `|`. */
  readonly comment?: string;
  /** A line below it that seems meant to be part of it, and the indentation that would make it so. */
  readonly stray?: { readonly offset: number; readonly indent: string };
}

/** The indentation of the top-level fields. There is none to go by if they are in braces. */
const TOP_LEVEL = /^(?!---|%)([ \t]*)([^\s#])/m;
/** `|` or `>`, with the marks and the comment that may follow it. A row of a table also starts with `|`. */
const HEADER = /^[ \t]*[|>][-+\d]{0,2}(?:[ \t]+#(.*)|[ \t]+(?![ \t]|.*\|)|[ \t]*$)/;
/** A value that YAML reads as it was meant: quoted, null, an alias or an anchored one. */
const FOR_YAML = /^\s*(?:(?:"(?:[^"\\]|\\[\s\S])*"|'(?:[^']|'')*'|~|null|\*[\w-]+)(?:\s+#.*(?!.))*\s*$|&[\w-]+\s)/i;
/** An item, a quotation, a row or a fence; or else a sentence, unless it follows the name of a field that holds one. */
const PROSE =
  /^(?:(?:[-*+>]|\d+[.)]) |\||```|\*\*|(?!(?:name|description|subject|stop)\b)(?:(?:[^\s:={[#]+ +){2}[^\s:={[#]|[^:]+:(?: \p{L}+){3}))/iu;

function dedented(lines: readonly string[]): string[] {
  const least = lines.reduce((most, line) => (line.trim() ? Math.min(most, indentOf(line).length) : most), Infinity);
  return lines.map((line) => line.slice(least));
}

export function markdownBlockIn(text: string): MarkdownBlock | undefined {
  const [, margin, first] = TOP_LEVEL.exec(text) ?? [];
  // With `=` for its colon it will not parse, but the search for that slip must not stray into the notes.
  const field = first !== '{' && new RegExp(`^${margin}notes[ \\t]*[:=]`, 'im').exec(text);
  if (!field) return undefined;
  const start = field.index + field[0].length;
  const rest = text.slice(start);
  const inside = `${margin}[^\\S\\r\\n]`;
  const outside = rest.search(new RegExp(`(?<=[\\r\\n])(?!${inside})[^\\S\\r\\n]*\\S|$`));
  const typed = rest.slice(0, outside).trimEnd();
  if (FOR_YAML.test(typed)) return undefined;

  const [head, ...body] = typed.split(/\r\n?|\n/);
  // A heading at the margin passes for a comment, unless more of the notes follow it.
  const [next = ''] = /^[^\S\r\n]*[^\s#].*/m.exec(rest.slice(outside)) ?? [];
  const isStray = indentOf(next).length > margin.length || PROSE.test(next.trim().slice(0, 200));
  const indent = indentOf(body.find((line) => line.trim()) ?? `${margin}  `);
  return {
    key: field.index + margin.length,
    start,
    end: start + typed.length,
    markdown: [head.replace(HEADER, ''), ...dedented(body)].join('\n').trim(),
    comment: HEADER.exec(head)?.[1],
    stray: isStray ? { offset: start + outside, indent } : undefined,
  };
}

/** The text with blanks and a `~` for its notes. Every character keeps its offset. */
export function withoutMarkdown(text: string, block = markdownBlockIn(text)): string {
  if (!block) return text;
  const blanks = text.slice(block.start, block.end).replace(/[^\r\n]+/g, (line) => ' '.repeat(line.length));
  // With no value at all, the comments below would be taken for the field's own.
  return text.slice(0, block.start) + blanks.replace(/ {2}$/, ' ~') + text.slice(block.end);
}
