import { designFields } from '../../designs/design-values';
import { AudienceFields } from './audience-fields';
import { GoalFields } from './goal-fields';
import { IdeaFields } from './idea-fields';
import { VariantFields } from './variant-fields';

/** The steps of the guided form, which are also the sections of the edit page. */
export const parts = [
  {
    label: 'Idea',
    title: 'What do you want to learn?',
    lead: 'Write down what you expect before you see any numbers.',
    fields: ['name', 'key', 'hypothesis'],
    Fields: IdeaFields,
  },
  {
    label: 'Variants',
    title: 'What will people get?',
    lead: 'Your code receives the value of a variant. The others are compared with the control, which is also what everyone outside the experiment gets.',
    fields: ['variants', 'control'],
    Fields: VariantFields,
  },
  {
    label: 'Audience',
    title: 'Who takes part?',
    lead: 'Start small if the change is risky. Raising traffic later moves nobody to another variant.',
    fields: ['audience', 'traffic', 'unit', 'public', 'forced', ...designFields],
    Fields: AudienceFields,
  },
  {
    label: 'Goals',
    title: 'How will you know?',
    lead: 'Goals decide the verdict. Keep to the few that matter: each one more raises the evidence needed for all.',
    fields: ['goals', 'guardrails', 'exploratory', 'varianceReduction', 'dimensions', 'plan'],
    Fields: GoalFields,
  },
] as const;

export const formFields: readonly string[] = parts.flatMap(({ fields }) => fields);

/** The position of the part that holds the field at this path, or -1. */
export function partOf(path: string): number {
  return parts.findIndex(({ fields }) => fields.some((field) => field === path.split('.')[0]));
}
