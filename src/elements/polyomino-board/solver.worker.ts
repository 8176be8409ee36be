import * as jobs from '../../core/polyomino/solver/index.js';
import { serve } from '../base/solving/serve.js';

serve(jobs);
