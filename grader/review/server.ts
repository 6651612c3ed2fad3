import {timingSafeEqual} from 'node:crypto';
import {readFileSync} from 'node:fs';
import type {HttpBindings} from '@hono/node-server';
import {Hono} from 'hono';
import {bodyLimit} from 'hono/body-limit';
import {secureHeaders} from 'hono/secure-headers';
import {digest} from '../class/digest.ts';
import type {MarksLog} from '../class/saved/marks-log.ts';
import {messageOf, UsageError} from '../errors.ts';
import {builtFile} from '../installation.ts';
import {classView} from './class-view.ts';
import {entriesOf} from './drafts.ts';
import type {GradedFolder} from './graded-folder.ts';
import {studentView} from './student-view.ts';
import type {Publication, ReviewStatus} from './views.ts';

export interface Marker {
  readonly name: string;
  readonly token: string;
  readonly log: MarksLog;
  folder(): Promise<GradedFolder>;
  publication(folder: GradedFolder): Publication;
}

const shell = (token: string): string => `<!doctype html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<title>cuegrade review</title><link rel="icon" href="data:,"><link rel="stylesheet" href="review.css?token=${token}">
<script defer src="review.js?token=${token}"></script></head><body></body></html>
`;

const [self, none] = [["'self'"], ["'none'"]];
const policy = {defaultSrc: none, baseUri: none, formAction: none, frameAncestors: none, imgSrc: ['data:']};

/** The token is in every address and never in a cookie, which a browser would give to any port of this machine. */
export function reviewApp({name, token, log, folder, publication}: Marker) {
  const app = new Hono<{Bindings: HttpBindings}>();
  app.use(
    secureHeaders({
      contentSecurityPolicy: {...policy, scriptSrc: self, styleSrc: self, connectSrc: self},
      referrerPolicy: 'same-origin',
      strictTransportSecurity: false,
    }),
  );
  app.use(async ({req, env, text, header}, next) => {
    const [host = '', origin] = [req.header('host'), req.header('origin')];
    // Another site can point its own name at this machine, but cannot make a browser send ours.
    const isOurHost = ['127.0.0.1', 'localhost'].some((each) => host === `${each}:${env.incoming.socket.localPort}`);
    if (!isOurHost || (origin !== undefined && origin !== `http://${host}`)) {
      return text('Only the marking page itself may ask this server.', 403);
    }
    if (!timingSafeEqual(Buffer.from(digest(req.query('token') ?? '')), Buffer.from(digest(token)))) {
      return text('Open the whole link that cuegrade review printed. Each start prints a new one.', 403);
    }
    header('Cache-Control', 'no-store');
    return next();
  });

  app.get('/', ({html}) => html(shell(token)));
  for (const [file, type] of Object.entries({'review.js': 'text/javascript', 'review.css': 'text/css'})) {
    const content = readFileSync(builtFile('review', file), 'utf8');
    app.get(`/${file}`, ({body}) => body(content, 200, {'Content-Type': `${type}; charset=utf-8`}));
  }
  app.get('/status', async ({json}) => {
    const now = await folder();
    return json({revision: now.revision, ...publication(now)} satisfies ReviewStatus);
  });
  app.get('/class', async ({json, req}) => json(classView(await folder(), req.query('names') === 'hidden')));
  app.get('/students/:id', async ({json, req, text}) => {
    const now = await folder();
    const student = now.students.get(req.param('id'));
    if (!student) return text('That student is no longer in the class.', 404);
    return json(await studentView(student, now, req.query('names') === 'hidden'));
  });
  app.post('/entries', bodyLimit({maxSize: 16 * 1024 * 1024}), async ({json, req}) => {
    const body = await req.json().catch(() => undefined);
    return json({saved: log.append(entriesOf(body, await folder(), name))});
  });
  app.onError((error, {text}) => text(messageOf(error), error instanceof UsageError ? 400 : 500));
  return app;
}
