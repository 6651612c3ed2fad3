import {once} from '../once.ts';
import type {Picture} from '../pictures/picture.ts';
import {pictureIn} from '../pictures/svg.ts';
import type {Check, CheckOf, ExpectedOutput, Script} from './model.ts';
import {type DialogPart, formatTranscript, inputLines} from './transcript.ts';

type Checked = Pick<Script, 'checks'>;

export function checkOf<Kind extends Check['kind']>({checks}: Checked, kind: Kind): CheckOf<Kind> | undefined {
  return checks.find((each): each is CheckOf<Kind> => each.kind === kind);
}

/** With this check in place of the one of its kind. */
export function withCheck<T extends Checked>(checked: T, check: Check): T {
  const index = checked.checks.findIndex((each) => each.kind === check.kind);
  return {...checked, checks: index < 0 ? [...checked.checks, check] : checked.checks.with(index, check)};
}

export function validatorOf(checked: Checked): CheckOf<'checker' | 'interactor'> | undefined {
  return checkOf(checked, 'checker') ?? checkOf(checked, 'interactor');
}

export function expectedOutput(checked: Checked): ExpectedOutput | undefined {
  return checkOf(checked, 'dialog') ?? checkOf(checked, 'stdout');
}

/** Expected stdout is a dialog with no input. */
export function expectedDialog(checked: Checked): readonly DialogPart[] | undefined {
  const output = expectedOutput(checked);
  return output?.kind === 'stdout' ? [{kind: 'output', text: output.text}] : output?.dialog;
}

/** The expected output as a suite spells it. */
export function expectedText(checked: Checked): string | undefined {
  const output = expectedOutput(checked);
  return output?.kind === 'dialog' ? formatTranscript(output.dialog) : output?.text;
}

export function dialogScript(dialog: readonly DialogPart[]): Script {
  return {driver: {kind: 'typed', lines: inputLines(dialog)}, checks: [{kind: 'dialog', dialog}]};
}

export function pipedScript(stdin: string, stdout?: string): Script {
  return {driver: {kind: 'piped', text: stdin}, checks: stdout === undefined ? [] : [{kind: 'stdout', text: stdout}]};
}

/** With this driver and expected output in place of its own. Its other checks stay. */
export function withScript<T extends Checked>(checked: T, {driver, checks}: Script): T & Script {
  const old = expectedOutput(checked) ?? checkOf(checked, 'answer');
  const isJudged = validatorOf(checked) !== undefined;
  const fresh = checks.map((each): Check => (isJudged && each.kind === 'stdout' ? {...each, kind: 'answer'} : each));
  return {...checked, driver, checks: [...fresh, ...checked.checks.filter((each) => each !== old)]};
}

const pictures = new WeakMap<Uint8Array, Picture | undefined>();

/** Undefined until the picture has been recorded. */
export function expectedPicture({svg}: {readonly svg: Uint8Array}): Picture | undefined {
  return once(pictures, svg, () => pictureIn(Buffer.from(svg).toString()));
}
