import {randomUUID} from 'node:crypto';
import axe from 'axe-core';
import type {Page} from 'playwright-core';
import {expect, onTestFinished} from 'vitest';
import type {ClassView, StudentView} from '../../grader/review/views.ts';
import {tipSuite} from '../class/tip-class.ts';
import {cuegrade} from '../support/cli.ts';
import {linkFrom} from '../support/review.ts';

export const markedSuite = `${tipSuite}rubric:\n  - {name: style, points: 3, manual: true}\n`;

/** Starts `cuegrade review`, and gives ways to ask it what its page would. */
export async function startReview(cwd: string, ...args: string[]) {
  const child = cuegrade(['review', ...args], {cwd});
  const stop = (signal: NodeJS.Signals) => {
    child.kill(signal);
    return child;
  };
  onTestFinished(async () => void (await stop('SIGKILL')));
  const link = await linkFrom(child);
  const at = (path: string) => link.replace('/?', `/${path}?`);
  const wholeClass = async () => (await (await fetch(at('class'))).json()) as ClassView;
  async function student(name: string) {
    const row = (await wholeClass()).students.find((each) => each.name === name);
    return (await (await fetch(at(`students/${row?.id}`))).json()) as StudentView;
  }
  const send = (change: object, replaces: readonly string[] = []) =>
    fetch(at('entries'), {method: 'POST', body: JSON.stringify([{id: randomUUID(), replaces, change}])});
  /** Marks the first item of a student as `view` showed them. */
  function mark({id, digest, items: [item]}: StudentView, points: number) {
    const value = {points, max: item?.max};
    return send({kind: 'mark', submission: id, files: digest, key: item?.name, value}, item?.mark?.ids);
  }
  function comment({id, digest}: StudentView, text: string, deduction = 0) {
    const value = {says: {text, deduction}};
    return send({kind: 'comment', submission: id, files: digest, key: randomUUID(), value});
  }
  /** Lifts every hold that `view` showed. */
  const confirm = ({id, digest, holds}: StudentView) =>
    Promise.all(holds.map(({key}) => send({kind: 'confirmation', submission: id, files: digest, key, value: true})));
  return {confirm, link, at, stop, wholeClass, student, send, mark, comment};
}

export async function expectAccessible(page: Page): Promise<void> {
  await page.evaluate(axe.source);
  for (const colorScheme of ['dark', 'light'] as const) {
    await page.emulateMedia({colorScheme});
    const {violations} = await page.evaluate<axe.AxeResults>('axe.run({resultTypes: ["violations"], preload: false})');
    const grave = violations.filter(({impact}) => impact === 'serious' || impact === 'critical');
    expect(grave.map(({id, nodes}) => [id, nodes.map(({html}) => html)])).toEqual([]);
  }
}
