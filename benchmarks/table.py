"""How long the table app takes to answer, with one device on a game and with a full table.

A real `ptwgen serve` holds a game on Twin Lakes with 24 tokens. A move is one POST, timed until
its whole reply is read; the server has put it on disk by then.

  alone   One client makes a move every half second.
  table   Eight phones follow the game, and two more play. Each player moves every 0.3 to 0.7
          seconds. Every fourth time, both tap in the same instant, so that one is refused.

As a page does, each device keeps a request open for news. News is timed from the moment that the
move was sent. Afterwards the save must hold exactly the moves that were accepted.
"""

import asyncio
import json
import random
import re
import statistics
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from contextlib import contextmanager
from pathlib import Path

from measure import PTWGEN, report
from msgspec import structs

from ptwgen.catalog import load_map
from ptwgen.tracked import TrackedGame

PHONES = 8
TAPS = 25  # In each round.
ROUNDS = 2
COLUMNS = "ABCDHIJK"


def new_game(path):
    """Infantry get movement enough to go to and fro for the whole game."""
    board = load_map("twin-lakes")
    units = tuple(structs.replace(unit, movement=2 * TAPS) for unit in board.units)
    game = TrackedGame.create(path, structs.replace(board, units=units))
    for side, unit, row in (("red", "infantry", 1), ("red", "tank", 3), ("blue", "tank", 14)):
        for column in COLUMNS:
            game.play(f"edit add {side} {unit} {column}{row}")
    game.play("next")
    return game.revision


@contextmanager
def serving(folder):
    command = [PTWGEN, "serve", "--port", "0", "--games", folder]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield int(re.search(r"127\.0\.0\.1:(\d+)", server.stdout.readline())[1])
        finally:
            server.kill()


async def request(connection, path, body=None):
    """A bare HTTP client, since the clients share this computer's cores with the server."""
    reader, writer = connection
    data = json.dumps(body).encode() if body else b""
    head = f"{'POST' if body else 'GET'} {path} HTTP/1.1\r\nHost: localhost\r\n"
    head += f"Content-Type: application/json\r\nContent-Length: {len(data)}\r\n\r\n"
    writer.write(head.encode() + data)
    headers = await reader.readuntil(b"\r\n\r\n")
    assert headers.startswith(b"HTTP/1.1 200"), headers
    return await reader.readexactly(int(re.search(rb"Content-Length: (\d+)", headers)[1]))


class Table:
    def __init__(self, port, name, revision, times):
        self.port, self.url, self.times = port, f"/api/games/{name}", times
        self.revision, self.rows = revision, [0, 0]
        self.sent, self.accepted = {}, []

    async def connect(self):
        return await asyncio.open_connection("127.0.0.1", self.port)

    async def follow(self, last):
        connection, seen = await self.connect(), self.revision
        while seen < last:
            view = json.loads(await request(connection, f"{self.url}?after={seen}"))
            heard, seen = time.perf_counter(), view["revision"]
            self.times["news"].append(heard - self.sent[seen])
        connection[1].close()

    async def move(self, connection, player, seen):
        row = 1 - self.rows[player]
        command = {"do": "move", "tokens": [player + 1], "to": [row, player]}
        start = time.perf_counter()
        self.sent.setdefault(seen + 1, start)
        body = await request(connection, self.url, {"command": command, "seen": seen})
        seconds, answer = time.perf_counter() - start, json.loads(body)["answer"]
        if answer is None:
            self.accepted.append(seen + 1)
            self.revision, self.rows[player] = seen + 1, row
        else:
            assert answer["kind"] == "stale", answer
        self.times["refusals" if answer else "moves"].append(seconds)

    async def play(self, players, luck):
        connections = [await self.connect() for _ in range(players)]
        for tap in range(TAPS):
            await asyncio.sleep(luck.uniform(0.3, 0.7))
            who = range(players) if tap % 4 == 3 else [tap % players]
            await asyncio.gather(*(self.move(connections[n], n, self.revision) for n in who))
        for _, writer in connections:
            writer.close()

    async def run(self, players, devices, luck):
        followers = [self.follow(self.revision + TAPS) for _ in range(devices)]
        await asyncio.gather(*followers, self.play(players, luck))


def main():
    cases = {"alone": (1, 1), "table": (2, PHONES + 2)}
    times, lost, luck = {case: defaultdict(list) for case in cases}, 0, random.Random(1)
    with tempfile.TemporaryDirectory() as folder, serving(folder) as port:
        for round in range(ROUNDS):
            for case, (players, devices) in cases.items():
                path = Path(folder, f"{case}-{round}.ptw")
                first = new_game(path)
                table = Table(port, path.stem, first, times[case])
                asyncio.run(table.run(players, devices, luck))
                saved = range(first + 1, TrackedGame.open(path).revision + 1)
                lost += table.accepted != list(saved)
    alone = statistics.median(times["alone"]["moves"])
    print(f"A move alone: median {1000 * alone:.1f} ms")
    met = [report("Saves that differ from the accepted moves", lost, at_most=0)]
    for kind, seconds in times["table"].items():
        median, tail = statistics.median(seconds), statistics.quantiles(seconds, n=20)[-1]
        print(f"{len(seconds)} {kind}: median {1000 * median:.1f} ms, 95th {1000 * tail:.1f} ms")
        met.append(report(f"95th percentile of {kind}, over a move alone", tail / alone, at_most=5))
    sys.exit(not all(met))


if __name__ == "__main__":
    main()
