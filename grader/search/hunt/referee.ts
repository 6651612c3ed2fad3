import type {Program} from '../../build/runner.ts';
import {type Turns, turnsOf} from '../../judge/match/turns.ts';
import {passes} from '../../judge/verdict.ts';
import type {Run} from '../../run/events.ts';
import {requestFor} from '../../run/request.ts';
import type {Case, Settings, Suite} from '../../suite/model.ts';
import {caseFor, mildestSettings} from './expectation.ts';
import {cutRun, exploringRequest, type FairGame, type Game, isPiped, keyOf} from './game.ts';
import {AnswerBook} from './learn/answers.ts';
import {InputLayout} from './learn/layout.ts';
import type {Lesson} from './learn/lessons.ts';
import {type Prompt, promptsIn, type ShapeOf, shapesIn} from './learn/shapes.ts';
import {RequiredLines} from './learn/wording.ts';

/** What a program prints when it carries on with input that it never expected. */
const nonsense = /\b(NaN|nan|undefined|Infinity|inf|null|None)\b/;
const mostRememberedRuns = 2000;

/** Decides which games are fair, and what a program must do in them. */
export class Referee {
  readonly lessons: readonly Lesson[];
  readonly book: AnswerBook;
  readonly layout: InputLayout;
  readonly shapeOf: ShapeOf;
  readonly #reference: Program;
  readonly #settings: Settings;
  readonly #wording: RequiredLines;
  readonly #openShapes: ReadonlySet<string>;
  readonly #bonusShapes: ReadonlySet<string>;
  readonly #printsNonsense: boolean;
  readonly #runs = new Map<string, Run>();

  /** `binds` says which cases the program is held to. What only the others show is left open. */
  constructor(
    suite: Suite,
    reference: Program,
    all: readonly Lesson[],
    shapeOf: ShapeOf,
    binds: (each: Case) => boolean,
  ) {
    this.lessons = all.filter(({game}) => binds(game.base));
    this.shapeOf = shapeOf;
    this.#reference = reference;
    const others = all.filter((lesson) => !this.lessons.includes(lesson));
    const games = this.lessons.map(({game}) => game);
    this.book = new AnswerBook(this.lessons, others, suite);
    this.layout = new InputLayout(games.filter(({style}) => style === 'batch').map(({lines}) => lines));
    this.#settings = mildestSettings(
      suite.defaults,
      games.map(({base}) => base),
    );
    this.#wording = new RequiredLines(this.lessons, shapeOf);
    this.#openShapes = this.#shapesOnlyIn(others, this.lessons);
    this.#bonusShapes = this.#shapesOnlyIn(
      this.lessons,
      this.lessons.filter(({game}) => !game.base.bonus),
    );
    this.#printsNonsense = this.lessons.some(({turns}) => nonsense.test(turns.outputs.join('')));
    for (const {game, run} of this.lessons) this.#runs.set(keyOf(game), run);
  }

  #shapesIn(turns: Turns): string[] {
    return shapesIn(turns.outputs.join('\n'), this.shapeOf);
  }

  #shapesOnlyIn(lessons: readonly Lesson[], others: readonly Lesson[]): Set<string> {
    const common = new Set(others.flatMap(({turns}) => this.#shapesIn(turns)));
    return new Set(lessons.flatMap(({turns}) => this.#shapesIn(turns)).filter((shape) => !common.has(shape)));
  }

  #endsWell({ending}: Run): boolean {
    if (ending.kind !== 'exited') return ending.kind === 'wants-input';
    return (
      ending.code === 0 || this.lessons.some(({run}) => run.ending.kind === 'exited' && run.ending.code === ending.code)
    );
  }

  /** How many of the typed lines are fair: those before the first that is not allowed, or that upset the reference. */
  #fairLines(game: Game, run: Run, turns: Turns): number {
    const prompts = promptsIn(turns, this.shapeOf);
    const asked = turns.inputs.length + Number(run.ending.kind === 'wants-input');
    const unfair = turns.inputs.findIndex((answer, index) => {
      const next = index + 1 < asked ? prompts[index + 1] : undefined;
      return game.style === 'dialog' && !this.book.allows(prompts[index] as Prompt, answer, next);
    });
    const garbled = this.#printsNonsense ? -1 : turns.outputs.findIndex((output) => nonsense.test(output));
    const limits = [unfair < 0 ? Infinity : unfair, garbled < 0 ? Infinity : garbled - 1];
    return Math.min(...limits, turns.inputs.length - Number(!this.#endsWell(run)));
  }

  /** Data that runs out, or is left over, where the cases' never does, is malformed. */
  #fitsBatch({base}: Game, run: Run): boolean {
    const model = this.lessons.find(({game}) => game.base === base)?.run;
    return (!run.sawEndOfInput || model?.sawEndOfInput === true) && run.unreadLines <= (model?.unreadLines ?? 0);
  }

  /** The fair part of a game that the reference has played, up to `mostLines`. Undefined if there is none. */
  trialOf(game: Game, whole: Run, mostLines = Infinity): FairGame | undefined {
    const played = turnsOf(whole.events);
    const fair = Math.min(mostLines, this.#fairLines(game, whole, played));
    const shapes = this.#shapesIn(played);
    if (fair < 0 || shapes.some((shape) => this.#openShapes.has(shape))) return undefined;
    const run = cutRun(whole, fair);
    const isData = game.style === 'batch' && isPiped(game);
    if (isPiped(game) && (run.ending.kind !== 'exited' || (isData && !this.#fitsBatch(game, run)))) return undefined;
    if (!isPiped(game) && run.order === 'unobserved') return undefined;
    const read = isData ? game : {...game, lines: played.inputs.slice(0, fair)};
    const bonus = game.base.bonus && this.#bonusShapes.size === 0;
    const testCase = {
      ...caseFor(read, run, this.#settings, this.#wording),
      bonus: bonus || shapes.some((shape) => this.#bonusShapes.has(shape)),
    };
    const asGraded = isPiped(game) ? {...run, events: run.events.filter(({kind}) => kind !== 'input')} : run;
    return passes(testCase, asGraded) ? {game: read, run, testCase} : undefined;
  }

  async play(game: Game): Promise<FairGame | undefined> {
    const key = keyOf(game);
    const run = this.#runs.get(key) ?? (await this.#reference.run(exploringRequest(game, 'reference')));
    if (this.#runs.size < mostRememberedRuns && run.ending.kind !== 'output-limit') this.#runs.set(key, run);
    return this.trialOf(game, run);
  }

  /** Whether the reference passes the case afresh. One that draws with no seed does not, and proves nothing. */
  async standsBy({testCase}: FairGame): Promise<boolean> {
    return passes(testCase, await this.#reference.run(requestFor(testCase, 'reference')));
  }
}
