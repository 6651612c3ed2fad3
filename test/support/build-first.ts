import {execa} from 'execa';

/** Tests drive the built command, as users do, so it must be fresh. */
export async function setup() {
  await execa('tsx', ['scripts/build.ts'], {preferLocal: true, stdio: 'inherit'});
}
