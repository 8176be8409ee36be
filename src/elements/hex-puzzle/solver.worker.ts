import * as jobs from '../../core/hex/solver/index.js';
import { serve } from '../base/solving/serve.js';

serve(jobs);
