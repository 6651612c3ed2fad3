import {openRunner, type RunnerOptions} from '../build/runner.ts';
import {openGrader} from '../grading/grader.ts';
import {buildInfo} from '../installation.ts';
import {lowLimits} from '../run/system/machine-limits.ts';
import type {Suite} from '../suite/model.ts';
import type {Checkup} from './finding.ts';
import {tryLanguages} from './languages.ts';
import {tryProtections} from './protections.ts';
import {tryRequirements} from './requirements.ts';
import {tryTestFrameworks} from './test-frameworks.ts';

function sandboxAdvice(reason: string): string {
  if (reason.includes('turned off')) return 'Leave out --no-sandbox to use it.';
  if (reason.includes('needs Linux'))
    return "To grade other people's programs, use Linux: WSL 2 or a virtual machine will do.";
  if (reason.includes('not installed'))
    return 'Install the bubblewrap and util-linux packages, as with `sudo apt install bubblewrap`.';
  return 'Bubblewrap must be version 0.5 or later, and allowed to make namespaces: docs/sandbox.md says how.';
}

function section(title: string, findings: readonly Checkup[]): string {
  const width = Math.max(...findings.map(({name}) => name.length));
  const lines = findings.map(({name, works, detail}) =>
    `  ${works ? '✓' : '✗'} ${name.padEnd(width)}  ${detail.trim().replaceAll('\n', '\n      ')}`.trimEnd(),
  );
  return [title, ...lines].join('\n');
}

/** What works on this machine, found by trying it. `usable` is false if no program can be run at all. */
export async function examine(options: RunnerOptions): Promise<{report: string; usable: boolean}> {
  const runner = await openRunner(options);
  try {
    const [languages, protections] = await Promise.all([tryLanguages(runner), tryProtections(runner)]);
    const frameworks = await tryTestFrameworks(runner);
    const reason = runner.host.whyNoSandbox;
    const sandbox = {
      name: 'Sandbox',
      works: !reason,
      detail: reason ? `None: ${reason}. ${sandboxAdvice(reason)}` : 'bubblewrap',
    };
    const title = `cuegrade ${buildInfo().version} on ${process.platform} ${process.arch}, Node ${process.versions.node}`;
    const sections = [
      title,
      section('Languages', languages),
      section('Test frameworks', frameworks),
      section('Protections', [sandbox, ...protections]),
    ];
    const limits = lowLimits().map((name) => ({name, works: false, detail: 'Programs may need more than this.'}));
    if (limits.length > 0) sections.push(section('Low limits', limits));
    return {report: `${sections.join('\n\n')}\n`, usable: languages.some(({works}) => works)};
  } finally {
    await runner.close();
  }
}

/** What a suite requires, and what of it is here. With `install`, its packages are installed first. */
export async function examineSuite(
  suite: Suite,
  install: boolean,
  options: RunnerOptions,
): Promise<{report: string; usable: boolean}> {
  const grader = await openGrader(suite, options);
  try {
    const findings = await tryRequirements(grader, install);
    const report =
      findings.length > 0
        ? section(suite.name, findings)
        : `${suite.name} requires nothing, and has no reference to try.`;
    return {report: `${report}\n`, usable: findings.every(({works}) => works)};
  } finally {
    await grader.close();
  }
}
