import * as jobs from '../../core/crossword/solver/index.js';
import { serve } from '../base/solving/serve.js';

serve(jobs);
