#!/usr/bin/env node
import { Command, CommanderError, Option } from 'commander';
import { LIMITS } from '../input/limits.ts';
import { RELEASE } from '../storage/release.ts';
import { fail } from './failure.ts';
import { shard, whole } from './flag-values.ts';
import { watchStandardStreams } from './terminal.ts';

const FILE = 'a scenario in any format, a bundled name, a saved run, a link, an exported page, or - for standard input';

const repeatable = (flags: string, description: string): Option =>
  new Option(flags, description).argParser((value, all: string[]) => [...all, value]).default([], 'none');

const program = new Command('phish')
  .description('Phish Tank, an ecosystem simulator')
  .version(RELEASE)
  .exitOverride()
  .showHelpAfterError('(add --help for usage)');

function scenarioCommand(name: string, description: string): Command {
  return program
    .command(name)
    .description(description)
    .argument('<file>', FILE)
    .option('--seed <S>', 'the seed', whole(Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER))
    .addOption(repeatable('--resolver <name|file.mjs>', 'swap the resolver'))
    .addOption(repeatable('--set <path=value>', 'override a value, such as species.Shark.speed=2; may be repeated'));
}

// Each command is loaded only when it is asked for, to keep start-up short.
scenarioCommand('run', 'run a scenario and print its census')
  .option('--ticks <N>', "how many more ticks (default: the scenario's, or 1000)", whole(0, LIMITS.counter))
  .option('--every <K>', 'print every K-th tick, and the first and last', whole(1, LIMITS.counter), 1)
  .addOption(new Option('--format <format>', 'how to print it').choices(['csv', 'json', 'board']).default('csv'))
  .option('--animals <out.csv>', 'write the animals at the end')
  .option('--tracks <out.csv>', 'write the animals at every tick that the census prints')
  .option('--events <out.csv>', 'write every fresh contact, birth and death')
  .option('--save <out.phish>', 'save the run, to go on from later')
  .option('--debug', 'trace moves, contacts, births and deaths on standard error')
  .action(async (file, flags) => (await import('./commands/run.ts')).run(file, flags));

scenarioCommand('check', 'report every problem in a scenario').action(async (file, flags) =>
  (await import('./commands/check.ts')).check(file, flags),
);

scenarioCommand('convert', 'print a scenario as YAML')
  .option('--full', 'with every default in force')
  .action(async (file, flags) => (await import('./commands/convert.ts')).convert(file, flags));

scenarioCommand('page', 'write one HTML file that holds the whole app and a scenario or a run')
  .option('--out <file.html>', "where to write it (default: the file's name, with .html)")
  .option('--plan <plan.yaml>', 'a plan for its Experiment tab')
  .option('--with-code', 'carry the code of each --resolver file; it runs only if the reader agrees')
  .action(async (file, flags) => (await import('./commands/page.ts')).page(file, flags));

program
  .command('list')
  .description('list the bundled scenarios, and the resolvers with their options')
  .addOption(repeatable('--resolver <file.mjs>', 'list one of your own too'))
  .action(async (flags) => (await import('./commands/list.ts')).list(flags));

program
  .command('serve')
  .description('serve the page on 127.0.0.1')
  .argument('[file]', 'a scenario to show, and to follow as it is edited')
  .option('--port <P>', 'the port; 0 picks a free one', whole(0, 65535), 8000)
  .action(async (file, flags) => (await import('./commands/serve.ts')).serve(file, flags));

program
  .command('sweep')
  .description('run every point of a plan, many times, and say what mattered')
  .argument(
    '<plan|dir>',
    "a YAML file with scenario, ticks, replicates, design and vary; or a sweep's folder, to finish it",
  )
  .option('--out <dir>', 'the folder for results; the same command goes on from what is there')
  .option('--jobs <N>', 'worker threads (default: one a core)', whole(1, 1024))
  .option('--shard <K/N>', 'run only share K of N, counting from 1', shard)
  .option('--every <K>', 'also write the census of every K-th tick', whole(1, LIMITS.counter))
  .addOption(
    repeatable(
      '--resolver <file.mjs>',
      "a resolver of your own, for the plan to name or else in place of the scenario's; may be repeated",
    ),
  )
  .action(async (plan, flags) => (await import('./commands/sweep.ts')).sweep(plan, flags));

program
  .command('merge')
  .description('join the shards of a sweep')
  .argument('<dirs...>', "the shards' folders, or the folder that holds them")
  .requiredOption('--out <dir>', 'the folder for the whole')
  .action(async (folders, flags) => (await import('./commands/merge.ts')).merge(folders, flags));

program
  .command('report')
  .description("explain and plot a sweep's results, as one HTML page")
  .argument('<dir>', "the sweep's folder")
  .option('--out <file.html>', 'where to write it (default: report.html in the folder)')
  .action(async (folder, flags) => (await import('./commands/report.ts')).report(folder, flags));

watchStandardStreams();
program.parseAsync().catch((error) => {
  if (error instanceof CommanderError) process.exitCode = error.exitCode && 2;
  else fail(error);
});
