import type { Expression, Path, Rules } from './tree.js';

export function childrenOf(node: Expression): Expression[] {
  switch (node.op) {
    case 'get':
      return [node.of, node.step];
    case 'list':
      return node.items;
    case 'object':
      return node.fields.map(({ value }) => value);
    case 'if':
      return [...node.branches.flatMap(({ when, then }) => [when, then]), node.otherwise];
    case 'any':
    case 'all':
      return [node.list, node.test];
    case 'time':
      return [node.of];
    case 'matches':
      return [node.text];
    default:
      return 'args' in node ? node.args : [];
  }
}

const reserved = new Set('let if then else and or not in true false null profile context'.split(' '));

export function isName(text: string): boolean {
  return /^[\p{L}_$][\p{L}\p{M}\p{N}_$]*$/u.test(text);
}

export function stepText(step: string | number): string {
  return typeof step === 'string' && isName(step) ? `.${step}` : `[${JSON.stringify(step)}]`;
}

/** An attribute as a rule writes it. */
export function pathText(source: 'context' | 'profile', path: Path): string {
  const [first] = path;
  const isBare = source === 'context' && typeof first === 'string' && isName(first) && !reserved.has(first);
  const steps = path.map(stepText).join('');
  return isBare ? steps.slice(1) : source + steps;
}

export interface References {
  segments: string[];
  decisions: string[];
  experiments: string[];
  context: Path[];
  profile: Path[];
  rollout: boolean;
}

function rootsOf({ lets, branches, otherwise }: Rules): Expression[] {
  return [...lets.map(({ value }) => value), { op: 'if', branches, otherwise }];
}

/** What the logic names itself, each once. */
export function referencesOf(...logic: (Rules | Expression)[]): References {
  const keys = { segment: new Set<string>(), decision: new Set<string>(), experiment: new Set<string>() };
  const paths = { context: new Map<string, Path>(), profile: new Map<string, Path>() };
  let rollout = false;

  function visit(node: Expression): void {
    if ('key' in node) keys[node.op === 'enrolled' ? 'experiment' : node.op].add(node.key);
    else if ('path' in node) paths[node.op].set(JSON.stringify(node.path), node.path);
    else if (node.op === 'rollout') rollout = true;
    else childrenOf(node).forEach(visit);
  }

  logic.flatMap((part) => ('op' in part ? [part] : rootsOf(part))).forEach(visit);
  return {
    segments: [...keys.segment],
    decisions: [...keys.decision],
    experiments: [...keys.experiment],
    context: [...paths.context.values()],
    profile: [...paths.profile.values()],
    rollout,
  };
}
