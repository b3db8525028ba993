import { closeBrackets } from '@codemirror/autocomplete';
import { defaultKeymap } from '@codemirror/commands';
import { HighlightStyle, syntaxHighlighting } from '@codemirror/language';
import { type Diagnostic, lintGutter, setDiagnostics } from '@codemirror/lint';
import { Annotation, Compartment, type Extension, type Text } from '@codemirror/state';
import { drawSelection, EditorView, highlightActiveLine, keymap, lineNumbers } from '@codemirror/view';
import { tags } from '@lezer/highlight';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Problem } from '../../../input/errors.ts';
import { useTheme } from '../theme/theme.ts';

interface Props {
  readonly label: string;
  readonly text: string;
  readonly onType: (text: string) => void;
  readonly problems?: readonly Problem[];
  /** Read once. */
  readonly extensions: Extension;
}

const colours = HighlightStyle.define([
  { tag: tags.comment, class: 'comment' },
  { tag: [tags.definition(tags.propertyName), tags.propertyName], color: 'var(--code-key)' },
  { tag: [tags.string, tags.number], color: 'var(--code-value)' },
  { tag: [tags.keyword, tags.labelName], color: 'var(--code-word)' },
  { tag: [tags.punctuation, tags.separator], color: 'var(--code-aside)' },
]);

const darkness = new Compartment();

/** Marks a change that came from outside the editor. */
const outside = Annotation.define<boolean>();

/** The smallest single change between two texts, which keeps the cursor and the scroll. */
function difference(old: string, text: string): { from: number; to: number; insert: string } {
  const shorter = Math.min(old.length, text.length);
  let from = 0;
  while (from < shorter && old[from] === text[from]) from++;
  let tail = 0;
  while (from + tail < shorter && old[old.length - 1 - tail] === text[text.length - 1 - tail]) tail++;
  return { from, to: old.length - tail, insert: text.slice(from, text.length - tail) };
}

/** Texts of as many lines are compared line by line, so that a change above and below the cursor leaves it be. */
function differences(old: Text, text: string): ReturnType<typeof difference>[] {
  const lines = text.split('\n');
  if (lines.length !== old.lines) return [difference(old.toString(), text)];
  return lines.flatMap((line, nth) => {
    const { from: start, text: before } = old.line(nth + 1);
    if (before === line) return [];
    const { from, to, insert } = difference(before, line);
    return [{ from: start + from, to: start + to, insert }];
  });
}

function diagnosticOf({ line, column, length, message }: Problem, doc: Text): Diagnostic {
  const { from: start, to: end, text } = doc.line(Math.max(1, Math.min(line, doc.lines)));
  const from = Math.min(start + Math.max(0, column - 1), end);
  return {
    from,
    to:
      column === 0
        ? end
        : Math.min(doc.length, from + (length ?? /^[^\s,:\]}]*/.exec(text.slice(from - start))?.[0].length ?? 0)),
    severity: 'error',
    message,
  };
}

/** CodeMirror, kept in step with `text`. Tab is left alone, so that it moves the focus on. */
export function Editor({ label, text, onType, problems, extensions }: Props): VNode {
  const host = useRef<HTMLDivElement>(null);
  const view = useRef<EditorView>(null);
  const shown = useRef(text);
  const theme = useTheme();
  useLayoutEffect(() => {
    const typed = EditorView.updateListener.of(({ docChanged, transactions, state }) => {
      if (!docChanged || transactions.some((each) => each.annotation(outside))) return;
      shown.current = state.doc.toString();
      onType(shown.current);
    });
    const basics = [
      lineNumbers(),
      lintGutter(),
      drawSelection(),
      highlightActiveLine(),
      closeBrackets(),
      EditorView.lineWrapping,
    ];
    const looks = [
      syntaxHighlighting(colours),
      darkness.of([]),
      EditorView.contentAttributes.of({ 'aria-label': label, tabindex: '0' }),
    ];
    view.current = new EditorView({
      parent: host.current as HTMLElement,
      doc: text,
      extensions: [extensions, keymap.of(defaultKeymap), basics, looks, typed],
    });
    // A message that appears under the editor must not hide the line that is being typed.
    const observer = new ResizeObserver(
      () => view.current?.hasFocus && view.current.dispatch({ scrollIntoView: true }),
    );
    observer.observe(host.current as HTMLElement);
    return () => {
      observer.disconnect();
      view.current?.destroy();
    };
  }, []);
  useLayoutEffect(
    () => view.current?.dispatch({ effects: darkness.reconfigure(EditorView.darkTheme.of(theme === 'dark')) }),
    [theme],
  );
  useLayoutEffect(() => {
    if (text === shown.current) return;
    shown.current = text;
    view.current?.dispatch({
      changes: differences(view.current.state.doc, text),
      annotations: outside.of(true),
    });
  }, [text]);
  useLayoutEffect(() => {
    const { state } = view.current as EditorView;
    view.current?.dispatch(
      setDiagnostics(
        state,
        (problems ?? []).filter(({ line }) => line > 0).map((problem) => diagnosticOf(problem, state.doc)),
      ),
    );
  }, [problems]);
  return <div ref={host} class="editor" />;
}
