import type { Operator } from '../operator.js';

export const operators: readonly Operator[] = [];
