"""How long a move takes in the table app, with one device on a game and with eight.

A real `ptwgen serve` holds a game on Twin Lakes with 24 tokens. A move is one POST, timed until
its whole reply is read; the server has put it on disk by then. Every client keeps a request open
for news, as the page does, and moves its own token to and fro.

  alone      One client makes every move.
  in turn    Eight clients follow the game. Each moves as soon as it hears of the move before.
  racing     Eight clients all move as soon as they hear of any move, so many are refused.
  at once    Eight clients send a move in the same instant: one is accepted, and seven refused.

The target is for accepted moves; refused ones are timed on a line of their own.
Nobody stops to think. Afterwards the save must hold exactly the moves that were accepted.
"""

import asyncio
import json
import re
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import closing, contextmanager
from pathlib import Path

from measure import PTWGEN, report
from msgspec import structs

from ptwgen.catalog import load_map
from ptwgen.tracked import TrackedGame

CLIENTS = 8
MOVES = 100  # In each round.
ROUNDS = 5
COLUMNS = "ABCDHIJK"


def new_game(path):
    """Infantry get movement enough to go to and fro for the whole game."""
    board = load_map("twin-lakes")
    units = tuple(structs.replace(unit, movement=10 * MOVES) for unit in board.units)
    with closing(TrackedGame.create(path, structs.replace(board, units=units))) as game:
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


class Client:
    def __init__(self, number, port, name, revision):
        self.number, self.port, self.url = number, port, f"/api/games/{name}"
        self.revision, self.row = revision, 1
        self.news = asyncio.Event()
        self.accepted, self.seconds, self.refused = {}, [], []

    async def follow(self, last):
        connection = await asyncio.open_connection("127.0.0.1", self.port)
        while self.revision < last:
            view = await request(connection, f"{self.url}?after={self.revision}")
            self.revision = max(self.revision, json.loads(view)["revision"])
            self.news.set()
        connection[1].close()

    async def play(self, last, is_due):
        connection = await asyncio.open_connection("127.0.0.1", self.port)
        while self.revision < last:
            self.news.clear()
            if is_due(self):
                await self.move(connection)
            else:
                await self.news.wait()
        connection[1].close()

    async def move(self, connection):
        seen, line = self.revision, f"move #{self.number + 1} {COLUMNS[self.number]}{3 - self.row}"
        start = time.perf_counter()
        body = await request(connection, self.url, {"line": line, "seen": seen})
        seconds = time.perf_counter() - start
        reply = json.loads(body)
        self.revision = max(self.revision, reply["view"]["revision"])
        if reply["answer"] is None:
            self.accepted[seen + 1], self.row = line, 3 - self.row
            self.seconds.append(seconds)
        else:
            assert "got there first" in reply["answer"]["verdict"], reply["answer"]
            self.refused.append(seconds)


async def volleys(clients, last):
    connections = [await asyncio.open_connection("127.0.0.1", c.port) for c in clients]
    while clients[0].revision < last:
        await asyncio.gather(*(c.move(way) for c, way in zip(clients, connections, strict=True)))
    for _, writer in connections:
        writer.close()


async def race(clients, last, is_due):
    players = [c.play(last, is_due) for c in clients] if is_due else [volleys(clients, last)]
    await asyncio.gather(*(client.follow(last) for client in clients), *players)


def measure(folder, port, name, count, is_due):
    """The times of accepted and of refused moves, and how many accepted ones the save lacks."""
    path = Path(folder, f"{name}.ptw")
    first = new_game(path)
    clients = [Client(number, port, name, first) for number in range(count)]
    asyncio.run(race(clients, first + MOVES, is_due))
    accepted = [item for client in clients for item in client.accepted.items()]
    with closing(TrackedGame.open(path)) as game:
        saved = {n: game.history[n].line for n in range(first + 1, game.revision + 1)}
    assert saved.items() <= set(accepted), "the save holds a move that was never accepted"
    seconds = [each for client in clients for each in client.seconds]
    return seconds, [each for c in clients for each in c.refused], len(accepted) - len(saved)


def p95(seconds):
    return statistics.quantiles(seconds, n=20)[-1]


def main():
    cases = {
        "alone": (1, lambda client: True),
        "in turn": (CLIENTS, lambda client: client.revision % CLIENTS == client.number),
        "racing": (CLIENTS, lambda client: True),
        "at once": (CLIENTS, None),
    }
    times, refusals, lost = {case: [] for case in cases}, [], 0
    with tempfile.TemporaryDirectory() as folder, serving(folder) as port:
        for round in range(ROUNDS):
            for n, (case, how) in enumerate(cases.items()):
                seconds, refused, missing = measure(folder, port, f"game-{round}-{n}", *how)
                times[case] += seconds
                refusals += refused
                lost += missing
    for case, seconds in {**times, "refused": refusals}.items():
        median, tail = 1000 * statistics.median(seconds), 1000 * p95(seconds)
        print(
            f"{case}: {len(seconds)} moves, median {median:.1f} ms, 95th percentile {tail:.1f} ms"
        )
    alone = statistics.median(times["alone"])
    met = [
        report(f"8 clients {case}, over one alone", p95(times[case]) / alone, at_most=3)
        for case in list(cases)[1:]
    ]
    sys.exit(not all([*met, report("Accepted moves lost", lost, at_most=0)]))


if __name__ == "__main__":
    main()
