import { counted } from '../kit/counted.ts';

const DATE_AND_TIME = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'medium' });
const RELATIVE = new Intl.RelativeTimeFormat('en', { numeric: 'auto' });
const MINUTE_MS = 60_000;

export const sketches = (count: number): string => counted(count, 'sketch', 'sketches');

export const dateAndTime = (time: number): string => DATE_AND_TIME.format(time);

export function howLongAgo(time: number): string {
  const minutes = Math.floor((Date.now() - time) / MINUTE_MS);
  if (minutes < 1) return 'just now';
  if (minutes < 60) return RELATIVE.format(-minutes, 'minute');
  const hours = Math.floor(minutes / 60);
  if (hours < 24) return RELATIVE.format(-hours, 'hour');
  if (hours < 24 * 7) return RELATIVE.format(-Math.floor(hours / 24), 'day');
  return new Date(time).toLocaleDateString(undefined, { dateStyle: 'medium' });
}
