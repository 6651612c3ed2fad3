import type {Run, SteppedOver} from '../run/events.ts';

const mostNotes = 3;

function noteOn({why, file, line, error}: SteppedOver): string {
  const place = `line ${line} of ${file}`;
  const raised = error && `${error.type}${error.message && `: ${error.message}`}`;
  if (why === 'cell') return `A cell failed at ${place} (${raised}). The other cells still ran.`;
  const did = {input: 'reads input', exit: 'ends the program', error: `fails (${raised})`}[why];
  return `To make the call, ${place} was stepped over, since it ${did}.`;
}

/** Says what of a called file or a notebook did not run. */
export function loadNotes({steppedOver = [], asides}: Run): string[] {
  const skipped = 'The code outside the functions does not finish, so only as much of it ran as the call needs.';
  return [...(asides === 'skipped' ? [skipped] : []), ...steppedOver.slice(0, mostNotes).map(noteOn)];
}
