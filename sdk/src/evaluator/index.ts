export {
  type Answer,
  type Code,
  type Context,
  type Exposure,
  failure,
  type Reason,
  type Served,
} from './answer.js';
export { SLOTS, unitId } from './bucketing.js';
export type { AllocationConfig, Config, ExperimentConfig } from './config.js';
export type { Json } from './json.js';
export { createEvaluator, type Decide, type Evaluator, isConfig, type Outcome } from './evaluator.js';
export type { Needs } from './needs.js';
export type { Assertion, Automaton, State } from './rules/automaton.js';
export { isConstant } from './rules/compiler.js';
export { evaluateExpression, prepareExpression } from './rules/expression.js';
export { childrenOf, isName, pathText, referencesOf, stepText } from './rules/references.js';
export type { Assigned, Given, Profile } from './rules/run.js';
export { TIME_PATTERN } from './rules/time.js';
export type { Note, Trace, TriedBranch } from './rules/trace.js';
export type {
  Branch,
  DecisionConfig,
  DecisionType,
  Expression,
  HitPolicy,
  Operator,
  Path,
  Rules,
  SegmentConfig,
} from './rules/tree.js';
export { drawsOf } from './sticky.js';
export { stepInto } from './rules/values.js';
