import { carryOut, type Request } from '../sketch/language/surveys.ts';

self.onmessage = ({ data }: MessageEvent<Request>): void => self.postMessage(carryOut(data));
