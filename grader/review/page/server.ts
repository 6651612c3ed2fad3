import {batch, signal} from '@preact/signals';
import type {Change} from '../../score/marks/entry.ts';
import type {EntryDraft} from '../drafts.ts';
import type {ClassView, ReviewStatus, StudentView} from '../views.ts';
import {address, hidesNames, outage, refusal, status, student, wholeClass} from './state.ts';

// All that the page says to the server. No key waits for any of it: a change goes into the outbox, and shows at once.

/** A change, with the entries that the marker saw and means to replace. */
export type MarkingStep = readonly [Change, replaces: readonly string[]];

interface Outgoing {
  readonly draft: EntryDraft;
  readonly onRefused?: () => void;
}

/** Changes that the views do not show yet, oldest first. */
export const outbox = signal<readonly Outgoing[]>([]);

/**
 * The last entry that this page made for each mark or comment. The next replaces it, even if no view has shown it yet.
 */
const lastEntries = new Map<string, string>();

class Refusal extends Error {}

export async function ask<Answer>(path: string, body?: unknown): Promise<Answer> {
  const query = `token=${address.searchParams.get('token')}${hidesNames.value ? '&names=hidden' : ''}`;
  const request = body ? {method: 'POST', body: JSON.stringify(body)} : {};
  const response = await fetch(`${path}?${query}`, request).catch(() => {
    const lost = outbox.value.length > 0 ? 'Not saved: ' : '';
    throw new Error(`${lost}cuegrade review has stopped. Start it again, and open its new link.`);
  });
  if (!response.ok) throw new Refusal(await response.text());
  return response.json();
}

let line: Promise<unknown> = Promise.resolve();

/** Runs requests one after another, so that an old answer never lands on top of a newer one. */
export function inTurn(task: () => Promise<unknown>): Promise<unknown> {
  line = line.then(task).catch((error: Error) => {
    outage.value = error.message;
  });
  return line;
}

/** Fetches the views again, and takes out of the outbox what they now show. */
export async function reload(settled: readonly Outgoing[] = []): Promise<void> {
  const id = student.value?.id;
  const [all, view] = await Promise.all([
    ask<ClassView>('class'),
    id === undefined ? undefined : ask<StudentView>(`students/${id}`).catch(() => student.value),
  ]);
  batch(() => {
    wholeClass.value = all;
    student.value = all.students.some((each) => each.id === id) ? view : undefined;
    outbox.value = outbox.value.filter((each) => !settled.includes(each));
    if (settled.length > 0 && status.value) status.value = {...status.value, isCurrent: false};
    outage.value = '';
  });
}

/** What could not be sent stays in the outbox for the next try. The server takes an entry only once. */
export async function flush(): Promise<void> {
  const sending = outbox.value;
  if (sending.length === 0) return;
  try {
    await ask(
      'entries',
      sending.map(({draft}) => draft),
    );
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    batch(() => {
      refusal.value = {text: `Not saved: ${error.message}`, isFromServer: true};
      outbox.value = outbox.value.filter((each) => !sending.includes(each));
      for (const {draft, onRefused} of sending.toReversed()) {
        for (const [target, id] of lastEntries) if (id === draft.id) lastEntries.delete(target);
        onRefused?.();
      }
    });
  }
  await reload(sending);
}

export function save(steps: readonly MarkingStep[], onRefused?: () => void): void {
  const outgoing = steps.map(([change, seen]): Outgoing => {
    const target = JSON.stringify([change.kind, 'submission' in change && change.submission, change.key]);
    const replaces = [...new Set([...seen, lastEntries.get(target) ?? []].flat())];
    const draft = {id: crypto.randomUUID(), replaces, change};
    lastEntries.set(target, draft.id);
    return {draft, onRefused};
  });
  refusal.value = undefined;
  outbox.value = [...outbox.value, ...outgoing];
  inTurn(flush);
}

/** The last change to one thing that is still on its way. */
export function pending<Of extends Change['kind']>(kind: Of, key: string, submission?: string) {
  return outbox.value
    .map(({draft}) => draft.change)
    .findLast(
      (change): change is Extract<Change, {kind: Of}> =>
        change.kind === kind && change.key === key && (!('submission' in change) || change.submission === submission),
    );
}

/** Picks up what other markers, and a regrade, have done. */
export async function look(): Promise<void> {
  await flush();
  const now = await ask<ReviewStatus>('status');
  const shown = [wholeClass.value, student.value].flatMap((view) => view?.revision ?? []);
  if (shown.some((revision) => revision !== now.revision)) await reload();
  [status.value, outage.value] = [now, ''];
}
