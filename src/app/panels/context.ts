import { createContext } from 'preact';
import { useContext, useLayoutEffect, useReducer, useRef } from 'preact/hooks';
import type { Page } from '../page.ts';
import type { State } from '../store.ts';
import type { Views } from './tank/views.ts';

/** The page's logic, and the views that draw its tanks. */
export interface ShownPage extends Page {
  readonly views: Views;
}

export const PageContext = createContext<ShownPage | undefined>(undefined);

export const usePage = (): ShownPage => useContext(PageContext) as ShownPage;

/** Gives a function that makes the component render again. */
export function useRender(): () => void {
  const [, dispatch] = useReducer((renders: number) => renders + 1, 0);
  return () => dispatch(undefined);
}

/** A part of the state. The component renders again when it is another value. */
export function useStore<T>(select: (state: State) => T): T {
  const { store } = usePage();
  const render = useRender();
  const latest = useRef({ select, value: select(store.state) });
  latest.current = { select, value: select(store.state) };
  useLayoutEffect(() => {
    const check = (): void => {
      if (!Object.is(latest.current.value, latest.current.select(store.state))) render();
    };
    check();
    return store.subscribe(check);
  }, []);
  return latest.current.value;
}
