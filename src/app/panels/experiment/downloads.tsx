import type { VNode } from 'preact';
import type { Analysis } from '../../../experiment/analysis/analysis.ts';
import { analysisTables } from '../../../experiment/analysis/tables.ts';
import type { RunResult } from '../../../experiment/design.ts';
import { reportHtml } from '../../../experiment/report/report.ts';
import { runsTable, summaryTable } from '../../../experiment/tables.ts';
import { messageOf } from '../../../input/errors.ts';
import { THIS_MAKER } from '../../../storage/release.ts';
import { download } from '../common/download.ts';
import { usePage } from '../context.ts';
import type { Findings } from './findings.ts';
import { textsOf } from './source.ts';
import { Sweep } from './sweep.ts';

interface Props {
  readonly findings: Findings;
  readonly finished: readonly RunResult[];
  readonly analysis: Analysis;
}

/** The report and the tables, as the command line writes them. */
export function Downloads({ findings, finished, analysis }: Props): VNode {
  const { store } = usePage();
  const { design, results, source, maker = THIS_MAKER } = findings;
  const resultOf = (run: number): RunResult | undefined => results[run];
  const tables: [string, () => Iterable<string>][] = [
    ['runs.csv', () => runsTable(design, finished)],
    ['summary.csv', () => summaryTable(design, finished)],
    ...analysisTables(design, analysis, resultOf),
  ];
  const saveReport = async (): Promise<void> => {
    const subject = { ...maker, design, texts: textsOf(findings), ...(await new Sweep(findings).provenance()) };
    const failed = finished.filter(({ error }) => error !== undefined).length;
    const all = { finished: finished.length, failed, resultOf, [Symbol.iterator]: () => finished.values() };
    download(`${source.name}-report.html`, ...reportHtml(document, subject, all));
  };
  return (
    <div class="cluster">
      <button type="button" onClick={() => saveReport().catch((error) => store.complain(messageOf(error)))}>
        Download the report
      </button>
      {tables.map(([name, lines]) => (
        <button key={name} type="button" onClick={() => download(name, [...lines()].join(''))}>
          {name}
        </button>
      ))}
    </div>
  );
}
