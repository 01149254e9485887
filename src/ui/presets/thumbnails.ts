// Drawn ahead by `npm run thumbnails`, and inlined so that they arrive with the dialog.
const pictures = import.meta.glob<string>('./thumbnails/*.webp', {
  query: '?inline',
  import: 'default',
  eager: true,
});

export const thumbnailOf = (preset: string): string | undefined =>
  Object.entries(pictures).find(([path]) => path.startsWith(`./thumbnails/${preset}.`))?.[1];
