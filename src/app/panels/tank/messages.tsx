import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { formatCount } from '../../../input/limits.ts';
import type { Notice, State } from '../../store.ts';
import { Button } from '../common/button.tsx';
import { usePage, useStore } from '../context.ts';

/** Milliseconds for which good news stays. Bad news stays until it is dismissed, or the user does something else. */
const LINGER = 9000;
/** Ticks. A shorter way is over before a message could be read. */
const LONG_WAY = 500;

function bannerOf({ phase, view, problems: [problem], status: { tick, target, tanks } }: State): string {
  if (phase === 'broken' && problem)
    return `This scenario will start once it is mended.\n${problem.line > 0 ? `Line ${problem.line}: ` : ''}${problem.message}`;
  if (phase === 'empty' && tanks.some(({ stopped }) => stopped))
    return `The run ended at tick ${formatCount(tick)}, where the scenario stops. Reset, or rewind.`;
  if (phase === 'empty')
    return `The tank is empty at tick ${formatCount(tick)}. ${view === 'student' ? 'Reset, or rewind' : 'Reset, rewind, or place some animals'}.`;
  return target !== undefined && target - tick > LONG_WAY ? `Running to tick ${formatCount(target)}…` : '';
}

function Offer({ offer }: Pick<Notice, 'offer'>): VNode | null {
  const { store, editing } = usePage();
  const showCode = (): void => {
    store.set({ view: 'workbench', panel: 'code', notice: undefined });
    document.querySelector('.sidebar')?.scrollIntoView();
  };
  if (!offer) return null;
  return (
    <button type="button" class="offer" onClick={offer === 'undo' ? () => editing.undo('back') : showCode}>
      {offer === 'undo' ? 'Take it back' : 'Show the code'}
    </button>
  );
}

export function Messages(): VNode {
  const { store } = usePage();
  const banner = useStore(bannerOf);
  const notice = useStore((state) => state.notice);
  const dismiss = (): void => store.set({ notice: undefined });
  useEffect(() => {
    const timer = notice?.bad === false ? setTimeout(dismiss, LINGER) : undefined;
    return () => clearTimeout(timer);
  }, [notice]);
  return (
    <div class="messages">
      <div role="status">{banner && <p class="glass">{banner}</p>}</div>
      <div role="alert">
        {notice && (
          <div class={notice.bad ? 'notice glass bad' : 'notice glass'}>
            <p>{notice.text}</p>
            <Offer offer={notice.offer} />
            <Button icon="close" label="Dismiss" onClick={dismiss} />
          </div>
        )}
      </div>
    </div>
  );
}
