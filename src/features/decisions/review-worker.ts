export { review as default } from '../../core/decision/review.js';
