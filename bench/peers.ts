// Phish Tank beside its peers. Arguments narrow it to some workloads, such as `10000 small`.
import { execFileSync } from 'node:child_process';
import { cpus } from 'node:os';
import { fileURLToPath } from 'node:url';

const WORKLOADS = ['10000', '100000', '1000000', 'small', 'large'];
const ENTRANTS = ['agentscript', 'phish-tank', 'bare-loop', 'flocc'];

function measure(entrant: string, workload: string): { time: number; work: number; bytes?: number } {
  const script = fileURLToPath(new URL('measure.ts', import.meta.url));
  const flags = [...process.execArgv, '--expose-gc', '--max-old-space-size=8000'];
  return JSON.parse(execFileSync(process.execPath, [...flags, script, entrant, workload], { encoding: 'utf8' }));
}

console.log(`${cpus()[0].model}, Node ${process.version}`);
for (const workload of process.argv.length > 2 ? process.argv.slice(2) : WORKLOADS) {
  const flocking = Number.isNaN(Number(workload));
  const results = ENTRANTS.map((entrant) => measure(entrant, workload));
  const speedUp = (time: number): number => Number((results[0].time / time).toFixed(2));
  const rows = results.map(({ time, work, bytes }) => ({
    [flocking ? 'ms' : 'ns an animal-tick']: Number(time.toPrecision(3)),
    '× AgentScript': speedUp(time),
    [flocking ? 'alignment' : 'pairs an animal']: Number(work.toFixed(3)),
    ...(bytes === undefined ? {} : { 'bytes an animal': Math.round(bytes) }),
  }));
  console.log(`\n${flocking ? 'Flocking' : 'Contacts'}, ${workload}`);
  console.table(Object.fromEntries(ENTRANTS.map((entrant, i) => [entrant, rows[i]])));
}
