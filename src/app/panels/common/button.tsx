import type { ButtonHTMLAttributes, VNode } from 'preact';

const PATHS = {
  play: 'M7 4.5v15l12-7.5z',
  pause: 'M8 5v14M16 5v14',
  step: 'M6 5.5v13l9-6.5zM19 5v14',
  reset: 'M4 12a8 8 0 1 0 2.6-5.9L4 8.5M4 4v4.5h4.5',
  gallery: 'M4 4h7v7H4zM13 4h7v7h-7zM4 13h7v7H4zM13 13h7v7h-7z',
  home: 'M4 11.5L12 4l8 7.5M6.5 10v10h11V10',
  open: 'M3 19V6h6l2 2.5h10V19z',
  export: 'M12 4v11M7.5 11l4.5 4.5 4.5-4.5M5 20h14',
  share:
    'M10 14a4 4 0 0 0 5.7 0l3.3-3.3A4 4 0 0 0 13.3 5L12 6.3M14 10a4 4 0 0 0-5.7 0L5 13.3a4 4 0 0 0 5.7 5.7l1.3-1.3',
  help: 'M12 3a9 9 0 1 0 .01 0M9.5 9.5a2.5 2.5 0 1 1 3.5 2.3c-.7.4-1 1-1 1.7M12 16.8v.1',
  sound: 'M4 9.5v5h3.5l4.5 4v-13l-4.5 4zM15.5 9a4 4 0 0 1 0 6M18 6.5a8 8 0 0 1 0 11',
  muted: 'M4 9.5v5h3.5l4.5 4v-13l-4.5 4zM16 9.5l5 5M21 9.5l-5 5',
  undo: 'M9 5L4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3',
  redo: 'M15 5l5 5-5 5M20 10H10a5 5 0 0 0 0 10h3',
  close: 'M6 6l12 12M18 6L6 18',
  plus: 'M12 5v14M5 12h14',
  minus: 'M5 12h14',
  fit: 'M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5',
  inspect: 'M5 4l5.5 15 2.3-6.2L19 10.5z',
  place: 'M12 3a9 9 0 1 0 .01 0M12 8v8M8 12h8',
  remove: 'M12 3a9 9 0 1 0 .01 0M8 12h8',
  zones: 'M3 19l2-8 5-5 7 2 4 6-1 5zM10 6l2 6 9 2M12 12l-3 7',
  trash: 'M4 7h16M9 7V4h6v3M6.5 7l1 13h9l1-13',
  plot: 'M4 4v16h16M7 15l4-6 3 3 5-7',
  edit: 'M4 20l1-4.5L16.5 4 20 7.5 8.5 19zM14 6.5l3.5 3.5',
  student: 'M2 9.5L12 5l10 4.5L12 14zM6 11.5V16c3 3 9 3 12 0v-4.5',
  sun: 'M12 8a4 4 0 1 0 .01 0M12 2v2M12 20v2M2 12h2M20 12h2M5 5l1.5 1.5M19 5l-1.5 1.5M5 19l1.5-1.5M19 19l-1.5-1.5',
  moon: 'M20 14.5A8.5 8.5 0 0 1 9.5 4 8.5 8.5 0 1 0 20 14.5z',
  fork: 'M3 12h6c3 0 3-6 7-6h5M9 12c3 0 3 6 7 6h5',
};

export interface ButtonProps extends Omit<ButtonHTMLAttributes<HTMLButtonElement>, 'icon' | 'label'> {
  readonly icon: keyof typeof PATHS;
  readonly label: string;
  /** When the label is written out: always, on wide screens, or never. It is always the accessible name. */
  readonly words?: 'always' | 'wide' | 'never';
}

export function Button({ icon, label, words = 'never', ...rest }: ButtonProps): VNode {
  return (
    <button type="button" aria-label={label} title={label} {...rest}>
      <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
        <path d={PATHS[icon]} />
      </svg>
      {words !== 'never' && <span class={words}>{label}</span>}
    </button>
  );
}
