import { history, historyKeymap } from '@codemirror/commands';
import { javascript } from '@codemirror/lang-javascript';
import { keymap } from '@codemirror/view';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import example from '../../../../examples/eldest.mjs?raw';
import { usesResolver } from '../../../model/resolvers-chosen.ts';
import { download } from '../common/download.ts';
import { Editor } from '../common/editor.tsx';
import { Problems } from '../common/text-status.tsx';
import { usePage, useStore } from '../context.ts';

const extensions = [javascript(), history(), keymap.of(historyKeymap)];

/** Says how the code in the editor stands to the code that runs. */
function CodeStatus({ code }: { readonly code: string }): VNode {
  const { coding } = usePage();
  const own = useStore(({ project }) => project.own);
  const resolver = useStore(({ scenario }) => scenario?.resolver);
  const shown = own.find((each) => each.code === code);
  const hidden = own.filter((each) => each !== shown && usesResolver(resolver, each.name));
  const idle = shown
    ? `${shown.name} is loaded, and is in the Resolver list.`
    : 'This code does not run until you use it.';
  return (
    <div class={hidden.length > 0 ? 'text-status waiting' : 'text-status'} role="status">
      {hidden.length === 0 && <p>{shown && usesResolver(resolver, shown.name) ? 'The tank runs this code.' : idle}</p>}
      {hidden.map(({ name, code: running }) => (
        <p key={name}>
          The tank runs {name} as you last used it, which is not this code.{' '}
          <button type="button" onClick={() => coding.show(running)}>
            Show that version
          </button>
        </p>
      ))}
    </div>
  );
}

export function CodePanel(): VNode {
  const { coding, project } = usePage();
  const code = useStore((state) => state.project.code ?? example);
  const openings = useStore((state) => state.openings);
  const problem = useStore(({ codeProblem }) => (codeProblem?.code === code ? codeProblem : undefined));
  const problems = useMemo(() => (problem ? [problem] : []), [problem]);
  return (
    <>
      <p class="hint">
        Write what happens when animals meet, or open a .mjs file. It runs only when you say so, and never goes into a
        link.
      </p>
      <Editor
        key={openings}
        label="JavaScript"
        text={code}
        problems={problems}
        extensions={extensions}
        onType={(typed) => coding.type(typed)}
      />
      {problem ? (
        <div class="text-status" role="alert">
          <Problems problems={problems} />
        </div>
      ) : (
        <CodeStatus code={code} />
      )}
      <footer class="cluster">
        <button type="button" class="primary" onClick={() => coding.use(code)}>
          Use this code
        </button>
        <button type="button" onClick={() => download(`${project.now.name}.mjs`, code)}>
          Download
        </button>
      </footer>
    </>
  );
}
