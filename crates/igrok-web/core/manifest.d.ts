/** `build.js` writes this. */
declare const manifest: {
  /** The file of each core, and of each network. */
  cores: Record<string, string>;
  networks: Record<string, string>;
  /** The small core of each game that has one. */
  games: Record<string, string>;
  /** The kind of work that each route is. */
  lanes: Record<string, "quick" | "search" | "rules">;
  /** The answer of the route `games`. */
  listed: object;
};
export default manifest;
