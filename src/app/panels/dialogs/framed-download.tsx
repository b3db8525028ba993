import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { useStore } from '../context.ts';
import { CopyButton } from './copy-button.tsx';
import './dialogs.css';

/** Bytes. A box with more would hold the page up. */
const MOST_SHOWN = 1_000_000;

/** A frame may stop a download, and the page is not told. So it offers another way to take the file's contents. */
export function FramedDownload(): VNode | null {
  const file = useStore((state) => state.download);
  const [text, setText] = useState<string>();
  const [picture, setPicture] = useState<string>();
  const [message, setMessage] = useState('');
  useEffect(() => {
    if (!file || file.size > MOST_SHOWN) return;
    if (/\.(yaml|csv|mjs)$/.test(file.name)) file.text().then(setText);
    if (!file.name.endsWith('.png')) return;
    const address = URL.createObjectURL(file);
    setPicture(address);
    return () => URL.revokeObjectURL(address);
  }, [file]);
  if (!file) return null;
  return (
    <div class="content">
      <p>
        This page is inside another site, which may not allow downloads. If <strong>{file.name}</strong> has not
        arrived,{' '}
        {text === undefined && !picture
          ? 'get this page from that site as a file, and open it by itself. The link under Share carries your run across.'
          : 'copy it from here.'}
      </p>
      {picture && <img class="taken" src={picture} alt="The tank" />}
      {text !== undefined && (
        <>
          <label class="stacked">
            {file.name}
            <textarea readOnly rows={10} wrap="off" value={text} onFocus={(event) => event.currentTarget.select()} />
          </label>
          <div class="cluster">
            <CopyButton text={text} primary tell={setMessage} />
            <p role="status">{message}</p>
          </div>
        </>
      )}
    </div>
  );
}
