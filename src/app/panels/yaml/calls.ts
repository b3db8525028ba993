import { Decoration, MatchDecorator, ViewPlugin, type ViewUpdate } from '@codemirror/view';

const calls = new MatchDecorator({
  regexp: /\w\([^\n:#"]*\)/g,
  decoration: Decoration.mark({ class: 'call' }),
});

/** Marks a formula's calls. Inside `{ }`, YAML's own colours would show what follows a comma in one as a field. */
export const plainCalls = ViewPlugin.define(
  (view) => ({
    marks: calls.createDeco(view),
    update(update: ViewUpdate): void {
      this.marks = calls.updateDeco(update, this.marks);
    },
  }),
  { decorations: ({ marks }) => marks },
);
