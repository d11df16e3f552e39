import { Button, Checkbox, CloseButton, Group, Radio, SimpleGrid, TextInput } from '@mantine/core';
import type { FormErrors } from '@mantine/form';
import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { faultOf, figures, figuresOf, type Line, MOST_VARIANTS, nameOf, type Numbers } from './numbers';

interface Props {
  numbers: Numbers;
  /** The server's. */
  faults: FormErrors;
  onChange: (change: Partial<Numbers>) => void;
}

function LineFields({ numbers, faults, onChange, at }: Props & { at: number }): ReactNode {
  const { variants } = numbers;
  const line = variants[at] ?? {};
  const shown = figuresOf(numbers);
  const set = (change: Line): void => onChange({ variants: variants.with(at, { ...line, ...change }) });
  const title = at === 0 ? 'Control' : `Variant ${at}`;
  return (
    <Group role="group" aria-label={title} wrap="nowrap" align="flex-start" gap="xs">
      <SimpleGrid cols={{ base: 2, sm: shown.length + 1 }} spacing="xs" verticalSpacing={4} flex={1}>
        <TextInput
          label={title}
          placeholder={nameOf({}, at)}
          value={line.key ?? ''}
          error={faults[`variants.${at}.key`]}
          onChange={({ target }) => set({ key: target.value })}
        />
        {shown.map((figure) => (
          <TextInput
            key={figure}
            label={figures[figure]}
            inputMode={figure === 'mean' ? 'text' : 'decimal'}
            value={line[figure] ?? ''}
            error={faultOf(figure, line[figure]) ?? faults[`variants.${at}.${figure}`]}
            onChange={({ target }) => set({ [figure]: target.value })}
          />
        ))}
      </SimpleGrid>
      {variants.length > 2 && (
        <CloseButton
          aria-label={`Remove ${title.toLowerCase()}`}
          mt={29}
          onClick={() => onChange({ variants: variants.toSpliced(at, 1) })}
        />
      )}
    </Group>
  );
}

export function NumberFields(props: Props): ReactNode {
  const { numbers, onChange } = props;
  const { kind, better, uneven, variants } = numbers;
  return (
    <>
      <Group gap="md" style={{ columnGap: 48 }}>
        <Radio.Group
          label="What you measured"
          value={kind ?? 'rate'}
          onChange={(value) => onChange({ kind: value === 'mean' ? value : undefined })}
        >
          <Group mt={6}>
            <Radio value="rate" label="A rate" />
            <Radio value="mean" label="An average" />
          </Group>
        </Radio.Group>
        <Radio.Group
          label="Which way is better"
          value={better ?? 'higher'}
          onChange={(value) => onChange({ better: value === 'lower' ? value : undefined })}
        >
          <Group mt={6}>
            <Radio value="higher" label="Higher" />
            <Radio value="lower" label="Lower" />
          </Group>
        </Radio.Group>
      </Group>
      {variants.map((_, at) => (
        <LineFields key={at} {...props} at={at} />
      ))}
      <Group>
        <Button
          variant="default"
          size="xs"
          leftSection={<Plus size={14} />}
          disabled={variants.length >= MOST_VARIANTS}
          onClick={() => onChange({ variants: [...variants, {}] })}
        >
          Add a variant
        </Button>
        <Checkbox
          label="The split was meant to be uneven"
          checked={uneven ?? false}
          onChange={({ target }) => onChange({ uneven: target.checked || undefined })}
        />
      </Group>
    </>
  );
}
