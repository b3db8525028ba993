import { expect, test } from 'vitest';
import { reachOf } from '../../src/app/panels/dialogs/reach.ts';
import { createSimulator } from '../../src/index.ts';
import { linkTo, readLink } from '../../src/storage/link.ts';
import { linkIn } from '../../src/storage/pasted-link.ts';

const wrap = (text, between, width = 70) => text.match(new RegExp(`.{1,${width}}`, 'g')).join(between);

const MANGLINGS = {
  'a fragment alone': (link) => link.slice(link.indexOf('#')),
  'words around it': (link) => `Look at this (it's #1, 100% true): ${link}. Thanks, and see you on Monday`,
  'quoted mail': (link) => `> Here:\r\n> <${wrap(link, '\r\n> ')}>\r\n> \r\n> Bye`,
  'breaks made spaces': (link) => wrap(link, ' ', 26),
  'quoted-printable': (link) => wrap(link.replace('=', '=3D'), '=\r\n', 75),
  'quoted-printable that breaks after "run"': (link) => link.replace('run=', 'run=\n=3D'),
  'a redirect': (link) => `https://safelinks.example/?url=${encodeURIComponent(link)}&data=05%7C02&reserved=0`,
  'two redirects': (link) =>
    `https://a.example/?q=${encodeURIComponent(`https://b.example/?u=${encodeURIComponent(link)}`)}&sa=D`,
  Proofpoint: (link) => `https://urldefense.example/v3/__${link.replace('#', '*')}__;Iw!!AbC$`,
  Markdown: (link) => `[${link.slice(0, 60)}…](${link.replaceAll('_', '\\_')})`,
  HTML: (link) => `<a href="${link.replace('=', '&#61;')}">the run</a>`,
  'invisible breaks': (link) => wrap(link, '\u200b', 20),
  'clever dashes': (link) => link.replaceAll('--', '—').replaceAll('-', '\u2011'),
};

const links = [1, 2, 3, 4, 5].map((seed) => {
  const simulator = createSimulator('reef', { seed });
  return { link: `http://localhost:5173/${linkTo(simulator)}`, hash: simulator.hash() };
});

test.each(Object.entries(MANGLINGS))('a link is found through %s', (_, mangle) => {
  for (const { link, hash } of links) expect(readLink(linkIn(mangle(link))).hash).toBe(hash);
});

test('text with no link gives none, and a cut link is refused', () => {
  for (const text of ['', 'https://example.org/#results', 'run=fast', '#n=3']) expect(linkIn(text)).toBeUndefined();
  expect(() => readLink(linkIn(links[0].link.slice(0, -9)))).toThrow('cut short');
});

test.each([
  ['anyone', ['https://example.org/tank/', 'http://172.32.0.1/', 'https://localhost.example.org/']],
  ['network', ['http://192.168.1.7:5173/', 'http://10.0.0.2/', 'http://teacher.local/', 'http://lab/']],
  ['computer', ['http://localhost:5173/', 'http://127.1:8000/', 'http://[::1]/', 'http://a.localhost/', 'http://0/']],
  ['nobody', ['file:///lesson.html', 'about:srcdoc', 'blob:https://example.org/1', 'data:text/html,']],
])('links reach %s', (reach, addresses) => {
  for (const address of addresses) {
    expect(reachOf(address, 'https://example.org'), address).toBe(reach);
    expect(reachOf(address, 'null')).toBe('nobody');
  }
});
