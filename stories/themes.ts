/** Three sites' looks, from the public properties and parts alone. */
export const THEMES = {
  broadsheet: `
    .broadsheet {
      padding: 24px;
      background: #fff1e5;
      color: #1a1817;
      font-family: Georgia, 'Times New Roman', serif;
      --puzzle-accent: #990f3d;
      --puzzle-paper: #fffaf5;
      --puzzle-tile: #f2dfce;
      --puzzle-tile-ink: #1a1817;
      --puzzle-line: #1a1817;
      --puzzle-tile-home: #e3b5a4;
      --puzzle-piece: #c98a76;
      --puzzle-radius: 0px;
    }
    .broadsheet ::part(label) { padding-top: 6px; border-top: 4px solid; font-size: 24px; }
    .broadsheet ::part(status) { font-style: italic; }`,
  classroom: `
    .classroom {
      padding: 24px;
      background: #e7f8ef;
      color: #123c2b;
      font-family: 'Comic Neue', 'Trebuchet MS', sans-serif;
      --puzzle-accent: #7a2fc2;
      --puzzle-tile: #ffd84d;
      --puzzle-tile-ink: #3b2a00;
      --puzzle-line: #237552;
      --puzzle-tile-home: #8fe3b0;
      --puzzle-radius: 20px;
      --puzzle-font-size: 16px;
    }
    .classroom ::part(label) { text-align: center; }
    .classroom ::part(toolbar) { padding: 0 4px 0 14px; border: 0; border-radius: 21px; background: #fff; }`,
  terminal: `
    .terminal {
      padding: 24px;
      background: #050b07;
      color: #7dffa4;
      font-family: ui-monospace, monospace;
      --puzzle-accent: #ffc247;
      --puzzle-paper: #08140c;
      --puzzle-tile: #0f3a1e;
      --puzzle-tile-ink: #a9ffc2;
      --puzzle-line: #2fae5b;
      --puzzle-tile-home: #17612f;
      --puzzle-piece: #1c7a3d;
      --puzzle-radius: 2px;
      --puzzle-font-size: 13px;
    }
    .terminal ::part(label) { letter-spacing: 0.15em; text-transform: uppercase; }
    .terminal ::part(tray) { fill: #08140c; }
    .terminal ::part(toolbar) { border-top: 1px dashed; }`,
};
