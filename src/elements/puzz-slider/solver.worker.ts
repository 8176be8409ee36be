import * as jobs from '../../core/slider/solver/index.js';
import { serve } from '../base/solving/serve.js';

serve(jobs);
