import {randomBytes} from 'node:crypto';
import {once} from 'node:events';
import {createServer} from 'node:http';
import type {AddressInfo} from 'node:net';
import {getRequestListener} from '@hono/node-server';
import type {MarksLog} from '../class/saved/marks-log.ts';
import {codeOf, UsageError} from '../errors.ts';
import {classView} from './class-view.ts';
import {folderReader} from './graded-folder.ts';
import {isPublished, startPublisher} from './publisher.ts';
import type {MarkerScope} from './scope.ts';
import {reviewApp} from './server.ts';
import type {ClassView} from './views.ts';

export interface ServeOptions extends MarkerScope {
  readonly marker: string;
  /** The port to listen on. The default is any free one. */
  readonly port?: number;
  readonly hideNames?: boolean;
}

export interface Serving {
  readonly link: string;
  /** The class as it was when the server started. */
  readonly view: ClassView;
  /** Remarks on which of the instructor's files count, and which no longer do. */
  readonly remarks: readonly string[];
  /** Says whether anything has been decided since the start, or is still to be written. */
  close(): Promise<boolean>;
}

/** Serves the marking page of a graded folder, on this machine alone. */
export async function serveReview(out: string, log: MarksLog, options: ServeOptions): Promise<Serving> {
  const {marker, port = 0, hideNames} = options;
  const folder = folderReader(out, log, options);
  const first = await folder();
  const token = randomBytes(16).toString('hex');
  const publisher = startPublisher(folder);
  const app = reviewApp({name: marker, token, log, folder, publication: publisher.publication});
  const server = createServer(getRequestListener(app.fetch, {overrideGlobalObjects: false}));
  await once(server.listen(port, '127.0.0.1'), 'listening').catch(async (error: unknown) => {
    await publisher.stop();
    if (!['EADDRINUSE', 'EACCES'].includes(codeOf(error) ?? '')) throw error;
    throw new UsageError(`Port ${port} is not free to use. Give another, or leave out --port.`);
  });
  return {
    link: `http://127.0.0.1:${(server.address() as AddressInfo).port}/?token=${token}${hideNames ? '&names=hidden' : ''}`,
    view: classView(first, true),
    remarks: first.adjustments.remarks,
    async close() {
      server.close();
      server.closeAllConnections();
      await publisher.stop();
      const last = await folder();
      return last.revision !== first.revision || !isPublished(last);
    },
  };
}
