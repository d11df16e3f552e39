import { Button, Paper, Stack, Text, Textarea } from '@mantine/core';
import { Plus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { moved } from '../../../ui/moved';
import { useVocabulary } from '../../rules/vocabulary';
import { BranchCard } from './branch-card';
import { firstComparison } from './choices';
import { EndingFields } from './ending-fields';
import type { Card, Form } from './model';
import { MOST_CARDS, readForm } from './read';
import { writeCard, writeForm } from './write';

/** With more branches, only one is unfolded at a time. */
const MOST_UNFOLDED = 8;

const obstacles = {
  broken: 'The form opens once the text can be read. Mend the errors below, or switch to the text.',
  'too-long': `The form shows up to ${MOST_CARDS} branches. Edit these as text.`,
};

/** The text stays as it is until something is edited here. */
export function RuleForm({ text, onChange }: { text: string; onChange: (text: string) => void }): ReactNode {
  const vocabulary = useVocabulary();
  // A half-filled form may write text that cannot be read back, so it is kept while that text is the current one.
  const [held, hold] = useState(() => ({ text, form: readForm(text) }));
  if (held.text !== text) hold({ text, form: readForm(text) });
  const { form } = held;
  const [unfolded, unfold] = useState<number>();
  const [hadHead] = useState(typeof form !== 'string' && form.head !== '');
  if (typeof form === 'string') return <Text size="sm">{obstacles[form]}</Text>;

  const { head, cards, otherwise } = form;
  const edit = (fields: Partial<Form>): void => {
    const next = { text: writeForm({ ...form, ...fields }), form: { ...form, ...fields } };
    hold(next);
    onChange(next.text);
  };
  const added: Card = {
    note: '',
    join: 'and',
    tests: [firstComparison(vocabulary)],
    result: (cards.at(-1) ?? otherwise).result,
  };
  return (
    <Stack gap="sm">
      <details open={hadHead}>
        <Text component="summary" size="sm" c="dimmed">
          Definitions and comments
        </Text>
        <Textarea
          aria-label="Definitions and comments"
          placeholder="let score = profile.credit_score"
          autosize
          maxRows={10}
          mt={4}
          spellCheck={false}
          classNames={{ input: 'mono' }}
          value={head}
          onChange={({ target }) => edit({ head: target.value })}
        />
      </details>
      {cards.map((card, at) =>
        cards.length > MOST_UNFOLDED && at !== unfolded ? (
          <button
            key={at}
            type="button"
            className="folded-card mono"
            aria-expanded={false}
            onClick={() => unfold(at)}
          >
            {at + 1}. {writeCard(card)}
          </button>
        ) : (
          <BranchCard
            key={at}
            card={card}
            position={at}
            takesFocus={at === unfolded}
            isLast={at === cards.length - 1}
            onChange={(changed) => edit({ cards: cards.with(at, changed) })}
            onMove={(to) => {
              edit({ cards: moved(cards, at, to) });
              unfold(to);
            }}
            onRemove={() => edit({ cards: cards.toSpliced(at, 1) })}
          />
        ),
      )}
      <Button
        variant="default"
        size="xs"
        disabled={cards.length >= MOST_CARDS}
        w="fit-content"
        leftSection={<Plus size={14} />}
        onClick={() => {
          edit({ cards: [...cards, added] });
          unfold(cards.length);
        }}
      >
        Add a branch
      </Button>
      <Paper role="group" aria-label="Otherwise" withBorder p="sm" className="branch-card">
        <EndingFields
          word={cards.length > 0 ? 'Otherwise' : 'Always'}
          ending={otherwise}
          onChange={(fields) => edit({ otherwise: { ...otherwise, ...fields } })}
        />
      </Paper>
    </Stack>
  );
}
