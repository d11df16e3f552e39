import { answerCalls } from '../../infra/process/answer-calls.js';
import { ListStore } from './list-store.js';

process.title = 'liftgate list writer';
answerCalls(new ListStore(process.argv[2] ?? ''));
