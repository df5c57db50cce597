import type { VNode } from "preact";

/** Strokes on a grid of 24. */
const ICONS = {
  analyse: "M4 19V5M4 19h16M7 15l4-5 3 3 5-7",
  back: "M4 11.5L12 4l8 7.5M6.5 10v10h11V10",
  check: "M5 12.5l4.5 4.5L19 7",
  close: "M6 6l12 12M18 6L6 18",
  computer: "M7 7h10v10H7zM10 4v3M14 4v3M10 17v3M14 17v3M4 10h3M4 14h3M17 10h3M17 14h3",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  dice: "M7 4h10a3 3 0 013 3v10a3 3 0 01-3 3H7a3 3 0 01-3-3V7a3 3 0 013-3zM8.5 8.5h.1M12 12h.1M15.5 15.5h.1",
  download: "M12 4v11M7.5 11l4.5 4.5 4.5-4.5M5 20h14",
  draw: "M6 9.5h12M6 14.5h12",
  edit: "M4 20l1-4L16 5l3 3L8 19zM14 7l3 3",
  first: "M7 6v12M17 6l-6 6 6 6",
  fit: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  flag: "M6 21V4M6 5h12l-2.5 4 2.5 4H6",
  flip: "M8 19V5M4.5 8.5L8 5l3.5 3.5M16 5v14M12.5 15.5L16 19l3.5-3.5",
  help: "M12 3a9 9 0 100 18 9 9 0 000-18zM9.3 9.6a2.7 2.7 0 114 2.4c-.9.5-1.3 1-1.3 2M12 17v.1",
  hint: "M9.5 18h5M10.5 21h3M9.5 15c0-2-3-3-3-6.5a5.5 5.5 0 0111 0c0 3.5-3 4.5-3 6.5z",
  last: "M17 6v12M7 6l6 6-6 6",
  link: "M10 14a4 4 0 005.7 0l3-3A4 4 0 0013 5.3l-1 1M14 10a4 4 0 00-5.7 0l-3 3a4 4 0 005.7 5.7l1-1",
  list: "M9 6h11M9 12h11M9 18h11M4.5 6h.1M4.5 12h.1M4.5 18h.1",
  locate: "M12 6a6 6 0 100 12 6 6 0 000-12zM12 3v5M12 16v5M3 12h5M16 12h5",
  minus: "M6 12h12",
  more: "M5 12h.1M12 12h.1M19 12h.1M5 11.2a.8.8 0 100 1.6.8.8 0 000-1.6zM12 11.2a.8.8 0 100 1.6.8.8 0 000-1.6zM19 11.2a.8.8 0 100 1.6.8.8 0 000-1.6z",
  next: "M9 6l6 6-6 6",
  pause: "M9 6v12M15 6v12",
  person: "M12 4a3.5 3.5 0 100 7 3.5 3.5 0 000-7zM5 20c0-8 14-8 14 0",
  play: "M8 5l11 7-11 7z",
  plus: "M6 12h12M12 6v12",
  previous: "M15 6l-6 6 6 6",
  search: "M10.5 4a6.5 6.5 0 100 13 6.5 6.5 0 000-13zM15.5 15.5L20 20",
  settings: "M4 7h9M17 7h3M4 17h3M11 17h9M15 5a2 2 0 100 4 2 2 0 000-4zM9 15a2 2 0 100 4 2 2 0 000-4z",
  share: "M12 15V4M8 7.5L12 3.5l4 4M7 11H5v9h14v-9h-2",
  swords: "M5 5l12 12M19 5L7 17M14 19l5-5M5 14l5 5M17 17l3 3M7 17l-3 3",
  talk: "M4 5h16v11h-9l-4 4v-4H4z",
  trash: "M5 7h14M10 7V4h4v3M7 7l1 13h8l1-13",
  undo: "M9 5L4 10l5 5M4 10h10a5 5 0 010 10h-3",
  upload: "M12 16V5M7.5 9L12 4.5 16.5 9M5 20h14",
  warning: "M12 4l9 16H3zM12 10v4.5M12 17.3v.1",
};

export type IconName = keyof typeof ICONS;

export function Icon({ name }: { name: IconName }): VNode {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={ICONS[name]} />
    </svg>
  );
}
