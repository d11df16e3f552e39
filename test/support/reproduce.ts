import { exec } from 'node:child_process';
import { promisify } from 'node:util';
import { MAIN } from './cli.js';
import { expectClose } from './expect-close.js';
import type { Trial } from './trial.js';

/** Saves a trial's units, runs the command that comes with them in a shell, and compares its result with the server's. */
export async function expectReproduced(trial: Trial, file: string) {
  const { stdout: command } = await trial.project.cli('results', 'trial', '--units', file);
  const { stdout } = await promisify(exec)(`${command.trim().replace(/^liftgate/, `node ${MAIN}`)} --json`);
  const { metrics, variants, regime, health } = await trial.read();
  expectClose(JSON.parse(stdout), {
    regime,
    variants: variants.map(({ key, units, recommendation }) => ({ key, units, recommendation })),
    health: { sampleRatio: health.sampleRatio, crossovers: health.crossovers },
    metrics: metrics.map(({ key, type, role, cap, comparisons }) => ({
      ...{ key, type, role, cap },
      comparisons: comparisons.map(({ adjustment, ...figures }) => ({
        ...figures,
        adjustment: adjustment && { varianceSaved: adjustment.varianceSaved },
      })),
    })),
  });
}
