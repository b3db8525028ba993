import { InputError } from '../../input/errors.ts';
import { match } from '../../input/names.ts';
import type { Outline, ZoneLook } from '../../model/frame.ts';
import type { Gene } from '../../model/scenario.ts';
import type { Way } from '../project/history.ts';
import { lossesBetween } from '../project/losses.ts';
import { loadRewrites, type Parts, type Rewrites } from './parts.ts';
import { MEND_FIRST, type Rewrite, rewrite } from './rewriting.ts';

/** Milliseconds of quiet before typing is read. */
const TYPING_PAUSE = 350;

/** Why a change from the form was not made; undefined if it was. */
export type Refusal = Promise<string | undefined>;

/** The reader speaks of a text that the user never saw, so a deletion that it refuses gives its own reason. */
const withReason = (refusal: string | undefined, reason: string): string | undefined =>
  refusal === undefined || refusal === MEND_FIRST ? refusal : reason;

/** Changes to the scenario, which apply to the running tank. */
export class Editing {
  readonly #parts: Parts;
  /** The changes that wait for their turn, by label. Of a value that is being dragged, only the latest waits. */
  readonly #waiting = new Map<string, Rewrite>();

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  /** The text is kept at once. It is read after a pause, or before whatever the user does next. */
  type(text: string): void {
    const { store, project, queue } = this.#parts;
    project.edit({ text });
    store.set({ undoes: 'typing' });
    queue.defer(() => this.#readTyping(), TYPING_PAUSE);
  }

  /**
   * For the moment when the page is left, and there is no time to ask the worker. The changes that wait are written
   * into the text unchecked, as if they had been typed there.
   */
  writeWaiting(rewrites: Rewrites): void {
    const { store, project } = this.#parts;
    const { scenario, problems } = store.state;
    if (!scenario || problems.length > 0) return;
    for (const [label, change] of this.#waiting) {
      this.#waiting.delete(label);
      try {
        const { text = project.now.text, ...rest } = change(rewrites, project.now, scenario);
        project.edit(rest);
        this.type(text);
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
      }
    }
  }

  undo(way: Way): Promise<unknown> {
    return this.#parts.queue.add(() => this.#parts.steps.travel(way));
  }

  /** Gives a tank that is out of step the text's traits and resolver. */
  applyNow(): Promise<unknown> {
    const { queue, steps, loader } = this.#parts;
    return queue.add(() => steps.take('applying the text', () => loader.read('always')));
  }

  setTrait(species: string, trait: string, value: unknown): Refusal {
    return this.#change(`the change to ${species}'s ${trait}`, ({ setTrait }, { text }) => ({
      text: setTrait(text, species, trait, value),
    }));
  }

  setValue(path: readonly string[], value: unknown): Refusal {
    return this.#change(`the change to ${path.join(' ')}`, ({ setValue }, { text }) => ({
      text: setValue(text, path, value),
    }));
  }

  /** Adds a gene, or changes one `part` of it. `change` is given the gene as it stands when its turn comes. */
  setGene(species: string, name: string, part: string, change: (gene: Gene) => Gene): Refusal {
    return this.#change(`the change to ${name}'s ${part}`, ({ changeGene }, project, scenario) =>
      changeGene(project, scenario, species, name, change),
    );
  }

  /** With `untint`, the tint that shows it goes too. */
  async deleteGene(species: string, name: string, untint: boolean): Refusal {
    const refusal = await this.#change(`deleting ${name}`, ({ setGene, setTrait }, { text }) => ({
      text: setGene(untint ? setTrait(text, species, 'tint', undefined) : text, species, name, undefined),
    }));
    return withReason(refusal, `a trait, a rule or a measure still uses ${name}; change that first`);
  }

  /** It is named after its look. */
  async addZone(look: ZoneLook, outline: Outline): Promise<{ name: string; refusal?: string }> {
    let name = '';
    const add: Rewrite = ({ addZone, newZone }, { text }, scenario) => {
      const zone = newZone(scenario, look, outline);
      name = zone.name;
      return { text: addZone(text, name, zone.fields) };
    };
    const { queue, steps } = this.#parts;
    // Each is a step of its own, however fast they come.
    const refusal = await queue.add(() => steps.take('drawing a zone', () => this.#attempt(add)));
    return { name, refusal };
  }

  /** The outline must be of the zone's own shape. */
  reshapeZone(name: string, outline: Outline): Refusal {
    const [[shape, numbers]] = Object.entries(outline);
    return this.setValue(['zones', name, shape], numbers);
  }

  async deleteZone(name: string): Refusal {
    const refusal = await this.#change(`deleting ${name}`, ({ removeZone }, { text }, { zones }) => ({
      text: removeZone(text, name, zones?.size === 1),
    }));
    if (refusal === undefined) this.#parts.store.inform(`${name} is deleted.`, { offer: 'undo' });
    return withReason(refusal, `a formula or a start names ${name}; change that in the YAML first`);
  }

  setParameter(name: string, value: number | boolean): Refusal {
    const { store, client, loader } = this.#parts;
    return this.#change(
      `the change to ${name}`,
      ({ setParameter }, { text }) => ({ text: setParameter(text, name, value) }),
      async () => {
        // A run that has not begun starts again, so that a value which decides how it starts needs no Reset.
        if (store.state.phase !== 'running' && (await client.call((host) => host.atStart()))) await this.#restart();
        else await loader.read('always', { parameter: name });
      },
    );
  }

  /** One action, so that a press of Start cannot come between the two. */
  restartWithSeed(seed: unknown): Refusal {
    return this.#change(
      'the change of seed',
      ({ setValue }, { text }) => ({ text: setValue(text, ['seed'], seed) }),
      () => this.#restart(),
    );
  }

  setOption(option: string, value: unknown): Refusal {
    return this.#change(`the change to ${option}`, ({ setResolver }, { text }, { resolver = { use: '' } }) => ({
      text: setResolver(text, { ...resolver, [option]: value }),
    }));
  }

  /** It starts as a copy of the most numerous one, which can live in this tank. */
  async addSpecies(name: string): Refusal {
    const refusal = await this.#change(`adding ${name}`, ({ addSpecies }, project, scenario) => {
      this.#expectFree(name);
      return addSpecies(project, scenario, name);
    });
    if (refusal === undefined) this.#parts.store.set({ placing: name });
    return refusal;
  }

  renameSpecies(from: string, to: string): Refusal {
    return this.#change(`renaming ${from}`, ({ rename }, project, { species }) => {
      this.#expectFree(to, from);
      return rename(project, { from, to, names: [...species.keys()] }, this.#parts.store.state.resolvers);
    });
  }

  async deleteSpecies(name: string): Refusal {
    const refusal = await this.#change(`deleting ${name}`, ({ deleteSpecies }, project) =>
      deleteSpecies(project, name, this.#parts.store.state.resolvers),
    );
    if (refusal === undefined) this.#parts.store.inform(`${name} is deleted.`, { offer: 'undo' });
    return refusal;
  }

  /** By name, with the options that it last had. After a rewind the text may already say so, and the tank not. */
  chooseResolver(use: string): Promise<unknown> {
    const { queue, steps, loader } = this.#parts;
    const choose = async (): Promise<void> => {
      await rewrite(this.#parts, ({ useResolver, choiceOf }, project, scenario) =>
        scenario.resolver?.use === use ? {} : useResolver(project, scenario, choiceOf(project, scenario, use)),
      );
      await loader.read('always', 'resolver');
    };
    return queue.add(() => steps.take('the change of resolver', choose, { bursts: true }));
  }

  /** Renames the project, which makes it a draft. */
  renameProject(typed: string): void {
    const name = typed
      .replace(/\.ya?ml\s*$/i, '')
      .replace(/[\\/:*?"<>|\s]+/g, ' ')
      .trim();
    const { project } = this.#parts;
    if (name) project.edit({ name, file: name, formerly: [...(project.now.formerly ?? []), project.now.name] });
  }

  async #restart(): Promise<void> {
    const { store, loader } = this.#parts;
    const { scenario, problems } = await loader.open({ text: store.state.project.text });
    if (!scenario) store.set({ problems });
  }

  #expectFree(name: string, except?: string): void {
    const others = [...(this.#parts.store.state.scenario?.species.keys() ?? [])].filter((each) => each !== except);
    const twin = match(name, others);
    if (twin !== undefined) throw new InputError(`there is already a species called ${twin}`);
  }

  /** `apply` brings the run into line with the new text. Left out, the tank takes what it can of it live. */
  #change(label: string, change: Rewrite, apply?: () => Promise<void>): Refusal {
    const { queue, steps } = this.#parts;
    this.#waiting.set(label, change);
    return queue.add(() => {
      if (this.#waiting.get(label) !== change) return undefined;
      this.#waiting.delete(label);
      return steps.take(label, () => this.#attempt(change, apply), { bursts: true });
    });
  }

  async #attempt(change: Rewrite, apply?: () => Promise<void>): Refusal {
    try {
      await rewrite(this.#parts, change);
    } catch (error) {
      if (error instanceof InputError) return error.message;
      throw error;
    }
    await (apply?.() ?? this.#parts.loader.read('if-changed'));
    return undefined;
  }

  #readTyping(): Promise<void> {
    const { store, steps, loader } = this.#parts;
    const read = async (): Promise<void> => {
      const { followTypedName } = await loadRewrites();
      const { project, scenario, resolvers } = store.state;
      steps.edit({ text: project.text });
      const changes = scenario ? followTypedName(project, scenario, resolvers) : {};
      const carries = changes.text !== undefined && (await loader.check(changes.text)).problems.length === 0;
      // If typing has gone on, the name is not finished, and its next reading will do.
      if (project.text !== store.state.project.text) return;
      if (carries) steps.edit(changes);
      await loader.read('if-changed');
      if (!scenario) await loader.playIfWelcome();
      const gone = scenario ? lossesBetween(scenario, store.state.scenario ?? scenario) : [];
      if (gone.length > 0 && store.state.status.tick > 0)
        store.inform(`The text no longer has ${gone.slice(0, 5).join(', ')}, so the tank has lost that too.`, {
          offer: 'undo',
        });
    };
    return steps.take('typing', read, { bursts: true });
  }
}
