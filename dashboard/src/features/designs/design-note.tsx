import { Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { formatShare, listOf } from '../../ui/figures';
import { type Experiment, useExperiment, useExperiments } from '../experiments/experiments';
import { describeLayer, heldOutShare } from './neighbours';

function sentencesOf(experiment: Experiment, all: readonly Experiment[]): unknown[] {
  const { key, status, variants, sticky, layer, holdout, heldOutBy, switchback } = experiment;
  const covered = all.filter((other) => other.heldOutBy.includes(key)).map((other) => other.key);
  const holding = all.filter((other) => heldOutBy.includes(other.key) && other.status !== 'stopped');
  return [
    holdout &&
      `A holdout: “${variants[0]?.key}”, ${formatShare(heldOutShare(variants))} of units, ${status === 'stopped' ? 'was' : 'is'} kept out of ${listOf(covered) || 'no experiment yet'}. The lift of “${variants[1]?.key}” is what they did together, shipped winners included.`,
    switchback &&
      `A switchback: each unit is a block of ${switchback.blockMinutes} minutes${switchback.region ? ` in one ${switchback.region}` : ''}, counted once it has ended${switchback.washoutMinutes > 0 ? `, without its first ${switchback.washoutMinutes}` : ''}.`,
    layer && status !== 'stopped' && `In the layer “${layer}”, ${describeLayer(layer, all)}.`,
    holding.length > 0 && `Units held out by ${listOf(holding.map((other) => other.key))} get the control.`,
    sticky && status !== 'stopped' && 'Sticky: a unit keeps its first variant.',
  ];
}

/** What sets an experiment apart from a plain split test. */
export function DesignNote(): ReactNode {
  const experiment = useExperiment();
  const isAmongOthers = experiment.holdout || experiment.layer !== null || experiment.heldOutBy.length > 0;
  return isAmongOthers ? <AmongOthers /> : <Note all={[]} />;
}

function AmongOthers(): ReactNode {
  const all = useExperiments().data;
  return all && <Note all={all} />;
}

function Note({ all }: { all: readonly Experiment[] }): ReactNode {
  const text = sentencesOf(useExperiment(), all).filter(Boolean).join(' ');
  return (
    text && (
      <Text size="sm" c="dimmed" className="wraps">
        {text}
      </Text>
    )
  );
}
