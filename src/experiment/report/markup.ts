// What every part of a report is made with.
import * as Plot from '@observablehq/plot';
import { HEIGHT, MARGIN, WIDTH } from './plot-labels.ts';

/** They read on a light page and on a dark one. */
export const COLORS = ['#2f8fd8', '#e69f00', '#009e73', '#cc79a7', '#d55e00', '#8f7ee7', '#999933', '#888888'];
export const [CLEAR, FLOOR] = COLORS;
export const UNCLEAR = '#8f9ea9';

type Child = string | Element;

/** Makes elements. Strings become text nodes, so users' words are never read as markup. */
export class Markup {
  readonly document: Document;

  constructor(document: Document) {
    this.document = document;
  }

  /** A class may follow the tag, as in `div.figures`. */
  element(selector: string, ...children: readonly Child[]): HTMLElement {
    const [tag, className] = selector.split('.');
    const element = this.document.createElement(tag);
    if (className) element.className = className;
    element.append(...children);
    return element;
  }

  /** `title` is what a screen reader hears after the caption. */
  figure(caption: string, title: string, options: Plot.PlotOptions): HTMLElement {
    const size = { width: WIDTH, height: HEIGHT, marginLeft: MARGIN, marginBottom: 44, marginTop: 10 };
    const plot = Plot.plot({ document: this.document, ...size, ...options, ariaLabel: `${caption}. ${title}` });
    plot.setAttribute('role', 'img');
    for (const part of plot.querySelectorAll('g[aria-label]')) part.removeAttribute('aria-label');
    return this.element('figure', this.element('figcaption', caption), plot);
  }

  section(title: string, notes: readonly Child[], ...rest: readonly Element[]): HTMLElement {
    const paragraphs = notes.map((note) => (typeof note === 'string' ? this.element('p', note) : note));
    return this.element('section', this.element('h2', title), ...paragraphs, ...rest);
  }

  figures(all: readonly Element[]): HTMLElement {
    return this.element('div.figures', ...all);
  }

  /** Each entry is a sign, its colour and what it means. */
  key(entries: readonly (readonly [string, string, string])[]): HTMLElement {
    const items = entries.map(([sign, color, words]) => {
      const swatch = this.element('span', sign);
      swatch.setAttribute('style', `color: ${color}`);
      swatch.setAttribute('aria-hidden', 'true');
      return this.element('span', swatch, ` ${words}`);
    });
    return this.element('p.plot-key', ...items);
  }

  /** It scrolls sideways by itself, and can be reached by keyboard to do so. */
  table(label: string, header: readonly Child[], rows: readonly (readonly Element[])[]): HTMLElement {
    const head = this.element('tr', ...header.map((cell) => this.element('th', cell)));
    const box = this.element(
      'div.wide',
      this.element('table', head, ...rows.map((cells) => this.element('tr', ...cells))),
    );
    for (const [name, value] of Object.entries({ tabindex: '0', role: 'group', 'aria-label': label }))
      box.setAttribute(name, value);
    return box;
  }
}
