import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { messageOf } from '../../../input/errors.ts';
import { readLink } from '../../../storage/link.ts';
import { linkIn } from '../../../storage/pasted-link.ts';
import { usePage } from '../context.ts';
import './dialogs.css';

const NO_LINK = 'There is no link from Share in this. One has "#run=" in it, and then a long row of letters.';

export function Open(): VNode {
  const { opening } = usePage();
  const [text, setText] = useState('');
  const [refusal, setRefusal] = useState('');
  // It is read here first, so that a link which is cut short stays in the box with the reason.
  const open = (event: Event): void => {
    event.preventDefault();
    const link = linkIn(text);
    try {
      if (!link) throw new Error(NO_LINK);
      readLink(link);
      opening.link(link);
    } catch (error) {
      setRefusal(messageOf(error).replace(/^link: it/, 'This link'));
    }
  };
  return (
    <div class="content">
      <div class="choices">
        <button type="button" onClick={() => document.querySelector<HTMLElement>('.top input[type=file]')?.click()}>
          <strong>Choose a file…</strong>
          <span>A scenario, a saved run, an exported page, a plan or a resolver. You can also drop it anywhere.</span>
        </button>
      </div>
      <label class="stacked">
        Or paste a link
        <textarea
          rows={3}
          spellcheck={false}
          value={text}
          onInput={(event) => {
            setText(event.currentTarget.value);
            setRefusal('');
          }}
          onKeyDown={(event) => event.key === 'Enter' && open(event)}
        />
      </label>
      <div class="cluster">
        <button type="button" class="primary" onClick={open}>
          Open the link
        </button>
        <span class="hint">The run is in the link itself, so nothing is fetched.</span>
      </div>
      <p role="alert">{refusal}</p>
    </div>
  );
}
