import {effect} from '@preact/signals';
import {options, render} from 'preact';
import {keepLooking} from './actions.ts';
import {isAsking} from './asking.ts';
import {Reusables} from './comment.tsx';
import {Findings, Report} from './findings.tsx';
import {listenToKeys} from './keys.ts';
import {Marks} from './marks.tsx';
import {Questions} from './questions.tsx';
import {Queue} from './queue.tsx';
import {outbox} from './server.ts';
import {Source} from './source.tsx';
import {student, wholeClass} from './state.ts';
import {Problems, TopBar} from './top-bar.tsx';
import {writing} from './writing.ts';

function Submission() {
  const view = student.value;
  if (isAsking.value) return <Questions />;
  if (!view) return <main />;
  return (
    <main key={view.id}>
      <div class="pane files">
        {view.picturesHtml && <Report html={view.picturesHtml} kind="shown" />}
        <Source view={view} />
      </div>
      <div class="pane side">
        {view.notes.length > 0 && (
          <ul class="notes">
            {view.notes.map((note) => (
              <li key={note}>{note}</li>
            ))}
          </ul>
        )}
        <Marks view={view} />
        <Findings view={view} />
        <Reusables />
      </div>
    </main>
  );
}

// A key must find the page as the key before it left it.
options.debounceRendering = queueMicrotask;
render(
  <>
    <TopBar />
    <Problems />
    <Queue />
    <Submission />
  </>,
  document.body,
);
effect(() => {
  document.title = `Marking · ${wholeClass.value.suite}`;
});
listenToKeys();
addEventListener('beforeunload', (event) => {
  if (outbox.value.length > 0 || writing.value) event.preventDefault();
});
keepLooking();
