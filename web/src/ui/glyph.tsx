/** Strokes in a square of 24. */
const PATHS = {
  around: "M2 12s4-7 10-7 10 7 10 7-4 7-10 7S2 12 2 12zM12 9a3 3 0 1 0 0 6 3 3 0 0 0 0-6z",
  bag: "M5 8h14l1.5 12h-17zM9 11V7a3 3 0 0 1 6 0v4",
  people: "M9 5a3.5 3.5 0 1 0 0 7 3.5 3.5 0 0 0 0-7zM2 20c0-7 14-7 14 0M16 5.5c4 .5 4 5.5 0 6M19 15c2 1 3 2.5 3 5",
  emotes: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM8 14c2 3 6 3 8 0M9 9v1M15 9v1",
  you: "M12 4a4 4 0 1 0 0 8 4 4 0 0 0 0-8zM4 21c0-8 16-8 16 0",
  settings: "M4 7h16M4 12h16M4 17h16M9 5v4M16 10v4M8 15v4",
  chat: "M4 5h16v11h-9l-4 4v-4H4z",
  jump: "M6 12l6-6 6 6M6 18l6-6 6 6",
  speak: "M4 10h3l5-4v12l-5-4H4zM15.5 9c1.5 2 1.5 4 0 6M18.5 6.5c3 3.5 3 7.5 0 11",
};

export function Glyph({ name }: { name: keyof typeof PATHS }) {
  return (
    <svg class="glyph" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
