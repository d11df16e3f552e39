import { SimpleGrid } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { api, ENVIRONMENT, type Schemas, unwrap } from '../../api/client';
import { formatCount, listOf } from '../../ui/figures';
import { Loaded } from '../../ui/loaded';
import { Section } from '../../ui/page';
import { ImportForm } from '../imports/import-form';
import { TypeFields, type TypeOptions } from '../imports/type-fields';
import { UnitField } from '../rules/unit-field';
import { useScope } from '../team/scope';
import { ProfileLookup } from './profile-lookup';

function summaryOf({ units }: Schemas['Profiles']): string {
  const counts = units
    .filter(({ count }) => count > 0)
    .map(({ unit, count }) => `${formatCount(count)} by ${unit}`);
  return counts.length > 0
    ? `Stored: ${listOf(counts)}. A rule reads an attribute of one as in profile.plan.`
    : 'None yet. Import a file, or send identify calls with a server key.';
}

export function ProfilesTab(): ReactNode {
  const { path } = useScope();
  const profiles = useQuery({
    queryKey: ['profiles', path],
    queryFn: () => unwrap(api.GET(`${ENVIRONMENT}/profiles`, { params: { path } })),
  });
  return (
    <Loaded query={profiles}>
      {(summary) => (
        <SimpleGrid cols={{ base: 1, md: 2 }} spacing="lg" style={{ alignItems: 'start' }}>
          <Section title="Profiles" lead={summaryOf(summary)}>
            <ProfileLookup usualUnit={summary.units[0]?.unit ?? 'userId'} />
          </Section>
          <ProfileImport />
        </SimpleGrid>
      )}
    </Loaded>
  );
}

function ProfileImport(): ReactNode {
  const { path } = useScope();
  const [unit, setUnit] = useState('userId');
  const [types, setTypes] = useState<TypeOptions>({ text: [] });
  return (
    <Section
      title="Import"
      lead="CSV, TSV, JSON Lines or Parquet, with a row for each unit. Its columns are merged into the profiles."
    >
      <ImportForm
        action="Import profiles"
        start={({ query, request }) =>
          unwrap(
            api.POST(`${ENVIRONMENT}/profiles/imports`, {
              params: { path, query: { ...query, unit, ...types } },
              ...request,
            }),
          )
        }
      >
        <UnitField label="Unit of the ids" styles={{}} value={unit} onChange={setUnit} />
        <TypeFields value={types} onChange={setTypes} />
      </ImportForm>
    </Section>
  );
}
