import { answerCalls } from '../../infra/process/answer-calls.js';
import { AssignmentStore } from './assignment-store.js';

process.title = 'liftgate assignment writer';
answerCalls(new AssignmentStore(process.argv[2] ?? ''));
