import type { FormErrors } from '@mantine/form';
import type { Experiment } from '../experiments/experiments';

type Design = Pick<Experiment, 'sticky' | 'layer' | 'holdout' | 'heldOutBy' | 'switchback'>;

/** A design as it is typed. The fields of the kinds that are not chosen are kept, and not sent. */
export interface DesignValues {
  design: 'split' | 'holdout' | 'switchback';
  sticky: boolean;
  layer: string;
  heldOutBy: string[];
  switchback: { blockMinutes: number | string; washoutMinutes: number | string; region: string };
}

export const designFields = ['sticky', 'layer', 'holdout', 'heldOutBy', 'switchback'] as const;

export const blankDesign: DesignValues = {
  design: 'split',
  sticky: false,
  layer: '',
  heldOutBy: [],
  switchback: { blockMinutes: 60, washoutMinutes: 10, region: '' },
};

export function designValuesOf({ sticky, layer, holdout, heldOutBy, switchback }: Design): DesignValues {
  return {
    design: switchback ? 'switchback' : holdout ? 'holdout' : 'split',
    sticky,
    layer: layer ?? '',
    heldOutBy,
    switchback: switchback ? { ...switchback, region: switchback.region ?? '' } : blankDesign.switchback,
  };
}

export function designFaults({ design, switchback }: DesignValues): FormErrors {
  const isMissing = design === 'switchback' && switchback.blockMinutes === '';
  return isMissing ? { 'switchback.blockMinutes': 'Give a number of minutes' } : {};
}

export function designOf(values: DesignValues): Design {
  const { design, switchback } = values;
  const { sticky, layer, heldOutBy } = design === 'split' ? values : blankDesign;
  const blocks = {
    blockMinutes: Number(switchback.blockMinutes),
    washoutMinutes: Number(switchback.washoutMinutes),
    region: switchback.region.trim() || null,
  };
  return {
    sticky,
    layer: layer.trim() || null,
    holdout: design === 'holdout',
    heldOutBy,
    switchback: design === 'switchback' ? blocks : null,
  };
}
