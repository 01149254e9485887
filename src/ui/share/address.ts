import { sketchLength } from '../../sketch/limits.ts';
import { presetHash } from '../../sketch/link.ts';
import type { Sketch } from '../../sketch/sketch.ts';
import { packInWorker } from './pack.ts';

interface Address {
  sketch: Sketch;
  /** The preset's name, while it is unedited. */
  preset?: string;
  /** Becomes `history.state`. */
  state: unknown;
}

/** Browsers limit how often `replaceState` may be called. */
const INTERVAL_MS = 500;
/** How long a page that has begun to leave is given for it. */
const LEAVING_MS = 5000;
const MAX_ADDRESS_LENGTH = 60_000;
/** No real shader this long packs into the address, and trying would leave the old one there for seconds. */
const MAX_PACKABLE_LENGTH = 500_000;

let pending: Address | undefined;
let timer: ReturnType<typeof setTimeout> | undefined;
let isPacking = false;
let isUrgent = false;
/** The address that opened the page counts as written, which keeps packing out of the first picture's way. */
let lastWrite = performance.now();
/** Changes when what is being packed no longer belongs in the address bar. */
let epoch = 0;
let quietUntil = 0;

function replace(state: unknown, url: string): void {
  lastWrite = performance.now();
  history.replaceState(state, '', url);
}

async function hashFor({ sketch, preset }: Address): Promise<string> {
  if (preset !== undefined) return presetHash(preset);
  if (sketchLength(sketch) > MAX_PACKABLE_LENGTH) return '';
  // An address with no sketch is better than one with an old sketch.
  return packInWorker(sketch).catch(() => '');
}

async function write(): Promise<void> {
  const address = pending;
  if (!address) return;
  const startEpoch = epoch;
  pending = undefined;
  isUrgent = false;
  isPacking = true;
  const hash = await hashFor(address);
  isPacking = false;
  if (epoch === startEpoch && performance.now() < quietUntil) pending ??= address;
  else if (epoch === startEpoch) {
    const page = location.href.replace(/#.*/, '');
    const url = page.length + hash.length > MAX_ADDRESS_LENGTH ? page : page + hash;
    if (url !== location.href) replace(address.state, url);
  }
  schedule();
}

function schedule(): void {
  clearTimeout(timer);
  if (!pending || isPacking) return;
  const wait = Math.max(quietUntil, isUrgent ? 0 : lastWrite + INTERVAL_MS) - performance.now();
  if (isUrgent && wait <= 0) void write();
  else timer = setTimeout(() => void write(), Math.max(0, wait));
}

/** Keeps a link to what is on screen in the address bar. Call it on every change. */
export function showAddress(address: Address): void {
  // A reload must find a newly opened library entry at once, so the state does not wait for its hash.
  if (JSON.stringify(address.state ?? null) !== JSON.stringify(history.state)) {
    epoch++;
    replace(address.state, address.preset === undefined ? location.href : presetHash(address.preset));
  }
  pending = address;
  schedule();
}

// The user may be on the way to copy the address.
addEventListener('blur', () => {
  isUrgent = pending !== undefined;
  schedule();
});

// Chromium drops `history.state` where the address changes while a reload is under way.
addEventListener('beforeunload', () => (quietUntil = performance.now() + LEAVING_MS));

// Another history entry is current now. Capturing runs this before any listener that shows that entry.
addEventListener(
  'popstate',
  () => {
    epoch++;
    pending = undefined;
  },
  { capture: true },
);
