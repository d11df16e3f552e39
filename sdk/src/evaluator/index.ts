export type { Answer, Code, Context, Exposure, Reason, Served } from './answer.js';
export { SLOTS, unitId } from './bucketing.js';
export type { AllocationConfig, Config, ExperimentConfig, Json } from './config.js';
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
export { createEvaluator, type Decide, type Evaluator } from './evaluator.js';
