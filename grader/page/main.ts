import {messageOf} from '../errors.ts';
import {openChecker, type PageCheck} from './checker.ts';
import {droppedFiles, type Picked, pickedFiles} from './picked-files.ts';

const element = <Kind extends HTMLElement>(id: string) => document.getElementById(id) as Kind;
const [status, report, picker] = [element('status'), element('report'), element<HTMLInputElement>('files')];

function show({result, page: html}: PageCheck): void {
  const page = new DOMParser().parseFromString(html, 'text/html');
  report.replaceChildren(...(page.querySelector('main') ?? page.body).childNodes);
  // For tests, and for a student who wants to send the result on.
  report.dataset.result = JSON.stringify(result);
}

const checker = openChecker();
let queue: Promise<unknown> = checker.catch((error) => {
  status.textContent = `This browser cannot run the checker. ${messageOf(error)}`;
});

let latest = new AbortController();

/** New files end a check that is under way. */
async function check(picking: Promise<Picked[]>): Promise<void> {
  let signal: AbortSignal | undefined;
  const say = (text: string): void => {
    if (!signal?.aborted) status.textContent = text;
  };
  try {
    const files = await picking;
    if (files.length === 0) return;
    latest.abort();
    latest = new AbortController();
    const own = latest.signal;
    signal = own;
    report.replaceChildren();
    delete report.dataset.result;
    say('Starting…');
    const checking = queue.then(async () =>
      (await checker)(files, own, (done, all) => say(`Checked ${done} of ${all} cases…`)),
    );
    queue = checking.catch(() => undefined);
    const checked = await checking;
    if (!own.aborted) show(checked);
    say(`Checked. ${status.dataset.caveat ?? ''} When you have changed your program, choose it again.`);
  } catch (error) {
    say(`Nothing was checked, and this is not a failure. ${messageOf(error)}`);
  }
}

for (const input of [picker, element<HTMLInputElement>('folder')]) {
  input.addEventListener('change', () => {
    void check(Promise.resolve(pickedFiles(input.files)));
    // Otherwise choosing the same file again would not count as a change.
    input.value = '';
  });
}
document.addEventListener('dragover', (event) => event.preventDefault());
document.addEventListener('drop', (event) => {
  event.preventDefault();
  if (event.dataTransfer) void check(droppedFiles(event.dataTransfer));
});
