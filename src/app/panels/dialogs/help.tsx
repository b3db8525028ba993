import type { VNode } from 'preact';
import { useStore } from '../context.ts';
import { SHORTCUTS, type Shortcut } from '../shortcuts.ts';
import { TANK_SHORTCUTS } from '../tank/tank-input.ts';
import { ownLicences } from './app-script.ts';
import './dialogs.css';

const EDITOR_KEYS = [
  { shown: 'Ctrl Z, Ctrl Y', does: 'Undo and redo' },
  { shown: 'Ctrl Space', does: 'List what may go here' },
  { shown: 'Tab', does: 'Leave the editor' },
];

function Keys({
  title,
  shortcuts,
}: {
  readonly title: string;
  readonly shortcuts: readonly Pick<Shortcut<never>, 'shown' | 'does'>[];
}): VNode {
  return (
    <>
      <h3>{title}</h3>
      <dl class="keys">
        {shortcuts.map(({ shown, does }) => (
          <div key={shown}>
            <dt>
              <kbd>{shown}</kbd>
            </dt>
            <dd>{does}</dd>
          </div>
        ))}
      </dl>
    </>
  );
}

export function Help(): VNode {
  const resolvers = useStore((state) => state.resolvers);
  const licences = ownLicences();
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so a keyboard must be able to reach it
    <div class="content columns" tabIndex={0}>
      <div>
        <p>
          Each tick the animals move, a resolver settles their meetings, and the survivors eat, age and breed. Change a
          species in the YAML or the form, and watch.
        </p>
        <p>
          Click an animal to inspect it. Scroll or pinch to zoom, and drag to pan. Drag the timeline to go back; a
          change made there starts a new future, and Undo brings the old one back. Drop a file anywhere to open it.
        </p>
        <h3>Resolvers</h3>
        <dl class="glossary">
          {resolvers.map(({ name, description }) => (
            <div key={name}>
              <dt>{name}</dt>
              <dd>{description}</dd>
            </div>
          ))}
        </dl>
        {licences && (
          <details>
            <summary>Licences</summary>
            <label class="stacked">
              Of the code in this file
              <textarea readOnly rows={12} value={licences} />
            </label>
          </details>
        )}
      </div>
      <div>
        <Keys title="Keys" shortcuts={SHORTCUTS} />
        <Keys title="In the tank" shortcuts={TANK_SHORTCUTS} />
        <Keys title="In an editor" shortcuts={EDITOR_KEYS} />
      </div>
    </div>
  );
}
