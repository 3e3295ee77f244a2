/** Strokes on a square of 24. Drawn, they look the same on every machine, whatever fonts it has. */
const ICONS = {
  run: "M7 4.5v15l12.5-7.5z",
  stop: "M6 6h12v12H6z",
  step: "M5 5.5v13l9.5-6.5zM19 5.5v13",
  stepBack: "M19 5.5v13L9.5 12zM5 5.5v13",
  hint: "M9.5 21h5M9 17v-2a6.5 6.5 0 1 1 6 0v2z",
  cup: "M7 4h10v6a5 5 0 0 1-10 0zM7 6H3q0 5 4.5 5.5M17 6h4q0 5-4.5 5.5M12 15v5M8 20h8",
  eye: "M2 12q4-7 10-7t10 7q-4 7-10 7T2 12zM12 9a3 3 0 1 0 0 6 3 3 0 0 0 0-6",
  levels: "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h6v6h-6z",
  sound: "M3 9.5v5h4l5 4.5V5L7 9.5zM16 9a4 4 0 0 1 0 6M18.5 6a8 8 0 0 1 0 12",
  muted: "M3 9.5v5h4l5 4.5V5L7 9.5zM16 9.5l5 5m0-5l-5 5",
  undo: "M8 5L4 9l4 4M4 9h10a5.5 5.5 0 0 1 0 11h-4",
  redo: "M16 5l4 4-4 4M20 9H10a5.5 5.5 0 0 0 0 11h4",
  handIn: "M12 4v11m-4.5-4.5L12 15l4.5-4.5M4 16v4h16v-4",
  open: "M3 19V5h6l2 3h10v11z",
  link: "M10 14l4-4M11 7l2-2a4.2 4.2 0 0 1 6 6l-2 2M13 17l-2 2a4.2 4.2 0 0 1-6-6l2-2",
  help: "M8.5 8.5a3.5 3.5 0 1 1 5.2 3.1C12.6 12.2 12 13 12 14.5M12 19v.1",
  close: "M6 6l12 12M18 6L6 18",
  tick: "M5 12.5l5 5L19 7",
  next: "M4 12h15m-6-6l6 6-6 6",
};

export type IconName = keyof typeof ICONS;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg className={`icon icon-${name}`} viewBox="0 0 24 24" aria-hidden="true">
      <path d={ICONS[name]} />
    </svg>
  );
}
