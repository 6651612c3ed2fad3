import type {ChosenTest} from '../languages/tests/test-file.ts';
import type {DrawLog} from './draw-log.ts';
import type {checkKeys} from './keys/checks.ts';
import type {Kinds, Model} from './keys/key.ts';
import type {ruleKeys} from './keys/rubric.ts';
import type {settingKeys} from './keys/settings.ts';
import type {programKeys, suiteKeys} from './keys/suite.ts';
import type {PlacedRuling} from './rulings.ts';
import type {DialogPart} from './transcript.ts';

export type {LanguageId} from '../languages/registry.ts';
export type {HuntAnswers} from './keys/suite.ts';
export type {Limits} from './limits.ts';
export type {Validator} from './validator-files.ts';

/** How a program is given its input. Typed lines go one per request. */
export type Driver =
  {readonly kind: 'typed'; readonly lines: readonly string[]} | {readonly kind: 'piped'; readonly text: string};

/** A dialog's inputs are the lines of its case's driver. */
export type ExpectedOutput =
  {readonly kind: 'dialog'; readonly dialog: readonly DialogPart[]} | {readonly kind: 'stdout'; readonly text: string};

/** The `stdout` of a case with a checker or an interactor. It is theirs to read, and is not compared. */
interface AnswerCheck {
  readonly kind: 'answer';
  readonly text: string;
}

export type Check = ExpectedOutput | AnswerCheck | Kinds<typeof checkKeys>;
export type CheckOf<Kind extends Check['kind']> = Extract<Check, {kind: Kind}>;

/** What a case may inherit from its suite. */
export interface Settings extends Model<typeof settingKeys> {
  /** At most one of each kind, and one expected output, which only a case has. */
  readonly checks: readonly Check[];
}

export type CompareMode = Settings['compare'];
export type Tolerance = NonNullable<Settings['tolerance']>;

export interface Case extends Settings {
  readonly name: string;
  readonly driver: Driver;
  /** A test that runs in place of the program, and decides its own result. */
  readonly test?: ChosenTest;
  /** This case earns nothing unless these cases keep their points. */
  readonly needs?: readonly string[];
  /** What students see in place of the name of a hidden test, which may hold its values. */
  readonly shownAs?: string;
  readonly origin: {readonly file: string; readonly line: number; readonly keyLines?: Readonly<Record<string, number>>};
}

/** A case's input, and what it expects. */
export type Script = Pick<Case, 'driver' | 'checks'>;

export type RubricRule = Kinds<typeof ruleKeys>;

export interface RubricItem {
  readonly name: string;
  readonly points: number;
  readonly rule: RubricRule;
}

export type ProgramSpec = Model<typeof programKeys>;

export interface Suite extends Model<typeof suiteKeys> {
  readonly name: string;
  /** The YAML file, or the folder of `.in`/`.out` pairs. Paths here are absolute. */
  readonly path: string;
  readonly folder: string;
  /** Every file that the suite was read from, save for data files that cases hand to the program. */
  readonly sources: readonly string[];
  /** The settings of a case that overrides nothing. */
  readonly defaults: Settings;
  readonly cases: readonly Case[];
  readonly rubric: readonly RubricItem[];
  /** The rulings from `rulings.csv` in the suite's folder. */
  readonly rulings?: readonly PlacedRuling[];
  /** The reference's draws, from `draws.json` in the suite's folder. `storedDraws` gives those of a case. */
  readonly drawLog?: DrawLog;
  /** Where this is one part of an assignment, the programs of the others. */
  readonly otherParts?: readonly string[];
}
