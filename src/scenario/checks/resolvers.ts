import { LIMITS } from '../../input/limits.ts';
import { quote, suggest } from '../../input/names.ts';
import type { Reader } from '../../input/reader.ts';
import { treeOf } from '../../input/tree.ts';
import type { AnyResolver } from '../../model/resolver.ts';
import type { ResolverChoice } from '../../model/scenario.ts';
import { choiceField, resolverNamed } from '../schema.ts';

export interface ResolversAtHand {
  readonly resolvers: readonly AnyResolver[];
  /** Ends the message for a resolver that is not among them. */
  readonly howToGiveOwn: string;
}

/** Teaches a reader a resolver's name and its options. */
export function readResolvers(reader: Reader, { resolvers, howToGiveOwn }: ResolversAtHand): void {
  const names = resolvers.map(({ name }) => name);
  let depth = 0;
  reader.formats.resolver = (tree) => {
    const choice = tree.content.kind === 'scalar' ? treeOf({ use: tree }, tree) : tree;
    const use = choice.entry('use')?.value;
    if (use?.scalar == null)
      return reader.problem(tree, 'name a resolver, as "resolver: forage" or "{ use: forage, catch: 0.5 }"');
    const typed = String(use.scalar);
    const resolver = resolverNamed(typed, resolvers);
    if (!resolver) {
      const own = `A file never loads code, so one of your own must be given too, ${howToGiveOwn}`;
      const mend = suggest(typed, names);
      return reader.problem(
        use,
        `there is no resolver ${quote(typed)}; ${mend}${mend.endsWith('?') ? '' : '.'} ${own}`,
      );
    }
    if (depth > 0 && resolver.wholeSet) {
      return reader.problem(
        use,
        `${resolver.name} needs all of a tick's contacts, so it cannot go inside another resolver`,
      );
    }
    if (depth > LIMITS.nesting) return reader.problem(use, `resolvers are nested more than ${LIMITS.nesting} deep`);
    depth++;
    const options = reader.read(choice, choiceField(resolver), resolver.name);
    depth--;
    return { ...(options as ResolverChoice), use: resolver.name };
  };
}
