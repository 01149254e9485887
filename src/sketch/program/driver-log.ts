export interface DriverError {
  /** Zero where the driver names no line. */
  line: number;
  text: string;
}

const ANGLE = /^ERROR: (?:-?\d+:(-?\d+|\?): )?(.*)/;
const MESA = /^(?:\d+:(\d+)\(\d+\): )?(?:preprocessor )?error: (.*)/;

/** The errors in a compile or link log, as ANGLE or Mesa words it. Any other log is one error. */
export function readDriverLog(log: string): DriverError[] {
  const lines = log.replaceAll('\0', '').trim().split('\n');
  const errors = lines.flatMap((written) => {
    const match = ANGLE.exec(written) ?? MESA.exec(written);
    return match ? [{ line: Math.max(0, Number(match[1]) || 0), text: match[2].trim() }] : [];
  });
  return errors.length
    ? errors
    : [{ line: 0, text: lines.join(' ') || 'The graphics driver refused this shader.' }];
}
