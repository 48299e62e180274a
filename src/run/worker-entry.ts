// It holds nothing that a model imports, because Safari would then run it a second time.
import type { RunRequest } from './worker.ts';

onmessage = ({ data }: MessageEvent<RunRequest>) =>
  import('./worker.ts').then(({ answer }) => answer(data), reportError);
