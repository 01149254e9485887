// What exported code says of its sketch.
import type { Channel, Input, Sketch } from '../../sketch/sketch.ts';
import { glslComment } from './escape.ts';

/** The title, and whose work it is. Nothing for an untitled sketch of one's own. */
export function creditComment({ title, author, licence }: Sketch): string {
  if (title === 'Untitled' && !author && !licence) return '';
  return glslComment(`${title}${author ? ` by ${author}` : ''}${licence ? ` (${licence})` : ''}`);
}

function nameOf(input: Input): string {
  if (input.type === 'pass') return input.tab;
  if (input.type === 'stock') return `the ${input.id.replace('/', ' ')}`;
  return input.type === 'file' ? `the ${input.media} ${input.name}` : `the ${input.type}`;
}

export const channelComments = (channels: (Channel | null)[]): string[] =>
  channels.flatMap((channel, index) =>
    channel
      ? glslComment(
          `iChannel${index}: ${nameOf(channel.input)} (${channel.filter}, ${channel.wrap}${channel.flip ? ', flipped' : ''})`,
        )
      : [],
  );
