/** The peer: a toy game of hidden hands on boardgame.io, in memory. Usage: node peer-server.js PORT */

import { createRequire } from "node:module";

const { Server } = createRequire(import.meta.url)("boardgame.io/server");
const port = Number(process.argv[2]);

const toy = {
  name: "toy",
  minPlayers: 2,
  maxPlayers: 2,
  disableUndo: true, // Its faster setting.
  turn: { minMoves: 1, maxMoves: 1 },
  setup({ random }) {
    const bag = random.Shuffle([...Array(45).keys()]);
    return { hands: [bag.splice(-5), bag.splice(-5)], bag, piles: [[], [], [], [], []], points: [0, 0], played: 0 };
  },
  moves: {
    lay: {
      client: false,
      move({ G, playerID, random }, slot, pile) {
        const [drawn] = G.bag.splice(random.Die(G.bag.length) - 1, 1);
        G.points[playerID] += G.piles[pile].push(...G.hands[playerID].splice(slot, 1, drawn));
        G.played++;
      },
    },
  },
  endIf: ({ G }) => G.played === 30 || undefined,
  playerView: ({ G: { hands, bag, ...open }, playerID }) => ({
    ...open,
    hand: hands[playerID] ?? [],
    sizes: hands.map((hand) => hand.length),
    left: bag.length,
  }),
};

const server = Server({ games: [toy], origins: [`http://127.0.0.1:${port}`] });
// Left alone it would listen on every interface.
const listen = server.app.listen.bind(server.app);
server.app.listen = (_, ready) => listen(port, "127.0.0.1", ready);
server.run(port);
