// Tracked games, as the other pages lead to them.

import { address } from "./addresses.js";
import { post } from "./api.js";

export const pageOf = (name) => address(`/games/${encodeURIComponent(name)}`);

/** Start a game and go to it. `game` is the server's {map or files, name, computer}. */
export async function startGame(game) {
  const { name } = await post("/api/games", game);
  location.assign(pageOf(name));
}
