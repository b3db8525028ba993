import type { Field } from '../../input/field.ts';
import { quote } from '../../input/names.ts';
import type { Reader } from '../../input/reader.ts';

const FENCED = /^ *(```|~~~)[\s\S]*?(^ *\1|$(?![\s\S]))/gm;
/** A name with no value, or one that is no sentence. Four spaces would make it Markdown's code. */
const FIELD_LINE = /^ {0,3}(\w+):(?: *| +(?:[{[].*|\S+)(?: +#.*)?)$/gm;

/** Teaches a reader the notes. One of the scenario's fields that is indented below them would be lost in them. */
export function readMarkdown(reader: Reader, { fields }: Field): void {
  reader.formats.markdown = (tree, field, name) => {
    const markdown = reader.readPlain(tree, field, name) as string | undefined;
    const lines = [...(markdown ?? '').replace(FENCED, '').matchAll(FIELD_LINE)];
    const [line, swallowed] = lines.find(([, key]) => fields?.has(key)) ?? [];
    if (!line) return markdown?.replace(/\r\n?/g, '\n');
    const { source, offset } = tree;
    return reader.problem(
      { source, offset: Math.max(offset, source.text.indexOf(line.trim(), offset)) },
      `${quote(swallowed as string)} is indented, which makes it part of the notes; start it with no spaces, or put it in \`backticks\` if it is meant as text`,
    );
  };
}
