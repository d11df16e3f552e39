import { Argument } from 'commander';
import type { Filling } from '../../core/audience/definition.js';
import { Refusal } from '../../core/refusal.js';
import { printJson } from '../printable.js';
import { call, remoteCommand, type RemoteOptions } from '../remote.js';

export const refreshCommand = remoteCommand('refresh')
  .description('run the query of a segment or a computed attribute now')
  .addArgument(new Argument('<kind>').choices(['segment', 'computed']))
  .argument('<key>')
  .action(async (kind: string, key: string, options: RemoteOptions) => {
    const path = `${kind === 'segment' ? 'segments' : kind}/${encodeURIComponent(key)}/refresh`;
    const filling = await call<Filling>(options, 'POST', path);
    if (filling.failure !== null) throw new Refusal('invalid', 'refresh-failed', filling.failure);
    if (options.json) printJson(filling);
    else console.log(`${key} has ${filling.units} ${filling.units === 1 ? 'id' : 'ids'}.`);
  });
