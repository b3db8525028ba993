import { render } from 'preact';
import { isLink } from '../input/file-kinds.ts';
import { browser, listenToWindow } from './browser.ts';
import { createPage } from './page.ts';
import { App } from './panels/app.tsx';
import { PageContext } from './panels/context.ts';
import { onPageKey } from './panels/shortcuts.ts';
import { Views } from './panels/tank/views.ts';
import './styles/base.css';
import './styles/layout.css';
import './styles/tank.css';
import './styles/panels.css';
import './styles/notes.css';
import './styles/student.css';

const page = createPage(browser);
if (new URLSearchParams(location.search).get('view') === 'student') page.store.set({ view: 'student' });
const served = document.documentElement.dataset.follow;
if (served && !isLink(location.hash)) import('./actions/serving.ts').then(({ follow }) => follow(page, served));
else page.opening.first();

listenToWindow(page);
addEventListener('keydown', (event) => onPageKey(page, event));
document.body.replaceChildren();
render(
  <PageContext.Provider value={{ ...page, views: new Views(page) }}>
    <App />
  </PageContext.Provider>,
  document.body,
);
