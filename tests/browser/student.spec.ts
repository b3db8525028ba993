import AxeBuilder from '@axe-core/playwright';
import { expect, PAIR, test } from './tank.ts';

const LESSON = `name: lesson
parameters:
  pace: { value: 2, min: 0, max: 4 }
${PAIR.replace('name: pair\n', '').replace('speed: 2', 'speed: pace')}measures:
  Way: mean(Big, x)
notes: |
  ### Start here

  <img src="http://127.0.0.1:1/tag.png"> <b>raw</b> ![a reef](http://127.0.0.1:1/picture.png)

  [safe](https://example.org/a) [script](javascript:void(0)) [run](#run=2) [near](other.html)

  | | fish |
  |---|---|
  | A | |

  ${'A **long** story.\n\n  '.repeat(40)}
`;

async function violationsIn(page) {
  const { violations } = await new AxeBuilder({ page }).analyze();
  return violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html.slice(0, 120))}`);
}

test('a student works the tank from its notes, on a laptop and a phone, in either theme', async ({ tank, page }) => {
  const requests = [];
  page.on('request', (request) => request.url().includes(':1/') && requests.push(request.url()));
  await page.setViewportSize({ width: 1366, height: 657 });
  await tank.open('lesson.yaml', LESSON);
  await tank.press('Student view');
  await expect(tank.editor).toBeHidden();

  const notes = page.getByRole('region', { name: 'Notes' });
  await expect(notes).toContainText('<b>raw</b> a reef');
  await expect(notes.locator('img, b')).toHaveCount(0);
  await expect(notes.locator('a')).toHaveText(['safe']);
  await expect(notes.getByRole('heading', { level: 2 })).toHaveText('Start here');
  await expect(notes.getByRole('row')).toHaveCount(2);

  const runTo = async (typed) => {
    await page.getByLabel('Run to tick').fill(typed);
    await tank.press('Go');
  };
  await runTo('soon');
  await expect(page.locator('.run-field small')).toContainText('must be a number');
  await runTo('60');
  await tank.at(60);
  await expect(page.locator('.measure-values')).toHaveText('Way320');
  await page.getByLabel('Second plot').selectOption('Food web');
  await expect(page.getByRole('img', { name: 'Big ate 1 Small' })).toBeVisible();

  const slider = page.getByLabel('pace, slider');
  const plot = page.getByLabel('Population plot');
  for (const part of [tank.water, slider, plot, notes]) await expect(part).toBeInViewport({ ratio: 0.99 });
  expect(await violationsIn(page)).toEqual([]);

  await runTo('40');
  await expect(page.getByRole('img', { name: 'No meals' })).toBeVisible();
  await page.getByLabel('Seed').fill('7');
  await page.keyboard.press('Enter');
  await tank.at(0);

  await page.setViewportSize({ width: 390, height: 660 });
  await tank.press('Dark theme');
  await slider.evaluate((element) => element.scrollIntoView());
  for (const part of [slider, plot]) await expect(part).toBeInViewport({ ratio: 0.99 });
  expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(390);
  await page.evaluate('scrollTo(0, 0)');
  for (const part of [tank.water, tank.button('Start'), notes]) await expect(part).toBeInViewport({ ratio: 0.99 });
  expect(await violationsIn(page)).toEqual([]);

  await tank.press('Editors');
  await expect(tank.editor).toContainText('name: lesson');
  expect(await tank.text()).toContain('\nseed: 7\n');
  expect(requests).toEqual([]);
});

test('the theme follows the system until it is switched, and a reload keeps that and a half-entered value', async ({
  tank,
  page,
}) => {
  const background = (color) => expect(page.locator('.transport')).toHaveCSS('background-color', color);
  const [light, dark] = ['rgb(255, 255, 255)', 'rgb(13, 28, 41)'];
  await background(light);
  await page.emulateMedia({ colorScheme: 'dark' });
  await background(dark);
  await tank.open('lesson.yaml', LESSON);
  expect(await violationsIn(page)).toEqual([]);
  await tank.press('Light theme');
  await tank.setField('Big', 'strength', '3');
  await page.getByLabel('Big radius', { exact: true }).fill('45');
  await page.reload();
  await background(light);
  await expect(tank.editor).toContainText('radius: 45');
});
