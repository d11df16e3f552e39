import { answerCalls } from '../../../infra/process/answer-calls.js';
import { ProfileStore } from './profile-store.js';

const [dataFolder = '', role] = process.argv.slice(2);
process.title = `liftgate profile ${role}`;
answerCalls(new ProfileStore(dataFolder));
