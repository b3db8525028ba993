// Runs the validation, and rewrites the table and the plots of docs/validation.md.
import { readFileSync, writeFileSync } from 'node:fs';
import * as Plot from '@observablehq/plot';
import { parseHTML } from 'linkedom';
import { EVOLUTION_CHECKS } from './evolution.ts';
import { CHECKS, elasticDrift, errorOf } from './experiments.ts';
import { HABITAT_CHECKS } from './habitat.ts';

function draw(name: string, title: string, options: Plot.PlotOptions): void {
  const { document } = parseHTML('<html></html>');
  const style = { background: 'white', color: '#1c2b36', fontSize: '12px' };
  const svg = Plot.plot({
    document,
    width: 400,
    height: 260,
    marginLeft: 55,
    marginTop: 30,
    marginBottom: 40,
    style,
    ...options,
    y: { label: title, grid: true, zero: true, ...options.y },
  });
  svg.setAttribute('xmlns', 'http://www.w3.org/2000/svg');
  writeFileSync(`docs/images/${name}.svg`, `${svg.outerHTML}\n`);
}

const rows = Object.entries({ ...CHECKS, ...EVOLUTION_CHECKS, ...HABITAT_CHECKS }).map(([name, check]) => {
  const points = check.xs.map(check.measure);
  const theory = Plot.line(points, { x: 'x', y: 'theory', stroke: '#999', curve: 'catmull-rom' });
  draw(name, check.title, {
    x: { label: check.xLabel, inset: 8 },
    marks: [theory, Plot.dot(points, { x: 'x', y: 'measured', fill: '#0072b2', r: 4 })],
  });
  const worst = Math.max(...points.map((point) => errorOf(point, check)));
  const show = (error: number): string => {
    if (points[0].standardError) return `${error.toFixed(2)} SE`;
    return check.absolute ? String(Number(error.toFixed(3))) : `${Number((100 * error).toFixed(1))}%`;
  };
  if (worst > check.tolerance) process.exitCode = 1;
  return `| ${check.title} | ${check.law} | ${check.xLabel} from ${points[0].x} to ${points.at(-1)?.x} | ${show(worst)} | ${show(check.tolerance)} |`;
});

const drift = elasticDrift();
const marks = (['momentum', 'energy'] as const).flatMap((y, i) => [
  Plot.line(drift, { x: 'x', y, stroke: ['#0072b2', '#d55e00'][i] }),
  Plot.text(drift.slice(-1), { x: 'x', y, text: () => y, textAnchor: 'end', dy: -10 }),
]);
draw('elastic', 'Relative drift', { x: { label: 'Tick' }, y: { tickFormat: '.0e', nice: true }, marks });
for (const law of ['momentum', 'energy'] as const) {
  const worst = Math.max(...drift.map((point) => point[law])).toExponential(0);
  rows.push(
    `| Drift of ${law} under \`elastic\` | Conserved | ${drift.at(-1)?.collisions.toLocaleString('en')} collisions | ${worst} | 1e-12 |`,
  );
}

const table = ['| Measured | Theory | Over | Worst error | Allowed |', '|---|---|---|---|---|', ...rows].join('\n');
const page = 'docs/validation.md';
writeFileSync(page, readFileSync(page, 'utf8').replace(/^\| Measured \|.*(\n\|.*)*/m, table));
console.log(table);
