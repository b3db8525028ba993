import { micromark } from 'micromark';
import { gfmTable, gfmTableHtml } from 'micromark-extension-gfm-table';

/** Any other address would lead out of a page that may be one file on a disk, or would replace its run. */
const SAFE_ADDRESS = /^(https?:\/\/|mailto:)/i;

function retag(element: Element, tag: string): void {
  const replacement = element.ownerDocument.createElement(tag);
  replacement.append(...element.childNodes);
  element.replaceWith(replacement);
}

/** The notes' own headings go below the page's, and skip no level. */
function rankHeadings(content: DocumentFragment): void {
  const open: string[] = [];
  for (const heading of content.querySelectorAll('h1, h2, h3, h4, h5, h6')) {
    while ((open.at(-1) ?? '') >= heading.tagName) open.pop();
    open.push(heading.tagName);
    retag(heading, heading.textContent ? `h${Math.min(6, 1 + open.length)}` : 'p');
  }
}

/** Markdown as elements. HTML in it stays text, and a picture gives way to its description. */
export function rendered(markdown: string): DocumentFragment {
  // What is in a template fetches nothing.
  const template = document.createElement('template');
  template.innerHTML = micromark(markdown, { extensions: [gfmTable()], htmlExtensions: [gfmTableHtml()] });
  const { content } = template;
  for (const picture of content.querySelectorAll('img')) picture.replaceWith(picture.alt);
  for (const link of content.querySelectorAll('a')) {
    if (link.textContent && SAFE_ADDRESS.test(link.getAttribute('href') ?? ''))
      Object.assign(link, { target: '_blank', rel: 'noopener noreferrer' });
    else link.replaceWith(...link.childNodes);
  }
  for (const corner of content.querySelectorAll('th:empty')) retag(corner, 'td');
  rankHeadings(content);
  return content;
}
