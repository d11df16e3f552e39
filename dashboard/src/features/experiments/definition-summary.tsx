import { Badge, Code, Group, SimpleGrid, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { DataTable } from '../../ui/data-table';
import { countOf, formatShare, listOf, sum } from '../../ui/figures';
import { Section } from '../../ui/page';
import { formatTime } from '../../ui/time';
import { useScope } from '../team/scope';
import { useExperiment } from './experiments';

export function DefinitionSummary(): ReactNode {
  const { key, variants, control, audience, traffic, unit, plan, forced, public: isPublic } = useExperiment();
  const { timeZone } = useScope().project;
  const total = sum(variants.map(({ weight }) => weight));
  const bounds = [
    plan?.units && countOf(plan.units, 'unit'),
    plan?.date && formatTime(plan.date, timeZone, 'day'),
  ];
  const facts = {
    Key: key,
    Audience: audience ?? 'Everyone',
    Traffic: `${traffic}%, by ${unit}`,
    Plan: bounds.filter(Boolean).join(' or ') || 'None',
    'Who may ask': isPublic ? 'Server and client keys' : 'Server keys only',
    'Test users': listOf(forced.map(({ unit, variant }) => `${unit} (${variant})`)) || 'None',
  };
  return (
    <Section title="Design">
      <SimpleGrid component="dl" cols={{ base: 2, sm: 3, md: 6 }} m={0}>
        {Object.entries(facts).map(([term, value]) => (
          <div key={term}>
            <Text component="dt" size="xs" c="dimmed">
              {term}
            </Text>
            <Text component="dd" size="sm" lineClamp={3} className="wraps">
              {value}
            </Text>
          </div>
        ))}
      </SimpleGrid>
      <DataTable
        label="Variants"
        rows={variants}
        rowKey={(variant) => variant.key}
        columns={[
          {
            title: 'Variant',
            width: '40%',
            cell: (variant) => (
              <Group gap="xs">
                {variant.key}
                {variant.key === control && <Badge color="gray">Control</Badge>}
              </Group>
            ),
          },
          {
            title: 'Value',
            cell: ({ value }) => (
              <Text lineClamp={3}>
                <Code>{JSON.stringify(value)}</Code>
              </Text>
            ),
          },
          { title: 'Share', width: 90, cell: ({ weight }) => formatShare(weight / total) },
        ]}
      />
    </Section>
  );
}
