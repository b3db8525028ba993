import type { VNode } from 'preact';

interface Props {
  readonly text: string;
  readonly primary?: boolean;
  /** Is given what came of it, in words. */
  readonly tell: (message: string) => void;
}

export function CopyButton({ text, primary, tell }: Props): VNode {
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(text);
      tell('Copied.');
    } catch {
      tell('The browser would not copy it. Click in the box, and copy it yourself.');
    }
  };
  return (
    <button type="button" class={primary ? 'primary' : undefined} onClick={copy}>
      Copy
    </button>
  );
}
