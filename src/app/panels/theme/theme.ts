import { createContext } from 'preact';
import { useContext, useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { PageStorage } from '../../project/storage.ts';
import { usePage } from '../context.ts';

export type Theme = 'light' | 'dark';

export const ThemeContext = createContext<Theme>('dark');

/** For what is drawn on a canvas. The rest takes its colours from the style sheet. */
export const useTheme = (): Theme => useContext(ThemeContext);

const prefersDark = matchMedia('(prefers-color-scheme: dark)');
const systemTheme = (): Theme => (prefersDark.matches ? 'dark' : 'light');

/** The theme in force, and the function that switches it. Switched back to the system's, it follows the system again. */
export function useThemeChoice(): [Theme, () => void] {
  const storage = new PageStorage(usePage().environment);
  const [system, setSystem] = useState(systemTheme);
  const [chosen, choose] = useState(() => storage.read<Theme>('theme'));
  const theme = chosen === 'light' || chosen === 'dark' ? chosen : system;
  useEffect(() => prefersDark.addEventListener('change', () => setSystem(systemTheme())), []);
  useLayoutEffect(() => document.documentElement.setAttribute('data-theme', theme), [theme]);
  const toggle = (): void => {
    const other = theme === 'dark' ? 'light' : 'dark';
    const choice = other === system ? undefined : other;
    storage.write('theme', choice);
    choose(choice);
  };
  return [theme, toggle];
}
