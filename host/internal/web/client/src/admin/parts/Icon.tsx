const strokes = {
  gauge: "M4 18a9 9 0 1 1 16 0M12 14l4-5",
  globe: "M12 21a9 9 0 1 0 0-18 9 9 0 0 0 0 18M3 12h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18",
  map: "M3 6l6-2 6 2 6-2v14l-6 2-6-2-6 2zM9 4v14M15 6v14",
  people: "M9 11a3.5 3.5 0 1 0 0-7 3.5 3.5 0 0 0 0 7M2 20c0-8 14-8 14 0M16 4c4 1 4 6 0 7M18 14c3 1 4 3 4 6",
  speech: "M4 4h16v12H10l-5 4v-4H4z",
  key: "M8 20a4.5 4.5 0 1 0 0-9 4.5 4.5 0 0 0 0 9M11 12l9-9M16 7l3 3",
  terminal: "M3 4h18v16H3zM7 9l3 3-3 3M13 15h4",
  warning: "M12 3l10 17H2zM12 10v4M12 17v.2",
  sheet: "M6 3h8l5 5v13H6zM14 3v5h5M9 13h7M9 17h7",
  box: "M12 3l9 4.5v9L12 21l-9-4.5v-9zM3 7.5l9 4.5 9-4.5M12 12v9",
  disk: "M4 6c0-4 16-4 16 0s-16 4-16 0v12c0 4 16 4 16 0V6M4 12c0 4 16 4 16 0",
  list: "M9 6h12M9 12h12M9 18h12M4 6h.2M4 12h.2M4 18h.2",
  history: "M12 21a9 9 0 1 0 0-18 9 9 0 0 0 0 18M12 7v5l3 2",
  search: "M10.5 17a6.5 6.5 0 1 0 0-13 6.5 6.5 0 0 0 0 13M15 15l5 5",
  check: "M12 21a9 9 0 1 0 0-18 9 9 0 0 0 0 18M8 12l3 3 5-6",
  close: "M6 6l12 12M18 6L6 18",
  leave: "M10 4H4v16h6M10 12h11M17 8l4 4-4 4",
};

export type IconName = keyof typeof strokes;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={strokes[name]} />
    </svg>
  );
}
