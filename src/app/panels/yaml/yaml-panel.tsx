import { autocompletion } from '@codemirror/autocomplete';
import { yaml } from '@codemirror/lang-yaml';
import type { Extension } from '@codemirror/state';
import { EditorView, type KeyBinding, keymap } from '@codemirror/view';
import type { VNode } from 'preact';
import type { Page } from '../../page.ts';
import type { Way } from '../../project/history.ts';
import { Editor } from '../common/editor.tsx';
import { usePage, useStore } from '../context.ts';
import { plainCalls } from './calls.ts';
import { completeScenario } from './completion.ts';

function extensionsOf({ store, queue, editing }: Page): Extension {
  // The editor shares the page's history, so that one undo covers typing and the form alike.
  const travel = (key: string, way: Way): KeyBinding => ({ key, run: () => Boolean(editing.undo(way)) });
  return [
    yaml(),
    plainCalls,
    EditorView.domEventObservers({ blur: () => void queue.flush() }),
    autocompletion({ override: [(context) => completeScenario(context, store.state)], icons: false }),
    keymap.of([travel('Mod-z', 'back'), travel('Mod-Shift-z', 'forward'), travel('Mod-y', 'forward')]),
  ];
}

export function YamlPanel(): VNode {
  const page = usePage();
  const text = useStore((state) => state.project.text);
  const problems = useStore((state) => state.problems);
  return (
    <Editor
      label="Scenario YAML"
      text={text}
      problems={problems}
      extensions={extensionsOf(page)}
      onType={(typed) => page.editing.type(typed)}
    />
  );
}
