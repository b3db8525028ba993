/** Where in a line a slip can be, what belongs there, and its cause. */
export type SlipPattern = readonly [where: RegExp, meant: string, cause: string];

const NO_COLON = 'a colon is missing';
const NO_COMMA = 'a comma is missing';
const NOT_AN_ITEM = 'this is not an item of a list';
const OPEN_BRACE = 'a "{" is not closed';
const OPEN_BRACKET = 'a "[" is not closed';

/** Slips that someone who makes them once is apt to make all through a file. */
export const HABITS: readonly SlipPattern[] = [
  [/(?<=^\s*)([‐-―−•]\s*|\*\s+|-(?=[^\s\d-]))/g, '- ', 'an item of a list starts with a plain hyphen and a space'],
  [/;/g, ',', 'items are separated by commas'],
  [/[;,]$|([,:])(?=\s*\1)/g, '', 'there is a mark too many'],
  [/(?<!\S)\/\//g, '#', 'a comment starts with #'],
  [/:(?=\S)/g, ': ', 'a colon needs a space after it'],
  [/\s*[=;：]\s*/g, ': ', 'a name is followed by a colon and a space'],
  [/(?=\s|$)(?!\s*=)(?<=^\s*\w+)/g, ':', NO_COLON],
  // Before a species' name. Rules are true lists, whose dashes must stay.
  [/(?<=^\s+)- (?=\p{Lu})/gu, '', NOT_AN_ITEM],
];

/** Every slip of punctuation that we look for. The likelier go first. */
export const SLIPS: readonly SlipPattern[] = [
  ...HABITS,
  [/(?<=^\s+)- /g, '', NOT_AN_ITEM],
  // After the first few words of a line, or of an item in braces.
  [/(?=\s|$)(?<=(^|[{,])\s*(- )?[^\s:,{}[\]*/+-][^\s:,{}[\]]*( [^\s:,{}[\]]+){0,2})/g, ':', NO_COLON],
  // After a value: before the next name, at the end of the line, or in a list.
  [/(?<=[^\s,:{[-])(?=\s+([^\s:]+:|\{)|$)|(?=\s+[^\s\]])(?<=\[[^\]]*[^\s,[])/g, ',', NO_COMMA],
  // After the species that a function starts with.
  [/(?= +\w)(?<=\w\(\p{Lu}\w*)/gu, ',', NO_COMMA],
  [/$/g, ' }', OPEN_BRACE],
  [/$/g, ']', OPEN_BRACKET],
  // In mid-line, or in place of a bracket of the wrong kind.
  [/(?=,)(?<=\{.*)|[\])]/g, ' }', OPEN_BRACE],
  [/(?=,|\s*\})(?<=\[.*\S)|[})]/g, ']', OPEN_BRACKET],
  [/(?=,|\s*\})(?<=\{.*\(.*)/g, ')', 'a "(" is not closed'],
  [/(?<=[:-] |^\s+(?=\w))(?=.*\})/g, '{ ', 'a "{" is missing'],
  [/(?<=[:-] )(?=.*\])/g, '[', 'a "[" is missing'],
  [/\s*[}\]]/g, '', 'there is a bracket too many'],
  // Among a function's values, where the other commas have a space after them. 1,000 could be a thousand.
  [/,(?=\d)(?<=\w\(.*\d,)(?!(?<!\b0,)\d{3}\b)(?:(?<=\(.*, .*)|(?=.*, .*\)))/g, '.', 'a decimal has a point'],
  [/(?=,|\s*\}|$)(?<="[^"]*[^\s"])|(?<=: )(?=[^\s"]+")/g, '"', 'a quotation mark is missing'],
  [/(?<=^(?:name|description|subject): )'?([^"]+?)'?$/gi, '"$1"', 'text with punctuation in it needs quotation marks'],
  [/(?<=^[^:]+: )\(?(\w+: [^{}()]+)\)?$/g, '{ $1 }', 'fields on the same line as their owner go in braces'],
  [/(?<=^\s*)(?=\{)/g, '- ', 'an item of a list starts with a hyphen'],
];
