# Task 1 in Python: the shortest path to the nearest crystal.
import heapq
import json
import sys
from pathlib import Path

sys.dont_write_bytecode = True
sys.path.append(str(Path(__file__).resolve().parents[3] / "docs/examples"))
from castle import Castle, distance, steer

castle = Castle(json.loads(sys.stdin.readline())["level"])

def search_from(goals):
    """Maps each cell to the next cell on the way to the nearest goal."""
    ways, queue = {}, sorted((0, cell, cell) for cell in goals)
    while queue:
        cost, cell, following = heapq.heappop(queue)
        if cell in ways:
            continue
        ways[cell] = following
        for other in castle.neighbours(cell):
            if other not in ways:
                heapq.heappush(queue, (cost + distance(cell, other) + abs(cell[1] - other[1]), other, cell))
    return ways

searched = None
for line in sys.stdin:
    seen = json.loads(line)
    goals = [castle.cell_at(item["at"]) for item in seen["items"] if item["kind"] == "crystal"]
    if goals != searched:
        ways, searched = search_from(goals), goals
    at = seen["self"]["at"]
    cell = ways.get(castle.cell_at(at))
    print(json.dumps(steer(at, cell) if cell else {}), flush=True)
