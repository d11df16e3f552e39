import { Button, Radio, Stack, Text, Textarea } from '@mantine/core';
import { useQueryClient } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { api, unwrap } from '../../api/client';
import { useWrite } from '../../api/use-write';
import { Dialog } from '../../ui/dialog';
import { Notice } from '../../ui/notice';
import { ProblemAlert } from '../../ui/problem-alert';
import {
  EXPERIMENT_API,
  experimentQuery,
  useExperiment,
  useExperimentPath,
} from '../experiments/experiments';
import { recommendedVariant } from '../results/recommendation';
import { useResult } from '../results/results';

export function ShipDialog({ onClose }: { onClose: () => void }): ReactNode {
  const client = useQueryClient();
  const path = useExperimentPath();
  const { variants, control, chosen, runs, version, holdout } = useExperiment();
  const result = useResult(runs.at(-1)?.number ?? 1).data;
  const [picked, setPicked] = useState(chosen);
  const [conclusion, setConclusion] = useState('');
  const variant = picked ?? (result && recommendedVariant(result)) ?? (holdout ? variants[1]!.key : control);
  const ship = useWrite(
    (force: boolean) =>
      unwrap(
        api.POST(`${EXPERIMENT_API}/ship`, {
          params: { path },
          body: { variant, conclusion, force, version },
        }),
      ),
    {
      onSuccess: onClose,
      onError: () => client.invalidateQueries({ queryKey: experimentQuery(path).queryKey }),
    },
  );
  return (
    <Dialog
      title="Ship a variant"
      action="Ship it"
      pending={ship.isPending}
      onSubmit={() => ship.mutate(false)}
      onClose={onClose}
    >
      <Text size="sm">
        The experiment stops, and its results are frozen with your conclusion: late events and edits to
        metrics no longer change them. It cannot be resumed.
      </Text>
      <Radio.Group
        label="From now on, everyone gets"
        value={variant}
        onChange={(key) => {
          setPicked(key);
          ship.reset();
        }}
      >
        <Stack gap="xs" mt="xs">
          {variants.map(({ key }) => (
            <Radio
              key={key}
              value={key}
              label={key}
              description={
                key === control ? 'The control' : result?.variants.find((each) => each.key === key)?.summary
              }
            />
          ))}
        </Stack>
      </Radio.Group>
      <Textarea
        label="Conclusion"
        description="What you learnt, for whoever reads this later."
        rows={3}
        value={conclusion}
        onChange={({ target }) => setConclusion(target.value)}
      />
      {ship.error?.problem?.code === 'not-recommended' ? (
        <Notice title="The results say otherwise">
          <Text size="sm">{ship.error.message}</Text>
          <Button size="xs" variant="default" onClick={() => ship.mutate(true)}>
            Ship it anyway
          </Button>
        </Notice>
      ) : (
        <ProblemAlert error={ship.error} />
      )}
    </Dialog>
  );
}
