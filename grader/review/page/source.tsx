import {useComputed} from '@preact/signals';
import {useLayoutEffect, useRef} from 'preact/hooks';
import type {CommentView, FindingView, HighlightedToken, LineView, StudentView} from '../views.ts';
import {Comment} from './comment.tsx';
import {Composer} from './composer.tsx';
import {Prose} from './prose.tsx';
import {cursor} from './state.ts';
import {boxLine, startWriting} from './writing.ts';

interface LineProps extends LineView {
  readonly tokens: readonly HighlightedToken[];
  readonly comments: readonly CommentView[];
  readonly findings: readonly FindingView[];
}

const isAt = (place: LineView | undefined, file: number, line: number): boolean =>
  place?.file === file && place.line === line;

function Line({file, line, tokens, comments, findings}: LineProps) {
  const isCurrent = useComputed(() => isAt(cursor.value, file, line)).value;
  const isWritten = useComputed(() => isAt(boxLine.value, file, line)).value;
  const element = useRef<HTMLLIElement>(null);
  useLayoutEffect(() => {
    if (isCurrent) element.current?.scrollIntoView({block: 'nearest'});
  }, [isCurrent, isWritten]);
  return (
    <li ref={element} aria-current={isCurrent || undefined}>
      <button
        type="button"
        class="code"
        tabIndex={line === 1 ? 0 : -1}
        title="Comment on this line"
        onClick={() => getSelection()?.isCollapsed !== false && startWriting({place: {file, line}})}
      >
        <span class="number">{line}</span>
        <span>
          {tokens.map(([kind, text]) => (kind === 'plain' ? text : <span class={`is-${kind}`}>{text}</span>))}
        </span>
      </button>
      {findings.map(({id, cause, isMild}) => (
        <p key={id} class={`pointer ${isMild ? 'warn' : 'bad'}`}>
          <Prose text={cause} />
        </p>
      ))}
      {comments.map((each) => (
        <Comment key={each.key} comment={each} />
      ))}
      {isWritten && <Composer />}
    </li>
  );
}

export function Source({view: {files, comments, findings, digest}}: {readonly view: StudentView}) {
  if (files.length === 0) {
    return (
      <p class="card line muted">
        No source is stored for this submission: it had none, or was not graded. You can still comment on the whole.
      </p>
    );
  }
  return (
    <>
      {files.map(({path, lines}, file) => (
        <details key={`${digest} ${file}`} class="card" open>
          <summary class="line">
            <b class="name">{path}</b>
          </summary>
          <ol class="listing">
            {lines.map((tokens, index) => {
              const here = ({place}: {place?: LineView}) => isAt(place, file, index + 1);
              return (
                <Line
                  key={index}
                  file={file}
                  line={index + 1}
                  tokens={tokens}
                  comments={comments.filter(here)}
                  findings={findings.filter(here)}
                />
              );
            })}
          </ol>
        </details>
      ))}
    </>
  );
}
