import { InputError } from '../../input/errors.ts';
import { formatCount } from '../../input/limits.ts';
import { choicesIn, usesResolver } from '../../model/resolvers-chosen.ts';
import { runBefore, takesPart } from '../running/records.ts';
import type { Parts } from './parts.ts';
import { rewrite } from './rewriting.ts';

/** The user's own resolver. */
export class Coding {
  readonly #parts: Parts;

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  type(code: string): void {
    this.#parts.project.edit({ code });
  }

  /** Loads some code and makes it the resolver. A run that an older version took part in goes back to before that. */
  use(code: string): Promise<unknown> {
    const { store, client, queue, steps } = this.#parts;
    return queue.add(async () => {
      store.set({ codeProblem: undefined });
      const learnt = await client.learn(code);
      if (typeof learnt === 'string')
        return steps.take('Use this code', () => this.#adopt(learnt, code), { quiet: true });
      store.set({ codeProblem: { ...learnt, file: '', column: 0, code }, notice: undefined });
    });
  }

  /** Shows the version of a resolver that runs, in place of what is in the editor. */
  show(code: string): Promise<unknown> {
    const { queue, steps } = this.#parts;
    return queue.add(() => steps.take('showing other code', () => steps.edit({ code })));
  }

  async #adopt(name: string, code: string): Promise<void> {
    const { store, client, steps, loader } = this.#parts;
    const { project, phase } = store.state;
    const { record } = client;
    const own = [...project.own.filter((each) => each.name !== name), { name, code }];
    const isNew = !project.own.some((each) => each.name === name && each.code === code);
    const goesBack = isNew && takesPart(record, [name]);
    const [problem] = (await loader.check(project.text, own)).problems;
    if (problem && goesBack)
      throw new InputError(
        `With this code, line ${problem.line} of the scenario would need mending first: ${problem.message}`,
      );

    steps.edit({ code, own });
    const before = goesBack ? runBefore(record, [name]) : record;
    await loader.restore(before);
    if (problem) return store.inform(`${name} is loaded, and can be used once the scenario's problems are mended.`);
    if (!store.state.scenario?.resolver) return store.inform(`${name} is loaded, but this world has no resolver.`);

    const inTankB = usesResolver(before.fork?.resolver, name);
    if (!inTankB) {
      await rewrite(this.#parts, ({ useResolver, choiceOf }, now, scenario) =>
        usesResolver(choicesIn(scenario), name) ? {} : useResolver(now, scenario, choiceOf(now, scenario, name)),
      );
      await loader.read('always');
    }
    const since = goesBack ? `, from tick ${formatCount(inTankB ? (before.fork?.tick ?? 0) : before.tick)}` : '';
    store.inform(`${name} is now the resolver${inTankB ? ' of tank B' : ''}${since}.`, { offer: 'undo' });
    if (phase === 'running') await loader.play();
    else if (phase === 'failed' || phase === 'broken') await loader.playIfWelcome();
  }
}
