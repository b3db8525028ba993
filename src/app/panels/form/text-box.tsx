import type { InputHTMLAttributes, VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Refusal } from '../../actions/editing.ts';
import { loadRewrites } from '../../actions/parts.ts';
import { usePage } from '../context.ts';
import { useRefusal } from './use-refusal.ts';

interface Props extends Pick<InputHTMLAttributes<HTMLInputElement>, 'inputMode' | 'placeholder' | 'title'> {
  readonly label: string;
  readonly text: string;
  readonly commit: (typed: string) => Refusal | string;
}

/** Shows a value, or what has been typed in its place. What is refused stays beside the reason, until it is mended or Escape is pressed. */
export function TextBox({ label, text, commit, ...rest }: Props): VNode {
  const { editing } = usePage();
  const [typed, setTyped] = useState<string>();
  const [refusal, attempt] = useRefusal();
  const refused = useRef(false);
  const revert = (): void => {
    setTyped(undefined);
    attempt(undefined);
  };
  // A refused value goes when its message does.
  useEffect(() => {
    if (refused.current && !refusal) setTyped(undefined);
    refused.current = refusal !== undefined;
  }, [refusal]);
  // A reload enters what has been typed, as leaving the box would have.
  const enter = useRef<() => unknown>(null);
  enter.current = () => typed !== undefined && typed !== text && !refusal && commit(typed);
  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    loadRewrites().then((rewrites) => {
      const leave = (): void => {
        enter.current?.();
        editing.writeWaiting(rewrites);
      };
      addEventListener('pagehide', leave, { signal });
    });
    return () => listening.abort();
  }, []);
  const send = async (sent: string): Promise<void> => {
    if (await attempt(commit(sent))) setTyped((now) => (now === sent ? undefined : now));
  };
  return (
    <>
      <input
        {...rest}
        aria-label={label}
        aria-invalid={refusal !== undefined}
        class={/^[\d\s.,%+-]*$/.test(typed ?? text) ? 'text-box' : 'text-box words'}
        autocomplete="off"
        autocapitalize="off"
        spellcheck={false}
        value={typed ?? text}
        onInput={(event) => setTyped(event.currentTarget.value)}
        onChange={(event) => send(event.currentTarget.value)}
        onBlur={() => typed === text && revert()}
        onKeyDown={({ key }) => key === 'Escape' && revert()}
      />
      {refusal && <small role="alert">{refusal}</small>}
    </>
  );
}
